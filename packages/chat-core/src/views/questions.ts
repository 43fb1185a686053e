import { type Quote, quote } from './compact.ts';
import { type Said, termsOf } from './terms.ts';

const OPENERS = [
  'how ',
  'what ',
  'whats ',
  "what''s ",
  'when ',
  'where ',
  'which ',
  'who ',
  'why ',
  'can you ',
  'do you ',
  'are you ',
];

/** SQL for a message that asks something. Chat often leaves the question mark out. */
export const IS_QUESTION = `(folded_text GLOB '*[?؟]' OR folded_text GLOB '*[?؟][ !]*' OR (
  (${OPENERS.map((opener) => `folded_text GLOB '${opener}*'`).join(' OR ')}) AND folded_text NOT GLOB 'what a *'))`;

/** The share of two questions' terms that they must have in common. */
const ALIKE = 0.5;

export interface Asked extends Said {
  id: string;
  authorId: string;
}

interface Group {
  example: Asked;
  terms: Set<string>;
  askers: Set<string>;
}

export interface QuestionGroup extends Quote {
  /** Of the example. */
  id: string;
  askers: number;
}

/** Groups questions that share most of their terms. The one that most people asked comes first. */
export function groupQuestions(questions: readonly Asked[], most: number): QuestionGroup[] {
  const groups: Group[] = [];
  for (const question of questions) {
    const terms = new Set(
      [...termsOf(question)].map((term) => term.replace(/(?<=[a-z]{2})(ing|ed|es|e|s)$/, '')),
    );
    if (terms.size === 0) continue;
    const alike = groups.find((group) => overlap(group.terms, terms) >= ALIKE);
    if (alike) alike.askers.add(question.authorId);
    else groups.push({ example: question, terms, askers: new Set([question.authorId]) });
  }
  return groups
    .sort((a, b) => b.askers.size - a.askers.size)
    .slice(0, most)
    .map(({ example, askers }) => ({ id: example.id, ...quote(example.text), askers: askers.size }));
}

function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared += 1;
  return shared / (a.size + b.size - shared);
}
