import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { chatRig } from './chat-rig.ts';
import { startStreamcrew } from './started.ts';
import { freePort } from './system.ts';

type Env = Record<string, string | undefined>;

/** A chat rig for `streamcrew start`, with edits allowed, no camera and an OBS that is closed. */
export async function roomRig(makeEnv: (chat: Awaited<ReturnType<typeof chatRig>>) => Env = () => ({})) {
  const chat = await chatRig();
  const settings = {
    ...chat.twitch.endpoints,
    HOME: chat.home,
    STREAMCREW_HOME: chat.home,
    CHAT_PORT: String(chat.port),
    CHAT_READ_ONLY: 'false',
    TWITCH_CHANNEL: 'streamer',
    OBS_WS_URL: `ws://127.0.0.1:${await freePort()}`,
    OBSBOT_SIMULATE: 'true',
    OBSBOT_SIMULATOR_CAMERAS: '0',
    ...makeEnv(chat),
  };
  return {
    ...chat,
    settings,
    /** Once all its channels are connected. */
    async startCrew(env: Env = {}, args: string[] = []) {
      const crew = await startStreamcrew({ ...settings, ...env }, args);
      onTestFinished(() => crew.stop());
      const isConnected = ({ connectionState }: any) => connectionState === 'connected';
      await expect.poll(async () => (await crew.call('get_state')).services.every(isConnected)).toBe(true);
      return crew;
    },
  };
}

async function visibleText(page: Page, selector: string) {
  return (await page.locator(selector).filter({ visible: true }).allInnerTexts()).join('\n');
}

/** For assertions on what a person can see of an element. */
export function shown(page: Page, selector: string) {
  return expect.poll(() => visibleText(page, selector), { message: selector });
}

/** As `shown`, but skips the pauses between a page's polls. It needs `page.clock.install()`. */
export function shownLater(page: Page, selector: string) {
  const look = () => page.clock.fastForward(5000).then(() => visibleText(page, selector));
  return expect.poll(look, { message: selector, interval: 150 });
}

/** Clicks as a person does, who looks first. */
export async function aimAndClick(target: Locator) {
  await target.hover();
  await target.page().waitForTimeout(350);
  await target.click();
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** The names of the tools that a page calls from now on. */
export function recordCalls(page: Page) {
  const names: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/mcp')) names.push(request.postDataJSON().params.name ?? 'tools/list');
  });
  return names;
}
