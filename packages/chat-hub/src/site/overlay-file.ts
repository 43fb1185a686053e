import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type Environment, writePrivateFile } from '@streamcrew/safety';
import { loadAccess } from '../sharing/access.ts';
import type { OverlayName, OverlayOptions } from './feed-types.ts';
import { overlayLink } from './overlay-links.ts';

const FORMAT_VERSION = 1;
const RETRY_MS = 1500;

export interface OverlayFile {
  path: string;
  write(): Promise<void>;
}

/**
 * What a browser source is pointed at. OBS never retries a page that failed to load, so this file does. It also
 * keeps the token out of OBS's settings. Its name follows its content, so that an undo finds the old one as it was.
 */
export async function overlayFile(
  environment: Environment,
  name: OverlayName,
  options: OverlayOptions,
): Promise<OverlayFile> {
  const page = waitingPage(overlayLink(await loadAccess(environment), name, options));
  const digest = createHash('sha256').update(page).digest('hex').slice(0, 10);
  const path = join(environment.stateFolder, 'overlays', `${name}-${digest}.html`);
  return { path, write: () => writePrivateFile(path, page) };
}

/** `link` is a serialised URL, in which no quote or angle bracket is left. A frame's error page fires `load` too. */
function waitingPage(link: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="streamcrew-overlay" content="${FORMAT_VERSION}">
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
