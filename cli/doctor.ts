import { randomUUID } from 'node:crypto';
import colours from 'picocolors';
import { assessRecording } from '../adapters/engine/assess-recording.js';
import { decodeAudio } from '../adapters/engine/audio/decode.js';
import { DEFAULT_MODEL, openModel } from '../adapters/engine/models/prepare.js';
import { openTranscriber } from '../adapters/engine/recogniser/open.js';
import { ModelVoice } from '../adapters/engine/voice/voice.js';
import { memoryFor, thisMachine, type Load } from '../adapters/engine/workers/sizing.js';
import { printable } from '../adapters/render/terminal.js';
import { SAMPLE } from '../adapters/engine/sample.js';
import type { Database } from '../adapters/service/storage/schema.js';
import { AccentorError } from '../core/errors.js';
import { prepareSignal } from '../core/features/signal.js';
import { reasonOf } from '../core/feedback/messages/recording.js';
import { english } from '../core/language/languages.js';
import { sum } from '../core/math/statistics.js';
import { ACCENTS } from '../core/reference.js';
import { VOICES } from '../core/speech.js';
import { checkPlatform, checkPublicAddress } from '../lti/checks.js';
import { withInstallation } from './installation.js';
import { modelFromFlags, recogniserFromFlags, voiceDownloadReporter, type ModelFlags } from './options.js';
import { openRecordings } from './storage.js';
import type { StorageConfig } from './storage-settings.js';

async function report(subject: string, check: () => Promise<string>, isNeeded = true): Promise<void> {
  const [mark, finding] = await check().then((found) => [colours.green('ok '), found], (error: Error) => {
    if (!isNeeded) return [colours.yellow('-- '), `${error.message} Scoring works without it.`];
    process.exitCode = 1;
    return [colours.red('FIX'), error.message];
  });
  process.stdout.write(`${mark}  ${`${subject}: ${finding}`.split('\n').map(printable).join('\n     ')}\n`);
}

/** By name, since a service never settles for another model. */
async function checkModel({ model: name = DEFAULT_MODEL, encoder }: ModelFlags, samples?: Float32Array):
Promise<string> {
  const model = await modelFromFlags({ model: name, encoder }).then(openModel, (cause: unknown) => {
    if (!(cause instanceof AccentorError && cause.code === 'download')) throw cause;
    throw new Error(`${cause.message} Until "${name}" has it, recordings are kept and not scored.\n`
      + 'Let this machine reach the hub, or set ACCENTOR_ENCODER to a folder that holds the encoder.', { cause });
  });
  if (!samples) return `${model.id} loads.`;
  const result = await assessRecording(samples, { text: SAMPLE.text }, model);
  if (result.status === 'scored') return `${model.id} scores the sample.`;
  throw new Error(`${model.id} does not score the sample: ${english(reasonOf(result))} Check ACCENTOR_MODEL.`);
}

async function checkRecogniser(flags: ModelFlags, samples?: Float32Array): Promise<string> {
  const transcribe = await recogniserFromFlags(flags).then(openTranscriber).catch((cause: Error) => {
    throw new Error(`${cause.message} Until it can be had, answers to questions are kept and not scored.\n`
      + 'Let this machine reach the hub, or set ACCENTOR_ENCODER, or ACCENTOR_FREE_SPEECH=false.', { cause });
  });
  if (!samples) return 'It loads.';
  const words = (await transcribe(prepareSignal(samples))).flatMap((passage) => passage.words);
  if (words.length > 0) return 'It hears the sample.';
  throw new Error('It hears no words in the sample. Delete its files from the cache, and run this again.');
}

async function checkVoice(voicesDir?: string): Promise<string> {
  const modelVoice = new ModelVoice({ voicesDir, onDownload: voiceDownloadReporter() });
  try {
    for (const reference of ACCENTS) {
      for (const voice of VOICES) await modelVoice.speak({ text: 'Hello', voice, reference });
    }
    return "The woman's and the man's both speak, in American and British English.";
  } finally {
    modelVoice.close();
  }
}

async function checkMemory(load: Load): Promise<string> {
  const inGigabytes = (megabytes: number): string => `${(megabytes / 1_024).toFixed(1)} GB`;
  const parts = memoryFor(load).filter(([, megabytes]) => megabytes > 0);
  const [needed, { megabytes: had }] = [sum(parts.map(([, megabytes]) => megabytes)), thisMachine()];
  const finding = `At most ${inGigabytes(needed)} of this machine's ${inGigabytes(had)}: `
    + `${parts.map(([what, megabytes]) => `${what} ${inGigabytes(megabytes)}`).join(', ')}.`;
  if (needed <= had) return finding;
  throw new Error(`${finding}\nAdd memory, lower ACCENTOR_WORKERS or ACCENTOR_LONG_WORKERS, `
    + 'or set ACCENTOR_FREE_SPEECH=false or ACCENTOR_VOICES=off.');
}

async function checkRecordings(config: StorageConfig, db: Database): Promise<string> {
  const [recordings, id] = [await openRecordings(config, db), `.check-${randomUUID()}`];
  await recordings.save(id, Buffer.from('check'));
  await recordings.remove(id);
  return 'They can be stored and deleted.';
}

export const doctor = (): Promise<void> => withInstallation(async ({ config, db, url }) => {
  let samples: Float32Array | undefined;
  await report('Data folder', async () => config.dataDir);
  await report('Database', async () => (config.databaseUrl ? 'PostgreSQL' : 'SQLite'));
  await report('Recordings', () => checkRecordings(config, db as unknown as Database));
  await report('Memory', () => checkMemory(config));
  await report('ffmpeg', async () => {
    samples = await decodeAudio(SAMPLE.file);
    return 'It reads the sample.';
  });
  await report('Model', () => checkModel(config, samples));
  await report('Recogniser', async () =>
    (config.freeSpeech ? checkRecogniser(config, samples) : 'Free speech is turned off by ACCENTOR_FREE_SPEECH.'));
  await report('Model voice', () => checkVoice(config.voices), false);

  const platforms = await db.selectFrom('lti_platforms').selectAll().where('enabled', '=', 1).orderBy('name').execute();
  await report('Public address', async () => {
    if (config.publicUrl || (config.development && platforms.length > 0))
      return checkPublicAddress(db, url, config.development);
    if (platforms.length > 0) throw new Error('No LMS can reach the tool. Set ACCENTOR_PUBLIC_URL.');
    return 'None is set, which suits practice on this machine. An LMS needs ACCENTOR_PUBLIC_URL.';
  });
  for (const platform of platforms) {
    await report(`Platform ${platform.id} (${platform.name})`, () => checkPlatform(db, platform, config.development));
  }
});
