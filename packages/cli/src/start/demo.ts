import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Demo, hubPort } from '@streamcrew/chat-hub';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import type { Variables } from '@streamcrew/safety';
import { print } from '../commands.ts';
import { ANY_PORT, freePort } from '../ports.ts';
import { madeUpChat } from './made-up-chat.ts';

type ServeUntil = (ended: Promise<unknown>, overrides: Variables, demo: Demo) => Promise<void>;

/** Serves made-up chat on the hub's port if that is free, and moves aside when real chat needs it. */
export async function runDemo(serveUntil: ServeUntil, interrupted: Promise<unknown>): Promise<void> {
  const environment = processEnvironment();
  const folder = await mkdtemp(join(tmpdir(), 'streamcrew-demo-'));
  const overrides = {
    CHAT_READ_ONLY: environment.settings.text('CHAT_READ_ONLY') ?? 'false',
    OBSBOT_SIMULATE: 'true',
  };
  let wantedPort = hubPort(environment);
  let isDisplaced: boolean;
  try {
    do {
      const port = await freePort(wantedPort).catch(() => freePort(ANY_PORT));
      const displaced = Promise.withResolvers<true>();
      const ended = Promise.race([displaced.promise, interrupted.then(() => false)]);
      await serveUntil(ended, overrides, {
        platform: madeUpChat,
        port,
        historyPath: join(folder, `${port}.db`),
        onDisplaced: () => displaced.resolve(true),
      });
      isDisplaced = await ended;
      if (isDisplaced) print('Real chat needs that port, so the demo moves to another.', '');
      wantedPort = ANY_PORT;
    } while (isDisplaced);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
