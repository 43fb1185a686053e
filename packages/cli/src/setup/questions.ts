import { createInterface, type Interface } from 'node:readline';
import { Failure, messageOf } from '@streamcrew/safety';

/** Questions for a person at a terminal, or for answers that are piped in, one to a line. */
export class Questions {
  readonly #reader: Interface = createInterface({ input: process.stdin, output: process.stdout });
  /** Unlike `question`, the iterator keeps lines that come before they are asked for. */
  readonly #lines: AsyncIterator<string, undefined> = this.#reader[Symbol.asyncIterator]();
  #isClosed = false;

  constructor() {
    this.#reader.on('close', () => (this.#isClosed = true));
  }

  /** If `read` throws, a person is asked again. Piped answers would slip by one, so they end there. */
  async ask<T>(question: string, read: (answer: string) => T): Promise<T> {
    for (;;) {
      const answer = await this.#next(`${question} `);
      try {
        return read(answer.trim());
      } catch (error) {
        if (!process.stdin.isTTY) throw error;
        process.stdout.write(`${messageOf(error)}\n`);
      }
    }
  }

  confirm(question: string, fallback = false): Promise<boolean> {
    return this.ask(`${question} ${fallback ? '[Y/n]' : '[y/N]'}`, (answer) => {
      if (answer === '') return fallback;
      if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
      throw new Failure('bad_answer', 'Answer y or n.');
    });
  }

  close(): void {
    this.#reader.close();
  }

  async #next(prompt: string): Promise<string> {
    if (this.#isClosed) process.stdout.write(prompt);
    else {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
    const { value } = await this.#lines.next();
    if (value === undefined || !process.stdin.isTTY) process.stdout.write('\n');
    if (value !== undefined) return value;
    throw new Failure(
      'no_answer',
      'No answer came, so nothing was changed. Run setup in a terminal, or pass --yes, with --channel NAME if you have one.',
    );
  }
}
