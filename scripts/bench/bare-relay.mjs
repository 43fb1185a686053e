// The least that any stdio server can do: pass a request to OBS and its answer back, with no MCP and no checks.
import { createInterface } from 'node:readline';
import { OBSWebSocket } from 'obs-websocket-js';

const obs = new OBSWebSocket();
await obs.connect(process.env.OBS_WS_URL, process.env.OBS_WS_PASSWORD);

for await (const line of createInterface(process.stdin)) {
  const { id, params } = JSON.parse(line);
  const text = params?.name && JSON.stringify(await obs.call(params.name));
  if (id) process.stdout.write(`${JSON.stringify({ id, result: { content: [{ text }] } })}\n`);
}
