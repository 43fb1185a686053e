// A loopback endpoint for OpenAI's chat completions, with the refusals that its reference lists.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ModelCall {
  body: { model: string; messages: { role: string; content: string }[] };
  authorization?: string;
  /** When the caller hung up before its answer. */
  abortedAt?: number;
}

/** With no `key`, it lets anyone in, as a local server does. */
export async function startStandInModel(key?: string) {
  const server = createServer((request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (status: number, message: string) =>
      send(status, { error: { message, type: 'invalid_request_error' } });

    async function serve(body: any) {
      const { authorization } = request.headers;
      if (`${request.method} ${request.url}` !== 'POST /v1/chat/completions')
        return refuse(404, 'Unknown URL');
      if (key && authorization !== `Bearer ${key}`) return refuse(401, `Incorrect API key: ${authorization}`);
      const isMessage = ({ role, content }: any) =>
        /^(system|user|assistant)$/.test(role) && content.isWellFormed();
      if (!body.model || !body.messages?.every(isMessage)) return refuse(400, 'Invalid model or messages');

      const call: ModelCall = { body, authorization };
      model.calls.push(call);
      response.on('close', () => (call.abortedAt = response.writableEnded ? undefined : performance.now()));
      const message = { role: 'assistant', content: await model.answer(call) };
      const choices = [{ index: 0, message, finish_reason: 'stop' }];
      return send(200, { id: 'chatcmpl-1', object: 'chat.completion', model: body.model, choices });
    }
    json(request)
      .then(serve)
      .catch(() => refuse(400, 'Invalid JSON'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const model = {
    calls: [] as ModelCall[],
    answer: (_call: ModelCall): string | null | Promise<string> => 'Hello there.',
    settings: {
      OBS_LLM_PROVIDER: 'openai-compatible',
      OBS_LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`,
      ...(key && { OBS_LLM_API_KEY: key }),
    } as Record<string, string>,
    close: () => server.close().closeAllConnections(),
  };
  return model;
}
