const PLAIN_ASCII = /^[ -~]*$/;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u{E0000}]/gu;

/** The form in which texts are compared: one case, one spelling of each letter, and nothing invisible. */
export function fold(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase();
  return (
    text
      .toWellFormed()
      .replace(INVISIBLE, '')
      .replace(/\p{Cc}/gu, ' ')
      .normalize('NFKC')
      // The trip through upper case joins ß with ss. Final sigma and the dot of İ need a step of their own.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replaceAll('i\u0307', 'i')
  );
}

export function codePoints(text: string): number {
  return Array.from(text).length;
}

/** At most `most` long, cut between whole characters and marked where it was cut. */
export function shorten(text: string, most: number, lengthOf = codePoints): string {
  if (lengthOf(text) <= most) return text;
  let kept = '';
  let room = most - lengthOf('…');
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    room -= lengthOf(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}
