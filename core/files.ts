// How sizes and unusable files are put to a user, wherever a file is opened.
import { AccentorError, type ErrorCode } from './errors.js';

export const MEGABYTE = 2 ** 20;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`;

interface Found {
  size: number;
  isFile(): boolean;
  isDirectory(): boolean;
}

/** The size in bytes of a file that a user named, given the look-up of it. `name` is such as "recording a.wav". */
export async function sizeOfFile(lookUp: Promise<Found>, code: ErrorCode, name: string): Promise<number> {
  const found = await lookUp.catch((cause: { code?: string }) => {
    const forbidden = cause.code === 'EACCES' || cause.code === 'EPERM';
    const fault = forbidden ? 'cannot be read: permission denied' : 'was not found';
    throw new AccentorError(code, `The ${name} ${fault}.`, { cause });
  });
  if (found.isFile()) return found.size;
  const kind = found.isDirectory() ? 'a folder' : 'a pipe or a device';
  throw new AccentorError(code, `The ${name} is ${kind}, not a file.`);
}
