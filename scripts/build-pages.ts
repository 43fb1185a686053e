import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'rolldown';

const SOURCE = 'packages/control-room/src';
const PAGES = ['overlays', 'room'];
/** The browser inside OBS 28. */
const OLDEST_BROWSER = 'chrome95';

/** Each folder becomes `NAME.html`, `assets/NAME.js` and `assets/NAME.css`. Returns the modules that went in. */
export async function buildPages(): Promise<string[]> {
  return (await Promise.all(PAGES.map(buildPage))).flat();
}

async function buildPage(page: string): Promise<string[]> {
  const { output } = await build({
    input: join(SOURCE, page, 'main.ts'),
    platform: 'browser',
    transform: { target: OLDEST_BROWSER },
    output: { file: `dist/pages/assets/${page}.js`, format: 'iife', minify: true },
  });
  const styles = [...(await stylesIn('shared')), ...(await stylesIn(page))];
  await writeFile(`dist/pages/assets/${page}.css`, styles.join('\n'));
  await copyFile(join(SOURCE, page, 'index.html'), `dist/pages/${page}.html`);
  return output[0].moduleIds;
}

/** In order of their paths. */
async function stylesIn(folder: string): Promise<string[]> {
  const files = await readdir(join(SOURCE, folder), { recursive: true });
  const sheets = files.filter((file) => file.endsWith('.css')).sort();
  return Promise.all(sheets.map((file) => readFile(join(SOURCE, folder, file), 'utf8')));
}
