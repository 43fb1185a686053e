import {
  type Action,
  type Environment,
  Failure,
  unknownName,
  withLock,
  writePrivateFile,
} from '@streamcrew/safety';
import { type Document, isMap, isScalar, type Pair, YAMLMap } from 'yaml';
import { describeCue } from './describe.ts';
import { cueFilePath, loadCues, MAX_FILE_BYTES, readCueSource, writeSchema } from './file.ts';
import { parseCues, parseYaml } from './parse.ts';

export interface CueEdit {
  name: string;
  /** The cue's body. It replaces a cue of that name. */
  yaml?: string;
  remove?: boolean;
}

interface Edited {
  source: string;
  /** The cue as YAML. Null where there is none. */
  before: string | null;
  after: string | null;
}

/** Adds, replaces or removes one cue. The rest of the file keeps its comments and its line ends. */
export function editCue(environment: Environment, edit: CueEdit): Action {
  if ((edit.yaml === undefined) === !edit.remove)
    throw new Failure('bad_arguments', 'Give either yaml or remove: true.');
  const file = cueFilePath(environment);
  const plan = (): Edited => applyEdit(readCueSource(environment), file, edit);
  return {
    async preview() {
      const { source, before, after } = plan();
      const cue = parseCues(source, file).cues.find(({ name }) => name === edit.name);
      return { requests: [{ file, name: edit.name, before, after }], cue: cue && describeCue(cue) };
    },
    perform: () =>
      withLock(file, async () => {
        const { source, before } = plan();
        await writeSchema(environment);
        await writePrivateFile(file, source);
        const cue = loadCues(environment).cues.find(({ name }) => name === edit.name);
        return { ok: true, file, before, cue: cue && describeCue(cue) };
      }),
  };
}

function applyEdit(original: string, file: string, { name, yaml }: CueEdit): Edited {
  const document = parseYaml(original, file);
  const cues = cuesIn(document, file);
  const nameOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);
  const existing = cues.items.find((pair) => nameOf(pair) === name);
  const before = existing ? render(document, existing.value) : null;
  const body = yaml === undefined ? undefined : parseYaml(yaml, 'yaml');
  if (body && isMap(body.contents)) body.contents.commentBefore ??= body.commentBefore;

  if (body && existing) existing.value = body.contents;
  else if (body) cues.add(document.createPair(name, body.contents));
  else if (existing) cues.delete(existing.key);
  else throw unknownName('cue in the file', name, cues.items.map(nameOf));

  // Written as lines, and never as {}, so that the streamer can add the next cue beneath.
  cues.flow = false;
  if (cues.items.length === 0) document.set('cues', null);
  const source = document.toString({ lineWidth: 0, nullStr: '' });
  if (Buffer.byteLength(source) > MAX_FILE_BYTES)
    throw new Failure('too_large', `${file} would pass its limit of ${MAX_FILE_BYTES} bytes.`);
  parseCues(source, 'Nothing was changed. The edited file');
  return {
    source: original.includes('\r\n') ? source.replaceAll('\n', '\r\n') : source,
    before,
    after: body ? render(document, body.contents) : null,
  };
}

function cuesIn(document: Document, file: string): YAMLMap {
  const present = document.get('cues', true);
  if (isMap(present)) return present;
  // Anything else under "cues" is a mistake that an edit must not write over.
  parseCues(document.toString(), file);
  const cues = new YAMLMap();
  if (isScalar(present)) cues.commentBefore = present.comment ?? present.commentBefore;
  document.set('cues', cues);
  return cues;
}

function render(document: Document, node: unknown): string {
  const part = document.clone();
  part.contents = document.createNode(node);
  part.commentBefore = part.comment = null;
  return part.toString({ lineWidth: 0, verifyAliasOrder: false });
}
