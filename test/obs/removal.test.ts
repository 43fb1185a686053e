// OBS deadlocks if it frees a source inside a nested scene that it is drawing, just as it saves the collection.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { color, holder, item } from '../support/collections.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';

const showing = (...names: string[]) => names.map((name, index) => item(index + 1, name));
const sixty = (name: string) => Array<string>(60).fill(name);

const collection = {
  current_scene: 'Spare',
  current_program_scene: 'Spare',
  groups: [
    holder('group', 'Outer group', showing('Dot')),
    holder('group', 'Inner group', showing('Dot', 'Grouped 1', 'Grouped 2')),
  ],
  sources: [
    ...['Dot', 'Name 0', 'Loose', 'Grouped 1', 'Grouped 2'].map((name) => color(name, 1, 2, 2)),
    // Slow to draw, so that a save has time to begin before the nested scene is reached.
    holder('scene', 'Wall', showing(...sixty('Dot'))),
    holder('scene', 'Outer', showing(...sixty('Wall'), 'Outer group', 'Inner')),
    holder('scene', 'Inner', showing('Loose', 'Innermost', 'Inner group')),
    holder('scene', 'Innermost', []),
    holder('scene', 'Spare', showing('Name 0')),
  ],
};

/** With a change to the outer scene, which is then drawn to read that back. */
const batch = (requestType: string, requestData: object) => ({
  requests: [
    {
      requestType: 'SetSceneItemLocked',
      requestData: { sceneName: 'Outer', sceneItemId: 1, sceneItemLocked: true },
    },
    { requestType, requestData },
  ],
});

describe.skipIf(lacksObs('removals'))('a removal from a nested scene, while OBS saves', () => {
  const rig = useObs({ collection });
  let renames = 0;

  /** Each rename makes OBS save. */
  async function whileSaving(work: () => Promise<unknown>) {
    const finished = new AbortController();
    const renaming = async () => {
      while (!finished.signal.aborted) {
        const names = { inputName: `Name ${renames}`, newInputName: `Name ${++renames}` };
        await rig.obs.direct.call('SetInputName', names);
        await sleep(5);
      }
    };
    await Promise.all([renaming(), work().finally(() => finished.abort())]);
  }

  it.each([
    ['Loose', 'obs_batch', batch('RemoveInput', { inputName: 'Loose' })],
    ['Innermost', 'obs_batch', batch('RemoveScene', { sceneName: 'Innermost' })],
    ['Grouped 1', 'obs_batch', batch('RemoveInput', { inputName: 'Grouped 1' })],
    [
      'Grouped 2',
      'obs_apply',
      {
        scenes: [{ name: 'Outer', items: [{ source: 'Dot', locked: true }] }],
        sources: [{ name: 'Grouped 2', remove: true }],
      },
    ],
  ])('takes %s away by %s, and does not freeze OBS', async (sourceName, tool, args) => {
    await whileSaving(() => rig.server.act(tool, args));
    await expect(rig.obs.direct.call('GetSourceActive', { sourceName })).rejects.toMatchObject({ code: 600 });
  });
});
