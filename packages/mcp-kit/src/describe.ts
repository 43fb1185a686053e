import { type JsonSchema, toJsonSchema } from './json-schema.ts';
import type { Selectable } from './selection.ts';
import type { Prompt, Tool, Toolset } from './tool.ts';

/** A toolset without its code. The build stores it, so that a server can list tools before it loads them. */
export interface Catalog {
  name: string;
  instructions: string;
  tools: CatalogTool[];
  resources: {
    uri: string;
    aliases?: readonly string[];
    name: string;
    description: string;
    mimeType: string;
  }[];
  prompts: Prompt[];
}

export interface CatalogTool extends Selectable {
  waits?: boolean;
  /** Its entry in `tools/list`. */
  listing: {
    name: string;
    title: string;
    description: string;
    inputSchema: JsonSchema;
    annotations: Record<'readOnlyHint' | 'destructiveHint' | 'idempotentHint' | 'openWorldHint', boolean>;
  };
}

export function describeToolset<Services>(toolset: Toolset<Services>): Catalog {
  return {
    name: toolset.name,
    instructions: toolset.instructions,
    tools: toolset.tools.map(describeTool),
    resources: (toolset.resources ?? []).map(({ uri, aliases, name, description }) => ({
      uri,
      aliases,
      name,
      description,
      mimeType: 'application/json',
    })),
    prompts: [...(toolset.prompts ?? [])],
  };
}

function describeTool<Services>(tool: Tool<Services>): CatalogTool {
  const { name, title, description, group, core, effect, waits, listedWith } = tool;
  const annotations = {
    readOnlyHint: effect === 'read',
    destructiveHint: effect === 'destructive',
    idempotentHint: effect === 'read' || tool.idempotent === true,
    openWorldHint: tool.openWorld === true,
  };
  const inputSchema = toJsonSchema(tool.schema());
  return {
    group,
    core,
    effect,
    waits,
    listedWith,
    listing: { name, title, description, inputSchema, annotations },
  };
}
