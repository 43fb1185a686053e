// Writes the names, types and ranges of obs-websocket's fields, from the type declarations of obs-websocket-js.
// Run it after updating that package: npx tsx scripts/write-obs-protocol.ts
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = 'node_modules/obs-websocket-js/dist';
const declarations = readFileSync(
  `${folder}/${readdirSync(folder).find((name) => /^base-.*\.d\.ts$/.test(name))}`,
  'utf8',
);

const MEMBER = /^ {4}(\w+): (?:\{$(.*?)^ {4}\}|[^{\n]+);$/gms;
const FIELD = /^ {8}\/\*\*(.*?)\*\/\n {8}(\w+)(\??): ([^;\n]+)/gms;

function membersOf(interfaceName: string): Map<string, Record<string, string>> {
  const body = new RegExp(`^interface ${interfaceName} \\{$(.*?)^\\}`, 'ms').exec(declarations)?.[1] ?? '';
  return new Map([...body.matchAll(MEMBER)].map(([, name = '', fields = '']) => [name, fieldsOf(fields)]));
}

function fieldsOf(body: string): Record<string, string> {
  const fields = [...body.matchAll(FIELD)].map(([, comment = '', name, optional, type = '']) => {
    const range = /@restrictions (.+)/.exec(comment)?.[1];
    const plainType = type.replace(/^(JsonObject|Partial<.*|\{)/, 'object').replace('JsonValue', 'any');
    return [`${name}${optional}`, range ? `${plainType} ${range}` : plainType];
  });
  return Object.fromEntries(fields) as Record<string, string>;
}

const responses = membersOf('OBSResponseTypes');
const requests = [...membersOf('OBSRequestTypes')].map(
  ([name, takes]) => `${JSON.stringify(name)}: ${JSON.stringify({ takes, gives: responses.get(name) })}`,
);
const events = JSON.stringify([...membersOf('OBSEventTypes').keys()]);
writeFileSync(
  'packages/obs-core/src/raw/protocol.generated.json',
  `{"events": ${events},\n"requests": {\n${requests.join(',\n')}\n}}\n`,
);
