import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REDACTED, Redactor } from './redactor.ts';

const secret = fc.string({ minLength: 4, unit: 'grapheme' }).map((text) => `S3${text}Z9`);
const wrap = (leaf: unknown, path: (string | number)[]) =>
  path.reduce((inner, step) => (typeof step === 'number' ? [step, inner] : { [`_${step}_`]: inner }), leaf);
const path = fc.array(fc.oneof(fc.string(), fc.nat()), { maxLength: 6 });

describe('Redactor', () => {
  it('hides a known value at any depth, in any text and encoding', async () => {
    const encodings = [
      (text: string) => text,
      encodeURIComponent,
      (text: string) => JSON.stringify(text).slice(1, -1),
    ];
    await fc.assert(
      fc.property(secret, path, fc.constantFrom(...encodings), (value, steps, encode) => {
        const redactor = new Redactor();
        redactor.remember(value);
        expect(redactor.redact(wrap(`a ${encode(value)} b`, steps))).toEqual(wrap(`a ${REDACTED} b`, steps));
      }),
    );
  });

  it('hides everything under a secret field', async () => {
    const field = fc.constantFrom(
      'password',
      'bearer_token',
      'RefreshToken',
      'api-key',
      'streamKey',
      'client_secret',
    );
    await fc.assert(
      fc.property(secret, field, path, (value, name, steps) => {
        expect(JSON.stringify(new Redactor().redact({ [name]: wrap(value, steps) }))).not.toContain('Z9');
      }),
    );
  });

  it('leaves other values as they are, and never changes its input', async () => {
    await fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const before = JSON.stringify(value);
        fc.pre(!/:\/\/|token|secret|key|pass/i.test(before));
        expect(JSON.stringify(new Redactor().redact(value))).toBe(before);
        expect(JSON.stringify(value)).toBe(before);
      }),
    );
  });

  it('hides credentials in a URL, but no look-alike', () => {
    const value = {
      url: 'rtsp://admin:p@ss@cam/x',
      page: 'https://video.example/@name',
      key_color: 1,
      token: '',
      has_token: true,
    };
    expect(new Redactor().redact(value)).toEqual({ ...value, url: `rtsp://${REDACTED}@cam/x` });
  });
});
