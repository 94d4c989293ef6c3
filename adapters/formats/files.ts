import { access, constants, readFile, stat } from 'node:fs/promises';
import { AccentorError, type ErrorCode } from '../../core/errors.js';
import { megabytes, sizeOfFile } from '../../core/files.js';
import { decodeText } from './text.js';

/** A file that a user named. `noun` says what it was meant to be, for the error. */
export async function readBytes(path: string, code: ErrorCode, noun: string, maxBytes: number): Promise<Buffer> {
  const size = await sizeOfFile(access(path, constants.R_OK).then(() => stat(path)), code, `${noun} ${path}`);
  if (size <= maxBytes) return readFile(path);
  const message = `The ${noun} ${path} is ${megabytes(size)}, over the limit of ${megabytes(maxBytes)}. Split it.`;
  throw new AccentorError(code, message);
}

export const readText = async (path: string, code: ErrorCode, noun: string, maxBytes: number): Promise<string> =>
  decodeText(await readBytes(path, code, noun, maxBytes));

export const splitLines = (text: string): string[] => text.split(/\r\n|\n|\r/);
