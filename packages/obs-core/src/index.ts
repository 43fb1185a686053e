export { type Action, type Environment, Failure, loadEnvironment } from '@streamcrew/safety';
export type { BackupTarget } from './backup.ts';
export { plainKind } from './collection/kinds.ts';
export type { SourceRef } from './collection/lookup.ts';
export type { Collection, Filter, Item, Source } from './collection/model.ts';
export { readCollection } from './collection/read.ts';
export { ObsClient } from './connection/client.ts';
export { holdScene } from './edits/hold-scene.ts';
export { type LocalPage, showLocalPage } from './edits/local-page.ts';
export { micChain, scenePack, transitions } from './edits/recipes.ts';
export {
  setFilterEnabled,
  setItemVisible,
  setMute,
  setPreview,
  setProgram,
  setStudioMode,
  setTransition,
  setVolume,
  takePreviewToAir,
} from './edits/setters.ts';
export { setStreamService } from './edits/stream-service.ts';
export { type Obs, openObs } from './obs.ts';
export { controlOutput, type OutputCommand } from './outputs/control.ts';
export type { Edit, EditResult } from './planner/planner.ts';
export { readHistory } from './planner/history.ts';
export { undo } from './planner/undo.ts';
export { runBatch } from './raw/batch.ts';
export { hideObsSecrets } from './secrets.ts';
export { listInputs, listItems, listScenes, listTransitions } from './views/lists.ts';
export { readStatus } from './views/status.ts';
export { apply } from './apply/apply.ts';
export { PLACES } from './apply/layout.ts';
export type { ApplySpec } from './apply/spec.ts';
export { restore } from './edits/restore.ts';
export { controlMedia } from './media.ts';
export { preflight, type PreflightReport } from './preflight/preflight.ts';
export { describeRequest, query } from './raw/query.ts';
export { readAudioLevels } from './views/audio-levels.ts';
export { readOverview } from './views/overview.ts';
export { takeScreenshot } from './views/screenshot.ts';
