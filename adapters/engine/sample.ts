import { packageFile } from './package-files.js';

export const SAMPLE = { file: packageFile('samples/synthetic-think.ogg'), text: 'Think of three things.' };
