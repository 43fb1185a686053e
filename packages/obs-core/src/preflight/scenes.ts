import { existsSync } from 'node:fs';
import { isRecord } from '@streamcrew/safety';
import { boxOf } from '../collection/geometry.ts';
import { isSoundOnly, plainKind } from '../collection/kinds.ts';
import { itemsWithin } from '../collection/lookup.ts';
import { type Collection, type Item, labelOf, type Source, sourcesOfType } from '../collection/model.ts';
import type { Finding } from './finding.ts';

/** Of 255. Anything darker cannot be told from black on a viewer's screen. */
const BLACK_BELOW = 10;

/** Takes a binary PPM: three lines of header, then a byte for each colour of each pixel. */
export function checkPicture(ppm: Buffer | undefined, program: string | null): Finding[] {
  const header = /^P6\s+\d+\s+\d+\s+\d+\s/.exec(ppm?.toString('latin1', 0, 32) ?? '')?.[0];
  if (ppm && header && ppm.subarray(header.length).some((value) => value >= BLACK_BELOW)) return [];
  const fix =
    'Switch to a scene with a picture, or check that its sources are visible and their devices connected.';
  return [
    { check: 'picture', severity: 'blocker', problem: `The scene on air, "${program}", is black.`, fix },
  ];
}

export function checkFiles(collection: Collection, onAir: ReadonlySet<string>): Finding[] {
  return sourcesOfType(collection, 'input').flatMap((input) =>
    filesOf(input)
      .filter((path) => !path.includes('://') && !existsSync(path))
      .map((path) => ({
        check: 'files',
        severity: onAir.has(input.name) ? 'blocker' : 'warning',
        problem: `The file of "${input.name}" is missing: ${path}`,
        fix: 'Put the file back, or give the source its new path.',
      })),
  );
}

function filesOf({ kind, settings }: Source): string[] {
  const word = plainKind(kind);
  const lists = [settings.playlist, settings.files].flatMap((list) =>
    Array.isArray(list) ? (list as unknown[]) : [],
  );
  const paths = [
    word === 'image' && settings.file,
    word === 'media' && settings.is_local_file !== false && settings.local_file,
    word === 'browser' && settings.is_local_file && settings.local_file,
    word === 'text' &&
      ((settings.from_file && settings.text_file) || (settings.read_from_file && settings.file)),
    ...lists.map((entry) => isRecord(entry) && entry.value),
  ];
  return paths.filter((path): path is string => typeof path === 'string' && path !== '');
}

export function checkLayout(collection: Collection, onAir: ReadonlySet<string>): Finding[] {
  return sourcesOfType(collection, 'scene').flatMap((scene) =>
    itemsWithin(collection, scene).flatMap(({ item, group }): Finding[] => {
      const source = collection.sources.get(item.source);
      if (!source || !item.visible || group?.visible === false || isSoundOnly(source.kind)) return [];
      const trouble = troubleWith(collection, source, item, group, onAir.has(scene.name));
      return trouble
        ? [
            {
              check: 'layout',
              severity: 'warning',
              problem: `"${item.source}" in ${labelOf(scene)} ${trouble.is}.`,
              fix: trouble.fix,
            },
          ]
        : [];
    }),
  );
}

function troubleWith(
  { canvas }: Collection,
  source: Source,
  item: Item,
  group: Item | undefined,
  isOnAir: boolean,
): { is: string; fix: string } | undefined {
  if (!item.sourceSize?.width || !item.sourceSize.height) {
    // Media may be sound only or waiting for its cue, text may be empty for now, and capture rests while off air.
    const word = plainKind(source.kind);
    const isExpected = word === 'media' || word === 'text' || (!isOnAir && word !== 'image');
    return isExpected
      ? undefined
      : { is: 'has no picture, so its size is zero', fix: 'Check its device, window or file.' };
  }
  const [x, y, width, height] = boxOf(item, group);
  if (width === 0 || height === 0)
    return { is: 'is scaled or cropped to zero size', fix: 'Give it a width, or reset its crop.' };
  const isOutside = x >= canvas.width || y >= canvas.height || x + width <= 0 || y + height <= 0;
  return isOutside ? { is: 'is off the canvas', fix: 'Place it on the canvas, or hide it.' } : undefined;
}
