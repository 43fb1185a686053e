// On every server's start-up path. Nothing imported here may pull in tool code: that loads on the first call.
import type { Server } from '@modelcontextprotocol/server';
import { type Environment, messageOf, Redactor, type Settings, unknownName } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { HttpHandler, HttpRequest } from './http.ts';
import { createMcpServer } from './mcp-server.ts';
import type { Part, PartsCatalog } from './part.ts';
import { describeError, errorResult, type ToolResult } from './result.ts';
import type { RunningCall } from './running-call.ts';
import { isCalledFor, isOffered, type Selection } from './selection.ts';

export interface HostOptions {
  /** Holds for every caller. */
  selection: Selection;
  switchedOn: ReadonlySet<string>;
  loadEnvironment(this: void, redactor: Redactor): Environment;
}

/** Several toolsets as one, on any transport. Each opens by itself, so one that cannot leaves the others working. */
export class Host {
  readonly catalog: Catalog;
  readonly #parts: readonly Part[];
  /** By the name of a tool, and by the URI of a resource. */
  readonly #owners = new Map<string, Part>();
  readonly #opened = new Map<Part, Promise<Dispatcher>>();
  readonly #redactor = new Redactor();
  #http: Promise<HttpHandler> | undefined;
  readonly #options: HostOptions;

  constructor(catalog: PartsCatalog, options: HostOptions) {
    this.catalog = catalog;
    this.#parts = catalog.parts.map(({ part }) => part);
    this.#options = options;
    for (const { part, tools, resources } of catalog.parts) {
      for (const { listing } of tools) this.#owners.set(listing.name, part);
      for (const { uri, aliases = [] } of resources)
        for (const name of [uri, ...aliases]) this.#owners.set(name, part);
    }
  }

  async createServer(selection = this.#options.selection, isBatch = false): Promise<Server> {
    return createMcpServer(await this.#tailor(selection), this, selection, isBatch);
  }

  /** Never rejects. A bad setting is reported here, where the user will see it, and not in a log. */
  async call(name: string, args: unknown, call: RunningCall, selection: Selection): Promise<ToolResult> {
    try {
      const part = this.#owners.get(name);
      if (part) return await (await this.#open(part)).call(name, args, call, selection);
      const offered = this.catalog.tools.filter((tool) => isOffered(tool, selection));
      const names = offered.map(({ listing }) => listing.name);
      throw unknownName('tool', this.#loadEnvironment().redactor.text(name).slice(0, 100), names);
    } catch (error) {
      return errorResult(JSON.stringify(describeError(error)));
    }
  }

  /** The resource as JSON text. */
  async readResource(uri: string): Promise<string> {
    const part = this.#owners.get(uri);
    if (part) return (await this.#open(part)).readResource(uri);
    const known = this.catalog.resources.map((resource) => resource.uri);
    throw unknownName('resource', this.#loadEnvironment().redactor.text(uri).slice(0, 100), known);
  }

  /** Opens the parts that have work of their own to begin. */
  async begin(): Promise<void> {
    await Promise.all(this.#parts.filter((part) => 'begin' in part).map((part) => this.#open(part)));
  }

  async servicesOf<Services>(part: Part<Services>): Promise<Services> {
    return (await this.#open(part)).services as Services;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#opened.values()].map(async (opened) => (await opened).close()));
  }

  #open(part: Part): Promise<Dispatcher> {
    let opened = this.#opened.get(part);
    if (opened) return opened;
    opened = this.#load(part).catch((error: unknown) => {
      // Tried again on the next call, so that a corrected .env needs no restart.
      this.#opened.delete(part);
      throw error;
    });
    this.#opened.set(part, opened);
    return opened;
  }

  async #load(part: Part): Promise<Dispatcher> {
    const { Dispatcher } = await import('./dispatcher.ts');
    const toolset = await part.loadToolset(this.#options.switchedOn);
    const dispatcher = new Dispatcher(toolset, this.#loadEnvironment());
    part.begin?.(dispatcher.services, (request) => this.#answerHttp(request));
    return dispatcher;
  }

  /** Settings are read afresh for each part. They share a redactor, so that chat cannot post a key that OBS showed. */
  #loadEnvironment(): Environment {
    return this.#options.loadEnvironment(this.#redactor);
  }

  async #answerHttp(request: HttpRequest): ReturnType<HttpHandler> {
    this.#http ??= import('./http.ts').then(({ createHttpHandler }) =>
      createHttpHandler(
        (isBatch) => this.createServer(undefined, isBatch),
        (name, args, call) => this.call(name, args, call, this.#options.selection),
      ),
    );
    return (await this.#http)(request);
  }

  /** The catalog as the settings make it. If they cannot be read, the instructions say why. */
  async #tailor(selection: Selection): Promise<Catalog> {
    const { catalog } = this;
    let settings: Settings | undefined;
    const readSettings = (): Settings => (settings ??= this.#loadEnvironment().settings);
    try {
      const more = await Promise.all(
        this.#parts.map(async (part) => part.moreInstructions?.(readSettings())),
      );
      const isSet = (name: string): boolean => readSettings().text(name) !== undefined;
      return {
        ...catalog,
        instructions: [catalog.instructions, ...more].filter(Boolean).join(' '),
        tools: catalog.tools.filter((tool) => isCalledFor(tool, selection, isSet)),
      };
    } catch (error) {
      return { ...catalog, instructions: `${catalog.instructions} ${messageOf(error)}` };
    }
  }
}
