import { errorCode, Failure, messageOf } from '@streamcrew/safety';

const LONGEST_LINE = 1024 * 1024;

/** The lines of UTF-8 input that are not blank, in the batches that they arrive in. */
export async function* lineBatches(input: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const tidy = (lines: string[]): string[] => lines.map((line) => line.trim()).filter(Boolean);
  let rest = '';
  try {
    for await (const chunk of input) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
      if (lines.some(({ length }) => length > LONGEST_LINE))
        throw new Error(`a line has over ${LONGEST_LINE} characters`);
      rest = lines.pop() ?? '';
      yield tidy(lines);
    }
    yield tidy([rest + decoder.decode()]);
  } catch (error) {
    if (errorCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new Failure('bad_encoding', `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
    throw new Failure('unreadable_file', `Cannot read ${name}: ${messageOf(error)}.`);
  }
}
