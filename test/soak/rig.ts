import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { saveCues } from '../support/bot-process.ts';
import { HeadlessObs } from '../support/headless-obs.ts';
import { tapObs } from '../support/obs-tap.ts';
import { eventually, freePort, scratchFolder } from '../support/system.ts';
import { assembleCrew } from './crew.ts';
import { startPlatforms } from './platforms.ts';
import { portsOf } from './processes.ts';
import { layWire } from '../support/wire.ts';

export type Rig = Awaited<ReturnType<typeof buildRig>>;

export const SCENES = ['Live', 'Break'];
const TEXTS = ['Order', 'On air'];
/** In a file, so that it is there again after a crash. */
const COLLECTION = {
  current_scene: SCENES[0],
  current_program_scene: SCENES[0],
  scene_order: SCENES.map((name) => ({ name })),
  sources: [
    ...TEXTS.map((name) => ({
      name,
      id: 'text_ft2_source',
      versioned_id: 'text_ft2_source_v2',
      settings: {},
    })),
    ...SCENES.map((name) => ({
      name,
      id: 'scene',
      settings: { items: TEXTS.map((text, place) => ({ name: text, id: place + 1, visible: false })) },
    })),
  ],
};

/** All that surrounds the product, and its four programs, not yet started. `atEnd` runs in reverse order. */
export async function buildRig(
  seed: number,
  atEnd: (cleanUp: () => unknown) => void,
  moreSettings: Record<string, string>,
) {
  const scratch = scratchFolder();
  const folder = realpathSync(scratch.path);
  const home = join(folder, 'state');
  atEnd(scratch.remove);

  const platforms = await startPlatforms(home, seed, atEnd);
  const obs = await HeadlessObs.start({ collection: COLLECTION });
  atEnd(() => obs.dispose());
  const tap = await tapObs(obs.url);
  const obsWire = await layWire(Number(new URL(tap.url).port));
  for (const part of [tap, obsWire]) atEnd(() => part.close());

  const hubPort = await freePort();
  const unplugFile = join(folder, 'unplugged');
  saveCues(home, readFileSync(join(import.meta.dirname, 'cues.yaml')));
  const crew = assembleCrew({
    ...platforms.settings,
    ...obsWire.reroute({ ...obs.settings, OBS_WS_URL: tap.url }),
    STREAMCREW_HOME: home,
    CHAT_PORT: String(hubPort),
    OBSBOT_SIMULATE: 'true',
    OBSBOT_SIMULATOR_UNPLUG_FILE: unplugFile,
    BOT_ACTIONS_PER_30S: '1000',
    ...moreSettings,
  });
  atEnd(() => Promise.all(crew.all.map((member) => member.stop())));

  const findOwner = () =>
    crew.all.find((member) => member.isUp && portsOf(member.life.pid).includes(hubPort));
  return {
    folder,
    home,
    platforms,
    obs,
    obsWire,
    /** Every write that has reached OBS. */
    obsWrites: tap.writes,
    unplugFile,
    crew,
    ports: [hubPort, ...platforms.webhookPorts],
    owner: async () => (await eventually('an owner of the hub', findOwner))!,
  };
}
