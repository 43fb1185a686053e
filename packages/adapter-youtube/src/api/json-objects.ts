import { Failure } from '@streamcrew/safety';

const MAX_OBJECT_LENGTH = 16 * 1024 * 1024;

/** The text of each outermost object. YouTube streams them in a row or in an array, cut at any place. */
export async function* jsonObjects(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let held = '';
  let depth = 0;
  let isInString = false;
  let isEscaped = false;
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at += 1) {
      const character = chunk[at];
      if (isInString) {
        isInString = isEscaped || character !== '"';
        isEscaped = !isEscaped && character === '\\';
      } else if (character === '"') {
        isInString = true;
      } else if (character === '{') {
        if (depth === 0) start = at;
        depth += 1;
      } else if (character === '}' && depth > 0) {
        depth -= 1;
        if (depth > 0) continue;
        yield held + chunk.slice(start, at + 1);
        held = '';
      }
    }
    if (depth > 0) held += chunk.slice(start);
    if (held.length > MAX_OBJECT_LENGTH)
      throw new Failure('too_large', 'YouTube streamed a page of over 16 MB.');
  }
}
