export { type Catalog, describeToolset } from './describe.ts';
export { Dispatcher } from './dispatcher.ts';
export { renderReference } from './reference.ts';
export { MAX_RESULT_BYTES } from './paging.ts';
export { Pictured, type ToolResult } from './result.ts';
export { RunningCall } from './running-call.ts';
export { callFromShell, describeForShell } from './shell.ts';
export { type Call, type Tool, toolMaker, type Toolset } from './tool.ts';
