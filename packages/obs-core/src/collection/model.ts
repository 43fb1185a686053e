import type { JsonObject } from '@streamcrew/safety';

/** A scene collection as far as obs-websocket shows it. Parts that were not read are empty. */
export interface Collection {
  canvas: Size;
  /** Scenes, groups and inputs share one namespace. Scenes come in the order of OBS's list. */
  sources: Map<string, Source>;
  studio: Studio;
  transitions: Transition[];
  service?: Service;
}

export interface Size {
  width: number;
  height: number;
}

export interface Source {
  name: string;
  type: 'scene' | 'group' | 'input';
  /** OBS's id for an input's kind; for a scene or a group, its type. */
  kind: string;
  /** From OBS 30.1. */
  uuid?: string;
  /** Set on a device from Settings > Audio, which exists without being in any scene. */
  globalAudio?: 'microphone' | 'desktop';
  /** Without defaults, as OBS stores them. */
  settings: JsonObject;
  /** Empty for a source that has no sound. */
  audio: Audio;
  transitionOverride: { transitionName?: string; transitionDuration?: number };
  filters: Filter[];
  /** Back to front. */
  items: Item[];
}

export type Audio = {
  muted?: boolean;
  /** Two views of one value. An edit sets the one that it was given. */
  volumeDb?: number;
  volumeMul?: number;
  balance?: number;
  syncOffsetMs?: number;
  monitor?: string;
  tracks?: Record<string, boolean>;
};

export interface Filter {
  name: string;
  kind: string;
  enabled: boolean;
  settings: JsonObject;
}

export interface Item {
  /** Unique in its scene. Negative for an item that is planned but not yet created. */
  id: number;
  source: string;
  visible: boolean;
  locked: boolean;
  blendMode: string;
  transform: Transform;
  /** The source's own size. Measured by OBS, so never compared or restored. */
  sourceSize?: Size;
}

/** The writable fields of an item's transform, under OBS's names. */
export const DEFAULT_TRANSFORM = {
  positionX: 0,
  positionY: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  alignment: 5,
  boundsType: 'OBS_BOUNDS_NONE',
  boundsAlignment: 0,
  boundsWidth: 0,
  boundsHeight: 0,
  cropLeft: 0,
  cropTop: 0,
  cropRight: 0,
  cropBottom: 0,
  cropToBounds: false,
};
export type Transform = typeof DEFAULT_TRANSFORM;

export type Studio = {
  program: string | null;
  /** Null outside studio mode. */
  preview: string | null;
  studioMode: boolean;
  transition: string | null;
  /** Null while the transition has a fixed length, as Cut has. */
  transitionMs: number | null;
};

export interface Transition {
  name: string;
  kind: string;
  fixed: boolean;
  /** OBS shows these for the current transition only. */
  settings?: JsonObject;
}

export interface Service {
  type: string;
  settings: JsonObject;
}

/** Renames a source, or with `filterOf` one of that source's filters. */
export interface Rename {
  from: string;
  to: string;
  filterOf?: string;
}

export function blankSource(name: string, type: Source['type'], kind: string = type): Source {
  return { name, type, kind, settings: {}, audio: {}, transitionOverride: {}, filters: [], items: [] };
}

export function blankItem(id: number, source: string): Item {
  return {
    id,
    source,
    visible: true,
    locked: false,
    blendMode: 'OBS_BLEND_NORMAL',
    transform: { ...DEFAULT_TRANSFORM },
  };
}

/** OBS keeps the size of bounds that are switched off, and refuses to have it set back to 0. */
export function withoutUnusedBounds(transform: Transform): Transform {
  return transform.boundsType === DEFAULT_TRANSFORM.boundsType
    ? { ...transform, boundsWidth: 0, boundsHeight: 0 }
    : transform;
}

export function sourcesOfType(collection: Collection, type: Source['type']): Source[] {
  return [...collection.sources.values()].filter((source) => source.type === type);
}

export function labelOf(source: Source): string {
  return `${source.type} "${source.name}"`;
}
