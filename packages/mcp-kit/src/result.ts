import { Failure, messageOf } from '@streamcrew/safety';

const MAX_PICTURE_BYTES = 700_000;

export interface Picture {
  /** Base64. */
  data: string;
  mimeType: string;
}

export type ToolResult = {
  content: [{ type: 'text'; text: string }, ...({ type: 'image' } & Picture)[]];
  isError?: true;
};

/** What a handler returns to send a picture with its result. */
export class Pictured {
  readonly result: object;
  readonly picture: Picture;

  constructor(result: object, picture: Picture) {
    if (picture.data.length > MAX_PICTURE_BYTES) {
      throw new Failure(
        'too_large',
        'The picture is over the 700 kB that clients accept. Ask for a smaller one.',
      );
    }
    this.result = result;
    this.picture = picture;
  }
}

export function describeError(error: unknown): object {
  return error instanceof Failure
    ? { ok: false, error: error.message, code: error.code, ...error.details }
    : { ok: false, error: `Unexpected error: ${messageOf(error)}`, code: 'internal' };
}

export function errorResult(text: string): ToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}
