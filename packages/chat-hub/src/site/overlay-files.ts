import { createHash } from 'node:crypto';
import { dirname, join, relative } from 'node:path';
import {
  type Environment,
  isRecord,
  readStored,
  type StoredFormat,
  writePrivateFile,
} from '@streamcrew/safety';
import { loadAccess } from '../sharing/access.ts';
import type { OverlayName, OverlayOptions } from './feed-types.ts';
import { overlayLink } from './overlay-links.ts';

const HEADER = /<script type="application\/json">([^<]*)</;
const RETRY_MS = 1500;

const FORMAT: StoredFormat<OverlayOptions> = {
  version: 1,
  maxBytes: 256 * 1024,
  jsonIn: (page) => (page.trimEnd().endsWith('</script>') && HEADER.exec(page)?.[1]) || '',
  parse: (content) => (isRecord(content) && isRecord(content.options) ? content.options : undefined),
};

export interface OverlayFile {
  path: string;
  write(): Promise<void>;
}

/**
 * What browser sources are pointed at. OBS never retries a page that failed to load, so these files do. They also
 * keep the token out of OBS's settings.
 */
export class OverlayFiles {
  readonly #environment: Environment;
  readonly #folder: string;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#folder = join(environment.stateFolder, 'overlays');
  }

  /** The name follows the content, so OBS reloads after a change, and an undo finds the old file as it was. */
  async plan(name: OverlayName, options: OverlayOptions): Promise<OverlayFile> {
    const page = waitingPage(overlayLink(await loadAccess(this.#environment), name, options), options);
    const digest = createHash('sha256').update(page).digest('hex').slice(0, 10);
    const path = join(this.#folder, `${name}-${digest}.html`);
    return { path, write: () => writePrivateFile(path, page) };
  }

  /** None, unless the file is one of ours. */
  async optionsIn(path: string | undefined): Promise<OverlayOptions> {
    if (path === undefined || relative(this.#folder, dirname(path)) !== '') return {};
    return (await readStored(path, FORMAT)) ?? {};
  }
}

/** `link` is a serialised URL, in which no quote or angle bracket is left. A frame's error page fires `load` too. */
function waitingPage(link: string, options: OverlayOptions): string {
  const sorted = JSON.stringify({ version: FORMAT.version, options }, [
    'version',
    'options',
    ...Object.keys(options).sort(),
  ]);
  return `<!doctype html>
<meta charset="utf-8">
<script type="application/json">${sorted.replaceAll('<', '\\u003c')}</script>
<title>streamcrew overlay</title>
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0; opacity: 0 }</style>
<body>
<script>
  // Keep this file private: the address holds the overlay token.
  const address = ${JSON.stringify(link)};
  let frame, retry;
  function load() {
    frame?.remove();
    frame = document.createElement('iframe');
    frame.onload = () => (retry = frame.style.opacity ? undefined : setTimeout(load, ${RETRY_MS}));
    frame.src = address;
    document.body.append(frame);
  }
  onmessage = ({ source, data }) => {
    if (source !== frame.contentWindow || data !== 'overlay-ready') return;
    clearTimeout(retry);
    frame.style.opacity = 1;
  };
  load();
</script>
`;
}
