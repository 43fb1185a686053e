import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { STARTER } from './file.ts';
import { parseCues, parseYaml } from './parse.ts';
import { jsonSchema } from './schema.ts';

const cue = (...lines: string[]) =>
  ['version: 1', 'cues:', '  a:', ...lines.map((line) => `    ${line}`)].join('\n');
const step = (...lines: string[]) => cue('when: raid', 'do:', ...lines.map((line) => `  ${line}`));

describe('parseCues', () => {
  it.each([
    ['', 'line 1: The file must have the line "version: 1"'],
    ['version: 2', 'is for a newer streamcrew'],
    ['version: 1\n\nreplys: never', 'line 3: "replys" does not belong here. Did you mean "replies"?'],
    ['version: 1\ncues:\n  - when: raid', 'line 2: "cues" must be "key: value" lines'],
    ['version: 1\ncues:\n\ta: 1', 'line 3: Tabs are not allowed'],
    [`${step('- say: a')}\n  a: {}`, 'line 7: Map keys must be unique'],
    [cue('when: rade', 'do: []'), 'line 4: "when" must be one of "command", "raid"'],
    [cue('do: [{ say: a }]'), 'line 3: "when" must be one of'],
    [cue('when: raid'), 'line 3: "do" is missing'],
    [cue('when: raid', 'cooldown: 30', 'do: [{ say: a }]'), 'line 5: "cooldown": Give a time with its unit'],
    [
      cue('when: donation', 'at_least: 5', 'do: [{ say: a }]'),
      'line 5: "at_least": An amount needs its currency',
    ],
    [cue('when: cheer', 'at_least: 1,000', 'do: [{ say: a }]'), 'line 5: "at_least" must be a number'],
    [
      cue('when: command', 'command: two words', 'do: [{ say: a }]'),
      'line 5: "command": A command is one word',
    ],
    [step('- hold: Raid', '  for: soon'), 'line 7: "for": Give a time with its unit'],
    [step('- hold: Raid', '  for: 2h'), 'line 7: "for": The longest is 60m'],
    [step('- scene: BRB', '  say: Bye'), 'line 7: "say" needs a step of its own'],
    [step('- scene: 007'), 'line 6: "scene" must be text. Put it in quotes'],
    [step('- scene: "\\ud800"'), 'line 6: "scene": It holds a broken character'],
    [step('- say: Hi {usr}'), 'line 6: "say": No placeholder named "usr". Did you mean "user"?'],
    [step('- say: {user} raided'), 'line 6:'],
    [step('- say: #1 fan'), 'line 6: "say" has no value'],
    [step('- say: *waves*'), 'line 6: Put text that starts with * in quotes'],
    [step('- replay: keep'), 'line 6: "replay" must be one of "save", "start"'],
    [step('- preset: 4'), 'line 6: "preset"'],
  ])('names the line of a mistake: %j', (source, expected) => {
    expect(() => parseCues(source, 'cues.yaml')).toThrow(expected);
  });

  it('reads what starts with ! as text', () => {
    const { cues } = parseCues(
      cue('when: command', 'command: !Hi', 'do:', '  - say: !lurk is a command'),
      '',
    );
    expect(cues.at(-1)).toMatchObject({ command: 'hi', do: [{ say: '!lurk is a command' }] });
  });

  it('reads text copied from a web page', () => {
    const source = step('- scene: BRB');
    expect(parseCues(source.replaceAll(' ', '\u00A0'), '')).toEqual(parseCues(source, ''));
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 20 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
    expect(() => parseCues(['k0: &a0 x', ...levels].join('\n'), 'cues.yaml')).toThrow(/alias count/);
  });
});

it('has a JSON Schema that takes the starter, the examples and the manual, and refuses a mistake', () => {
  const read = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
  const examples = ['camera-per-scene', 'raid-celebration', 'replay-on-surge'].map((name) =>
    read(`examples/${name}.yaml`),
  );
  const inManual = /```yaml\n([^]*?)```/.exec(read('docs/bot.md'))![1]!;
  const fits = (source: string) =>
    z.fromJSONSchema(jsonSchema()).safeParse(parseYaml(source, '').toJS()).success;
  for (const source of [STARTER, inManual, ...examples]) {
    expect(fits(source)).toBe(true);
    expect(parseCues(source, '').cues.length).toBeGreaterThanOrEqual(4);
  }
  expect(fits(step('- hold: Raid'))).toBe(false);
});
