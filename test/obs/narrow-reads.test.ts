import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';
import { tapObs } from '../support/obs-tap.ts';

describe.skipIf(lacksObs('narrow reads'))('a small change and its undo', () => {
  const rig = useObs();

  it('ask OBS nothing about other sources', async () => {
    const scene = (name: string) => ({ name, items: [{ source: `${name} box`, kind: 'color' }] });
    await rig.server.act('obs_apply', { scenes: [scene('Near'), scene('Far')] });
    const tap = await tapObs(rig.obs.url);
    const server = await startServer('obs-mcp', { env: { ...rig.obs.settings, OBS_WS_URL: tap.url } });
    onTestFinished(() => server.close().finally(() => tap.close()));
    const askedBy = async (tool: string, args: object = {}) => {
      tap.questions.length = 0;
      expect((await server.act(tool, args)).changes).toHaveLength(1);
      return JSON.stringify(tap.questions);
    };

    const hide = { scene_name: 'Near', source_name: 'Near box', enabled: false };
    const hiding = await askedBy('obs_set_scene_item_enabled', hide);
    expect(hiding).not.toContain('Far');
    expect(hiding.match(/GetSceneCollectionList/g)).toHaveLength(1);
    expect(await askedBy('obs_undo')).not.toContain('Far');
    expect(await askedBy('obs_apply', { sources: [{ name: 'Near box', color: 'red' }] })).not.toContain(
      'Far box',
    );
    expect(await askedBy('obs_undo')).not.toContain('Far');
  });

  it('still tell what a take puts on air', async () => {
    const scene = (name: string) => ({ name, items: [{ source: `${name} card`, kind: 'color' }] });
    await rig.server.act('obs_apply', {
      scenes: [scene('First'), scene('Second')],
      program: 'First',
      transition: 'Cut',
    });
    await rig.server.act('obs_set_studio_mode', { enabled: true });
    await rig.server.act('obs_apply', { program: 'Second', sources: [{ name: 'First card', color: 'red' }] });
    expect(await rig.server.act('obs_undo')).toMatchObject({ on_air: true, live_at_once: ['First card'] });
  });
});
