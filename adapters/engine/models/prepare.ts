import { resolve } from 'node:path';
import { gmmModel } from '../../../core/acoustic/gmm.js';
import type { Model } from '../../../core/model.js';
import { AccentorError } from '../../../core/errors.js';
import { ensureEncoder, type EncoderOptions } from '../neural/encoder-cache.js';
import { packageFile } from '../package-files.js';
import { isModelFolder, readModel } from './folder.js';
import type { AcousticParameters } from './schemas.js';

export const BUNDLED_MODELS = ['neural', 'classic'];
export const DEFAULT_MODEL = 'neural';

/** A model that was checked and has all its files on this machine. Plain data, so it can be sent to a worker. */
export interface PreparedModel {
  id: string;
  dir: string;
  encoderFile?: string;
}

export interface ModelOptions extends EncoderOptions {
  /** A bundled model's name or a model folder. Without it, the best bundled model that can be had. */
  model?: string;
  /** Told when the default model cannot be had and `classic` is used in its place. */
  onNotice?: (message: string) => void;
}

/** Finds and checks a model's own files, and fetches nothing. */
export async function findModel(model = DEFAULT_MODEL):
Promise<{ id: string; dir: string; acoustic: AcousticParameters }> {
  const dir = BUNDLED_MODELS.includes(model.toLowerCase())
    ? packageFile('models', model.toLowerCase())
    : resolve(model);
  if (!isModelFolder(dir)) {
    throw new AccentorError(
      'model',
      `There is no model "${model}". Name ${BUNDLED_MODELS.join(' or ')}, or a folder made by "accentor train".`,
    );
  }
  const { id, acoustic } = await readModel(dir);
  return { id, dir, acoustic };
}

async function prepareNamed(model: string, options: EncoderOptions): Promise<PreparedModel> {
  const { id, dir, acoustic } = await findModel(model);
  return acoustic.kind === 'neural'
    ? { id, dir, encoderFile: await ensureEncoder(acoustic.taps, options) }
    : { id, dir };
}

/** Finds and checks a model, fetching its encoder if need be. A model that was named is never swapped for another. */
export async function prepareModel({ model, onNotice, ...options }: ModelOptions = {}): Promise<PreparedModel> {
  if (model !== undefined) return prepareNamed(model, options);
  return prepareNamed(DEFAULT_MODEL, options).catch((error: unknown) => {
    if (!(error instanceof AccentorError && error.code === 'download')) throw error;
    onNotice?.(`${error.message} Using the bundled model "classic", which misses more errors.`);
    return prepareNamed('classic', options);
  });
}

/** Loads a prepared model into this process. */
export async function openModel({ id, dir, encoderFile }: PreparedModel, threads = 1): Promise<Model> {
  const stored = await readModel(dir);
  if (stored.id !== id)
    throw new AccentorError('model', `The model in ${dir} is no longer ${id}. Start again to use the new one.`);
  const { acoustic, head, judges, scoredAs } = stored;
  if (acoustic.kind === 'gmm') return { id: scoredAs, ...judges, acoustic: gmmModel(acoustic) };
  // Imported here so that `classic` works where ONNX Runtime has no build.
  const { openEncoder, withHead } = await import('../neural/runtime.js');
  const encode = await openEncoder(encoderFile!, threads);
  return { id: scoredAs, ...judges, acoustic: await withHead(encode, head!, acoustic.stay) };
}
