import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { AccentorError } from '../../../core/errors.js';
import type { Judges } from '../../../core/model.js';
import { misfitOf } from '../../../core/offered.js';
import { packageFile } from '../package-files.js';
import { earlierJudgesSchema, migrated, wasBundled } from './migration.js';
import {
  acousticSchema,
  encodeFloats,
  judgesSchema,
  manifestSchema,
  MODEL_FORMAT,
  sensesOf,
  type AcousticParameters,
} from './schemas.js';

export interface StoredModel {
  name: string;
  acoustic: AcousticParameters;
  /** The neural head's weights. */
  head?: Uint8Array;
  judges: Judges;
}

const MANIFEST = 'model.json';
const CARD = 'MODEL_CARD.md';

export const sha256 = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');

export const isModelFolder = (dir: string): boolean => existsSync(join(dir, MANIFEST));

export interface ReadModel extends StoredModel {
  /** Its name and a digest of its files. */
  id: string;
  /** What its results name, so that equal names score alike. It is `id`, unless the model was migrated. */
  scoredAs: string;
}

const idOf = (name: string, digests: string[]): string => `${name}-${sha256(digests.sort().join()).slice(0, 8)}`;

/** Reads and checks a model. */
export async function readModel(dir: string): Promise<ReadModel> {
  const damaged = (file: string, fault: string, cause?: unknown): AccentorError =>
    new AccentorError('model', `The model in ${dir} is damaged: ${file} ${fault}. Install or train it again.`, {
      cause,
    });
  const read = (file: string): Promise<Buffer> => readFile(join(dir, file)).catch((cause: unknown) => {
    throw damaged(file, 'cannot be read', cause);
  });
  const parse = <T>(file: string, bytes: Buffer, schema: z.ZodType<T>): T => {
    try {
      return schema.parse(JSON.parse(bytes.toString()));
    } catch (cause) {
      throw damaged(file, 'does not have the expected contents', cause);
    }
  };

  const manifest = await read(MANIFEST);
  const { format } = parse(MANIFEST, manifest, z.object({ format: z.int() }));
  if (format > MODEL_FORMAT) {
    throw new AccentorError(
      'model',
      `The model in ${dir} has format ${format}, and this release reads up to ${MODEL_FORMAT}. Upgrade Accentor.`,
    );
  }
  const { name, files } = parse(MANIFEST, manifest, manifestSchema);
  const checked = async (file: keyof typeof files): Promise<Buffer> => {
    const bytes = await read(file);
    if (sha256(bytes) !== files[file]) throw damaged(file, 'does not match its checksum');
    return bytes;
  };
  const acoustic = parse('acoustic.json', await checked('acoustic.json'), acousticSchema);
  const id = idOf(name, Object.values(files));
  if (format < MODEL_FORMAT) {
    const judges = parse('judges.json', await checked('judges.json'), earlierJudgesSchema);
    const bundled = await readModel(packageFile('models', acoustic.kind === 'gmm' ? 'classic' : 'neural'));
    if (wasBundled(id)) return { ...bundled, id };
    return { ...migrated({ name, acoustic, judges }, bundled), id, scoredAs: idOf(name, [id, bundled.id]) };
  }
  const judges = parse('judges.json', await checked('judges.json'), judgesSchema);
  const misfit = misfitOf(judges, sensesOf(acoustic));
  if (misfit)
    throw new AccentorError('model',
      `The model in ${dir} cannot be used: ${misfit}. Upgrade Accentor, or train it again.`);
  const head = acoustic.kind === 'neural' ? await checked('head.safetensors') : undefined;
  return { id, scoredAs: id, name, acoustic, head, judges };
}

/** Refuses, before a long training run, a folder that holds anything but an earlier model. */
export async function checkModelDestination(dir: string): Promise<void> {
  const entries = await mkdir(dirname(resolve(dir)), { recursive: true })
    .then(() => readdir(dir))
    .catch((cause: NodeJS.ErrnoException) => {
      if (cause.code === 'ENOENT') return [];
      throw new AccentorError('usage', `A model cannot be written to ${dir}: ${cause.message}`, { cause });
    });
  const ours = [MANIFEST, CARD, ...manifestSchema.shape.files.keyType.options];
  const other = entries.find((entry) => !ours.includes(entry));
  if (other)
    throw new AccentorError('usage', `${dir} holds other files, such as ${other}. Choose a new or empty folder.`);
}

/** The earlier model in `dir`, if any, stays whole until the new one is. */
export async function writeModel(
  dir: string,
  { name, acoustic, head, judges }: StoredModel,
  card: string,
): Promise<void> {
  await checkModelDestination(dir);
  const contents = Object.entries({
    'acoustic.json': JSON.stringify(acoustic, encodeFloats),
    'judges.json': JSON.stringify(judges, encodeFloats),
    ...(head && { 'head.safetensors': head }),
  });
  const files = Object.fromEntries(contents.map(([file, content]) => [file, sha256(content)]));
  const manifest = `${JSON.stringify({ format: MODEL_FORMAT, name, files }, null, 2)}\n`;

  const [draft, earlier] = ['new', 'old'].map((age) => `${resolve(dir)}.${process.pid}.${age}`);
  await mkdir(draft);
  for (const [file, content] of [...contents, [MANIFEST, manifest], [CARD, card]] as const)
    await writeFile(join(draft, file), content);
  // Training that went wrong, and left numbers that are not finite, stops here.
  await readModel(draft);
  if (existsSync(dir)) await rename(dir, earlier);
  await rename(draft, dir);
  await rm(earlier, { recursive: true, force: true });
}
