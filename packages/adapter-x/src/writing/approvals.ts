import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { type Environment, Failure, type StoredFormat, updateStored } from '@streamcrew/safety';
import * as z from 'zod';

const LIFETIME_MS = 10 * 60_000;
const MOST_OPEN = 200;

const schema = z.object({ open: z.array(z.object({ digest: z.string(), expiresAt: z.number() })) });
type Approvals = z.output<typeof schema>;

const FORMAT: StoredFormat<Approvals> = {
  version: 1,
  maxBytes: 64 * 1024,
  parse: (content) => schema.safeParse(content).data,
};

/** A random id that stands for exactly `subject`. Only a digest is stored, so the file approves nothing. */
export async function issueApproval(environment: Environment, subject: object): Promise<string> {
  const id = randomBytes(16).toString('hex');
  const approval = { digest: digestOf(id, subject), expiresAt: Date.now() + LIFETIME_MS };
  await update(environment, (open) => [...open, approval].slice(-MOST_OPEN));
  return id;
}

/** Of all the calls in any process that give this id, one at most gets past here. */
export function useApproval(environment: Environment, id: string, subject: object): Promise<void> {
  return update(environment, (open) => {
    const wanted = digestOf(id, subject);
    const others = open.filter(({ digest }) => digest !== wanted);
    if (others.length < open.length) return others;
    throw new Failure(
      'not_approved',
      'approval_id is missing, used, over 10 minutes old, or for another text, post, account or exclusions. Nothing was sent. A dry run gives a new one.',
    );
  });
}

async function update(
  { stateFolder }: Environment,
  change: (open: Approvals['open']) => Approvals['open'],
): Promise<void> {
  await updateStored(join(stateFolder, 'x', 'approvals.json'), FORMAT, (stored) => ({
    open: change((stored?.open ?? []).filter(({ expiresAt }) => expiresAt > Date.now())),
  }));
}

function digestOf(id: string, subject: object): string {
  return createHash('sha256')
    .update(JSON.stringify([id, subject]))
    .digest('hex');
}
