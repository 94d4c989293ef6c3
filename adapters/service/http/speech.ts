import type { Request, Response } from 'express';
import { z } from 'zod';
import { AccentorError } from '../../../core/errors.js';
import { coded } from '../../../core/language/types.js';
import { REFERENCES } from '../../../core/reference.js';
import { VOICE_SAMPLE_RATE, VOICES, type Speech } from '../../../core/speech.js';
import { encodeWav } from '../../engine/audio/wav.js';
import { VoiceBusy } from '../../engine/voice/voice.js';
import type { Service } from '../service.js';
import { checked, HttpError } from './errors.js';
import { countUse } from './limits.js';
import { promptText } from './uploads.js';

/** Any part's service will do, whatever tables its database has. */
export type Speaking = Omit<Service, 'db'>;

/** Only speech that has to be made counts. A classroom may share one address. */
const NEW_SPEECHES_A_MINUTE = 60;

const speechQuery: z.ZodType<Speech> = z.object({
  text: promptText,
  word: z.coerce.number().int().min(0).optional(),
  voice: z.enum(VOICES).optional(),
  slow: z.stringbool().optional(),
  reference: z.enum(REFERENCES).optional(),
});

/** Says `speech` for a request, within the allowance of `who`. It stops if they leave. */
export async function speakFor(service: Speaking, response: Response, who: string, speech: Speech):
Promise<Float32Array> {
  const left = new AbortController();
  response.on('close', () => left.abort(new HttpError(400, 'left', 'The request was given up.')));
  const allowance = { key: `speech:${who}`, most: NEW_SPEECHES_A_MINUTE };
  const beforeWork = (): Promise<void> => countUse(service.limits, response, allowance);
  return service.voice.speak(speech, { who, beforeWork, signal: left.signal }).catch((error: unknown) => {
    if (error instanceof VoiceBusy) throw new HttpError(503, 'voice-busy', coded('pages.error.voice-busy'));
    if (!(error instanceof AccentorError) || ['text', 'limit'].includes(error.code)) throw error;
    service.log.warn(`${error.message} "accentor doctor" says what to do`);
    throw new HttpError(503, 'no-voice', coded('pages.error.no-voice'));
  });
}

/** Answers `?text=…&word=2&voice=man&slow=true&reference=gb` with a WAV. */
export async function sendSpeech(service: Speaking, request: Request, response: Response, who: string): Promise<void> {
  const samples = await speakFor(service, response, who, checked(speechQuery, request.query));
  response.type('audio/wav').send(encodeWav(samples, VOICE_SAMPLE_RATE));
}
