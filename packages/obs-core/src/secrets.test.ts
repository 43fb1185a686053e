import { Redactor } from '@streamcrew/safety';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hideObsSecrets } from './secrets.ts';

const redact = (value: unknown) => new Redactor().redact(value, hideObsSecrets);

const PLACES: ((secret: string) => object)[] = [
  (key) => ({ server: 'rtmp://host/live', key }),
  (username) => ({ server: 'rtmp://host/live', username }),
  (bearer_token) => ({ bearer_token }),
  (secret) => ({ server: `srt://host:9000?mode=caller&passphrase=${secret}` }),
  (secret) => ({ url: `rtmps://host/app/${secret}` }),
  (secret) => ({ input: `rtsp://admin:${secret}@host/feed` }),
  (secret) => ({ url: `https://host/alert-box/v3/${secret}` }),
  (secret) => ({ url: `https://host/widget?t=${secret}#${secret}` }),
  (secret) => ({ url: `file:///overlay.html?token=${secret}` }),
  (secret) => ({ css: `body { background: url(/${secret}) }` }),
  (secret) => ({ playlist: [{ value: `https://host/${secret}/index.m3u8` }] }),
  (secret) => ({ muxer_settings: `latency=20 passphrase=${secret}` }),
  (secret) => ({ config: JSON.stringify({ token: secret }) }),
  (parameterValue) => ({ parameterName: 'RefreshToken', parameterValue }),
  (parameterValue) => ({ parameterName: 'MultitrackVideoConfigOverride', parameterValue }),
  (slotValue) => ({ slotName: 'api_token', slotValue }),
];

describe("OBS's secrets", () => {
  it('are hidden in each place, with no value known', async () => {
    await fc.assert(
      fc.property(fc.stringMatching(/^[A-Za-z0-9]{16,40}$/), fc.constantFrom(...PLACES), (secret, place) => {
        expect(JSON.stringify(redact({ settings: place(secret) }))).not.toContain(secret);
      }),
      { numRuns: 1000 },
    );
  });

  it.each([
    'http://cam/video?user=admin&pwd=hunter22',
    'rtsp://admin:My hunter22@cam/a',
    'rtsp://admin:hunter22#x@cam',
    'rtsp://admin:hunter22/x@cam',
  ])('are hidden in %s', (input) => {
    expect(JSON.stringify(redact({ input }))).not.toContain('hunter22');
  });

  it('are told from look-alikes', () => {
    const harmless = {
      key_color: 65280,
      key_color_type: 'green',
      keyint_sec: 2,
      hotkey: { key: 'OBS_KEY_F5', keyId: 'OBS_KEY_A' },
      filterName: 'Chroma key: left',
      url: 'https://host/chat/index.html?theme=dark&size=12',
      server: 'rtmp://host:1935/live',
      note: 'About the key: it is set',
      text: 'https://host/Ab3dEf',
      file: 'C:/Users/me/key.png',
      parameterName: 'Mode',
      parameterValue: 'Simple',
    };
    expect(redact(harmless)).toEqual(harmless);
  });
});
