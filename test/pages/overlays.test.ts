import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { FrameLocator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { OverlayFiles } from '../../packages/chat-hub/src/site/overlay-files.ts';
import { lacksBrowser, useBrowser } from '../support/browser.ts';
import { ban, by, clearing, deletion, overlayRig, timeout } from '../support/overlay-rig.ts';
import { roomRig, shownLater } from '../support/room-rig.ts';
import { chatLine } from '../support/stand-in-twitch.ts';

const texts = (page: Page | FrameLocator) => page.locator('.text').allTextContents();
const shows = (page: Page | FrameLocator, ...expected: string[]) =>
  expect.poll(() => texts(page)).toEqual(expected);

/** Notes each text that appears from now on, however briefly. */
async function watch(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const found = new Set<string | null>();
    const note = () => document.querySelectorAll('.text').forEach((text) => found.add(text.textContent));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return found;
  });
  return () => seen.evaluate((found) => [...found]);
}

describe.skipIf(lacksBrowser('The overlays'))('the overlays', () => {
  const openPage = useBrowser();
  const viewport = { width: 520, height: 1000 };

  /** Resolves once the page has its snapshot, so that what follows arrives live. */
  async function open(url: string) {
    const opened = await openPage(undefined, { viewport });
    await load(opened.page, url);
    return opened;
  }

  async function load(page: Page, url = page.url()) {
    const snapshot = new Promise((resolve) =>
      page.once('websocket', (socket) => socket.once('framereceived', resolve)),
    );
    await Promise.all([page.goto(url), snapshot]);
  }

  it('keep hostile text as text, in its own box and its own direction', async () => {
    const { twitch, connect, link } = await overlayRig();
    const server = await connect();
    const [chat, featured, alerts] = await Promise.all(
      ['chat', 'featured', 'alerts'].map((name) => open(link(name, 'fade=600'))),
    );
    const markup =
      '<img src=x onerror=alert(1)><script>alert(2)</script> javascript:alert(3) &lt; ${a} {{b}}';
    const name = '<b>"Eve\'</b>';
    twitch.say([
      chatLine(markup, { id: 'hostile', bits: 1, 'display-name': name, color: 'url(https://a.test/x)' }),
      chatLine('مرحبا بالجميع!', { id: 'arabic', bits: 1, 'display-name': 'שלום', color: '#000000' }),
      chatLine('\u202egnp.exe', { 'display-name': '\u202eEve' }),
      chatLine(`Z${'\u0301\u0352\u200d\u0316'.repeat(120)}`),
      chatLine('W'.repeat(2000), { 'display-name': 'N'.repeat(300) }),
      chatLine('Kappa', { emotes: '25:0-4' }),
    ]);
    await expect.poll(() => texts(chat.page)).toHaveLength(6);
    await server.call('select_messages', { select: ['twitch_hostile'] });
    for (const { page, problems } of [chat, featured, alerts]) {
      await expect.poll(() => texts(page)).toContain(markup);
      expect(await page.locator('.name').last().textContent()).toBe(name);
      expect(await page.locator('main :is(script, a, b, img:not(.emote))').count()).toBe(0);
      expect(problems).toEqual([]);
    }
    await expect
      .poll(() => chat.outsideRequests)
      .toEqual(['https://static-cdn.jtvnw.net/emoticons/v2/25/default/dark/2.0']);

    const [, long, piled, reversed, arabic] = await chat.page.$$eval('.card', (cards) =>
      cards.map((card) => {
        const [author, text] = [card.querySelector('.name')!, card.querySelector('.text')!];
        return {
          box: card.getBoundingClientRect().toJSON(),
          words: `${author.textContent} ${text.textContent}`,
          direction: getComputedStyle(text).direction,
          isNameFirst: author.getBoundingClientRect().right <= text.getBoundingClientRect().left,
          color: getComputedStyle(author).color,
        };
      }),
    );
    expect(long.box.right).toBeLessThanOrEqual(viewport.width);
    expect(long.box.height).toBeLessThan(200);
    expect(piled.words.match(/\p{M}/gu)!.length).toBeLessThanOrEqual(4);
    expect(reversed.words).toBe('Eve gnp.exe');
    expect(arabic).toMatchObject({ direction: 'rtl', isNameFirst: true, color: 'rgb(166, 166, 166)' });

    await server.call('delete_messages', { ids: ['twitch_hostile'] });
    await server.call('select_messages', { select: ['twitch_arabic'] });
    for (const { page } of [featured, alerts])
      await expect.poll(() => page.locator('.text:dir(rtl)').allTextContents()).toEqual(['مرحبا بالجميع!']);

    const injected = await chat.page.evaluate(() => {
      try {
        return (document.body.innerHTML = '<b>markup</b>');
      } catch (error) {
        return String(error);
      }
    });
    expect(injected, 'the policy stops markup that a bug would let in').toContain('TrustedHTML');
  });

  it('drop what is taken down at once, and it stays gone after a reload and a restart', async () => {
    const { twitch, connect, link } = await overlayRig();
    const server = await connect();
    const [{ page: chat }, { page: featured }, { page: alerts }] = await Promise.all(
      ['chat', 'featured', 'alerts'].map((name) => open(link(name, 'fade=600'))),
    );
    const cheers = ['deleted', 'banned', 'timed out', 'deleted here', 'edited', 'kept'];
    twitch.say(cheers.map((text, n) => chatLine(text, { id: `m${n}`, bits: 1, ...by(`Fan${n}`, n + 1) })));
    await shows(chat, ...cheers.toReversed());
    await server.call('select_messages', { select: cheers.map((_, n) => `twitch_m${n}`).reverse() });

    const takedowns = [
      async () => twitch.say(deletion('m0')),
      async () => twitch.say(ban(2)),
      async () => twitch.say(timeout(3)),
      () => server.call('delete_messages', { ids: ['twitch_m3'] }),
    ];
    for (const [n, takeDown] of takedowns.entries()) {
      await Promise.all([shows(featured, cheers[n]), shows(alerts, cheers[n])]);
      await takeDown();
      await shows(chat, ...cheers.slice(n + 1).reverse());
    }
    await server.call('edit_message', { id: 'twitch_m4', text: 'mended' });
    await Promise.all([shows(chat, 'kept', 'mended'), shows(featured, 'mended'), shows(alerts, 'mended')]);
    expect(await chat.locator('.name').allTextContents()).toEqual(['Fan5', 'Fan4']);

    await Promise.all([load(chat), load(alerts)]);
    await shows(chat, 'kept', 'mended');
    process.kill(server.pid, 'SIGKILL');
    const reconnected = new Promise((resolve) =>
      alerts.on('websocket', (socket) => socket.once('framereceived', resolve)),
    );
    await Promise.all([connect(), reconnected]);
    twitch.say(chatLine('back again', { bits: 1 }));
    await Promise.all([
      shows(chat, 'back again', 'kept', 'mended'),
      shows(featured, 'mended'),
      shows(alerts, 'back again'),
    ]);

    twitch.say(clearing());
    await Promise.all([shows(chat), shows(featured), shows(alerts)]);
    await load(chat);
    twitch.say(chatLine('a clean slate'));
    await shows(chat, 'a clean slate');
  });

  it('follow 200 lines a second, and keep the alerts that wait within a bound', async () => {
    const { twitch, connect, link } = await overlayRig();
    const server = await connect();
    const overlays = await Promise.all(
      [link('chat'), link('alerts', 'fade=600'), link('featured'), link('viewers')].map((url) => open(url)),
    );
    const [chat, alerts, featured] = overlays;
    const began = performance.now();
    for (let n = 0; n < 400; n++) {
      twitch.say(chatLine(`line ${n}`, { id: `m${n}`, ...(n % 10 === 0 && { bits: 1 }) }));
      await sleep(Math.max(0, began + n * 5 - performance.now()));
    }
    await shows(chat.page, ...Array.from({ length: 50 }, (_, n) => `line ${399 - n}`));
    await shows(alerts.page, 'line 0');
    await server.call('delete_messages', { ids: ['twitch_m0'] });
    await server.call('select_messages', { select: ['twitch_m399'] });
    await Promise.all([shows(alerts.page, 'line 200'), shows(featured.page, 'line 399')]);
    await server.call('clear_chat');
    await Promise.all([shows(chat.page), shows(alerts.page), shows(featured.page)]);
    expect(overlays.flatMap(({ problems }) => problems)).toEqual([]);
  });

  it('hide bots, commands and named users, fade, and name a slip in their address', async () => {
    const { twitch, connect, link } = await overlayRig();
    const server = await connect();
    const { page } = await open(link('chat', 'hide_users=@TROLL,+other&theme=Light&size=30px&emotes=none'));
    twitch.say([
      chatLine('a timer', by('Nightbot', 1)),
      chatLine('!uptime'),
      chatLine('bait', { id: 'bait', ...by('Troll', 2) }),
      chatLine('!!! Kappa', { emotes: '25:4-8' }),
    ]);
    await shows(page, '!!! Kappa');
    await load(page, link('chat', 'hide_bots=no&hide_commands=0&emotes=none'));
    await shows(page, '!!! Kappa', 'bait', '!uptime', 'a timer');

    await server.call('select_messages', { select: ['twitch_bait'] });
    await load(page, link('featured', 'fade=600'));
    expect(await texts(page)).toEqual([]);
    await load(page, link('featured'));
    await shows(page, 'bait');

    await load(page, link('alerts', 'fade=0.1'));
    const raised = await watch(page);
    twitch.say([chatLine('first', { bits: 1 }), chatLine('second', { bits: 1 })]);
    await expect.poll(raised).toEqual(['first', 'second']);
    await load(page, link('chat', 'fade=1'));
    const said = await watch(page);
    twitch.say(chatLine('fleeting'));
    await expect.poll(said).toContain('fleeting');
    await shows(page);

    for (const [url, notice] of [
      [link('chat', 'hideusers=troll'), 'unknown option. There are: theme'],
      [link('chat', 'fade=soon'), 'fade must be a number from 0 to 600'],
      [link('chat').split('?')[0], 'no token'],
      [`${link('chat')}0`, 'token is not valid'],
    ]) {
      await page.goto(url);
      await expect.poll(() => page.textContent('.notice')).toContain(notice);
    }
  });

  it('label a demo for as long as it runs', async () => {
    const demo = await (await roomRig()).startCrew({}, ['--demo']);
    const { page } = await openPage(undefined, { viewport });
    await page.clock.install();
    await page.goto(`${demo.origin}/overlay/chat?token=${demo.token}`);
    await expect.poll(() => page.textContent('.notice')).toBe('Demo: all made up');
    await demo.stop();
    await shownLater(page, 'body').toBe('');
  });

  it('wait unseen for a hub that starts after OBS, show no count that is unknown, and empty when it goes', async () => {
    const { twitch, connect, environment } = await overlayRig();
    const files = new OverlayFiles(environment);
    const [chatFile, viewersFile] = [
      await files.plan('chat', { theme: 'neon' }),
      await files.plan('viewers', {}),
    ];
    await Promise.all([chatFile.write(), viewersFile.write()]);

    const { page, problems } = await openPage(pathToFileURL(chatFile.path).href);
    const { page: counter } = await openPage(pathToFileURL(viewersFile.path).href);
    // In one step, because each retry replaces the frame.
    const opacity = (of: Page) =>
      of.evaluate(() => getComputedStyle(document.querySelector('iframe')!).opacity);
    expect([await opacity(page), await opacity(counter)]).toEqual(['0', '0']);
    const [chat, viewers] = [page.frameLocator('iframe'), counter.frameLocator('iframe')];

    const anonymous = await connect();
    twitch.say(chatLine('good morning'));
    await shows(chat, 'good morning');
    await expect.poll(async () => [await opacity(page), await opacity(counter)]).toEqual(['1', '1']);
    expect(await viewers.locator('main').textContent()).toBe('');

    await anonymous.close();
    await shows(chat);
    twitch.api.stream = { viewer_count: 1234, started_at: new Date().toISOString() };
    await connect(twitch.credentials());
    await shows(chat, 'good morning');
    expect(await viewers.locator('.total').textContent()).toBe('1,234');
    expect(problems).toEqual([]);
  });
});
