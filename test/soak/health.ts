import { eventually } from '../support/system.ts';
import type { Notebook } from './notebook.ts';
import { SERVICES } from './platforms.ts';
import type { Rig } from './rig.ts';

/** Twice the longest pause between attempts to connect, and time for the attempt. */
const RECOVERY_MS = 75_000;

export type Health = ReturnType<typeof watchHealth>;

/** Waits for signs that a part works. Each must come from work that began after the waiting did. */
export function watchHealth({ crew, platforms }: Rig, notebook: Notebook) {
  async function signs(...wanted: string[]) {
    const since = performance.now();
    const missing = () => wanted.filter((sign) => notebook.lastSaw(sign) < since);
    await eventually('signs of health', () => missing().length === 0, RECOVERY_MS).catch(() => {
      throw new Error(`No sign that ${missing().join(', or that ')}.`);
    });
  }

  async function botDoes(cue: string) {
    const count = () => crew.bot.output().split(`did     ${cue}`).length;
    const before = count();
    await eventually(`the bot's cue "${cue}"`, () => count() > before, RECOVERY_MS);
  }

  const ofEach = (members: { name: string }[], what: string) => members.map(({ name }) => `${name} ${what}`);
  return {
    chat: () => signs(...SERVICES.flatMap((service) => ofEach(crew.clients, `hears ${service}`))),
    posting: () => signs('posts on twitch', 'posts on kick'),
    renewal: () => eventually('all four logins to be renewed', platforms.hasFreshTokens, RECOVERY_MS),
    orders: () => botDoes('order: say'),
    obs: () => Promise.all([signs(...ofEach(crew.studioClients, 'changes OBS')), botDoes('follow')]),
    camera: () => signs(...ofEach(crew.studioClients, 'zooms')),
    cameraMissed: () => signs(...ofEach(crew.studioClients, 'misses the camera')),
    allRead: () => signs(...ofEach(crew.clients, 'has read all')),
  };
}
