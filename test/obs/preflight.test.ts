import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { generate, startIngest } from '../support/ffmpeg.ts';
import { startMicrophone } from '../support/microphone.ts';
import { lacks } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';
import { kill } from '../support/system.ts';

describe.skipIf(lacks('preflight against a real OBS', 'obs', 'Xvfb', 'ffmpeg', 'pulseaudio'))(
  'obs_preflight',
  () => {
    let microphone: Awaited<ReturnType<typeof startMicrophone>>;
    // A constant high bitrate fills the socket's buffers soon after the ingest stalls.
    const options = { collection: SHOW, env: {}, profile: { SimpleOutput: { VBitrate: 30_000 } } };
    beforeAll(async () => {
      microphone = await startMicrophone();
      options.env = microphone.env;
    });
    afterAll(() => microphone?.stop());
    const rig = useObs(options);

    const preflight = (listen_ms = 400) => rig.server.call('obs_preflight', { listen_ms });
    /** A busy test machine really does drop frames, so those findings are looked at only where they are provoked. */
    const findings = async () =>
      (await preflight()).findings
        .filter(({ check }: any) => check !== 'frames' && check !== 'disk')
        .map(({ severity, problem }: any) => `${severity}: ${problem}`);
    const problems = async (listenMs: number) =>
      (await preflight(listenMs)).findings.map(({ problem }: any) => problem).join(' ');
    const setService = (server: string, key: string) =>
      rig.obs.direct.call('SetStreamServiceSettings', {
        streamServiceType: 'rtmp_custom',
        streamServiceSettings: { server, key },
      });
    async function whileApplied(spec: object) {
      await rig.server.act('obs_apply', spec);
      onTestFinished(() => rig.server.act('obs_undo'));
    }
    function atGain(percent: number) {
      microphone.setGain(percent);
      onTestFinished(() => void microphone.setGain(80));
    }

    it('finds a missing destination, then a missing key', async () => {
      await expect.poll(findings).toEqual(['blocker: The stream has no destination.']);
      expect(await preflight()).toMatchObject({
        verdict: 'no_go',
        findings: expect.arrayContaining([
          expect.objectContaining({ fix: expect.stringContaining('Settings > Stream') }),
        ]),
      });
      await setService('rtmp://127.0.0.1/live', '');
      await expect.poll(findings).toEqual(['blocker: The stream has no key.']);
    });

    it('gives a healthy set-up a go', async () => {
      await setService('rtmp://127.0.0.1/live', 'live_key_1234');
      await expect.poll(findings).toEqual([]);
      await expect.poll(() => preflight()).toMatchObject({ verdict: 'go', live: false });
    });

    it('finds a microphone that is silent, and one that is muted', async () => {
      atGain(0);
      await expect.poll(findings).toEqual(['blocker: "Mic" is silent.']);
      await whileApplied({ sources: [{ name: 'Mic', muted: true }] });
      await expect.poll(findings).toEqual(['blocker: "Mic" is muted.']);
    });

    it('finds speaking while muted', async () => {
      await whileApplied({ sources: [{ name: 'Mic', muted: true }] });
      await expect.poll(findings).toEqual(['blocker: "Mic" is muted while someone is speaking into it.']);
    });

    it('finds a volume that is all the way down', async () => {
      await whileApplied({ sources: [{ name: 'Mic', volume_db: -100 }] });
      await expect.poll(findings).toEqual([expect.stringContaining('turned all the way down')]);
    });

    it('finds a microphone that only the streamer hears', async () => {
      await whileApplied({ sources: [{ name: 'Mic', monitor: 'only' }] });
      await expect.poll(findings).toEqual(['blocker: "Mic" goes only to your headphones.']);
    });

    it('finds clipping', async () => {
      atGain(200);
      await expect.poll(findings).toEqual(['warning: "Mic" is clipping.']);
    });

    it('finds a black picture, but not in small text on black', async () => {
      await whileApplied({ scenes: [{ name: 'Dark' }], program: 'Dark' });
      await expect.poll(findings).toEqual(['blocker: The scene on air, "Dark", is black.']);
      await whileApplied({
        scenes: [{ name: 'Dark', items: [{ source: 'Note', kind: 'text', text: 'soon', font_size: 12 }] }],
      });
      await expect.poll(findings).toEqual([]);
    });

    it('finds missing files, and items of no size or off the canvas', async () => {
      const file = generate(join(rig.obs.folder, 'logo.png'), 'color=red:size=40x40', '-frames:v', '1');
      await whileApplied({
        scenes: [
          {
            name: 'Intro',
            items: [
              { source: 'Logo', kind: 'image', file },
              { source: 'Cam', x: 640 },
            ],
          },
          {
            name: 'Gaming',
            items: [
              { source: 'Cam', crop: { left: 160 } },
              { source: 'Song', kind: 'media', settings: { local_file: '/gone.ogg' } },
            ],
          },
        ],
      });
      rmSync(file);
      await expect
        .poll(findings)
        .toEqual(
          expect.arrayContaining([
            `blocker: The file of "Logo" is missing: ${file}`,
            'warning: The file of "Song" is missing: /gone.ogg',
            'warning: "Cam" in scene "Intro" is off the canvas.',
            'warning: "Cam" in scene "Gaming" is scaled or cropped to zero size.',
          ]),
        );
    });

    it('finds a recording folder with no room', async () => {
      rmSync(rig.obs.recordings, { recursive: true });
      onTestFinished(() => mkdirSync(rig.obs.recordings));
      expect(await problems(200)).toContain(`${rig.obs.recordings} is missing or full`);
    });

    it('finds frames that are dropped in rendering', async () => {
      const report = problems(3000);
      await sleep(1000);
      rig.obs.process!.kill('SIGSTOP');
      await sleep(1000);
      rig.obs.process!.kill('SIGCONT');
      expect(await report).toContain('because of rendering lag');
    });

    it("reports a live stream's health, a stalled network and a lost server", async () => {
      const ingest = await startIngest(join(rig.obs.folder, 'ingest.flv'));
      onTestFinished(() => kill(ingest.process));
      await setService(ingest.server, 'live_key_1234');
      await rig.server.act('obs_stream', { action: 'start' });
      await expect.poll(async () => (await preflight()).health.kbps).toBeGreaterThan(1000);

      ingest.process.kill('SIGSTOP');
      await expect.poll(() => problems(1000), { timeout: 40_000 }).toContain('because of the network');
      await kill(ingest.process);
      await expect.poll(() => problems(200)).toContain('is reconnecting');
      expect(rig.server.output()).not.toContain('live_key_1234');
    });
  },
);
