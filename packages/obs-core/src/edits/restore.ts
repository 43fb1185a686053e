import type { JsonObject, Redactor } from '@streamcrew/safety';
import { type Backup, readBackup } from '../backup-file.ts';
import { itemFields, pairUp, same } from '../collection/compare.ts';
import {
  type Collection,
  type Item,
  labelOf,
  type Rename,
  type Source,
  sourcesOfType,
} from '../collection/model.ts';
import { EVERYTHING, readCollectionName } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import type { Draft } from '../planner/draft.ts';
import type { Edit } from '../planner/planner.ts';
import { dropUnreachable, keepWhatIsUsed } from '../planner/reachable.ts';
import { containsRedacted, hideObsSecrets } from '../secrets.ts';

/** The plan back to a backup. What is on air, studio mode and the stream's destination stay as they are. */
export function restore(client: ObsClient, redactor: Redactor, path: string): Edit {
  const backup = readBackup(path);
  return {
    summary: 'Restore a backup',
    scope: EVERYTHING,
    async change(draft) {
      const { base, wanted, notes } = draft;
      const { inputKinds } = await client.call('GetInputKindList');
      const redacted = <T>(value: T): T => redactor.redact(value, hideObsSecrets);
      const saved = withRealNames(backup.sources, base, redacted);
      for (const rename of renamesSince(saved, base, redacted)) draft.rename(rename);

      wanted.sources = new Map(saved.map((source) => [source.name, restored(draft, source, redacted)]));
      for (const source of saved) {
        const obstacle = obstacleTo(source, base.sources.get(source.name), inputKinds);
        if (obstacle === undefined) continue;
        notes.push(`Not restored: ${labelOf(source)}, because ${obstacle}.`);
        draft.removeSource(source.name);
      }
      for (const device of base.sources.values()) {
        if (device.globalAudio && !wanted.sources.has(device.name)) wanted.sources.set(device.name, device);
      }
      // What is in a group could never be put back, so a restore does not take it out.
      for (const group of sourcesOfType(base, 'group').filter(({ name }) => wanted.sources.has(name))) {
        for (const { source: name } of group.items) {
          const child = base.sources.get(name);
          if (child && !wanted.sources.has(name)) wanted.sources.set(name, structuredClone(child));
        }
      }
      restoreTransition(draft, backup);
      notes.push(
        ...keepWhatIsUsed(draft).map((reason) => `Kept, though it is not in the backup: ${reason}.`),
      );
      notes.push(...dropUnreachable(draft).map((reason) => `Not restored: ${reason}.`));

      const name = await readCollectionName(client);
      if (backup.name !== name)
        notes.push(`The backup is of the collection "${backup.name}", and this is "${name}".`);
      if (!same(backup.canvas, base.canvas))
        notes.push(`Not restored: the canvas size, ${backup.canvas.width} x ${backup.canvas.height}.`);
      if (!same(backup.service, redacted(base.service)))
        notes.push('Not restored: the stream destination. Use obs_set_stream_service.');
    },
  };
}

/** A name that holds a secret was saved redacted. Taken as it is, the real source would be replaced by an empty copy. */
function withRealNames(saved: readonly Source[], now: Collection, redacted: <T>(value: T) => T): Source[] {
  const realNames = new Map([...now.sources.keys()].map((name) => [redacted({ name }).name, name]));
  const real = (name: string): string => realNames.get(name) ?? name;
  return saved.map((source) => ({
    ...source,
    name: real(source.name),
    items: source.items.map((item) => ({ ...item, source: real(item.source) })),
  }));
}

/** A source that was only renamed gets its name back. Recreated instead, it would lose its secrets and hotkeys. */
function renamesSince(saved: readonly Source[], now: Collection, redacted: <T>(value: T) => T): Rename[] {
  const savedNames = new Set(saved.map(({ name }) => name));
  const missing = saved.filter(({ name, type }) => type !== 'group' && !now.sources.has(name));
  const extra = [...now.sources.values()].filter(({ name }) => !savedNames.has(name));
  // Before OBS 30.1 there are no UUIDs, and only the same content tells.
  const contentOf = ({ kind, settings, items }: Source): string =>
    JSON.stringify([kind, redacted(settings), items.map(({ source }) => source)]);
  const pairs = pairUp(missing, extra, [(source) => source.uuid ?? source.name, contentOf]);
  return [...pairs].map(([old, renamed]) => ({ from: renamed.name, to: old.name }));
}

function obstacleTo(
  saved: Source,
  now: Source | undefined,
  inputKinds: readonly string[],
): string | undefined {
  if (now?.kind === saved.kind) return undefined;
  if (now && (now.type !== 'input' || now.globalAudio)) return `its name now belongs to ${labelOf(now)}`;
  if (saved.globalAudio) return 'only Settings > Audio can add it';
  return saved.type === 'input' && !inputKinds.includes(saved.kind)
    ? `this OBS has no ${saved.kind}`
    : undefined;
}

function restored(draft: Draft, saved: Source, redacted: <T>(value: T) => T): Source {
  const namesake = draft.base.sources.get(saved.name);
  const now = namesake?.kind === saved.kind ? namesake : undefined;
  const withSecrets = (label: string, settings: JsonObject, current: JsonObject = {}): JsonObject => {
    const fields = Object.entries(settings).flatMap(([key, value]) => {
      if (!containsRedacted(value)) return [[key, value]];
      if (!same(value, redacted(current)[key]))
        draft.notes.push(`Not restored: ${key} of ${label}, because a backup holds no secrets.`);
      return current[key] === undefined ? [] : [[key, current[key]]];
    });
    return Object.fromEntries(fields) as JsonObject;
  };

  // Ids may be from long ago, so items that look the same are paired first.
  const itemKeys = [(item: Item) => JSON.stringify(itemFields(item)), (item: Item) => item.source];
  const liveItems = pairUp(saved.items, now?.items ?? [], itemKeys);
  return {
    ...saved,
    settings: withSecrets(labelOf(saved), saved.settings, now?.settings),
    filters: saved.filters.map((filter) => {
      const current = now?.filters.find(({ name, kind }) => name === filter.name && kind === filter.kind);
      return {
        ...filter,
        settings: withSecrets(
          `filter "${filter.name}" on ${labelOf(saved)}`,
          filter.settings,
          current?.settings,
        ),
      };
    }),
    items: saved.items.map((item) => ({
      ...item,
      id: (liveItems.get(item) ?? draft.newItem(item.source)).id,
    })),
  };
}

function restoreTransition({ wanted, notes }: Draft, { studio }: Backup): void {
  const exists = (name: string | null | undefined): boolean =>
    wanted.transitions.some((transition) => transition.name === name);
  if (exists(studio.transition)) {
    wanted.studio.transition = studio.transition;
    wanted.studio.transitionMs = studio.transitionMs;
  } else notes.push(`Not restored: the transition "${studio.transition}", because no request creates one.`);

  for (const scene of wanted.sources.values()) {
    const { transitionName } = scene.transitionOverride;
    if (transitionName === undefined || exists(transitionName)) continue;
    notes.push(
      `Not restored: the transition "${transitionName}" of ${labelOf(scene)}, because no request creates one.`,
    );
    scene.transitionOverride = {};
  }
}
