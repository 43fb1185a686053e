const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const ESCAPES: Record<string, string> = { s: ' ', ':': ';', r: '\r', n: '\n' };

export interface IrcLine {
  /** As they came, because most are never read: see `tag`. */
  tags: string;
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

  const tags = text.startsWith('@') ? nextWord() : '';
  const source = text[at] === ':' ? nextWord().slice(1) : undefined;
  const command = nextWord();
  const params: string[] = [];
  while (at < text.length && text[at] !== ':') params.push(nextWord());
  if (at < text.length) params.push(text.slice(at + 1));
  return { tags, source, command, params };
}

/** Undefined for a tag that is missing or empty, which IRC treats alike. */
export function tag({ tags }: IrcLine, name: string): string | undefined {
  const value = escapedValue(tags, name);
  return value.includes('\\')
    ? value.replace(/\\(.?)/g, (_, letter: string) => ESCAPES[letter] ?? letter)
    : value || undefined;
}

/** A tag that is repeated keeps its last value. */
function escapedValue(tags: string, name: string): string {
  let start = -1;
  for (let at = tags.indexOf(name); at > 0; at = tags.indexOf(name, at + 1)) {
    if (tags[at + name.length] === '=' && (at === 1 || tags[at - 1] === ';')) start = at + name.length + 1;
  }
  if (start < 0) return '';
  const end = tags.indexOf(';', start);
  return tags.slice(start, end < 0 ? undefined : end);
}
