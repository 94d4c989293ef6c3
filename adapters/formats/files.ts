import { access, constants, readFile, stat } from 'node:fs/promises';
import { AccentorError, type ErrorCode } from '../../core/errors.js';
import { megabytes, sizeOfFile } from '../../core/files.js';

/** Reads UTF-8, with or without a byte order mark. Anything else is refused: a misread letter changes a prompt. */
export async function readText(path: string, code: ErrorCode, noun: string, maxBytes: number): Promise<string> {
  const size = await sizeOfFile(access(path, constants.R_OK).then(() => stat(path)), code, `${noun} ${path}`);
  if (size > maxBytes) {
    const message = `The ${noun} ${path} is ${megabytes(size)}, over the limit of ${megabytes(maxBytes)}. Split it.`;
    throw new AccentorError(code, message);
  }
  const bytes = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `The ${noun} ${path} is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").`;
    throw new AccentorError(code, message, { cause });
  }
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\n|\r/);
