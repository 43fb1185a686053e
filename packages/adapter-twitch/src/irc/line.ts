const ESCAPES: Record<string, string> = { s: ' ', ':': ';', r: '\r', n: '\n' };

export interface IrcLine {
  /** As sent, with a `;` before each. Most are never read, so `tag` picks them out on demand. */
  tags: string;
  source: string | undefined;
  command: string;
  params: string[];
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

  const tags = text.startsWith('@') ? `;${nextWord().slice(1)}` : '';
  const source = text[at] === ':' ? nextWord().slice(1) : undefined;
  const command = nextWord();
  const params: string[] = [];
  while (at < text.length && text[at] !== ':') params.push(nextWord());
  if (at < text.length) params.push(text.slice(at + 1));
  return { tags, source, command, params };
}

/** Undefined for a tag that is missing or empty, which IRC treats alike. */
export function tag({ tags }: IrcLine, name: string): string | undefined {
  const key = `;${name}=`;
  let start = -1;
  // A repeated tag keeps its last value.
  for (let at = tags.indexOf(key); at >= 0; at = tags.indexOf(key, start)) start = at + key.length;
  if (start < 0) return undefined;
  const end = tags.indexOf(';', start);
  const value = tags.slice(start, end < 0 ? undefined : end);
  return value.includes('\\')
    ? value.replace(/\\(.?)/g, (_, letter: string) => ESCAPES[letter] ?? letter)
    : value || undefined;
}
