import { type Demo, loadAccess, tokensPath } from '@streamcrew/chat-hub';
import { chatPart } from '@streamcrew/chat-mcp/part';
import { catalogOf, Host, helpAskedFor, parseFlags } from '@streamcrew/mcp-kit';
import { processEnvironment, VERSION } from '@streamcrew/mcp-kit/installation';
import { badSetting, type Environment, Failure, onStopSignal, type Variables } from '@streamcrew/safety';
import { print } from '../commands.ts';
import { checkCamera, checkFfmpeg } from '../doctor/camera.ts';
import { checkFollowedChat } from '../doctor/chat.ts';
import { runChecks } from '../doctor/checks.ts';
import { renderFindings } from '../doctor/finding.ts';
import { checkObs } from '../doctor/obs.ts';
import { describeControlRoom } from '../link.ts';
import { allParts } from '../parts.ts';
import { runDemo } from './demo.ts';

const SUMMARY = 'Runs the control room, the overlays and all tools over HTTP, until Ctrl-C.';
const SWITCHES = { demo: 'add a simulated camera and made-up chat, kept out of your real history' };
const CLEAN_UP_LIMIT_MS = 3000;

export async function start(words: string[]): Promise<number> {
  const listed = catalogOf('streamcrew start', allParts());
  const program = { ...listed, switches: { ...SWITCHES, ...listed.switches } };
  const flags = parseFlags(words, program, { refusesStrayWords: true });
  const help = helpAskedFor(flags, program, SUMMARY);
  if (help) {
    print(help);
    return 0;
  }
  if (!processEnvironment().settings.flag('CHAT_HTTP', true))
    throw badSetting('CHAT_HTTP', 'true or unset for the control room to work');

  const interrupted = new Promise<void>((resolve) => onStopSignal(resolve));
  void interrupted.then(() => setTimeout(() => process.exit(), CLEAN_UP_LIMIT_MS).unref());

  async function serveUntil(ended: Promise<unknown>, overrides?: Variables, demo?: Demo): Promise<void> {
    // The latest start comes before every other process at /mcp, so that its flags are the ones that hold.
    const chat = chatPart(Date.now(), demo);
    const host = new Host(catalogOf('streamcrew', allParts(chat)), {
      ...flags,
      loadEnvironment: (redactor) => processEnvironment(redactor, overrides),
    });
    try {
      const { hub, environment } = await host.servicesOf(chat);
      if ((await hub.call('state', {})).demo && !demo)
        throw new Failure('demo_running', 'The demo is running. Stop it with Ctrl-C, and start again.');
      print(...(await describePlaces(environment, demo)));
      await Promise.race([ended, describeStudio(environment, demo).then(print)]);
      await ended;
    } finally {
      await host.close();
    }
  }

  await (flags.switchedOn.has('demo') ? runDemo(serveUntil, interrupted) : serveUntil(interrupted));
  return 0;
}

async function describePlaces(environment: Environment, demo: Demo | undefined): Promise<string[]> {
  const access = await loadAccess(environment, demo?.port);
  const tokenPlace = environment.settings.text('CHAT_TOKEN') ? 'CHAT_TOKEN' : tokensPath(environment);
  return [
    `streamcrew ${VERSION} is running. Press Ctrl-C to stop.`,
    ...(demo
      ? ['DEMO: the chat is made up and the camera is simulated. OBS, if it runs, is your real one.']
      : []),
    '',
    ...(await describeControlRoom(access)),
    'Overlays: ask your assistant to add one, or run "streamcrew link overlays".',
    `Tools over HTTP: http://127.0.0.1:${access.port}/mcp, with the token in ${tokenPlace}`,
    'Your AI client: "streamcrew setup" connects it.',
    ...(process.env.npm_lifecycle_event === 'start'
      ? ['In this folder, type "node dist/bin/streamcrew.cjs" for "streamcrew".']
      : []),
    '',
  ];
}

async function describeStudio(environment: Environment, demo: Demo | undefined): Promise<string> {
  const checks = {
    OBS: checkObs,
    Camera: checkCamera,
    ffmpeg: checkFfmpeg,
    ...(!demo && { Chat: checkFollowedChat }),
  };
  return renderFindings(await runChecks(environment, checks));
}
