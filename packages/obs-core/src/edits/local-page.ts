import { fileURLToPath, pathToFileURL } from 'node:url';
import { Failure } from '@streamcrew/safety';
import { applyItems } from '../apply/items.ts';
import type { Place } from '../apply/layout.ts';
import { findSource, itemsWithin } from '../collection/lookup.ts';
import { blankSource, labelOf, type Size, type Source } from '../collection/model.ts';
import { type ObsClient, sharesOurFiles } from '../connection/client.ts';
import type { Edit } from '../planner/planner.ts';

const BROWSER = 'browser_source';

export interface LocalPage {
  name: string;
  /** Left out, the scene that is on air. */
  scene?: string;
  /** For a new source, as shares of the canvas. */
  size: Size;
  /** For a new item. */
  place: Place;
  /** Chooses the file to show, given the one that the source shows now. */
  file(current: string | undefined, canvas: Size): Promise<{ path: string; note: string }>;
}

/** Shows a file of ours in a browser source. One that is there already keeps its size and its place. */
export function showLocalPage(client: ObsClient, page: LocalPage): Edit {
  const { name } = page;
  return {
    summary: `Overlay: "${name}"`,
    scope: { items: true, details: 'all' },
    async change(draft) {
      await assertCanShow(client);
      const { wanted, notes } = draft;
      const { canvas } = wanted;
      const scene = findSource(wanted, 'scene', { name: page.scene ?? wanted.studio.program ?? '' });
      const source = wanted.sources.get(name) ?? {
        ...blankSource(name, 'input', BROWSER),
        settings: {
          width: Math.round(page.size.width * canvas.width),
          height: Math.round(page.size.height * canvas.height),
        },
      };
      if (source.kind !== BROWSER)
        throw new Failure('wrong_kind', `The ${labelOf(source)} is no browser source. Rename it first.`);
      wanted.sources.set(name, source);

      const items = itemsWithin(wanted, scene).filter(({ item }) => item.source === name);
      if (items.length === 0) applyItems(draft, scene, [{ source: name, place: page.place, margin: '2%' }]);
      else if (!items.some(({ item }) => item.visible))
        notes.push(`"${name}" is hidden in ${labelOf(scene)}, and stays so.`);

      const { path, note } = await page.file(fileOf(source), canvas);
      // Not as a "local file": OBS serves those from http://absolute, which Chromium keeps from reaching this computer.
      Object.assign(source.settings, { is_local_file: false, url: pathToFileURL(path).href });
      notes.push(note);
    },
  };
}

function fileOf({ settings: { url } }: Source): string | undefined {
  return typeof url === 'string' && url.startsWith('file:///') ? fileURLToPath(url) : undefined;
}

async function assertCanShow(client: ObsClient): Promise<void> {
  const [obs, { inputKinds }] = await Promise.all([client.info(), client.call('GetInputKindList')]);
  if (!inputKinds.includes(BROWSER)) {
    throw new Failure(
      'not_offered',
      'This OBS has no browser source, which an overlay needs. Some Linux packages leave it out; the builds from obsproject.com have it.',
    );
  }
  if (!sharesOurFiles(obs)) {
    throw new Failure(
      'not_offered',
      'OBS runs on another system, so it cannot read the overlay\'s file. Add a browser source there with an address from "streamcrew link overlays".',
    );
  }
}
