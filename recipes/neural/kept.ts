import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeWhole } from './clips.js';

/** A step's result, made once and then read from WORK. */
export async function kept<T>(work: string, name: string, make: () => T | Promise<T>): Promise<T> {
  const file = join(work, 'kept', encodeURIComponent(name));
  if (!existsSync(file)) writeWhole(file, serialize(await make()));
  return deserialize(readFileSync(file)) as T;
}
