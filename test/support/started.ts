import { binary } from './mcp-client.ts';
import { eventually, kill, shareCodeCache, spawnTied } from './system.ts';

export type Started = Awaited<ReturnType<typeof startStreamcrew>>;

/** `streamcrew start`, entered by the link that it prints. */
export async function startStreamcrew(env: Record<string, string | undefined>, args: string[] = []) {
  shareCodeCache(env.STREAMCREW_HOME);
  const child = spawnTied(process.execPath, [binary('streamcrew'), 'start', ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  let output = '';
  for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (text) => (output += text));
  const links = () => output.match(/http:\S+#key=\S+/g) ?? [];
  await eventually('the link to the control room', () => links().length > 0 || child.exitCode !== null);
  if (links().length === 0) throw new Error(output);

  const link = links()[0]!;
  const { origin, hash } = new URL(link);
  const { token }: any = await (await fetch(`${origin}/enter?${hash.slice(1)}`)).json();
  return {
    child,
    link,
    links,
    origin,
    token: token as string,
    output: () => output,
    ...httpClient(origin, token),
    stop: (signal: NodeJS.Signals = 'SIGINT') => kill(child, signal),
  };
}

/** Bare JSON-RPC to a hub's /mcp. */
export function httpClient(origin: string, token: string) {
  const post = (method: string, params?: object) =>
    fetch(`${origin}/mcp`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    });
  const ask = async (method: string, params?: object) =>
    ((await (await post(method, params)).json()) as any).result;
  return {
    post,
    toolNames: async (): Promise<string[]> =>
      (await ask('tools/list'))?.tools.map(({ name }: any) => name) ?? [],
    /** The JSON of a result, or of a failure. */
    call: async (name: string, args: object = {}) =>
      JSON.parse((await ask('tools/call', { name, arguments: args })).content[0].text),
  };
}
