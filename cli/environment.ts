// A setting that is lost in silence can keep audio for a year, or start a new database. So none is passed over.
// Messages show names and line numbers, never values: they may be secret.
import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { closest, distance } from 'fastest-levenshtein';
import { readText, splitLines } from '../adapters/formats/files.js';
import type { Environment } from '../adapters/service/settings.js';
import { AccentorError } from '../core/errors.js';
import { MEGABYTE } from '../core/files.js';
import { SETTING_NAMES } from './setting-names.js';

const PREFIX = 'ACCENTOR_';
/** As in ACENTOR_PORT. */
const MOST_SLIPS = 2;

function misspellings(names: string[], where: string): string[] {
  return names.filter((name) => !SETTING_NAMES.includes(name)).flatMap((name) => {
    const upper = name.toUpperCase();
    const nearest = closest(upper, SETTING_NAMES);
    const isOurs = upper.startsWith(PREFIX) || distance(upper, nearest) <= MOST_SLIPS;
    return isOurs ? [`${name}, in ${where}, is not one of Accentor's settings. Did you mean ${nearest}?`] : [];
  });
}

/** The parser skips what it cannot read, such as a missing "=", and lets an open quote run on over later lines. */
function skippedLines(text: string, parsed: Environment): string[] {
  return splitLines(text).flatMap((line, index) => {
    const alone = Object.keys(parse(line));
    const isRead = alone.length > 0 ? alone.every((name) => name in parsed) : /^\s*#/.test(line);
    return isRead || !/\bACCENTOR_/i.test(line) ? []
      : [`Line ${index + 1} of .env cannot be read. Write it as NAME=value, and close any quotes above it.`];
  });
}

/** Adds to `environment` what `file` sets and it does not. Refuses a name or a line that would have no effect. */
export async function loadEnvironment(file = '.env', environment: Environment = process.env): Promise<Environment> {
  const text = existsSync(file) ? await readText(file, 'setup', 'settings file', MEGABYTE) : '';
  const parsed = parse(text);
  const faults = [
    ...misspellings(Object.keys(environment), 'the environment'),
    ...misspellings(Object.keys(parsed), '.env'),
    ...skippedLines(text, parsed),
  ];
  if (faults.length > 0) throw new AccentorError('setup', faults.join('\n'));
  for (const [name, value] of Object.entries(parsed)) environment[name] ??= value;
  return environment;
}
