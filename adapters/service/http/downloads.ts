import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { type NamedFiles, zipped } from '../../formats/zip.js';
import type { Logger } from '../log.js';

/** A failure cuts the connection, so that part is never taken for the whole. */
export const sendZip = (response: Response, name: string, files: NamedFiles, log: Logger): Promise<void> =>
  pipeline(zipped(files), response.attachment(name))
    .catch((err: unknown) => log.warn({ err }, 'A download was cut short'));
