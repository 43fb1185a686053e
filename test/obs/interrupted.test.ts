import { describe, expect, it, onTestFinished } from 'vitest';
import { loadEnvironment, openObs, undo } from '../../packages/obs-core/src/index.ts';
import { SHOW } from '../support/collections.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacks, lacksObs } from '../support/needs.ts';
import { sceneNames, snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';
import { allowWrites } from '../support/system.ts';

/** Several batches long, with a removal and a rename near its start. */
const LONG_APPLY = {
  scenes: Array.from({ length: 10 }, (_, scene) => ({
    name: `Scene ${scene}`,
    items: Array.from({ length: 30 }, (_item, item) => ({
      source: `Tile ${scene}-${item}`,
      kind: 'color',
      x: item,
      y: scene,
      width: 10,
    })),
  })),
  sources: [
    { name: 'Backdrop', remove: true },
    { name: 'Cam', rename: 'Webcam', color: 'red' },
  ],
};

describe.skipIf(lacksObs('interrupted changes'))('an interrupted apply', () => {
  const rig = useObs({ collection: SHOW });
  const state = () => snapshot(rig.obs.direct);

  async function serverToKill() {
    const server = await startServer('obs-mcp', { env: rig.obs.settings, home: rig.server.home });
    onTestFinished(() => server.close());
    return server;
  }

  /** Runs `interrupt` as soon as OBS reports the event. */
  const on = (event: 'InputCreated' | 'InputRemoved' | 'CustomEvent', interrupt: () => unknown) =>
    new Promise((resolve) => rig.obs.direct.once(event, () => resolve(interrupt())));

  async function expectHalfDone(before: object) {
    const partial = await state();
    expect(partial).not.toEqual(before);
    expect(partial).not.toHaveProperty('input Tile 9-29');
    expect((await rig.server.call('obs_history')).history[0].state).toBe('unfinished');
  }

  it('is undone after the server was killed', async () => {
    const before = await state();
    const doomed = await serverToKill();
    await Promise.allSettled([
      on('InputCreated', () => process.kill(doomed.pid, 'SIGKILL')),
      doomed.act('obs_apply', LONG_APPLY),
    ]);
    await expectHalfDone(before);
    await rig.server.act('obs_undo');
    expect(await state()).toEqual(before);
  });

  it('is undone after the undo was killed too', async () => {
    const before = await state();
    await rig.server.act('obs_apply', LONG_APPLY);
    const doomed = await serverToKill();
    await Promise.allSettled([
      on('InputRemoved', () => process.kill(doomed.pid, 'SIGKILL')),
      doomed.act('obs_undo'),
    ]);
    expect((await rig.server.call('obs_history')).history[0].state).toBe('unfinished');
    await rig.server.act('obs_undo');
    expect(await state()).toEqual(before);
  });

  it.skipIf(lacks('failing writes', 'prlimit'))(
    'is no failure if only its record cannot be finished',
    async () => {
      const server = await serverToKill();
      const requests = [
        { requestType: 'BroadcastCustomEvent', requestData: { eventData: { has: 'run' } } },
        { requestType: 'Sleep', requestData: { sleepMillis: 500 } },
      ];
      const [result] = await Promise.all([
        server.act('obs_batch', { requests }),
        on('CustomEvent', () => allowWrites(server.pid, false)),
      ]);
      expect(result.ok).toBe(true);
    },
  );

  it('is undone after OBS was killed', async () => {
    // A clean exit saves the collection, so that the restart below starts from a known one.
    await rig.obs.close('SIGINT');
    await rig.obs.open();
    const before = await state();
    const [failure] = await Promise.all([
      rig.server.fail('obs_apply', { ...LONG_APPLY, dry_run: false }),
      on('InputCreated', () => rig.obs.close()),
    ]);
    expect(failure).toMatchObject({ code: 'outcome_unknown', error: expect.stringContaining('obs_undo') });
    await rig.obs.open();
    expect((await rig.server.call('obs_history')).history[0].state).toBe('unfinished');
    await rig.server.act('obs_undo');
    expect(await state()).toEqual(before);
  });

  it('stops a longer undo when the collection is switched between its steps', async () => {
    const obs = openObs(loadEnvironment({ ...rig.obs.settings, STREAMCREW_HOME: rig.server.home }));
    onTestFinished(() => obs.client.close());
    for (const name of ['Scene', 'Extra']) await rig.server.act('obs_apply', { scenes: [{ name }] });

    const carryOut = obs.planner.carryOut.bind(obs.planner);
    obs.planner.carryOut = async (...args) => {
      const outcome = await carryOut(...args);
      // A new collection has a scene named "Scene", as the next step expects.
      await rig.obs.direct.call('CreateSceneCollection', { sceneCollectionName: 'Another' });
      await rig.obs.direct.call('CreateScene', { sceneName: 'Spare' });
      await rig.obs.direct.call('SetCurrentProgramScene', { sceneName: 'Spare' });
      obs.planner.carryOut = carryOut;
      return outcome;
    };
    await expect(undo(obs.planner, { steps: 2, skipConflicts: false }).perform()).rejects.toThrow(
      /switched collection.* 1 of 2 steps/,
    );
    expect(await sceneNames(rig.obs.direct)).toContain('Scene');
  });
});
