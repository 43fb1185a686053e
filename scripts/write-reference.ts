import { writeFile } from 'node:fs/promises';
import { renderReference } from '../packages/mcp-kit/src/index.ts';
import { catalogs } from './products.ts';

for (const catalog of catalogs)
  await writeFile(`docs/${catalog.name}-reference.md`, renderReference(catalog));
