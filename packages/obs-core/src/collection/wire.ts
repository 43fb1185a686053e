// The list entries that obs-websocket's own types leave as plain objects. UUIDs come from OBS 30.1.
import type { JsonObject } from '@streamcrew/safety';
import type { Transform } from './model.ts';

export type WireScene = { sceneName: string; sceneUuid?: string };

export type WireInput = {
  inputName: string;
  inputKind: string;
  unversionedInputKind: string;
  inputUuid?: string;
};

export type WireTransition = { transitionName: string; transitionKind: string; transitionFixed: boolean };

export type WireFilter = {
  filterName: string;
  filterKind: string;
  filterEnabled: boolean;
  filterSettings: JsonObject;
};

export type WireItem = {
  sceneItemId: number;
  sourceName: string;
  sceneItemEnabled: boolean;
  sceneItemLocked: boolean;
  sceneItemBlendMode: string;
  sceneItemTransform: Partial<Transform> & { sourceWidth: number; sourceHeight: number };
};
