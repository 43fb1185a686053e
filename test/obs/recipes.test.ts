import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { generate } from '../support/ffmpeg.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { filtersOf, programOf, sceneNames, snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';

describe.skipIf(lacksObs('recipes and backups'))('recipes and backups', () => {
  const rig = useObs({ collection: SHOW });
  const program = () => programOf(rig.obs.direct);

  it('changes nothing when the backup would replace a file', async () => {
    const path = join(rig.obs.folder, 'precious.json');
    writeFileSync(path, 'precious');
    expect(
      await rig.server.fail('obs_recipe_scene_pack', { backup_path: path, dry_run: false }),
    ).toMatchObject({ code: 'file_exists' });
    expect(await rig.server.fail('obs_backup_scene_collection', { path, dry_run: false })).toMatchObject({
      code: 'file_exists',
    });
    expect(readFileSync(path, 'utf8')).toBe('precious');
    expect(await sceneNames(rig.obs.direct)).toHaveLength(3);

    await rig.server.act('obs_backup_scene_collection', { path, overwrite: true });
    expect(JSON.parse(readFileSync(path, 'utf8')).version).toBe(1);
    expect(readdirSync(rig.obs.folder).filter((name) => name.startsWith('precious'))).toEqual([
      'precious.json',
    ]);
  });

  it('adds the scene pack once, after a backup', async () => {
    const args = { backup_path: join(rig.obs.folder, 'new folder', 'pack.json') };
    const { backup } = await rig.server.act('obs_recipe_scene_pack', args);
    expect(readFileSync(backup, 'utf8')).not.toContain('BRB');
    expect(await rig.server.act('obs_recipe_scene_pack', args)).toMatchObject({ changed: false });
    expect(await sceneNames(rig.obs.direct)).toEqual([
      'Intro',
      'Gaming',
      'Twins',
      'Starting',
      'Live',
      'BRB',
      'Ending',
    ]);
  });

  it('builds the microphone chain in order, over what is there', async () => {
    const { server, obs } = rig;
    await obs.direct.call('CreateSourceFilter', {
      sourceName: 'Mic',
      filterName: 'Limiter',
      filterKind: 'limiter_filter',
      filterSettings: { threshold: -20 },
    });
    await obs.direct.call('SetSourceFilterEnabled', {
      sourceName: 'Mic',
      filterName: 'Limiter',
      filterEnabled: false,
    });
    const { backup } = await server.act('obs_recipe_mic_chain', { input_name: 'Mic' });
    expect(backup).toContain(server.home);
    expect(await filtersOf(obs.direct, 'Mic')).toMatchObject([
      { filterName: 'Noise Suppression', filterSettings: { method: 'rnnoise' } },
      { filterName: 'Noise Gate' },
      { filterName: 'Compressor', filterSettings: { ratio: 3 } },
      { filterName: 'Limiter', filterEnabled: true, filterSettings: { threshold: -6 } },
    ]);
    expect((await server.call('obs_recipe_mic_chain', { input_name: 'Mic' })).requests).toEqual([]);
    expect(await server.fail('obs_recipe_mic_chain', { input_name: 'Cam' })).toMatchObject({
      code: 'no_audio',
    });
  });

  it('writes a complete, private backup', async () => {
    const { path } = await rig.server.act('obs_backup_scene_collection');
    expect(statSync(path).mode & 0o777).toBe(0o600);
    const sources = new Map<string, any>(
      JSON.parse(readFileSync(path, 'utf8')).sources.map((source: any) => [source.name, source]),
    );
    expect(sources.get('Cam').settings).toMatchObject({ width: 160 });
    expect(sources.get('Gaming').items[1].transform).toMatchObject({ positionX: 400 });
    expect(sources.get('Badges').items).toHaveLength(2);
    expect(sources.get('Mic').audio).toMatchObject({ muted: false, volumeMul: 1, balance: 0.5 });
    expect(sources.get('Mic').filters).toHaveLength(4);
  });

  it('configures the stinger and ends on Fade, twice', async () => {
    const { server, obs } = rig;
    const args = { duration: 150, stinger_path: join(obs.folder, 'wipe.webm'), stinger_point_ms: 700 };
    expect(await server.fail('obs_recipe_transitions', args)).toMatchObject({ code: 'not_found' });
    generate(args.stinger_path, 'color=size=64x36:duration=1');
    await server.act('obs_recipe_transitions', args);
    await server.act('obs_recipe_transitions', args);
    expect(await obs.direct.call('GetCurrentSceneTransition')).toMatchObject({
      transitionName: 'Fade',
      transitionDuration: 150,
    });
    await server.act('obs_set_transition', { transition_name: 'Stinger' });
    expect((await obs.direct.call('GetCurrentSceneTransition')).transitionSettings).toMatchObject({
      path: args.stinger_path,
      transition_point: 700,
      tp_type: 0,
    });
    await server.act('obs_recipe_transitions', { duration: 100 });
    expect(
      (await server.fail('obs_recipe_transitions', { ...args, stinger_name: 'Swoosh' })).error,
    ).toContain('Scene Transitions dock');
  });

  it('celebrates and comes back', async () => {
    const before = await snapshot(rig.obs.direct);
    expect((await rig.server.call('obs_recipe_celebration')).requests).toHaveLength(3);
    expect(await snapshot(rig.obs.direct)).toEqual(before);
    const celebrating = rig.server.act('obs_recipe_celebration', { hold_ms: 1000 });
    await expect.poll(program).toBe('Celebration');
    expect(await celebrating).toMatchObject({ returned_to: 'Intro' });
    expect(await program()).toBe('Intro');
  });

  it('does not come back over a scene that the streamer chose meanwhile', async () => {
    const celebrating = rig.server.act('obs_recipe_celebration', { hold_ms: 2500 });
    await expect
      .poll(async () => (await rig.server.call('obs_history')).history[0])
      .toMatchObject({ summary: 'Show "Celebration" for 2500 ms', state: 'done' });
    await rig.obs.direct.call('SetCurrentProgramScene', { sceneName: 'Gaming' });
    expect(await celebrating).toMatchObject({ returned_to: null });
    expect(await program()).toBe('Gaming');
  });

  it('leaves the cued scene in the preview', async () => {
    await rig.server.act('obs_apply', { studio_mode: true, preview: 'Twins' });
    await rig.server.act('obs_recipe_celebration', { hold_ms: 200 });
    expect(await rig.obs.direct.call('GetSceneList')).toMatchObject({
      currentProgramSceneName: 'Gaming',
      currentPreviewSceneName: 'Twins',
    });
    await rig.server.act('obs_set_studio_mode', { enabled: false });
  });

  it('comes back when its client goes away', async () => {
    const other = await startServer('obs-mcp', { env: rig.obs.settings });
    void other.act('obs_recipe_celebration', { hold_ms: 10_000 }).catch(() => {});
    await expect.poll(program).toBe('Celebration');
    await other.close();
    expect(await program()).toBe('Gaming');
  });
});
