import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HOST } from '../support/stand-in-x.ts';
import { freePort } from '../support/system.ts';
import { xRig } from '../support/x-rig.ts';

async function loginRig(env: Record<string, string> = {}) {
  const X_REDIRECT_URI = `http://127.0.0.1:${await freePort()}/callback`;
  const rig = await xRig({
    X_USER_ID: '',
    X_USER_ACCESS_TOKEN: '',
    X_CLIENT_ID: 'client',
    X_REDIRECT_URI,
    ...env,
  });
  async function logIn(more: Record<string, string> = {}) {
    const login = rig.begin('login x', more);
    await expect.poll(() => login.output.stdout).toMatch(/http\S+\n/);
    await fetch(/http\S+/.exec(login.output.stdout)![0]);
    return { code: await login.ended, said: login.output.stdout + login.output.stderr };
  }
  return { ...rig, logIn };
}

describe('streamcrew login x', () => {
  it.each(['', 'clientsecret'])(
    'logs in with the secret "%s", and two processes renew once',
    async (X_CLIENT_SECRET) => {
      const { x, logIn, live, editJson } = await loginRig({ X_CLIENT_SECRET });
      const { code, said } = await logIn();
      expect([code, said.includes(x.userToken)]).toEqual([0, false]);
      expect(x.seen(/authorize/)[0]!.query.scope).toBe('tweet.read users.read offline.access broadcast.read');

      editJson('logins/x.json', (login) => (login.expiresAt = Date.now() + 240_000));
      const { id } = x.post('mentions');
      expect((await Promise.all([live(), live()])).flatMap((run) => run.ids())).toEqual([id]);
      expect(x.seen(/token$/, 'POST')).toHaveLength(2);

      x.userToken = 'no-longer-ours';
      expect((await live()).code).toBe(0);
      x.userToken = x.refreshToken = 'revoked';
      expect(await live()).toMatchObject({
        code: 1,
        output: { stderr: expect.stringContaining('streamcrew login x') },
      });
    },
  );

  it("saves the settings' refresh token once it is used, and then prefers the saved pair", async () => {
    const { x, live } = await loginRig({ X_USER_ID: HOST, X_REFRESH_TOKEN: 'refresh-token-0001' });
    expect([(await live()).code, (await live()).code]).toEqual([0, 0]);
    expect(x.seen(/token$/, 'POST')).toHaveLength(1);
  });

  it('refuses another account unless it is to be the bot, and logs out', async () => {
    const { x, logIn, run, home, readJson } = await loginRig({ X_USER_ID: HOST });
    x.loginAs = '2000';
    expect(await logIn()).toMatchObject({ code: 2, said: expect.stringContaining('Nothing was saved') });
    await logIn({ X_REPLY_AS: 'bot_account' });
    expect(readJson('logins/x-bot.json').userId).toBe('2000');
    expect(existsSync(join(home, 'logins/x.json'))).toBe(false);

    await run('x logout');
    expect(x.seen(/revoke$/, 'POST')).toMatchObject([{ body: { token: x.refreshToken } }]);
    expect(existsSync(join(home, 'logins/x-bot.json'))).toBe(false);
  });
});
