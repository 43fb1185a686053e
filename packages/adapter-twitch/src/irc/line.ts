const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const ESCAPES: Record<string, string> = { s: ' ', ':': ';', r: '\r', n: '\n' };

export interface IrcLine {
  /** Values are still escaped, because most are never read: see `tag`. */
  tags: Map<string, string>;
  source: string | undefined;
  command: string;
  params: string[];
}

/** Decodes each line by itself: one emoji would make a whole frame a two-byte string, which is slower at every step. */
export function linesOf(frame: Buffer): string[] {
  const lines: string[] = [];
  for (let start = 0, end = 0; start < frame.length; start = end + 1) {
    end = frame.indexOf(LINE_FEED, start);
    if (end < 0) end = frame.length;
    lines.push(frame.toString('utf8', start, frame[end - 1] === CARRIAGE_RETURN ? end - 1 : end));
  }
  return lines;
}

/** `@tags :source COMMAND params :last` */
export function parseLine(text: string): IrcLine {
  let at = 0;
  const nextWord = (): string => {
    const space = text.indexOf(' ', at);
    const word = text.slice(at, space < 0 ? undefined : space);
    at += word.length;
    while (text[at] === ' ') at += 1;
    return word;
  };

  const tags = parseTags(text.startsWith('@') ? nextWord() : '');
  const source = text[at] === ':' ? nextWord().slice(1) : undefined;
  const command = nextWord();
  const params: string[] = [];
  while (at < text.length && text[at] !== ':') params.push(nextWord());
  if (at < text.length) params.push(text.slice(at + 1));
  return { tags, source, command, params };
}

/** Undefined for a tag that is missing or empty, which IRC treats alike. */
export function tag({ tags }: IrcLine, name: string): string | undefined {
  const value = tags.get(name) ?? '';
  return value.includes('\\')
    ? value.replace(/\\(.?)/g, (_, letter: string) => ESCAPES[letter] ?? letter)
    : value || undefined;
}

function parseTags(word: string): IrcLine['tags'] {
  const tags = new Map<string, string>();
  for (let start = 1, end = 0; start < word.length; start = end + 1) {
    const equals = word.indexOf('=', start);
    if (equals < 0) break;
    end = word.indexOf(';', start);
    if (end < 0) end = word.length;
    if (equals < end) tags.set(word.slice(start, equals), word.slice(equals + 1, end));
  }
  return tags;
}
