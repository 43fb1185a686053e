import type { JsonObject } from '@streamcrew/safety';
import type { Layout } from './layout.ts';

/** A wanted state. Whatever it does not mention stays as it is. */
export interface ApplySpec {
  scenes?: SceneSpec[];
  sources?: SourceSpec[];
  program?: string;
  preview?: string;
  studio_mode?: boolean;
  transition?: string;
  transition_ms?: number;
}

export interface Named {
  name: string;
  rename?: string;
  remove?: boolean;
}

export interface SceneSpec extends Named {
  items?: ItemSpec[];
}

/** What an input shows or plays. With `kind`, a missing input is created. */
export interface Content {
  kind?: string;
  color?: string;
  text?: string;
  font_size?: number;
  file?: string;
  url?: string;
  /** OBS's own keys. Null puts one back to its default. */
  settings?: JsonObject;
}

export interface ItemSpec extends Content, Layout {
  source: string;
  /** Says which, when the source is in the scene more than once. */
  id?: number;
  visible?: boolean;
  locked?: boolean;
  /** 0 is the back. */
  index?: number;
  remove?: boolean;
}

export interface SourceSpec extends Named, Content {
  muted?: boolean;
  volume_db?: number;
  monitor?: 'off' | 'only' | 'both';
  sync_offset_ms?: number;
  filters?: FilterSpec[];
}

export interface FilterSpec extends Named {
  kind?: string;
  settings?: JsonObject;
  enabled?: boolean;
  /** 0 is applied first. Audio and video filters are counted apart. */
  index?: number;
}
