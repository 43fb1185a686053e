import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { saveCues, spawnBot } from './bot-process.ts';
import { chatRig } from './chat-rig.ts';
import { chatEvent } from './stand-in-twitch.ts';
import { eventually, freePort, ROOT } from './system.ts';

type Env = Record<string, string>;

export const example = (name: string) => readFileSync(join(ROOT, 'examples', `${name}.yaml`), 'utf8');

/** A chat rig with a simulated camera and, unless `env` names one, an OBS that is closed. */
export async function botRig(env: Env = {}) {
  const chat = await chatRig();
  const { twitch, home } = chat;
  const settings: Env = {
    ...twitch.endpoints,
    CHAT_PORT: String(chat.port),
    STREAMCREW_HOME: home,
    TWITCH_CHANNEL: 'streamer',
    OBS_WS_URL: `ws://127.0.0.1:${await freePort()}`,
    OBSBOT_SIMULATE: 'true',
    OBSBOT_SIMULATOR_PRESETS: 'Wide,Desk,Away',
    ...env,
  };

  function spawn(more: Env = {}, flags = ['--live']) {
    const bot = spawnBot({ ...settings, ...more }, flags);
    onTestFinished(bot.close);
    return bot;
  }

  return {
    twitch,
    home,
    settings,
    spawn,
    save: (content: string | Buffer) => saveCues(home, content),
    shell: (...words: string[]) => chat.shell(['bot', ...words], settings),
    startMcp: (more: Env = {}) => chat.connect({ ...settings, ...more }),
    /** A bot that hears chat. */
    async start(more: Env = {}, flags?: string[]) {
      const bot = spawn(more, flags);
      await bot.until('Listening');
      const isSubscribed = () => [...twitch.api.subscriptions.values()].some((types) => types.size >= 7);
      await eventually('chat', () => twitch.joined.size > 0 || isSubscribed());
      if (env.OBS_WS_URL) await bot.until('Connected to OBS');
      return bot;
    },
    /** A chat line as a logged-in reader gets it. */
    tell(words: string, fields: object = {}) {
      const event = chatEvent(words, fields);
      twitch.notify('channel.chat.message', event);
      return event.message_id;
    },
  };
}
