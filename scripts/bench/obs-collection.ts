import type { OBSRequestTypes, OBSWebSocket } from 'obs-websocket-js';

/** Fills an empty OBS with `scale` times 12 scenes, 60 items, 38 inputs and 16 filters. */
export async function buildCollection(direct: OBSWebSocket, scale: number): Promise<void> {
  const sceneName = (index: number): string => (index === 0 ? 'Scene' : `Scene ${index + 1}`);
  const inputName = (index: number): string => `Source ${(index % (38 * scale)) + 1}`;
  const kinds: Pick<OBSRequestTypes['CreateInput'], 'inputKind' | 'inputSettings'>[] = [
    { inputKind: 'color_source_v3', inputSettings: { color: 0xff402010, width: 320, height: 180 } },
    {
      inputKind: 'text_ft2_source_v2',
      inputSettings: { text: 'Back in five minutes', font: { face: 'Sans Serif', size: 32 } },
    },
    { inputKind: 'image_source', inputSettings: { file: '/stream/art/frame.png' } },
    { inputKind: 'ffmpeg_source', inputSettings: { local_file: '/stream/music/loop.ogg', looping: true } },
  ];

  for (let scene = 1; scene < 12 * scale; scene += 1)
    await direct.call('CreateScene', { sceneName: sceneName(scene) });
  for (let item = 0; item < 60 * scale; item += 1) {
    const scene = { sceneName: sceneName(Math.floor(item / 5)) };
    const { sceneItemId } =
      item < 38 * scale
        ? await direct.call('CreateInput', {
            ...scene,
            inputName: inputName(item),
            inputKind: '',
            ...kinds[item % kinds.length],
          })
        : await direct.call('CreateSceneItem', { ...scene, sourceName: inputName(item) });
    const sceneItemTransform = { positionX: (item * 37) % 400, positionY: (item * 53) % 250 };
    await direct.call('SetSceneItemTransform', { ...scene, sceneItemId, sceneItemTransform });
  }
  for (let filter = 0; filter < 16 * scale; filter += 1) {
    const filterSettings = { saturation: 0.2 };
    await direct.call('CreateSourceFilter', {
      sourceName: inputName(filter * 2),
      filterName: 'Grade',
      filterKind: 'color_filter_v2',
      filterSettings,
    });
  }
}

const background = { source: 'Pack background', kind: 'color', color: '#102040', place: 'fill' };
const camera = { source: 'Pack camera', kind: 'color', color: 'slategray' };
const title = (source: string, text: string): object => ({ source, kind: 'text', text, place: 'center' });

/** Four laid-out scenes, as one `obs_apply`. */
export const SCENE_PACK = {
  scenes: [
    { name: 'Starting', items: [background, title('Starting title', 'Starting soon')] },
    {
      name: 'Live',
      items: [
        background,
        { ...camera, place: 'bottom-right', width: '25%', margin: '4%' },
        {
          source: 'Live label',
          kind: 'text',
          text: 'LIVE',
          color: 'tomato',
          height: '7%',
          place: 'top-left',
          margin: '4%',
        },
      ],
    },
    {
      name: 'BRB',
      items: [background, title('BRB title', 'Back soon'), { ...camera, place: 'top-right', width: '15%' }],
    },
    { name: 'Ending', items: [background, title('Ending title', 'Thanks for watching')] },
  ],
};
