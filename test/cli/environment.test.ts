import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../adapters/engine/package-files.js';
import { readConfig } from '../../cli/config.js';
import { loadEnvironment } from '../../cli/environment.js';
import { SETTING_NAMES } from '../../cli/setting-names.js';
import { accentor } from '../helpers/cli.js';
import { tempFile } from '../helpers/temp.js';

const DAYS = 'ACCENTOR_KEEP_AUDIO_DAYS';
const load = (content: string | Uint8Array, environment = {}) =>
  loadEnvironment(tempFile('.env', content), environment);

describe('.env', () => {
  it.each<[string, string | Uint8Array]>([
    ['a byte order mark', `\uFEFF${DAYS}=30\r\nACCENTOR_PORT=80\r\n`],
    ['a line of blanks', `ACCENTOR_PORT=80\n  \t\n${DAYS}=30`],
    ['an indented comment', `ACCENTOR_PORT=80\n  # it's our policy\n${DAYS}=30`],
    ['a setting commented out', `# ${DAYS}=7\n${DAYS}=30 # a month\nACCENTOR_PORT=80`],
    ['export, spaces and quotes', `export ${DAYS} = "30"\n\tACCENTOR_PORT='80'`],
    ['old Mac line ends', `${DAYS}=30\rACCENTOR_PORT=80\r`],
    ["PowerShell's UTF-16", Buffer.from(`\uFEFF${DAYS}=30\r\nACCENTOR_PORT=80\r\n`, 'utf16le')],
    ['a comment in Windows-1252', Buffer.from(`# durée\n${DAYS}=30\nACCENTOR_PORT=80`, 'latin1')],
  ])('loses nothing to %s', async (_, content) => {
    expect(readConfig(await load(content))).toMatchObject({ keepAudioDays: 30, port: 80 });
  });

  it("gives way to the environment, and passes on other programs' variables", async () => {
    expect(await load(`${DAYS}=30\nPGPASSWORD="a#b"`, { [DAYS]: '7' })).toEqual({ [DAYS]: '7', PGPASSWORD: 'a#b' });
  });

  it.each([
    ['ACCENTOR_KEEP_AUDIO_DAY', DAYS], ['accentor_keep_audio_days', DAYS], ['ACENTOR_KEEP_AUDIO_DAYS', DAYS],
    ['ACCENTOR-PORT', 'ACCENTOR_PORT'], ['ACCENTOR_DATABASE_URI', 'ACCENTOR_DATABASE_URL'],
  ])('refuses %s, naming %s', async (name, meant) => {
    const message = (where: string) => new RegExp(`^${name}, in ${where},[^=]*Did you mean ${meant}\\?$`);
    await expect(load(`${name}=30`)).rejects.toThrow(message('.env'));
    await expect(load('', { [name]: '30' })).rejects.toThrow(message('the environment'));
  });

  it.each([`${DAYS} 30`, `set ${DAYS}=30`, `$env:${DAYS}=30`, `"${DAYS}=30"`, `${DAYS}=30\nOTHER=x'`])(
    'names a line that the parser would skip (%#)', async (line) => {
      await expect(load(`NOTE='open\n${line}`)).rejects.toThrow(/^Line 2 of .env cannot be read/);
    });
});

it('a misspelt name stops a command before it opens any data', async () => {
  expect(await accentor(['serve'], { ACCENTOR_DATABSE_URL: 'postgres://me:secret@localhost/db' }))
    .toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^:]*Did you mean ACCENTOR_DATABASE_URL\?\n$/) });
});

it('the known names are those that the source reads', () => {
  const sources = ['adapters', 'bots', 'cli', 'lti'].flatMap((folder) =>
    readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('setting-names.ts'));
  const read = sources.flatMap((file) => readFileSync(packageFile(file), 'utf8').match(/ACCENTOR_\w*[A-Z]\b/g) ?? []);
  const ofTests = ['ACCENTOR_TEST_CORPORA', 'ACCENTOR_TEST_DATABASE'];
  expect([...new Set([...read, ...ofTests])].sort()).toEqual(SETTING_NAMES.toSorted());
});
