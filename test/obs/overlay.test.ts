import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';
import { tapObs } from '../support/obs-tap.ts';
import { roomRig } from '../support/room-rig.ts';

describe.skipIf(lacksObs('obs_add_overlay'))('obs_add_overlay', () => {
  const rig = useObs();

  it('says so when OBS has no browser source, and leaves nothing behind', async () => {
    const failure = await rig.server.fail('obs_add_overlay', { overlay: 'chat', dry_run: false });
    expect(JSON.stringify(failure)).toContain('has no browser source');
    expect(existsSync(join(rig.server.home, 'overlays'))).toBe(false);
  });

  it('adds, restyles and undoes, and keeps the token in a private file', async () => {
    // Debian's OBS has no browser source. A colour source keeps the same settings, so it plays that part.
    const tap = await tapObs(rig.obs.url, { kind: 'color_source_v3', as: 'browser_source' });
    const server = await startServer('obs-mcp', { env: { ...rig.obs.settings, OBS_WS_URL: tap.url } });
    onTestFinished(() => server.close().finally(() => tap.close()));
    const { direct } = rig.obs;
    const inputName = 'streamcrew chat';
    const settings = async (): Promise<any> =>
      (await direct.call('GetInputSettings', { inputName })).inputSettings;
    const address = async () =>
      new URL(/"(http:.*)"/.exec(readFileSync(new URL((await settings()).url), 'utf8'))![1]);

    const order = { overlay: 'chat', hide_users: ['</script>"'], fade_s: 30 };
    expect((await server.call('obs_add_overlay', order)).requests[0].requestType).toBe('CreateInput');
    expect([existsSync(join(server.home, 'overlays')), tap.writes]).toEqual([false, []]);
    expect(await server.act('obs_add_overlay', order)).toMatchObject({ changed: true });
    const first = await settings();
    expect(first.is_local_file).toBeFalsy();
    expect(statSync(new URL(first.url)).mode & 0o777).toBe(0o600);
    expect(readFileSync(new URL(first.url), 'utf8').match(/<\/script>/g)).toHaveLength(2);
    expect(await server.act('obs_add_overlay', order)).toMatchObject({ changed: false });

    await direct.call('CreateScene', { sceneName: 'Talk' });
    await server.act('obs_add_overlay', { overlay: 'chat', scene_name: 'Talk', theme: 'neon' });
    const { token, ...options } = Object.fromEntries((await address()).searchParams);
    expect(options).toMatchObject({ theme: 'neon', fade: '30', hide_users: '</script>"' });
    expect((await direct.call('GetSceneItemList', { sceneName: 'Talk' })).sceneItems).toHaveLength(1);
    expect(await server.fail('obs_add_overlay', { overlay: 'chat', scene_name: 'Tlak' })).toMatchObject({
      code: 'not_found',
    });
    expect(await server.fail('obs_add_overlay', { overlay: 'chat', fade_s: 5000 })).toMatchObject({
      code: 'bad_arguments',
    });

    const { url: restyled } = await settings();
    await server.act('obs_backup_scene_collection');
    await server.call('obs_history');
    await server.act('obs_undo');
    expect(await settings()).toEqual(first);
    expect((await address()).searchParams.has('theme')).toBe(false);

    const kept = readdirSync(join(server.home, 'obs'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
    expect(
      kept.filter((text) => text.includes(restyled)),
      'the journal and the backup',
    ).toHaveLength(2);
    expect([...kept, server.output(), JSON.stringify(tap.writes)].join()).not.toContain(token);
  });

  it('points at CHAT_PORT when it is called through a demo on another port', async () => {
    const tap = await tapObs(rig.obs.url, { kind: 'color_source_v3', as: 'browser_source' });
    onTestFinished(() => tap.close());
    const room = await roomRig(() => ({ ...rig.obs.settings, OBS_WS_URL: tap.url }));
    await room.startCrew();
    const demo = await room.startCrew({}, ['--demo']);
    expect(new URL(demo.origin).port).not.toBe(String(room.port));

    await demo.call('obs_add_overlay', { overlay: 'alerts', dry_run: false });
    const { inputSettings }: any = await rig.obs.direct.call('GetInputSettings', {
      inputName: 'streamcrew alerts',
    });
    expect(readFileSync(new URL(inputSettings.url), 'utf8')).toContain(`:${room.port}/overlay/alerts`);
  });
});
