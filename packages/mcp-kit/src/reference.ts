import type { Catalog, CatalogTool } from './describe.ts';
import type { JsonSchema } from './json-schema.ts';

/** A server's reference page, in Markdown. */
export function renderReference(catalog: Catalog): string {
  const groups = [...new Set(catalog.tools.map((tool) => tool.group))];
  const blocks = [
    `# ${catalog.name} reference`,
    'Generated from the tool definitions by `npm run docs`. Tools marked core are the ones that `--tools core` lists.',
    ...groups.flatMap((group) => [
      `## Group \`${group}\``,
      ...catalog.tools.filter((tool) => tool.group === group).map(renderTool),
    ]),
    renderList(
      'Resources',
      catalog.resources.map(({ uri, description }) => `\`${uri}\`: ${description}`),
    ),
    renderList(
      'Prompts',
      catalog.prompts.map(({ name, description }) => `\`${name}\`: ${description}`),
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** One row for each argument, nested ones under names such as `scenes[].items[].source`. */
export function describeArguments(schema: JsonSchema, prefix = ''): { name: string; facts: string }[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const name = prefix + key;
    const facts = [
      property.enum?.join(', ') ?? property.type ?? 'any',
      schema.required?.includes(key) && 'required',
      property.minimum !== undefined && `from ${property.minimum}`,
      property.maximum !== undefined && `up to ${property.maximum}`,
      property.default !== undefined && `default ${JSON.stringify(property.default)}`,
      property.description,
    ];
    const nested = describeArguments(property.items ?? property, property.items ? `${name}[].` : `${name}.`);
    return [{ name, facts: facts.filter(Boolean).join('; ') }, ...nested];
  });
}

function renderTool({ listing, effect, core, listedWith }: CatalogTool): string {
  const rows = describeArguments(listing.inputSchema).map(
    ({ name, facts }) => `| \`${name}\` | ${facts.replaceAll('|', '\\|')} |`,
  );
  const heading = `### \`${listing.name}\` (${effect}${core ? ', core' : ''})`;
  const table = rows.length > 0 ? ['', '| Argument | Value |', '|---|---|', ...rows] : [];
  const settings = listedWith?.map((name) => `\`${name}\``).join(' or ');
  const condition = settings ? ` Listed when ${settings} is set.` : '';
  return [heading, '', listing.description + condition, ...table].join('\n');
}

function renderList(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? [`## ${title}`, '', ...entries.map((entry) => `- ${entry}`)].join('\n') : '';
}
