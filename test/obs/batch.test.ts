import { describe, expect, it } from 'vitest';
import { lacksObs } from '../support/needs.ts';
import { sceneNames } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';

const request = (requestType: string, requestData?: object) => ({ requestType, requestData });

describe.skipIf(lacksObs('raw batches'))('obs_batch', () => {
  const rig = useObs();
  const batch = (requests: object[], options = {}) => rig.server.act('obs_batch', { requests, ...options });
  const failingBatch = (requests: object[], options = {}) =>
    rig.server.fail('obs_batch', { requests, dry_run: false, ...options });

  it('never removes the last scene', async () => {
    const requests = [
      request('CreateScene', { sceneName: 'Spare' }),
      request('RemoveScene', { sceneName: 'Spare' }),
      request('RemoveScene', { sceneName: 'Scene' }),
    ];
    expect((await rig.server.call('obs_batch', { requests })).notes).toEqual([
      expect.stringContaining('Request 3 (RemoveScene) will fail'),
    ]);
    expect((await failingBatch(requests)).results).toMatchObject([{ ok: true }, { ok: true }, { ok: false }]);
    expect(await sceneNames(rig.obs.direct)).toEqual(['Scene']);
  });

  it('labels results, halts on request and reports what changed', async () => {
    const requests = [
      { ...request('CreateScene', { sceneName: 'One' }), requestId: 'first' },
      request('CreateScene', { sceneName: 'One' }),
      request('CreateScene', { sceneName: 'Two' }),
    ];
    const { results, changes } = await failingBatch(requests, { halt_on_failure: true });
    expect(results).toMatchObject([
      { requestId: 'first', ok: true },
      { ok: false, error: expect.stringContaining('601') },
    ]);
    expect(changes).toEqual([{ created: 'scene "One"', items: [] }]);
    expect((await failingBatch([request('GetSceneLst')])).error).toContain('Did you mean GetSceneList?');
  });

  it('reports a filter that OBS drops without a word', async () => {
    const { results } = await failingBatch([
      request('CreateSourceFilter', { sourceName: 'One', filterName: 'Gain', filterKind: 'gain_filter' }),
    ]);
    expect(results[0].error).toContain('dropped the filter');
  });

  it('runs parallel and sleeping batches without stalling OBS', async () => {
    const requests = [
      request('GetStats'),
      request('Sleep', { sleepMillis: 300 }),
      request('Sleep', { sleepFrames: 1 }),
      request('GetVersion'),
    ];
    const results = await Promise.all(
      Array.from({ length: 8 }, () => batch(requests, { execution_type: 'parallel' })),
    );
    for (const { notes } of results) expect(notes[0]).toContain('Run serially');
    expect(
      (await batch(requests, { execution_type: 'serial_frame' })).results[3].responseData.rpcVersion,
    ).toBe(1);
    expect(await failingBatch([request('Sleep', { sleepMillis: 50_000 })])).toMatchObject({
      code: 'too_large',
    });
  });

  it('drops a write that was cancelled while it waited its turn', async () => {
    const slow = batch([
      request('CreateScene', { sceneName: 'Slow' }),
      request('Sleep', { sleepMillis: 2000 }),
    ]);
    await expect.poll(() => sceneNames(rig.obs.direct)).toContain('Slow');
    const cancelled = rig.server.call(
      'obs_apply',
      { scenes: [{ name: 'Late' }], dry_run: false },
      AbortSignal.timeout(100),
    );
    await expect(cancelled).rejects.toThrow(/abort|time/i);
    await slow;
    await rig.server.act('obs_apply', { scenes: [{ name: 'Next' }] });
    expect(await sceneNames(rig.obs.direct)).not.toContain('Late');
  });

  it('survives being polled while collections and profiles switch', async () => {
    const polling = new AbortController();
    const poller = (async () => {
      while (!polling.signal.aborted) await batch([request('GetCurrentProgramScene')]);
    })();
    const { results } = await batch([
      request('CreateSceneCollection', { sceneCollectionName: 'Second' }),
      request('CreateInput', { sceneName: 'Scene', inputName: 'Red', inputKind: 'color_source_v3' }),
      request('SetCurrentSceneCollection', { sceneCollectionName: 'Untitled' }),
      request('CreateProfile', { profileName: 'Other' }),
      request('GetOutputList'),
      request('GetCurrentProgramScene'),
    ]);
    polling.abort();
    await poller;
    expect(results[5].responseData.sceneName).toBe('Scene');

    // No client can guard a request that is already running when the streamer switches, so this one comes just after.
    const begun = new Promise((resolve) => rig.obs.direct.once('CurrentSceneCollectionChanging', resolve));
    const switched = rig.obs.direct.call('SetCurrentSceneCollection', { sceneCollectionName: 'Second' });
    await begun;
    await rig.server.client.listTools();
    expect((await rig.server.call('obs_list_inputs')).inputs).toMatchObject([{ name: 'Red' }]);
    await switched;
    expect((await rig.server.call('obs_history')).history).toContainEqual(
      expect.objectContaining({ summary: 'Batch: CreateInput' }),
    );
  });
});
