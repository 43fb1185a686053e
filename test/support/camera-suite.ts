import { execFile } from 'node:child_process';
import type { TestContext } from 'vitest';
import { type ServerOptions, startServer } from './mcp-client.ts';

/** An obsbot-mcp with a simulator of its own, for the length of one test, which may be a concurrent one. */
export async function startSimulated(
  { onTestFinished }: Pick<TestContext, 'onTestFinished'>,
  options: ServerOptions = {},
) {
  const server = await startServer('obsbot-mcp', {
    sdk: 1,
    ...options,
    args: ['--simulate', ...(options.args ?? [])],
  });
  onTestFinished(() => server.close());
  return { ...server, fail: (tool: string, args?: object) => server.fail(tool, args) };
}

export const jpegOf = (result: any) => Buffer.from(result.content[1].data, 'base64');

/** Where a pure colour lies in a tool's picture: its centre and its edges, in pixels. */
export async function findColor(result: any, color: 'red' | 'green' | 'blue') {
  const reply = JSON.parse(result.content[0].text);
  if (result.isError) throw new Error(reply.error);
  const { width, height } = reply.snapshot ?? reply;
  const pixels = await new Promise<Buffer>((resolve, reject) => {
    const args = '-v error -i - -f rawvideo -pix_fmt rgb24 -'.split(' ');
    const child = execFile('ffmpeg', args, { encoding: 'buffer', maxBuffer: 1e8 }, (error, output) =>
      error ? reject(error) : resolve(output),
    );
    child.stdin!.end(jpegOf(result));
  });
  if (pixels.length !== width * height * 3) throw new Error(`The picture is not ${width}x${height}`);

  const channel = ['red', 'green', 'blue'].indexOf(color);
  const [xs, ys]: number[][] = [[], []];
  for (let at = 0; at < pixels.length; at += 3) {
    if (
      pixels[at + channel] - Math.max(pixels[at + ((channel + 1) % 3)], pixels[at + ((channel + 2) % 3)]) <
      120
    )
      continue;
    xs.push(((at / 3) % width) + 0.5);
    ys.push(Math.floor(at / 3 / width) + 0.5);
  }
  if (xs.length === 0) throw new Error(`There is no ${color} in the picture`);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const [x, y] = [mean(xs), mean(ys)];
  const columns = xs.toSorted((a, b) => a - b);
  return {
    pixel: { x, y, frameWidth: width, frameHeight: height },
    /** As a fraction of the frame, on the worse axis. */
    offCentre: Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5)),
    edges: { left: columns[0], right: columns.at(-1)!, top: ys[0], bottom: ys.at(-1)! },
  };
}
