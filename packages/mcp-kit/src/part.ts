import type { Settings } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';
import type { Switches } from './flags.ts';
import type { HttpHandler } from './http.ts';
import { readCatalog } from './installation.ts';
import type { Toolset } from './tool.ts';

/** A toolset as a server holds it: listed from its catalog, and loaded when it is needed. */
export interface Part<Services = unknown> {
  /** The name of its catalog. */
  name: string;
  switches?: Switches;
  loadToolset(switchedOn: ReadonlySet<string>): Promise<Toolset<Services>>;
  /** What the catalog's instructions cannot say, because it depends on settings. */
  moreInstructions?(settings: Settings): Promise<string>;
  /** Starts work that should not wait for the first call. `answerHttp` serves the tools of all parts. */
  begin?(services: Services, answerHttp: HttpHandler): void;
}

export interface PartsCatalog extends Catalog {
  parts: (Catalog & { part: Part })[];
  switches: Switches;
}

/** The parts' catalogs as one, under a name of its own. */
export function catalogOf(name: string, parts: readonly Part[]): PartsCatalog {
  const catalogs = parts.map((part) => ({ ...readCatalog(part.name), part }));
  return {
    name,
    instructions: catalogs.map(({ instructions }) => instructions).join('\n\n'),
    tools: catalogs.flatMap(({ tools }) => tools),
    resources: catalogs.flatMap(({ resources }) => resources),
    prompts: catalogs.flatMap(({ prompts }) => prompts),
    parts: catalogs,
    switches: Object.fromEntries(parts.flatMap(({ switches = {} }) => Object.entries(switches))),
  };
}
