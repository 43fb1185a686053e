import { type Environment, Failure } from '@streamcrew/safety';

/** A token or key as people paste it: perhaps in quotes, or after `Bearer`. */
export function tokenSetting({ settings, redactor }: Environment, name: string): string | undefined {
  const token = settings
    .text(name)
    ?.replace(/^["']|["']$/g, '')
    .replace(/^bearer\s+/i, '');
  if (token === undefined) return undefined;
  redactor.remember(token);
  if (/^[!-~]+$/.test(token)) return token;
  throw new Failure(
    'bad_setting',
    `The setting ${name} holds a space or a character that no token has. Copy it again.`,
  );
}
