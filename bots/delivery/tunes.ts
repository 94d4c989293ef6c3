// The learner's tune beside the model's, which has to be spoken and scored first.
import { encodeWav } from '../../adapters/engine/audio/wav.js';
import { renderTune } from '../../adapters/render/tune.js';
import { TUNE_VOICE } from '../../core/feedback/tune.js';
import type { Assessment } from '../../core/result.js';
import { VOICE_SAMPLE_RATE, type Speech } from '../../core/speech.js';
import type { Bot } from '../bot.js';
import { speakFor } from './clips.js';
import type { Picture } from './message.js';

async function readingByModel(bot: Bot, learner: string, { text, reference }: Speech): Promise<Assessment> {
  const { models, pool, scratch } = bot;
  const wav = encodeWav(await speakFor(bot, learner, { text, reference, voice: TUNE_VOICE }), VOICE_SAMPLE_RATE);
  const model = await models.byId(models.current.id);
  return scratch.lend(wav, (audio) => pool.run('assess', { text, reference, audio, model }));
}

/** Where the model's cannot be had, the learner's tune stays alone. */
export async function withModelTune(bot: Bot, learner: string, { beside, ...alone }: Picture): Promise<Picture> {
  if (!beside) return alone;
  const { speech, own, phrase, alt } = beside;
  const model = await readingByModel(bot, learner, speech)
    .catch((err: unknown) => void bot.log.warn({ err }, "The model's tune could not be measured"));
  // The model says the phrase alone, without its optional words.
  const said = own.words.slice(phrase[0], phrase[1] + 1).filter(({ optional }) => !optional);
  if (model?.status !== 'scored' || model.words.length !== said.length) return alone;
  const words = own.words.map((word) => model.words[said.indexOf(word)] ?? { ...word, start: 0, end: 0 });
  return { ...alone, alt, svg: renderTune(own, { phrase, model: { words, pitch: model.pitch } }) };
}
