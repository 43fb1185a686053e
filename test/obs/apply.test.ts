import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { generate } from '../support/ffmpeg.ts';
import { lacksObs } from '../support/needs.ts';
import { filtersOf, itemsOf, programOf, sceneNames, snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';
import { pictureOf } from '../support/pixels.ts';

const RED = '#ff0000';

describe.skipIf(lacksObs('obs_apply'))('obs_apply', () => {
  const rig = useObs({ collection: SHOW }, { args: ['--tools', 'core'] });
  const boxIn = async (scene: string, color: string) => (await pictureOf(rig.obs.direct, scene)).boxOf(color);
  const sourcesIn = async (scene: string) =>
    (await itemsOf(rig.obs.direct, scene)).map((item) => item.sourceName);

  /** Applies a request, and checks that a second time would send nothing. */
  async function apply(spec: object) {
    const result = await rig.server.act('obs_apply', spec);
    expect((await rig.server.call('obs_apply', spec)).requests).toEqual([]);
    return result;
  }

  it('builds a laid-out scene in one call', async () => {
    const items = [
      { source: 'BRB background', kind: 'color', color: '#102040', place: 'fill' },
      { source: 'BRB title', kind: 'text', text: 'Back soon', color: 'yellow', place: 'center' },
      { source: 'Cam', place: 'bottom-right', width: '25%' },
    ];
    const filters = [{ name: 'Limiter', kind: 'limiter', settings: { threshold: -3 } }];
    await apply({
      scenes: [{ name: 'BRB', items }],
      sources: [{ name: 'Mic', muted: false, volume_db: -3, filters }],
    });

    await expect.poll(() => boxIn('BRB', '#ffff00')).toBeDefined();
    const picture = await pictureOf(rig.obs.direct, 'BRB');
    const [x, y, width, height] = picture.boxOf('#ffff00')! as [number, number, number, number];
    expect(Math.abs(x + width / 2 - 320)).toBeLessThan(6);
    expect(Math.abs(y + height / 2 - 180)).toBeLessThan(8);
    expect(picture.colorAt(0, 0)).toBe('#102040');
    expect(picture.boxOf('#00ff00')).toEqual([480, 270, 160, 90]);
    expect(await filtersOf(rig.obs.direct, 'Mic')).toMatchObject([
      { filterKind: 'limiter_filter', filterSettings: { threshold: -3 } },
    ]);
  });

  it.each([
    [{ place: 'top-left', width: 100 }, [0, 0, 100, 100]],
    [{ place: 'top', width: '100px', margin: 10 }, [270, 10, 100, 100]],
    [{ place: 'top-right', height: '50%', margin: '5%' }, [442, 18, 180, 180]],
    [{ place: 'left', width: 60 }, [0, 150, 60, 60]],
    [{ place: 'center', width: 200, height: 100 }, [270, 130, 100, 100]],
    [{ place: 'right', width: 60 }, [580, 150, 60, 60]],
    [{ place: 'bottom-left', width: 60 }, [0, 300, 60, 60]],
    [{ place: 'bottom', width: 60 }, [290, 300, 60, 60]],
    [{ place: 'fit' }, [140, 0, 360, 360]],
    [{ place: 'fill' }, [0, -140, 640, 640]],
    [{ x: '10%', y: 20, width: 80 }, [64, 20, 80, 80]],
    [{ x: 300 }, [300, 20, 80, 80]],
    [{ place: 'bottom-right', width: 80, crop: { top: 20 } }, [560, 320, 80, 40]],
    [{ place: 'center', rotation: 90 }, [300, 140, 40, 80]],
  ])('places a square picture by %j', async (layout, [x, y, width, height]) => {
    const file = generate(
      join(rig.obs.folder, 'square.png'),
      `color=${RED}:size=40x40,format=rgb24`,
      '-frames:v',
      '1',
    );
    await apply({
      scenes: [{ name: 'Layout', items: [{ source: 'Square', kind: 'image', file, ...layout }] }],
    });
    await expect
      .poll(() => boxIn('Layout', RED))
      .toEqual([x, Math.max(0, y!), width, Math.min(360, height!)]);
    expect((await rig.server.call('obs_overview', { scene: 'Layout' })).items[0].box).toEqual([
      x,
      y,
      width,
      height,
    ]);
  });

  it('places an item inside a group in canvas pixels, and undoes that', async () => {
    const before = await snapshot(rig.obs.direct);
    await apply({ scenes: [{ name: 'Gaming', items: [{ source: 'Star', x: 200, y: 100 }] }] });
    expect(await boxIn('Gaming', '#ffff00')).toEqual([200, 100, 40, 40]);
    expect(await boxIn('Gaming', '#ffffff')).toEqual([80, 20, 40, 40]);
    await rig.server.act('obs_undo');
    expect(await boxIn('Gaming', '#ffff00')).toEqual([20, 20, 40, 40]);
    expect(await snapshot(rig.obs.direct)).toEqual(before);
  });

  it('renames, reorders and keeps the rest of a nested setting', async () => {
    await apply({
      scenes: [{ name: 'BRB', rename: 'Pause', items: [{ source: 'Cam', index: 0, locked: true }] }],
      sources: [
        { name: 'BRB title', rename: 'Title', settings: { font: { size: 50 } } },
        {
          name: 'Mic',
          filters: [
            { name: 'Limiter', rename: 'Ceiling' },
            { name: 'Boost', kind: 'gain', index: 0, enabled: false },
          ],
        },
      ],
    });
    expect(await sourcesIn('Pause')).toEqual(['Cam', 'BRB background', 'Title']);
    expect(await filtersOf(rig.obs.direct, 'Mic')).toMatchObject([
      { filterName: 'Boost', filterEnabled: false },
      { filterName: 'Ceiling' },
    ]);
    expect(
      (await rig.obs.direct.call('GetInputSettings', { inputName: 'Title' })).inputSettings.font,
    ).toEqual({ face: 'Sans Serif', size: 50 });
  });

  it('frees the name of a source that it removes from a scene that is off air', async () => {
    await apply({ sources: [{ name: 'Title', remove: true }] });
    await apply({ scenes: [{ name: 'Pause', items: [{ source: 'Title', kind: 'color' }] }] });
    expect(await sourcesIn('Pause')).toEqual(['Cam', 'BRB background', 'Title']);
  });

  it('moves an input from a scene that it removes, and says what dies with that scene', async () => {
    const { changes } = await apply({
      scenes: [
        { name: 'Pause', remove: true },
        { name: 'Intro', items: [{ source: 'Title', visible: false }] },
      ],
    });
    expect(changes).toContainEqual({ removed: 'input "BRB background"' });
    expect(await sourcesIn('Intro')).toEqual(['Backdrop', 'Title']);
  });

  it('creates every plain kind that this OBS has', async () => {
    const items = ['media', 'camera', 'microphone', 'screen'].map((kind) => ({
      source: kind,
      kind,
    }));
    const { notes } = await apply({ scenes: [{ name: 'Kinds', items }] });
    expect((await itemsOf(rig.obs.direct, 'Kinds')).map((item) => item.inputKind)).toEqual([
      'ffmpeg_source',
      'v4l2_input',
      'pulse_input_capture',
      'xshm_input',
    ]);
    expect(notes).toContainEqual(expect.stringContaining('settings.device_id'));
    expect(await rig.server.call('obs_overview', { source: 'camera' })).toMatchObject({
      choices: { device_id: [] },
    });
  });

  const inScene = (...items: object[]) => ({
    scenes: [{ name: 'New', items: [{ source: 'Fine', kind: 'color' }, ...items] }],
  });
  it.each([
    [inScene({ source: 'Camm' }), 'Did you mean "Cam"?'],
    [inScene({ source: 'X', kind: 'browser' }), 'no browser source'],
    [inScene({ source: 'X', kind: 'color', color: 'bleu' }), 'not a CSS colour'],
    [inScene({ source: 'X', kind: 'image', file: '/no/such.png' }), 'There is no file'],
    [inScene({ source: 'Cam', kind: 'text' }), 'cannot be changed'],
    [inScene({ source: 'Cam', text: 'hi' }), 'does not apply'],
    [inScene({ source: 'Cam', width: 'half' }), 'Item "Cam" in scene "New": width must be pixels'],
    [inScene({ source: 'New' }), 'cannot contain itself'],
    [{ scenes: [{ name: 'Twins', items: [{ source: 'Cam', visible: false }] }] }, '2 items fit'],
    [{ scenes: [{ name: 'Gaming', items: [{ source: 'Star', remove: true }] }] }, 'out of group'],
    [{ scenes: [{ name: 'Intro', remove: true }] }, 'is on air'],
    [{ scenes: [{ name: 'Cam' }] }, 'has that name'],
    [{ sources: [{ name: 'Cam', rename: 'Star' }] }, 'exists already'],
    [{ sources: [{ name: 'Mic', remove: true }] }, 'Settings > Audio'],
    [{ sources: [{ name: 'Loose', kind: 'color' }] }, 'is in no scene'],
    [{ sources: [{ name: 'Cam', filters: [{ name: 'F', kind: 'limiter' }] }] }, 'has no sound'],
    [{ sources: [{ name: 'Mic', filters: [{ name: 'F', kind: 'limitter' }] }] }, 'Did you mean "limiter"?'],
    [{ sources: [{ name: 'Cam', settings: { url: 'https://host/[redacted]' } }] }, 'redaction mark'],
  ])('refuses %j before it changes anything', async (spec, cause) => {
    const before = await snapshot(rig.obs.direct);
    expect((await rig.server.fail('obs_apply', { ...spec, dry_run: false })).error).toContain(cause);
    expect(await snapshot(rig.obs.direct)).toEqual(before);
  });

  it.each([
    ['refuses a step', { name: 'screen', muted: true }, 'OBS refused SetInputMute'],
    [
      'drops a step without a word',
      { name: 'screen', filters: [{ name: 'Gate', kind: 'noise_gate' }] },
      'does not fit',
    ],
  ])('rolls back when OBS %s', async (_, doomed, cause) => {
    const before = await snapshot(rig.obs.direct);
    const { error } = await rig.server.fail('obs_apply', {
      ...inScene({ source: 'Second screen', kind: 'screen' }),
      sources: [
        { name: 'Title', remove: true },
        { name: 'Star', remove: true },
        { name: 'Cam', rename: 'Webcam', color: 'blue' },
        { ...doomed, name: 'Second screen' },
      ],
      dry_run: false,
    });
    expect(error).toContain(cause);
    expect(error).toContain('Everything was rolled back');
    expect(await snapshot(rig.obs.direct)).toEqual(before);
    expect((await rig.server.call('obs_history')).history[0].state).toBe('failed');
  });

  it('says that removing a group cannot be undone', async () => {
    const { cannot_undo } = await rig.server.call('obs_apply', {
      scenes: [{ name: 'Gaming', remove: true }],
    });
    expect(cannot_undo[0]).toContain('Removing group "Badges"');
    await apply({ sources: [{ name: 'Star', remove: true }] });
    expect((await rig.server.act('obs_undo')).notes).toContainEqual(
      expect.stringContaining('Not restored: "Star"'),
    );
    expect(await boxIn('Gaming', '#ffffff')).toEqual([80, 20, 40, 40]);
    await apply({ sources: [{ name: 'Moon', remove: true }] });
    expect(await boxIn('Gaming', '#ffffff')).toBeUndefined();
    await apply({ sources: [{ name: 'Badges', remove: true }] });
    expect((await rig.server.act('obs_undo')).notes).toContainEqual(
      expect.stringContaining('Not restored: group "Badges"'),
    );
  });

  it('removes the scene on air only for a named one, and never the last', async () => {
    const all = await sceneNames(rig.obs.direct);
    const scenes = all.map((name) => ({ name, remove: true }));
    expect(await rig.server.fail('obs_apply', { scenes, dry_run: false })).toMatchObject({
      code: 'last_scene',
    });
    await apply({ scenes: [...scenes, { name: 'Only' }], program: 'Only' });
    expect(await sceneNames(rig.obs.direct)).toEqual(['Only']);
    await rig.server.act('obs_undo');
    expect(await sceneNames(rig.obs.direct)).toEqual(all);
    expect(await programOf(rig.obs.direct)).toBe('Intro');
  });
});
