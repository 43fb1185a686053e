// The control room, served by the built binaries, in a real Chromium.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { spawnBot } from '../support/bot-process.ts';
import { lacksBrowser, useBrowser } from '../support/browser.ts';
import { SHOW } from '../support/collections.ts';
import { HeadlessObs } from '../support/headless-obs.ts';
import { lacksObs } from '../support/needs.ts';
import { aimAndClick, press, recordCalls, roomRig, shown, shownLater } from '../support/room-rig.ts';
import { USERS } from '../support/stand-in-twitch-api.ts';
import { chatEvent, chatLine, ircLine } from '../support/stand-in-twitch.ts';
import { StandInYouTube } from '../support/stand-in-youtube.ts';

const DESKTOP = { viewport: { width: 1280, height: 1100 } };
const DOCK = { viewport: { width: 340, height: 700 } };
const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
const LIVE = '#chat-live .row';

describe.skipIf(lacksBrowser('the control room'))('the control room', () => {
  const openPage = useBrowser();

  it('lets in by a link, stays in after it expires, and says how to get one', async () => {
    const rig = await roomRig();
    const crew = await rig.startCrew();
    const { page } = await openPage(`${crew.origin}/#key=0-expired`, DOCK);
    await shown(page, 'body').toContain('streamcrew link');
    await page.clock.install();
    for (const fragment of [new URL(crew.link).hash, '#key=0-expired', '#token=wrong€']) {
      await page.goto('about:blank');
      await page.goto(`${crew.origin}/${fragment}`);
      await shown(page, '#chat').toContain('No messages yet');
      expect(page.url()).toBe(`${crew.origin}/`);
    }
    await crew.stop();
    await rig.startCrew({ CHAT_TOKEN: 'replaced' });
    await shownLater(page, '#signed-out').toContain('streamcrew link');
    await page.goto(`${crew.origin}/#token=replaced`);
    await shown(page, '#chat').toContain('No messages yet');
  });

  it('calls the channel of a bare YouTube token yours', async () => {
    const youtube = await StandInYouTube.start();
    const crew = await (await roomRig(() => youtube.withToken({}))).startCrew();
    const { page } = await openPage(crew.link, DESKTOP);
    await expect.poll(() => page.textContent('#platform-list')).toContain('YouTube your channel');
  });

  it('keeps hostile and right-to-left text as text, inside a dock', async () => {
    const rig = await roomRig();
    const { page, problems, outsideRequests } = await openPage((await rig.startCrew()).link, DOCK);
    const markup = '<img src=https://evil.test/x onerror=alert(1)><script>alert(2)</script>';
    rig.twitch.say([
      chatLine(markup, { 'display-name': '<b>name</b>', color: 'red;background:url(https://evil.test)' }),
      chatLine('W'.repeat(400)),
      chatLine(`z${'\u0301'.repeat(300)}`),
      chatLine('\u202eطلب 123 שלום!', { 'display-name': '\u202eمشاهد' }),
    ]);
    await shown(page, LIVE).toContain(`<b>name</b>\n ${markup}`);
    const last = page.locator(LIVE).last();
    const [name, text] = [last.locator('.name'), last.locator('.text')];
    expect(await last.locator('.text:dir(rtl)').textContent()).toBe('طلب 123 שלום!');
    expect((await name.boundingBox())!.x).toBeLessThan((await text.boundingBox())!.x);
    expect(
      await page.evaluate(
        '[...document.querySelectorAll("html, #chat-live")].map((box) => box.scrollWidth - box.clientWidth)',
      ),
    ).toEqual([0, 0]);

    await page.fill('#chat-search', 'ONERROR');
    await shown(page, '#chat-found').toBe('1 found');
    await aimAndClick(page.locator('#chat-results .pick'));
    await shown(page, '#featured').toContain(markup);
    await page.click('#chat-results .moderate');
    await shown(page, '#sheet').toContain(markup);
    expect(await page.locator('#app :is(b, script, img:not(#program-picture))').count()).toBe(0);
    await press(page, 'Take off stream');
    await page.click('#sheet .danger');
    await shown(page, '#featured').toContain('Nothing featured');
    expect([problems, outsideRequests]).toEqual([[], []]);
  });

  it('follows 200 lines a second, and stands still for the pointer', async () => {
    const rig = await roomRig();
    const crew = await rig.startCrew();
    const { page, problems } = await openPage(crew.link, DESKTOP);
    let sent = 0;
    const began = Date.now();
    const flood = setInterval(() => {
      while (sent < (Date.now() - began) / 5) rig.twitch.say(chatLine(`line ${++sent}.`));
    }, 20);
    onTestFinished(() => clearInterval(flood));
    await expect.poll(() => page.locator(LIVE).count()).toBe(200);

    await page.mouse.move(200, 500);
    await shown(page, '#chat-resume').toMatch(/Paused · \d+ new/);
    const underPointer = () =>
      page.evaluate('document.elementFromPoint(200, 500).closest(".row").querySelector(".text").textContent');
    const aimedAt = await underPointer();
    await shown(page, '#chat-resume').toMatch(/\d{3} new/);
    await page.mouse.click(200, 500);
    await shown(page, '#featured .text').toBe(aimedAt);
    expect((await crew.call('get_selected_messages')).messages).toMatchObject([{ text: aimedAt }]);
    expect(await underPointer()).toBe(aimedAt);

    await page.mouse.wheel(0, -400);
    await expect.poll(underPointer).not.toBe(aimedAt);
    await page.mouse.move(900, 20);
    const held = await page.locator(LIVE).last().innerText();
    await expect.poll(() => sent).toBeGreaterThan(sent + 60);
    clearInterval(flood);
    expect(await page.locator(LIVE).last().innerText()).toBe(held);
    await page.click('#chat-resume');
    await shown(page, `${LIVE} .text`).toBe(
      Array.from({ length: 200 }, (_, n) => `line ${sent - 199 + n}.`).join('\n'),
    );
    expect(problems).toEqual([]);
  });

  it('takes a tap on moving chat as a pause, and works by keyboard', async () => {
    const rig = await roomRig();
    const crew = await rig.startCrew();
    const { page } = await openPage(crew.link, PHONE);
    rig.twitch.say(['one', 'two', 'three'].map((text) => chatLine(text)));
    await shown(page, LIVE).toContain('three');
    const calls = recordCalls(page);
    // A line arrives and the finger lands in one moment, however busy this machine is.
    await page.evaluate(
      'performance.now = ((now) => () => now() + 60_000)(performance.now.bind(performance))',
    );
    rig.twitch.say(chatLine('four'));
    await page.locator(LIVE, { hasText: 'four' }).tap();
    await shown(page, '#chat-resume').toBe('Paused');
    expect(calls).not.toContain('select_messages');

    await page.focus('#chat-live');
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await shown(page, '#featured .text').toBe('three');
    for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
    await shown(page, '#featured').toMatch(/two\s+Clear$/);
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await shown(page, '#sheet .text').toBe('two');
    for (const key of ['Escape', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await shown(page, '#featured').toContain('Nothing featured');
  });

  it("moderates in the message's own channel, after the plan, and never twice", async () => {
    const rig = await roomRig(({ twitch }) => ({
      ...twitch.credentials(),
      TWITCH_CHANNEL: 'streamer,neighbour',
    }));
    const { api } = rig.twitch;
    const { page } = await openPage((await rig.startCrew()).link, DESKTOP);
    const neighbour = { broadcaster_user_id: USERS.neighbour, broadcaster_user_login: 'neighbour' };
    rig.twitch.notify('channel.chat.message', chatEvent('rude', { message_id: 'rude' }));
    rig.twitch.notify('channel.chat.message', chatEvent('spam', neighbour));
    await shown(page, LIVE).toContain('spam');
    const choose = async (row: number, choice: string) => {
      await aimAndClick(page.locator(`${LIVE} .moderate`).nth(row));
      await press(page, choice);
    };

    await choose(0, 'Delete message');
    await shown(page, '#sheet').toMatch(
      /by Viewer on Twitch, in the channel streamer\.\s+A deleted message cannot/,
    );
    expect(api.deleted).toEqual([]);
    await page.dblclick('#sheet .danger');
    await shown(page, '#toasts').toContain('Deleted a message by Viewer');
    expect(api.deleted).toEqual(['rude']);
    await shown(page, LIVE).not.toContain('rude');

    await choose(1, 'Time out 10 min');
    await shown(page, '#sheet').toContain('for 10 min on Twitch, in the channel neighbour');
    await page.click('#sheet .danger');
    await shown(page, '#toasts').toContain('Timed out Viewer');
    expect(api.received.findLast(({ route }) => route.endsWith('/bans'))).toMatchObject({
      query: { broadcaster_id: USERS.neighbour },
      body: { data: { user_id: USERS.viewer, duration: 600 } },
    });
    await press(page, 'Unban…');
    await press(page, 'Viewer');
    await page.click('#sheet .danger');
    await shown(page, '#toasts').toContain('Unbanned Viewer');
    expect(api.bans.size).toBe(0);

    await press(page, 'Unban…');
    await page.getByLabel('Name', { exact: true }).fill(' @Viewer ');
    await press(page, 'Continue');
    await page.click('#sheet .danger');
    await shown(page, '#sheet .problem').toContain('not banned');
    await press(page, 'Close');

    await choose(0, 'Ban');
    await shown(page, '#sheet').toContain('The ban lasts until an unban');
    await page.route('**/mcp', async (route) => {
      if (route.request().postDataJSON().params.arguments?.dry_run !== false) return route.continue();
      await route.fetch();
      return route.fulfill({ status: 502 });
    });
    await page.click('#sheet .danger');
    await shown(page, '#sheet').toContain('may or may not have happened');
    expect([api.count('POST /helix/moderation/bans'), api.bans.get(USERS.viewer)]).toEqual([2, 'permanent']);
  });

  it('says what each kind of hub lacks, and recovers through their restarts', async () => {
    const rig = await roomRig();
    const first = await rig.startCrew({}, ['--read-only']);
    const { page, problems } = await openPage(undefined, DESKTOP);
    await page.clock.install();
    await page.goto(first.link);
    rig.twitch.say([chatLine('kept'), chatLine('regretted', { id: 'gone' })]);
    await shown(page, '.banner').toContain('Read-only');
    await shown(page, '#program').toContain('OBS is not running');
    await shown(page, '#camera').toContain('No OBSBOT camera');
    await page.fill('#chat-search', 'from:viewer');
    await shown(page, '#chat-results').toContain('regretted');
    rig.twitch.say(ircLine('CLEARMSG', 'regretted', { 'target-msg-id': 'gone' }));
    await expect.poll(() => page.textContent('body')).not.toContain('regretted');
    await page.fill('#chat-search', '');
    await press(page, 'Stop bot');
    await shown(page, '#toasts').toContain('streamcrew bot stop');

    await first.stop('SIGKILL');
    await shown(page, '.banner').toContain('Not connected');
    const bot = spawnBot(rig.settings as Record<string, string>, []);
    onTestFinished(bot.close);
    await shownLater(page, '#program').toContain('No tools are running. Run streamcrew start');

    await rig.connect();
    await shownLater(page, '#bot').toContain('Dry run');
    await shownLater(page, '#program').toContain('lacks these tools. Run streamcrew start');
    await shownLater(page, '.banner').toBe('');
    await aimAndClick(page.locator(`${LIVE} .pick`));
    await shown(page, '#toasts').toContain('streamcrew setup --allow-edits');
    await shown(page, '#featured').toContain('Nothing featured');
    await press(page, 'Stop bot');
    await shown(page, '#bot').toContain('Stopped');
    expect(await bot.exitCode).toBe(0);

    await rig.startCrew();
    await shownLater(page, '#camera').toContain('No OBSBOT camera');
    await press(page, 'Allow');
    await shown(page, '#bot').toContain('Not running');
    rig.twitch.say(chatLine('after'));
    await shown(page, `${LIVE} .text`).toBe('kept\nafter');
    expect(problems).toEqual([]);
  });

  it.skipIf(lacksObs('the control room'))(
    'runs OBS and the camera, and reads only what is on screen',
    async () => {
      const obs = await HeadlessObs.start({ collection: SHOW });
      onTestFinished(() => obs.dispose());
      const rig = await roomRig(() => ({
        ...obs.settings,
        OBSBOT_SIMULATOR_CAMERAS: '1',
        OBSBOT_SIMULATOR_PRESETS: 'Wide,Desk',
      }));
      const crew = await rig.startCrew({}, ['--demo']);
      const switchTo = (scene: string) =>
        crew.call('obs_set_current_scene', { scene_name: scene, dry_run: false });
      const program = async () => (await obs.direct.call('GetCurrentProgramScene')).currentProgramSceneName;
      await Promise.all([switchTo('Gaming'), crew.call('obsbot_sleep')]);

      const { page, problems } = await openPage(undefined, DOCK);
      const calls = recordCalls(page);
      await page.goto(crew.link);
      await shown(page, '.banner').toContain('Demo. The chat is made up');
      await shown(page, '#viewers').toMatch(/^1\d\d viewers/);
      expect(calls.filter((name) => name.startsWith('obs'))).toEqual([]);

      await press(page, 'OBS');
      await shown(page, '#program').toMatch(/Not streaming\s+Gaming/);
      await expect
        .poll(() => page.evaluate('document.querySelector("#program-picture").naturalWidth'))
        .toBe(480);
      await press(page, 'Undo');
      await shown(page, '#sheet').toContain('from "Gaming" to "Intro"');
      await switchTo('Twins');
      await page.click('#sheet .danger');
      await shown(page, '#sheet').toContain('Nothing was undone');
      await press(page, 'Close');
      expect(await program()).toBe('Twins');
      await press(page, 'Undo 2');
      await page.click('#sheet .danger');
      await shown(page, '#toasts').toContain('Undone');
      expect(await program()).toBe('Intro');

      await crew.call('obs_apply', {
        sources: [{ name: 'Mic', muted: true, volume_db: -6 }],
        dry_run: false,
      });
      await obs.direct.call('SetInputVolume', { inputName: 'Mic', inputVolumeDb: -12 });
      await press(page, 'Chat');
      await shown(page, '#chat').toContain('Nothing featured');
      await press(page, 'OBS');
      await press(page, 'Undo');
      await shown(page, '#sheet').toMatch(/muted: from yes to no\s+Left alone: .*volume/);
      await press(page, 'Cancel');
      await press(page, 'Run check');

      await press(page, 'More');
      await shown(page, '#pace').toContain('× usual');
      expect(await page.locator('#pace-graph .is-highlight').count()).toBeGreaterThan(0);
      await shown(page, '#camera').toMatch(/Simulated\s+Asleep/);
      expect(await crew.call('obsbot_status')).toMatchObject({ awake: false });
      await press(page, 'Desk');
      await shown(page, '#toasts').toContain('The camera is at Desk');
      const { slots } = await crew.call('obsbot_preset_list');
      expect((await crew.call('obsbot_status')).position.yaw).toBeCloseTo(slots[1].pose.pan, 0);
      await press(page, 'OBS');
      await shown(page, '#preflight').toMatch(/No go[^]*no destination/);

      // Headless Chromium has no tab to hide. A panel that comes on screen would be read at once.
      await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true })`);
      calls.length = 0;
      await page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
      await press(page, 'More');
      await sleep(300);
      expect(calls).not.toContain('get_highlights');
      expect(problems).toEqual([]);
    },
  );
});
