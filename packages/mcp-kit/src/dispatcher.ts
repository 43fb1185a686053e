import { type Environment, Failure } from '@streamcrew/safety';
import { parseArguments } from './arguments.ts';
import { LastReading } from './last-reading.ts';
import { toPage } from './paging.ts';
import { describeError, errorResult, Pictured, type ToolResult } from './result.ts';
import { RunningCall } from './running-call.ts';
import { isOffered, type Selection } from './selection.ts';
import type { Tool, Toolset } from './tool.ts';

const NARROW_THE_CALL = 'Read the rest with a narrower read call.';

/** The one way into a tool: checks arguments and gates, bounds the time, redacts and renders. */
export class Dispatcher<Services = unknown> {
  readonly services: Services;
  readonly #toolset: Toolset<Services>;
  readonly #environment: Environment;

  readonly #running = new Map<RunningCall, Promise<unknown>>();
  readonly #lastReading = new LastReading();

  constructor(toolset: Toolset<Services>, environment: Environment) {
    this.#toolset = toolset;
    this.#environment = environment;

    this.services = toolset.open(environment);
  }

  /** Never rejects: a failure is a result with `isError`. */
  async call(
    name: string,
    rawArguments: unknown,
    call = new RunningCall(),
    selection: Selection = {},
  ): Promise<ToolResult> {
    try {
      const tool = this.#find(name, selection);
      const args = parseArguments(tool.schema(), rawArguments);
      const offset = typeof args.offset === 'number' ? args.offset : 0;
      const writes = tool.effect !== 'read' && args.dry_run !== true;
      if (writes && offset > 0) throw new Failure('bad_arguments', 'offset pages a dry run, not a change.');

      if (writes || (tool.pagesOneReading && offset === 0)) this.#lastReading.forget();
      const kept = offset > 0 ? this.#lastReading.recall(name, args) : undefined;
      const work = call.withinTimeLimit(
        kept ? Promise.resolve(kept) : tool.execute(args, this.services, call),
      );
      this.#running.set(call, work);
      const outcome = await work;

      const result = outcome instanceof Pictured ? outcome.result : outcome;
      const text = this.#render(result, offset, (next) => {
        if (tool.pagesOneReading) this.#lastReading.keep(name, args, result);
        return tool.paged && !writes ? `Call again with offset: ${next}.` : NARROW_THE_CALL;
      });
      if (!(outcome instanceof Pictured)) return { content: [{ type: 'text', text }] };
      return {
        content: [
          { type: 'text', text },
          { type: 'image', ...outcome.picture },
        ],
      };
    } catch (error) {
      return errorResult(this.#render(describeError(error)));
    } finally {
      this.#running.delete(call);
    }
  }

  /** The resource as JSON text. */
  async readResource(uri: string): Promise<string> {
    const resources = this.#toolset.resources ?? [];
    const resource = resources.find((candidate) => candidate.uri === uri || candidate.aliases?.includes(uri));
    try {
      if (!resource) throw new Failure('not_found', `${this.#toolset.name} has no such resource.`);
      return this.#render(await resource.read(this.services));
    } catch (error) {
      throw new Error(this.#render(describeError(error)));
    }
  }

  /** Lets running calls clean up, such as a hold that must switch back, and then closes the services. */
  async close(): Promise<void> {
    for (const call of this.#running.keys()) call.stop();
    await Promise.allSettled(this.#running.values());
    await this.#toolset.close(this.services);
  }

  #find(name: string, selection: Selection): Tool<Services> {
    const { tools } = this.#toolset;
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) throw new Failure('not_found', `${this.#toolset.name} has no such tool.`);
    if (selection.readOnly && tool.effect !== 'read') {
      throw new Failure('read_only', `${name} is a write, and this server was started with --read-only.`);
    }
    if (!isOffered(tool, selection)) {
      throw new Failure(
        'not_offered',
        `${name} is switched off. Add "${tool.group}" to this server's --tools.`,
      );
    }
    return tool;
  }

  #render(result: object, offset = 0, howToContinue = (_next: number): string => NARROW_THE_CALL): string {
    const redacted = this.#environment.redactor.redact(result, this.#toolset.redactionRule);
    return toPage(redacted, offset, howToContinue);
  }
}
