import { cpSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { filtersOf, itemsOf, sceneNames, snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';
import { ROOT } from '../support/system.ts';

const FEED = 'rtsp://admin:cameraPa55word@127.0.0.1/feed';

describe.skipIf(lacksObs('undo and restore'))('undo and restore', () => {
  const rig = useObs({ collection: SHOW });
  const state = () => snapshot(rig.obs.direct);
  const settingsOf = async (inputName: string) =>
    (await rig.obs.direct.call('GetInputSettings', { inputName })).inputSettings;
  const entryFiles = () =>
    globSync(join(rig.server.home, 'obs/*/journal/Untitled-*/*.json')).sort((a, b) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );

  async function anotherServer() {
    const server = await startServer('obs-mcp', { env: rig.obs.settings, home: rig.server.home });
    onTestFinished(() => server.close());
    return server;
  }

  it('has nothing to undo at first', async () => {
    expect(await rig.server.fail('obs_undo')).toMatchObject({ code: 'nothing_to_undo' });
  });

  it('brings back a deleted scene with its settings, order and secrets, from another process', async () => {
    await rig.server.act('obs_apply', {
      scenes: [
        {
          name: 'Remote',
          items: [
            { source: 'Cam', place: 'fit' },
            { source: 'Feed', kind: 'media', settings: { input: FEED }, locked: true },
            { source: 'Cam', visible: false },
          ],
        },
        { name: 'Twins', items: [{ source: 'Remote', index: 1 }] },
      ],
      sources: [
        {
          name: 'Feed',
          volume_db: -7,
          muted: true,
          sync_offset_ms: 120,
          filters: [
            { name: 'A', kind: 'gain' },
            { name: 'B', kind: 'limiter', enabled: false },
          ],
        },
      ],
    });
    const before = await state();
    await rig.server.act('obs_apply', { scenes: [{ name: 'Remote', remove: true }] });
    expect(await state()).not.toHaveProperty('input Feed');

    const other = await anotherServer();
    expect((await other.call('obs_history')).history[0]).toMatchObject({
      undo_steps: 1,
      changes: expect.arrayContaining(['removal of input "Feed"']),
    });
    await other.call('obs_undo');
    await other.act('obs_undo');
    expect(await state()).toEqual(before);
    expect(other.output() + rig.server.output()).not.toContain('cameraPa55word');
    for (const file of entryFiles()) expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  it("refuses to overwrite the streamer's change, names it, and can leave it alone", async () => {
    await rig.server.act('obs_apply', {
      sources: [
        { name: 'Cam', color: 'red' },
        { name: 'Star', color: 'red' },
      ],
    });
    await rig.obs.direct.call('SetInputSettings', { inputName: 'Cam', inputSettings: { color: 1 } });
    await rig.obs.direct.call('SetInputSettings', { inputName: 'Star', inputSettings: { width: 44 } });
    const before = await state();
    expect(await rig.server.fail('obs_undo', { dry_run: false })).toMatchObject({
      code: 'changed_since',
      conflicts: ['color of input "Cam" was changed'],
    });
    expect(await state()).toEqual(before);

    await rig.server.act('obs_undo', { skip_conflicts: true });
    expect(await settingsOf('Cam')).toMatchObject({ color: 1 });
    expect(await settingsOf('Star')).toMatchObject({ color: 0xff00ffff, width: 44 });
  });

  it('does not delete a new source that the streamer has put to use', async () => {
    await rig.server.act('obs_apply', {
      scenes: [{ name: 'Draft', items: [{ source: 'Logo', kind: 'color' }] }],
    });
    await rig.obs.direct.call('CreateSceneItem', { sceneName: 'Intro', sourceName: 'Logo' });
    expect((await rig.server.fail('obs_undo')).conflicts).toEqual(['input "Logo" is used in scene "Intro"']);
    await rig.server.act('obs_undo', { skip_conflicts: true });
    expect(await sceneNames(rig.obs.direct)).not.toContain('Draft');
    expect(await itemsOf(rig.obs.direct, 'Intro')).toHaveLength(2);
  });

  it('keeps the last item of a new source that the streamer has changed', async () => {
    await rig.server.act('obs_apply', {
      scenes: [
        {
          name: 'Sketch',
          items: [
            { source: 'Tuned', kind: 'color' },
            { source: 'Plain', kind: 'color' },
          ],
        },
      ],
    });
    await rig.obs.direct.call('SetInputSettings', { inputName: 'Tuned', inputSettings: { color: 1 } });
    const { changes } = await rig.server.act('obs_undo', { skip_conflicts: true });
    expect(changes).not.toContainEqual({ removed: 'input "Tuned"' });
    expect(await settingsOf('Tuned')).toMatchObject({ color: 1 });
    expect(await itemsOf(rig.obs.direct, 'Sketch')).toHaveLength(1);
  });

  it('does not destroy an older source by taking back what is now its last item', async () => {
    const input = { sceneName: 'Intro', inputName: 'Old', inputKind: 'color_source_v3' };
    const { sceneItemId } = await rig.obs.direct.call('CreateInput', input);
    await rig.server.act('obs_apply', { scenes: [{ name: 'Sketch', items: [{ source: 'Old' }] }] });
    await rig.obs.direct.call('RemoveSceneItem', { sceneName: 'Intro', sceneItemId });
    expect((await rig.server.fail('obs_undo', { dry_run: false })).conflicts).toEqual([
      'input "Old" would be destroyed with its last item, in scene "Sketch"',
    ]);
    await rig.server.act('obs_undo', { skip_conflicts: true });
    expect(await state()).toHaveProperty('input Old');
  });

  it('undoes a raw batch, a rename as a rename', async () => {
    const before = await state();
    const requests = [
      { requestType: 'SetInputName', requestData: { inputName: 'Cam', newInputName: 'Webcam' } },
      { requestType: 'RemoveInput', requestData: { inputName: 'Feed' } },
      {
        requestType: 'SetSceneItemBlendMode',
        requestData: { sceneName: 'Gaming', sceneItemId: 2, sceneItemBlendMode: 'OBS_BLEND_SCREEN' },
      },
    ];
    await rig.server.act('obs_batch', { requests });
    expect((await rig.server.call('obs_undo')).requests[0].requestType).toBe('SetInputName');
    await rig.server.act('obs_undo');
    expect(await state()).toEqual(before);
  });

  it('stops at a write that cannot be undone, unless told to pass it', async () => {
    await rig.server.act('obs_set_input_mute', { input_name: 'Mic', muted: true });
    await rig.server.act('obs_batch', {
      requests: [{ requestType: 'BroadcastCustomEvent', requestData: { eventData: { a: 1 } } }],
    });
    expect((await rig.server.fail('obs_undo')).error).toContain('steps: 2');
    expect(await rig.server.act('obs_undo', { steps: 2 })).toMatchObject({
      undone: ['Mute "Mic"'],
      notes: [expect.stringContaining('cannot be undone')],
    });
    expect(await rig.obs.direct.call('GetInputMute', { inputName: 'Mic' })).toEqual({ inputMuted: false });
    expect((await rig.server.call('obs_history', { count: 2 })).history).toMatchObject([
      { state: 'done' },
      { state: 'undone' },
    ]);
  });

  it('gives a renamed source its name back, secrets and all', async () => {
    const before = await state();
    const { path } = await rig.server.act('obs_backup_scene_collection');
    await rig.server.act('obs_apply', {
      sources: [
        { name: 'Feed', rename: 'Garden' },
        { name: 'Star', rename: 'Sun' },
      ],
    });
    expect((await rig.server.act('obs_restore_backup', { path })).notes).toBeUndefined();
    expect(await state()).toEqual(before);
  });

  it('keeps the plans of several clients apart, and the journal whole', async () => {
    const before = await state();
    const servers = [rig.server, await anotherServer(), await anotherServer()];
    // Each would find the scene and the source missing, and fail to create them, if plans could interleave.
    const add = (name: string) => ({
      scenes: [
        {
          name: 'Shared',
          items: [
            { source: 'Base', kind: 'color' },
            { source: name, kind: 'color' },
          ],
        },
      ],
    });
    await Promise.all(
      servers.flatMap((server, at) => [1, 2, 3].map((turn) => server.act('obs_apply', add(`${at}-${turn}`)))),
    );
    expect(await itemsOf(rig.obs.direct, 'Shared')).toHaveLength(10);
    await rig.server.act('obs_undo', { steps: 9 });
    expect(await state()).toEqual(before);
  });

  it('restores a backup, keeps real secrets, and lists what it could not restore', async () => {
    const before = await state();
    const { path } = await rig.server.act('obs_backup_scene_collection');
    expect((await rig.server.call('obs_restore_backup', { path })).requests).toEqual([]);
    await rig.server.act('obs_apply', {
      scenes: [{ name: 'Twins', items: [{ source: 'Remote', remove: true }] }, { name: 'Later' }],
      sources: [
        { name: 'Logo', remove: true },
        { name: 'Feed', muted: false, settings: { looping: true }, filters: [{ name: 'A', remove: true }] },
      ],
    });
    expect((await rig.server.act('obs_restore_backup', { path })).notes).toBeUndefined();
    expect(await state()).toEqual(before);

    await rig.server.act('obs_apply', { sources: [{ name: 'Feed', remove: true }] });
    expect((await rig.server.act('obs_restore_backup', { path })).notes).toEqual([
      'Not restored: input of input "Feed", because a backup holds no secrets.',
    ]);
    expect(await settingsOf('Feed')).toEqual({});
    expect(await filtersOf(rig.obs.direct, 'Feed')).toHaveLength(2);
    await rig.server.act('obs_undo', { steps: 2 });
    expect(await state()).toEqual(before);
  });

  it.each([
    ['{"format":"streamcrew-obs-backup","vers', 'not valid JSON'],
    ['{"sources":[]}', 'not a streamcrew backup'],
    ['{"format":"streamcrew-obs-backup","version":2}', 'newer streamcrew'],
    ['{"format":"streamcrew-obs-backup","version":1,"name":"\\ud83d"}', 'half of an emoji'],
    [`{"format":"streamcrew-obs-backup","a":${'['.repeat(101)}${']'.repeat(101)}}`, 'levels deep'],
    ['{"format":"streamcrew-obs-backup","version":1,"name":"A"}', 'damaged at canvas'],
  ])('refuses the backup %s', async (text, cause) => {
    const path = join(rig.obs.folder, 'bad.json');
    writeFileSync(path, text);
    expect((await rig.server.fail('obs_restore_backup', { path, dry_run: false })).error).toContain(cause);
  });

  it('opens the first version of each stored format', async () => {
    await rig.server.act('obs_set_input_mute', { input_name: 'Mic', muted: true });
    cpSync(join(ROOT, 'test/fixtures/obs/journal-entry-v1.json'), entryFiles().at(-1)!);
    const { requests } = await rig.server.call('obs_undo');
    expect(requests).toContainEqual(
      expect.objectContaining({
        requestData: expect.objectContaining({ inputName: 'Jingle', inputSettings: { looping: true } }),
      }),
    );

    const path = join(rig.obs.folder, 'from Windows.json');
    writeFileSync(
      path,
      `\uFEFF${readFileSync(join(ROOT, 'test/fixtures/obs/backup-v1.json'), 'utf8').replaceAll('\n', '\r\n')}`,
    );
    expect((await rig.server.call('obs_restore_backup', { path })).changes).toContainEqual({
      created: 'input "Jingle"',
      kind: 'ffmpeg_source',
      filters: ['Limit'],
    });
  });

  it('takes the path of a backup in the quotes that Windows copies it with', async () => {
    const path = join(rig.obs.folder, 'my show.json');
    expect(await rig.server.act('obs_backup_scene_collection', { path: `"${path}"` })).toMatchObject({
      path,
    });
    expect((await rig.server.call('obs_restore_backup', { path: ` "${path}" ` })).requests).toEqual([]);
  });

  it('sets a damaged entry aside, and says so', async () => {
    writeFileSync(entryFiles().at(-1)!, '{"version":1,"id');
    expect(await rig.server.fail('obs_undo')).toMatchObject({ code: 'damaged_file' });
    expect(globSync(join(rig.server.home, 'obs/*/journal/*/*.damaged-*'))).toHaveLength(1);
    expect((await rig.server.call('obs_history')).history.length).toBeGreaterThan(0);
  });

  it('keeps a journal for each collection', async () => {
    await rig.obs.direct.call('CreateSceneCollection', { sceneCollectionName: 'Other' });
    expect(await rig.server.call('obs_history')).toEqual({ history: [] });
  });
});
