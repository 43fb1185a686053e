import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { handedItems } from '../../packages/adapter-x/src/reading/agent-posts.ts';
import { jsonObjects } from '../../packages/adapter-youtube/src/api/json-objects.ts';
import { parseCues } from '../../packages/chat-bot/src/cues/parse.ts';
import { formatMoment, parseMoment } from '../../packages/chat-core/src/text/moment.ts';
import { readLocalConfig } from '../../packages/obs-core/src/connection/local-config.ts';
import {
  BLOCK_BYTES,
  decodeFrame,
  encodeFrame,
  Flag,
} from '../../packages/obsbot-core/src/protocol/frame.ts';
import {
  decodePresetEntry,
  decodePresetList,
  PRESET_SLOTS,
} from '../../packages/obsbot-core/src/protocol/presets.ts';
import { QUERIES } from '../../packages/obsbot-core/src/protocol/queries.ts';
import { decodeStatus } from '../../packages/obsbot-core/src/protocol/status.ts';
import { Failure } from '../../packages/safety/src/index.ts';
import { hostileText, hostileValue, mutated, runs, spliced } from '../support/hostile.ts';
import { ROOT, scratchFolder } from '../support/system.ts';

const check = <T>(input: fc.Arbitrary<T>, numRuns: number, holds: (value: T) => unknown) =>
  fc.assert(
    fc.property(input, async (value) => {
      await holds(value);
    }),
    { numRuns: runs(numRuns) },
  );

/** Undefined for a refusal. Any other error fails the test. */
function unlessRefused<T>(parse: () => T) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function unsoundParts(value: unknown): unknown[] {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [value];
  if (typeof value === 'string') return value.isWellFormed() && !value.includes('\0') ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(unsoundParts) : [];
}

describe('damaged input', { timeout: runs(90_000) }, () => {
  it('is a time that can be written again, or is refused', () =>
    check(spliced(['1h30m', '10 minutes ago', '2027-01-31T20:00:00.5+01:00'], 500), 300, (text) => {
      const time = unlessRefused(() => parseMoment('since', text));
      expect(formatMoment(time ?? 0)).toMatch(/^\d{4}-\d\d-\d\dT/);
    }));

  it('is a sound cue sheet, or is refused', () => {
    const source = readFileSync(join(ROOT, 'test/fixtures/bot/state-v1/bot/cues.yaml'), 'utf8');
    const cues = [
      { when: 'command', command: '!a', cooldown: '30s', do: [{ say: 'Hi {user}' }, { preset: 3 }] },
      { when: 'donation', at_least: 5, currency: 'eur', do: [{ show: 'A', in: 'B', for: '5s' }] },
      { when: 'reward', reward: 'Sip', do: [{ text: 'A', to: 'B' }, { marker: 'C' }] },
      { when: 'timer', every: '15m', do: [{ wait: '2s' }] },
    ].map((cue) => ({ version: 1, persona: { name: 'Zoë', style: 'Dry' }, cues: { one: cue } }));
    const text = fc.oneof(
      spliced([source], 2000),
      mutated(cues).map((file) => JSON.stringify(file)),
    );
    return check(text, 100, (yaml) =>
      expect(unsoundParts(unlessRefused(() => parseCues(yaml, 'cues')))).toEqual([]),
    );
  });

  it('costs an agent that post alone', () => {
    const post = {
      id: '20',
      text: 'hi',
      author_id: '42',
      created_at: '2026-11-02T18:04:05Z',
      username: 'ada',
    };
    const page = {
      data: [{ ...post, entities: { mentions: [{ id: '5' }] } }],
      includes: { users: [{ id: '42' }] },
    };
    return check(fc.oneof(mutated([post, page]), hostileValue(2000)), 300, (bad) => {
      const items = handedItems([{ ...post, id: '1' }, bad, { ...post, id: '2' }], {
        userId: '1000',
        hashtag: 'run',
      });
      expect([items[0]?.id, items.at(-1)?.id]).toEqual(['1', '2']);
      for (const item of items.filter((found) => found !== undefined))
        expect(`${item.id} ${formatMoment(item.time)}`).toMatch(/^\d+ \d{4}-/);
    });
  });

  it("does not hide the end of a page in YouTube's stream", () =>
    check(
      fc.tuple(fc.array(hostileText(200), { minLength: 1 }), fc.integer({ min: 1, max: 50 })),
      50,
      async ([texts, size]) => {
        const pages = texts.map((text) => JSON.stringify({ text: `${text}}"{\\` }));
        const chunks = `[${pages.join(',\n')}]`.match(new RegExp(`[^]{1,${size}}`, 'g'))!;
        expect(await Array.fromAsync(jsonObjects(chunks))).toEqual(pages);
      },
    ));

  it("in OBS's global.ini spoils neither the password nor the port", async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const read = (ini: string) => {
      writeFileSync(join(folder.path, 'global.ini'), ini);
      return readLocalConfig([folder.path]);
    };
    const password = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => !/[\r\n]/.test(text));
    await check(
      fc.tuple(password, hostileText(2000), fc.constantFrom('\n', '\r\n')),
      100,
      ([secret, noise, end]) => {
        const saved = secret.replaceAll('\\', '\\\\');
        const lines = [
          '\uFEFF[General]',
          noise,
          '[OBSWebSocket]',
          `ServerPort=${noise}`,
          `ServerPassword=${saved}`,
        ];
        const config = read([...lines, '[Other]', 'ServerPassword=no'].join(end));
        expect(config?.password).toBe(secret);
        expect(config?.port ?? 1).toSatisfy(
          (port: number) => Number.isInteger(port) && port > 0 && port < 65_536,
        );
      },
    );
  });
});

describe('noise from a camera', { timeout: runs(90_000) }, () => {
  const byte = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff), fc.nat(255));
  const bytes = (minLength: number, maxLength = minLength) =>
    fc.array(byte, { minLength, maxLength }).map((values) => Buffer.from(values));

  it('is no frame, if one byte of a frame has changed', () =>
    check(fc.tuple(bytes(0, 44), fc.nat(), fc.integer({ min: 1, max: 255 })), 300, ([payload, at, flip]) => {
      const block = encodeFrame({
        flags: Flag.reply | Flag.payload,
        sequence: 1,
        sender: 2,
        receiver: 10,
        command: 3,
        payload,
      });
      block[at % (16 + payload.length)] ^= flip;
      expect(decodeFrame(block)).toBeUndefined();
    }));

  it('gives a sound status and only presets that can exist', () =>
    check(bytes(BLOCK_BYTES), 300, (block) => {
      const { name: _name, ...view } = decodePresetEntry(block) ?? { name: '' };
      expect(unsoundParts([decodeStatus(block), view])).toEqual([]);
      for (const slot of decodePresetList(block) ?? []) expect(slot).toBeLessThanOrEqual(PRESET_SLOTS);
    }));

  it.each(Object.entries(QUERIES))('can be read as the answer to %s', (_name, query) =>
    check(bytes(query.bytes, 44), 50, (payload) => expect(() => query.decode(payload)).not.toThrow()),
  );
});
