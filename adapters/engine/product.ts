import { readFileSync } from 'node:fs';
import { packageFile } from './package-files.js';

export const { version: VERSION, description: DESCRIPTION } =
  JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string; description: string };

export const USER_AGENT = `Accentor/${VERSION}`;
