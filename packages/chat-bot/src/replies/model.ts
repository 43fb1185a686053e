import { fetchUnredirected, readAnswer } from '@streamcrew/chat-core';
import { causeOf, Failure, parseJson, type Settings } from '@streamcrew/safety';
import * as z from 'zod';
import type { ModelMessage } from './prompt.ts';

const OPENAI = 'https://api.openai.com/v1';
const MAX_ANSWER_BYTES = 256 * 1024;
const MOCK_ANSWER = 'Thanks for your message!';
const ADVICE: Record<number, string> = {
  401: 'Check OBS_LLM_API_KEY.',
  403: 'Check OBS_LLM_API_KEY.',
  404: 'Check OBS_LLM_MODEL, and that OBS_LLM_BASE_URL ends as the provider says, usually in /v1.',
  429: "The provider's rate limit or credit is used up.",
};

const completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

/** Text in, text out. It is offered no tools. */
export interface Model {
  /** Its answer is fixed, and must never reach a real chat. */
  isMock: boolean;
  answer(messages: ModelMessage[], signal: AbortSignal): Promise<string>;
}

export function openModel(settings: Settings): Model {
  const provider = settings.text('OBS_LLM_PROVIDER')?.toLowerCase() ?? 'mock';
  // Read whatever the provider, since that is what makes the redactor hide it.
  const key = settings.text('OBS_LLM_API_KEY');
  if (provider === 'mock') return { isMock: true, answer: async () => MOCK_ANSWER };
  if (provider !== 'openai-compatible')
    throw new Failure('bad_setting', 'The setting OBS_LLM_PROVIDER must be mock or openai-compatible.');

  const baseUrl = settings.baseUrl('OBS_LLM_BASE_URL', OPENAI);
  if (baseUrl === OPENAI && key === undefined)
    throw new Failure('bad_setting', 'Set OBS_LLM_API_KEY, or set OBS_LLM_BASE_URL to a local model.');
  const model = settings.text('OBS_LLM_MODEL') ?? 'gpt-4o-mini';
  const timeoutMs = settings.integer('OBS_LLM_TIMEOUT_SECONDS', 20, { min: 1, max: 120 }) * 1000;

  async function ask(messages: ModelMessage[], signal: AbortSignal): Promise<string> {
    const response = await fetchUnredirected(`${baseUrl}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages }),
      signal,
    });
    const body = await readAnswer(response, MAX_ANSWER_BYTES);
    // The provider's own words are left out: they can quote the key or a viewer.
    if (!response.ok)
      throw new Failure(
        'model_refused',
        `The model answered ${response.status}. ${ADVICE[response.status] ?? ''}`,
      );
    return completion.safeParse(parseJson(body)).data?.choices[0]?.message.content ?? '';
  }

  return {
    isMock: false,
    async answer(messages, signal) {
      const late = AbortSignal.timeout(timeoutMs);
      return ask(messages, AbortSignal.any([signal, late])).catch((error: unknown) => {
        if (error instanceof Failure) throw error;
        const cause = late.aborted ? `${timeoutMs / 1000} s passed` : causeOf(error);
        throw new Failure('unreachable', `No answer from the model at ${new URL(baseUrl).host} (${cause}).`);
      });
    },
  };
}
