import type { Action, Environment, RedactionRule } from '@streamcrew/safety';
import * as z from 'zod';

/** Per call: aborts when the client cancels or goes away, and when time is up. */
export interface Call {
  readonly signal: AbortSignal;
}

type Shape = Record<string, z.ZodType>;
type Args<Input extends Shape> = z.output<z.ZodObject<Input>>;

interface About {
  name: string;
  title: string;
  /** Every word is paid for in each conversation. */
  description: string;
  group: string;
  /** Listed under `--tools core`. */
  core?: boolean;
  /** Listed only if one of these settings is set, or `--tools` names its group. */
  listedWith?: readonly string[];
  /** `destructive` is a write that can lose something or end something. */
  effect: 'read' | 'write' | 'destructive';
  /** A write that changes nothing when it is repeated. */
  idempotent?: boolean;
  /** Talks to the outside world, or returns strangers' text. */
  openWorld?: boolean;
  /** Can outgrow one result, so it takes `offset`. */
  paged?: boolean;
  /** Later pages come from the reading that gave the first. Not for what must vanish at once, as chat must. */
  pagesOneReading?: boolean;
  /** A long poll. It would hold up the rest of a JSON-RPC batch, so it is refused there. */
  waits?: boolean;
}

/** A read, or a write with no dry run. */
interface Direct<Services, Input extends Shape> extends About {
  input: Input;
  run(args: Args<Input>, services: Services, call: Call): object | Promise<object>;
}

/** A write that takes `dry_run`. */
interface Planned<Services, Input extends Shape> extends About {
  input: Input;
  /** Performs unless the caller passes `dry_run: true`. */
  actsAtOnce?: boolean;
  plan(args: Args<Input>, services: Services, call: Call): Action;
}

export interface Tool<Services> extends About {
  /** Every argument, `dry_run` and `offset` included. Built on first use, to keep the first call quick. */
  schema(): z.ZodObject;
  execute(args: Record<string, unknown>, services: Services, call: Call): Promise<object>;
}

export interface Resource<Services> {
  uri: string;
  /** Other URIs that read it. They are not listed. */
  aliases?: readonly string[];
  name: string;
  description: string;
  read(services: Services): object | Promise<object>;
}

export interface Prompt {
  name: string;
  title: string;
  description: string;
  text: string;
}

/** Everything that one server offers, as data. */
export interface Toolset<Services> {
  /** The name of its binary. */
  name: string;
  instructions: string;
  tools: readonly Tool<Services>[];
  resources?: readonly Resource<Services>[];
  prompts?: readonly Prompt[];
  /** Makes what the handlers work with. It must have no effect on the outside world. */
  open(environment: Environment): Services;
  close(services: Services): void | Promise<void>;
  /** Where this domain keeps secrets, beyond what every Redactor knows. */
  redactionRule?: RedactionRule;
}

/** Gives a `tool({...})` function whose handlers know the types of their arguments and of `Services`. */
export function toolMaker<Services>(): <Input extends Shape>(
  definition: Direct<Services, Input> | Planned<Services, Input>,
) => Tool<Services> {
  return (definition) => {
    let schema: z.ZodObject | undefined;
    return {
      ...definition,
      schema: () =>
        (schema ??= z.strictObject({
          ...definition.input,
          ...(definition.paged && { offset: z.int().min(0).optional() }),
          ...('plan' in definition && { dry_run: z.boolean().default(!definition.actsAtOnce) }),
        })),
      async execute({ dry_run: isDryRun, offset: _offset, ...rest }, services, call) {
        const args = rest as Args<typeof definition.input>;
        if ('run' in definition) return definition.run(args, services, call);
        const action = definition.plan(args, services, call);
        return isDryRun ? { dry_run: true, ...(await action.preview()) } : action.perform(call.signal);
      },
    };
  };
}
