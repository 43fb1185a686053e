import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { lacks } from './needs.ts';
import { pathOf } from './system.ts';

/** The same engine without the browser around it, and much lighter. */
const CHROMIUM = 'chromium-headless-shell';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // No name resolves, so no test can reach a real host.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

const EMOTE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><circle cx="14" cy="14" r="13" fill="#fc3"/>
  <path d="M10 9v3m8-3v3M8 17q6 7 12 0" fill="none" stroke="#530" stroke-width="2.4" stroke-linecap="round"/></svg>`;

export function lacksBrowser(tests: string) {
  return lacks(`${tests} in a real browser`, CHROMIUM);
}

export function launchBrowser() {
  return chromium.launch({ executablePath: pathOf(CHROMIUM), args: FLAGS });
}

/** One Chromium for the enclosing suite. The returned function opens a page that ends with the test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  return async function openPage(url?: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    /** Uncaught errors, dialogs, and whatever the security policy had to stop. */
    const problems: string[] = [];
    /** Each is answered here with a picture. */
    const outsideRequests: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('dialog', (dialog) => {
      problems.push(`dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on('console', (line) => {
      if (/Content Security Policy|Trusted ?(Type|HTML|Script)/i.test(line.text()))
        problems.push(line.text());
    });
    await context.route(/^https:/, (route) => {
      outsideRequests.push(route.request().url());
      return route.fulfill({ contentType: 'image/svg+xml', body: EMOTE });
    });
    if (url) await page.goto(url);
    return { page, problems, outsideRequests };
  };
}
