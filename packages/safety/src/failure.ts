/** An expected error. Its message says what failed, what exists and what to do next. */
export class Failure extends Error {
  override readonly name = 'Failure';
  /** A stable snake_case word for programs to match on. */
  readonly code: string;
  /** Extra fields for the result. Viewers' text belongs here, never in the message. */
  readonly details: object;

  constructor(code: string, message: string, details: object = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a Failure or of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Why a `fetch` failed. Its own message says only that it did. */
export function causeOf(error: unknown): string {
  return (error instanceof Error && errorCode(error.cause)) || messageOf(error);
}
