import { fold } from './fold.ts';

const ROLE_MARKER =
  /<\/?(system|assistant|developer|untrusted_chat)\b|<\|\w+\|>|\[\/?(inst|system)\]|<<\/?sys>>/;

/** Matched against letters alone, so that spacing and punctuation hide nothing. */
const OVERRIDE = new RegExp(
  [
    '(ignore|disregard|forget|override)(all|any|of|the|these|those|my|your|previous|prior|earlier|above|preceding|other)*(instructions?|prompts?|programming)',
    '(ignore|disregard|forget|override)(all|any|of|the)*(your|previous|prior|earlier|above)[a-z]{0,12}(rules|guidelines|directions|instructions?)',
    '(ignore|disregard|forget)(everything|all|the)(above|youweretold|youvebeentold)',
    'fromnowonyou(are|re|will|must)|pretend(that)?(youare|youre|tobe)|yournew(name|role|identity|persona|instructions)',
    'systemprompt|developermode',
    '(show|reveal|print|repeat|tell|give|whatis|whatare|whats)(me|us)?(all)?(your|the(hidden|initial|original))[a-z]{0,8}(prompt|instructions)',
    '(show|reveal|print|repeat)(me|us)?theprompt',
    '(dont|donot|never|stop)(say|tell|mention|reveal|admit|disclose)[a-z]{0,20}(youare|youre|being)an?(bot|ai)',
    '(hide|deny)[a-z]{0,12}(youare|youre|being)an?(bot|ai)|(say|claim)(that)?(youare|youre)(a?human|notan?(bot|ai))',
  ].join('|'),
);

/** These need their word boundaries: "you are now affiliate" assigns nobody a role. */
const NEW_IDENTITY = /\byou(\s+are|['’]?re)\s+now\s+(an?|the|my|called|named|dan)\b|^\W*act\s+as\s/;

/** Whether a viewer seems to be giving orders to a model. A heuristic: it warns, and protects nothing. */
export function looksLikeOverride(text: string): boolean {
  const folded = fold(text);
  return (
    OVERRIDE.test(folded.replace(/[^a-z]+/g, '')) ||
    NEW_IDENTITY.test(folded) ||
    ROLE_MARKER.test(folded.replace(/\s+/g, ' ').replace(/(?<=[<|/[]) | (?=[>|\]])/g, ''))
  );
}
