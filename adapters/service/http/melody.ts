// The model voice's pitch and word times. The scorer finds them, just as it finds the learner's that they lie beside.
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { coded } from '../../../core/language/types.js';
import type { Scored } from '../../../core/result.js';
import { VOICE_SAMPLE_RATE, type Speech } from '../../../core/speech.js';
import { encodeWav } from '../../engine/audio/wav.js';
import { checked, HttpError } from './errors.js';
import { countUse } from './limits.js';
import { speakFor, speechQuery, type Speaking } from './speech.js';

type Melody = Pick<Scored, 'words' | 'pitch'>;

const MOST_CHARACTERS = 600;
const NEW_MELODIES_A_MINUTE = 30;
const NO_MELODY = coded('pages.error.no-melody');

/** In memory alone, like the speech itself, since a text may be a learner's own. */
const melodies = new LRUCache<string, Melody>({ max: 500 });

async function measure(service: Speaking, response: Response, who: string, speech: Speech): Promise<Melody> {
  const { limits, models, pool, scratch } = service;
  await countUse(limits, response, { key: `melody:${who}`, most: NEW_MELODIES_A_MINUTE });
  const wav = encodeWav(await speakFor(service, response, who, speech), VOICE_SAMPLE_RATE);
  const model = await models.byId(models.current.id);
  const { text, reference } = speech;
  const result = await scratch.lend(wav, (audio) => pool.run('assess', { text, reference, audio, model }));
  if (result.status !== 'scored') throw new HttpError(422, 'no-melody', NO_MELODY);
  return { words: result.words, pitch: result.pitch };
}

/** Answers `?text=…&voice=…` for one sentence. */
export async function sendMelody(service: Speaking, request: Request, response: Response, who: string): Promise<void> {
  const speech = checked(speechQuery, request.query);
  if (speech.text.length > MOST_CHARACTERS) throw new HttpError(400, 'limit', NO_MELODY);
  const key = JSON.stringify(speech);
  const melody = melodies.get(key) ?? await measure(service, response, who, speech);
  melodies.set(key, melody);
  response.json(melody);
}
