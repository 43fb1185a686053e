import type { Tool } from './tool.ts';

/** The part of a toolset that a server was started with. */
export interface Selection {
  /** Group names, `core` or `all`. Absent means all. */
  groups?: readonly string[];
  readOnly?: boolean;
}

export type Selectable = Pick<Tool<unknown>, 'group' | 'core' | 'effect'>;

export function isOffered(tool: Selectable, { groups, readOnly }: Selection): boolean {
  if (readOnly && tool.effect !== 'read') return false;
  return (
    !groups ||
    groups.some((group) => group === 'all' || group === tool.group || (group === 'core' && tool.core))
  );
}
