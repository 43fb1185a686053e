import { describe, expect, it } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { lacksObs } from '../support/needs.ts';
import { filtersOf, itemsOf, programOf, snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';

describe.skipIf(lacksObs('reads and setters')).each([1, 2] as const)('reads and setters, SDK %i', (sdk) => {
  const rig = useObs({ collection: SHOW }, { sdk });

  it('reads status, scenes, inputs, transitions and items', async () => {
    const { server } = rig;
    expect(await server.call('obs_status')).toMatchObject({
      program: 'Intro',
      studio_mode: false,
      stream: { active: false },
    });
    expect((await server.call('obs_list_scenes')).scenes).toMatchObject([
      { name: 'Intro' },
      { name: 'Gaming' },
      { name: 'Twins' },
    ]);
    expect((await server.call('obs_list_inputs', { input_kind: 'color_source' })).inputs).toHaveLength(4);
    expect((await server.fail('obs_list_inputs', { input_kind: 'colour_source_v3' })).error).toContain(
      'Did you mean "color_source_v3"',
    );
    expect(await server.call('obs_list_transitions')).toMatchObject({ current: 'Fade', duration_ms: 100 });
    expect((await server.call('obs_get_scene_items', { scene_name: 'Gaming' })).items).toMatchObject([
      { source_name: 'Backdrop', box: [0, 0, 640, 360] },
      { source_name: 'Cam', box: [400, 200, 160, 90] },
      { source_name: 'Badges', kind: 'group' },
      { source_name: 'Star', group: 'Badges', box: [20, 20, 40, 40] },
      { source_name: 'Moon', group: 'Badges', box: [80, 20, 40, 40] },
    ]);
  });

  it('shows the exact requests, with before and after, and changes nothing', async () => {
    const before = await snapshot(rig.obs.direct);
    expect(await rig.server.call('obs_set_current_scene', { scene_name: 'Gaming' })).toEqual({
      dry_run: true,
      requests: [{ requestType: 'SetCurrentProgramScene', requestData: { sceneName: 'Gaming' } }],
      changes: [{ what: 'studio', before: { program: 'Intro' }, after: { program: 'Gaming' } }],
    });
    expect(
      (await rig.server.call('obs_set_input_volume', { input_name: 'Mic', volume_db: '-3' })).requests,
    ).toEqual([{ requestType: 'SetInputVolume', requestData: { inputName: 'Mic', inputVolumeDb: -3 } }]);
    expect(await snapshot(rig.obs.direct)).toEqual(before);
  });

  it('switches scene, and suggests a near miss without acting on it', async () => {
    const { error } = await rig.server.fail('obs_set_current_scene', { scene_name: 'Gamng', dry_run: false });
    expect(error).toBe(
      'No scene named "Gamng". Did you mean "Gaming"? There are: "Intro", "Gaming", "Twins".',
    );
    expect(await programOf(rig.obs.direct)).toBe('Intro');
    expect(
      await rig.server.call('obs_set_current_scene', { scene_name: 'Gaming', dry_run: 'false' }),
    ).toMatchObject({ changed: true });
    expect(await programOf(rig.obs.direct)).toBe('Gaming');
    expect((await rig.server.fail('obs_set_current_scene', { scene_uuid: 'x' })).error).toContain(
      'Use its name',
    );
  });

  it('sets mute, volume and filters', async () => {
    const { server, obs } = rig;
    await server.act('obs_set_input_mute', { input_name: 'Mic', muted: true });
    expect(await obs.direct.call('GetInputMute', { inputName: 'Mic' })).toEqual({ inputMuted: true });
    for (const [args, factor] of [
      [{ volume_db: -20 }, 0.1],
      [{ volume_mul: 0 }, 0],
      [{ volume_db: 26 }, 19.95],
      [{ volume_db: -100 }, 0],
    ] as const) {
      await server.act('obs_set_input_volume', { input_name: 'Mic', ...args });
      expect((await obs.direct.call('GetInputVolume', { inputName: 'Mic' })).inputVolumeMul).toBeCloseTo(
        factor,
      );
    }
    expect(await server.fail('obs_set_input_mute', { input_name: 'Cam', muted: true })).toMatchObject({
      code: 'no_audio',
    });

    await obs.direct.call('CreateSourceFilter', {
      sourceName: 'Cam',
      filterName: 'Key',
      filterKind: 'chroma_key_filter_v2',
    });
    await server.act('obs_set_source_filter_enabled', {
      source_name: 'Cam',
      filter_name: 'Key',
      enabled: false,
    });
    expect(await filtersOf(obs.direct, 'Cam')).toMatchObject([{ filterEnabled: false }]);
  });

  it('finds an item by name, inside a group too, and refuses an ambiguous one', async () => {
    const { server, obs } = rig;
    await server.act('obs_set_scene_item_enabled', { source_name: 'Moon', enabled: false });
    const { sceneItems } = await obs.direct.call('GetGroupSceneItemList', { sceneName: 'Badges' });
    expect(sceneItems.map((item) => item.sceneItemEnabled)).toEqual([true, false]);

    const before = await snapshot(obs.direct);
    const { candidates } = await server.fail('obs_set_scene_item_enabled', {
      source_name: 'Cam',
      enabled: false,
      dry_run: false,
    });
    expect(candidates).toHaveLength(3);
    expect(await snapshot(obs.direct)).toEqual(before);

    await server.act('obs_set_scene_item_enabled', { ...candidates[2], enabled: false });
    expect((await itemsOf(obs.direct, 'Twins')).map((item) => item.sceneItemEnabled)).toEqual([true, false]);
  });

  it('sets the transition', async () => {
    await rig.server.act('obs_set_transition', { transition_name: 'Cut' });
    expect(await rig.obs.direct.call('GetCurrentSceneTransition')).toMatchObject({ transitionName: 'Cut' });
    await rig.server.act('obs_set_transition', { transition_name: 'Fade', duration: 400 });
    expect(await rig.obs.direct.call('GetCurrentSceneTransition')).toMatchObject({
      transitionName: 'Fade',
      transitionDuration: 400,
    });
  });

  it('runs studio mode, and says what is on air', async () => {
    const { server, obs } = rig;
    expect(await server.fail('obs_set_preview_scene', { scene_name: 'Twins' })).toMatchObject({
      code: 'studio_mode_off',
    });
    await server.act('obs_set_studio_mode', { enabled: true });
    expect(
      await server.act('obs_set_scene_item_enabled', {
        scene_name: 'Gaming',
        source_name: 'Cam',
        enabled: false,
      }),
    ).toMatchObject({ on_air: false });
    expect(await server.act('obs_set_input_mute', { input_name: 'Mic', muted: false })).toMatchObject({
      on_air: true,
    });
    const mixed = { scenes: [{ name: 'Gaming', items: [{ source: 'Backdrop', color: 'red', x: 5 }] }] };
    expect(await server.call('obs_apply', mixed)).toMatchObject({
      on_air: false,
      live_at_once: ['Backdrop'],
      after_next_take: ['Gaming'],
    });
    expect(await server.act('obs_set_preview_scene', { scene_name: 'Twins' })).toMatchObject({
      on_air: false,
    });
    expect(await server.act('obs_trigger_studio_transition')).toMatchObject({ on_air: true });
    expect(await obs.direct.call('GetSceneList')).toMatchObject({
      currentProgramSceneName: 'Twins',
      currentPreviewSceneName: 'Gaming',
    });
    await server.act('obs_set_studio_mode', { enabled: false });
    expect(await obs.direct.call('GetStudioModeEnabled')).toEqual({ studioModeEnabled: false });
  });
});
