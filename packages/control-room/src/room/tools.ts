import type { Results } from './results.ts';

export type ToolName = keyof Results;

/** Beyond the longest that the dispatcher gives a call. */
const GIVE_UP_MS = 70_000;
/** Another process, with other tools, can take `/mcp` over at any time. */
const LIST_LASTS_MS = 3000;

const NO_ANSWER = 'streamcrew does not answer.';
const START_ALL = 'Run `streamcrew start` to have them here.';

export class ToolFailure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ToolFailure && error.code === code;
}

interface CallReply {
  content: [{ text: string }, { data: string; mimeType: string }?];
  isError?: boolean;
}

interface Listing {
  name: string;
  annotations: { readOnlyHint: boolean };
}

export function post(
  token: string,
  method: string,
  params: object = {},
  signal?: AbortSignal,
): Promise<Response> {
  return fetch('/mcp', {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    signal,
  });
}

/** The hub's tools, over `/mcp`. Nothing is ever sent twice. */
export class Tools {
  readonly #token: string;
  readonly #onRefused: () => void;
  #listed: Promise<{ tools: Listing[] }> | undefined;
  #listedAt = 0;

  constructor(token: string, onRefused: () => void) {
    this.#token = token;
    this.#onRefused = onRefused;
  }

  /** Fails, with what to do, if this hub lacks the tool. */
  async require(name: ToolName): Promise<void> {
    if (!(await this.#list()).some((tool) => tool.name === name))
      throw new ToolFailure(
        'not_offered',
        `The program that serves this page lacks these tools. ${START_ALL}`,
      );
  }

  async isReadOnly(): Promise<boolean> {
    return (await this.#list()).every(({ annotations }) => annotations.readOnlyHint);
  }

  /** A picture that comes with the result is added as `picture`, a data URL. */
  async call<Name extends ToolName>(name: Name, args: object = {}): Promise<Results[Name]> {
    const { content, isError } = await this.#post<CallReply>('tools/call', { name, arguments: args });
    const [{ text }, image] = content;
    const result: unknown = JSON.parse(text);
    if (isError) {
      const { code, error } = result as { code: string; error: string };
      throw new ToolFailure(code, error);
    }
    const picture = image && { picture: `data:${image.mimeType};base64,${image.data}` };
    return { ...(result as Results[Name]), ...picture };
  }

  async #list(): Promise<Listing[]> {
    if (!this.#listed || performance.now() - this.#listedAt > LIST_LASTS_MS) {
      this.#listed = this.#post('tools/list');
      this.#listedAt = performance.now();
      this.#listed.catch(() => (this.#listed = undefined));
    }
    return (await this.#listed).tools;
  }

  async #post<Result>(method: string, params: object = {}): Promise<Result> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_MS);
    try {
      return await this.#read<Result>(await post(this.#token, method, params, patience.signal));
    } catch (error) {
      throw error instanceof ToolFailure ? error : new ToolFailure('no_answer', NO_ANSWER);
    } finally {
      clearTimeout(timer);
    }
  }

  async #read<Result>(response: Response): Promise<Result> {
    if (response.status === 401) this.#onRefused();
    if (response.status === 404) throw new ToolFailure('no_tools', `No tools are running. ${START_ALL}`);
    // The process that ran the call may have ended after it acted.
    if (response.status >= 500) throw new ToolFailure('no_answer', NO_ANSWER);
    if (!response.ok) throw new ToolFailure('refused', `streamcrew refused this (HTTP ${response.status}).`);
    const { result, error } = (await response.json()) as { result: Result; error?: { message: string } };
    if (error) throw new ToolFailure('refused', error.message);
    return result;
  }
}
