import type { Tool } from './tool.ts';

/** The part of a toolset that a server was started with. */
export interface Selection {
  /** Group names, `core` or `all`. Absent means all. */
  groups?: readonly string[];
  readOnly?: boolean;
}

export type Selectable = Pick<Tool<unknown>, 'group' | 'core' | 'effect' | 'listedWith'>;

export function isOffered(tool: Selectable, { groups, readOnly }: Selection): boolean {
  if (readOnly && tool.effect !== 'read') return false;
  return (
    !groups ||
    groups.some((group) => group === 'all' || group === tool.group || (group === 'core' && tool.core))
  );
}

/** A tool that is not called for is left off the list, to save its bytes. A call to it still says what to set. */
export function isCalledFor(
  { group, listedWith }: Selectable,
  { groups }: Selection,
  isSet: (setting: string) => boolean,
): boolean {
  return !listedWith || groups?.includes(group) || listedWith.some(isSet);
}
