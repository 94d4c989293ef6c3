// The model voice's pitch and word times. The scorer finds them, just as it finds the learner's that they lie beside.
import type { Request, Response } from 'express';
import { z } from 'zod';
import { MINUTE_MS } from '../../../core/durations.js';
import { TUNE_VOICE, type Melody } from '../../../core/feedback/tune.js';
import { coded } from '../../../core/language/types.js';
import { REFERENCES } from '../../../core/reference.js';
import { VOICE_SAMPLE_RATE } from '../../../core/speech.js';
import { questionIn } from '../../../core/transcript/question.js';
import { encodeWav } from '../../engine/audio/wav.js';
import type { TakeRow } from '../takes/schema.js';
import { takeId, takeView, type Takes } from '../takes/takes.js';
import { checked, HttpError } from './errors.js';
import { countUse } from './limits.js';
import { speakFor, type Speaking } from './speech.js';
import { promptText } from './uploads.js';

/** All melodies take their turns in the queue as one person's practice, so that they hold up no class. */
const OWNER = 'melody';
/** Long enough for a class to share it, and no longer, since the text may be a learner's own. */
const KEEP_MS = 10 * MINUTE_MS;
const MOST_CHARACTERS = 600;
const NEW_MELODIES_A_MINUTE = 30;
const NO_MELODY = coded('pages.error.no-melody');

const melodyQuery = z.object({ text: promptText, reference: z.enum(REFERENCES).default('us') });

function melodyIn(take: TakeRow): Melody | null {
  const { result } = takeView(take);
  if (result && result.status !== 'scored') throw new HttpError(422, 'no-melody', NO_MELODY);
  return result && { words: result.words, pitch: result.pitch };
}

/** Answers `?text=…&reference=gb` for one sentence: with null, until a worker has scored the voice's take of it. */
export async function sendMelody(
  service: Speaking & { takes: Takes }, request: Request, response: Response, who: string,
): Promise<void> {
  const { limits, models, takes } = service;
  const asked = checked(melodyQuery, request.query);
  // A question's take would be scored as free speech.
  if (asked.text.length > MOST_CHARACTERS || questionIn(asked.text)) throw new HttpError(400, 'limit', NO_MELODY);
  const take = { ...asked, owner: OWNER, item: 0, model: models.current.id, uploadId: TUNE_VOICE };

  async function record(): Promise<TakeRow> {
    await countUse(limits, response, { key: `melody:${who}`, most: NEW_MELODIES_A_MINUTE });
    const samples = await speakFor(service, response, who, { ...asked, voice: TUNE_VOICE });
    return takes.receive({ ...take, bytes: encodeWav(samples, VOICE_SAMPLE_RATE), keepMs: KEEP_MS });
  }
  response.json(melodyIn(await takes.find(takeId(take)) ?? await record()));
}
