import { access, constants, readFile, stat } from 'node:fs/promises';
import { AccentorError, type ErrorCode } from '../../core/errors.js';

export const MEGABYTE = 2 ** 20;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`;

/** The size in bytes of a file that a user named. `noun` says what it was meant to be, for the error. */
export async function readableFileSize(path: string, code: ErrorCode, noun: string): Promise<number> {
  const stats = await access(path, constants.R_OK).then(() => stat(path)).catch((cause: NodeJS.ErrnoException) => {
    const forbidden = cause.code === 'EACCES' || cause.code === 'EPERM';
    const fault = forbidden ? 'cannot be read: permission denied' : 'was not found';
    throw new AccentorError(code, `The ${noun} ${path} ${fault}.`, { cause });
  });
  if (stats.isFile()) return stats.size;
  const kind = stats.isDirectory() ? 'a folder' : 'a pipe or a device';
  throw new AccentorError(code, `The ${noun} ${path} is ${kind}, not a file.`);
}

/** Reads UTF-8, with or without a byte order mark. Anything else is refused: a misread letter changes a prompt. */
export async function readText(path: string, code: ErrorCode, noun: string, maxBytes: number): Promise<string> {
  const size = await readableFileSize(path, code, noun);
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
