import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * UTF-8, UTF-16 with its byte order mark, or Windows-1252. A statistical detector is no use on a short list of words:
 * chardet takes "mañana" for Polish.
 */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
