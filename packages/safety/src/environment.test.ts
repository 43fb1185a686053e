import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../test/support/system.ts';
import { loadEnvironment } from './environment.ts';

function folderWith(envFile: string | Buffer) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  writeFileSync(join(folder.path, '.env'), envFile);
  return folder.path;
}
const settingsFrom = (envFile: string | Buffer) =>
  loadEnvironment({ STREAMCREW_HOME: folderWith(envFile) }).settings;

describe('settings', () => {
  it('come from the environment, then the state folder, then the checkout', () => {
    const variables = {
      STREAMCREW_HOME: folderWith('A=state\nB=state\nC=\nD=state'),
      A: 'env',
      B: '${env:B}',
      C: '${C}',
      D: ' ',
    };
    const { settings } = loadEnvironment(variables, folderWith('A=checkout\nB=checkout\nC=checkout'));
    expect(['A', 'B', 'C', 'D', 'E'].map((name) => settings.text(name))).toEqual([
      'env',
      'state',
      'checkout',
      'state',
      undefined,
    ]);
  });

  it.each([
    ['a byte-order mark and CRLF', '\uFEFFA=one\r\nB=two\r\n'],
    ['spaces, quotes and export', 'export A = "one" \n\n  B=\'two\' # comment'],
    ['a space after an empty value', 'C= \nA=one\nD=\t\nB=two'],
    ['no-break spaces', '\u00A0A=one\nB\u00A0=\u00A0two'],
    ['a line that is no setting', 'my notes\nA=one\nB=two'],
  ])('are read from a file with %s', (_, text) => {
    const settings = settingsFrom(text);
    expect([settings.text('A'), settings.text('B')]).toEqual(['one', 'two']);
  });

  it('name the cause of a file that is not UTF-8', () => {
    expect(() => settingsFrom(Buffer.from('\uFEFFA=one', 'utf16le'))).toThrow(/\.env is not UTF-8/);
  });

  it.each([
    ['CHAT_READ_ONLY: true', 'line 2: Write it as NAME=value'],
    ['set CHAT_READ_ONLY=true', 'line 2: Write it as NAME=value'],
    ['$env:CHAT_READ_ONLY="true"', 'line 2: Write it as NAME=value'],
    ['OBS_WS_PASSWORD=“secret”', 'line 2: Use straight quotes'],
    ['OBS_WS_URL="here\nOBS_WS_PASSWORD="secret"', 'OBS_WS_URL lacks its closing quote'],
  ])('name the slip in %j', (line, message) => {
    expect(() => settingsFrom(`# Mine\n${line}`)).toThrow(message);
  });

  it('name the variable of a bad value', () => {
    const settings = settingsFrom('N=1.5\nF=maybe\nU=ftp://host');
    expect(() => settings.integer('N', 1, { min: 1, max: 9 })).toThrow(
      'N must be a whole number from 1 to 9',
    );
    expect(() => settings.flag('F', true)).toThrow('F must be true or false');
    expect(() => settings.url('U', ['ws'])).toThrow('U must be an address that starts with ws://');
  });
});
