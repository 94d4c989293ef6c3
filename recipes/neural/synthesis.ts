// Has a synthetic voice read sentences and word lists in which some words hold a wrong sound.
import { execFileSync } from 'node:child_process';
import { VOICE_SAMPLE_RATE, type Synthesise } from '../../adapters/engine/voice/kokoro.js';
import { joinSamples } from '../../adapters/engine/voice/voice.js';
import { SAMPLE_RATE } from '../../core/limits.js';
import { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import type { Accent } from '../../core/reference.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { PromptWord } from '../../core/text/types.js';
import type { CorpusWord, Utterance } from '../../core/training/corpus.js';
import { accentedWord, drawHabits } from './accents.js';
import { loneWords } from './lone-words.js';
import { drawMistake, madeWord } from './mistakes.js';

export interface Made {
  utterance: Utterance;
  samples: Float32Array;
}

export type Reader = (voice: string, clip: number) => Promise<Made>;

export interface Script extends Pick<Utterance, 'text' | 'words'> {
  breaths: string[][];
}

/** Kept from training, so that a benchmark has voices that the model never heard. */
export const UNHEARD_VOICES = ['af_heart', 'am_michael', 'af_kore', 'am_fenrir'];
const AMERICAN_VOICES = [
  'af_alloy', 'af_aoede', 'af_bella', 'af_jessica', 'af_nova', 'af_river', 'af_sarah', 'af_sky',
  'am_adam', 'am_echo', 'am_eric', 'am_liam', 'am_onyx', 'am_puck', 'am_santa',
];
export const BRITISH_VOICES = ['bf_alice', 'bf_isabella', 'bm_daniel', 'bm_lewis'];
const OTHER_VOICES = [
  'ef_dora', 'em_alex', 'em_santa', 'if_sara', 'im_nicola', 'pf_dora', 'pm_alex', 'pm_santa', 'ff_siwis', 'hf_alpha',
  'hf_beta', 'hm_omega', 'hm_psi', 'jf_alpha', 'jf_tebukuro', 'jm_kumo', 'zf_xiaoxiao', 'zm_yunxi',
  ...BRITISH_VOICES,
];
export const TRAINING_VOICES = [...AMERICAN_VOICES, ...OTHER_VOICES];

/** The other voices read only sentences, which are longer. */
export const clipsOf = (voice: string): number => (OTHER_VOICES.includes(voice) ? 14 : 48);

const MISTAKEN_SHARE = 0.65;
/** Of this many clips by an American voice, one has an accent, one has mistakes, and the rest are words said alone. */
const ROUND_OF_CLIPS = 6;
const SENTENCE_WORDS = 14;
const SPEEDS = [0.7, 0.8, 0.9, 1, 1, 1.1];
const CODECS = [['libopus', '16k', 'ogg'], ['libopus', '24k', 'ogg'], ['libopus', '32k', 'ogg'], ['flac', '0', 'flac']];

/** Speech reaches Accentor through a codec, as the corpora did. Neither of these moves it in time. */
function throughCodec(samples: Float32Array, [codec, bitrate, format]: string[]): Float32Array {
  const run = (input: Uint8Array, flags: string): Buffer =>
    execFileSync('ffmpeg', `-v error ${flags} -`.split(' '), { input, maxBuffer: 2 ** 30 });
  const coded = run(
    new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength),
    `-f f32le -ar ${VOICE_SAMPLE_RATE} -i - -c:a ${codec} -b:a ${bitrate} -f ${format}`,
  );
  return new Float32Array(new Uint8Array(run(coded, `-i - -ar ${SAMPLE_RATE} -f f32le`)).buffer);
}

function readSentences(sentences: string[], random: Random, make: (prompt: PromptWord[], w: number) => CorpusWord):
Script {
  const text = range(3).map(() => `${random.pick(sentences).toLowerCase()}.`).join(' ');
  const prompt = parsePrompt(text).slice(0, SENTENCE_WORDS);
  const words = prompt.map((_, w) => make(prompt, w));
  const spoken = words.map(({ phones, said }, w) =>
    phones!.map((symbol, p) => (said ? symbol.replace(/\D+/, said[p]) : symbol)).join(' ')
    + (prompt[w].pauseAfter || w === words.length - 1 ? random.pick(['.', '.', ',']) : ''));
  return { text, words, breaths: [spoken] };
}

const mistakenSentences = (sentences: string[], random: Random): Script =>
  readSentences(sentences, random, (prompt, w) => {
    const { text, pronunciations: [phones], pauseAfter } = prompt[w];
    const before = prompt[w - 1]?.pauseAfter ? undefined : prompt[w - 1]?.pronunciations[0].at(-1)!.phone;
    const after = pauseAfter ? undefined : prompt[w + 1]?.pronunciations[0][0].phone;
    const mistake = random.next() < MISTAKEN_SHARE ? drawMistake(phones, { before, after }, random) : null;
    return madeWord(text, phones, mistake);
  });

function accentedSentences(sentences: string[], voice: string, random: Random): Script {
  const habits = drawHabits(voice, random);
  return readSentences(sentences, random, (prompt, w) =>
    accentedWord(prompt[w].text, prompt[w].pronunciations[0], habits));
}

function mistakenList(drawWord: (random: Random) => CorpusWord, random: Random): Script {
  const words = range(random.pick([1, 2, 2, 3, 3])).map(() => drawWord(random));
  const breaths = words.map(({ phones }) => [phones!.join(' ') + random.pick(['.', '.', '.', '?'])]);
  return { text: words.map(({ text }) => `${text}.`).join(' '), words, breaths };
}

export async function speakScript(
  say: Synthesise,
  { text, words, breaths }: Script,
  { id, voice, accent }: { id: string; voice: string; accent?: Accent },
  random: Random,
): Promise<Made> {
  const parts: Float32Array[] = [];
  for (const breath of breaths) parts.push(await say(breath, voice, random.pick(SPEEDS), accent));
  const fold = UNHEARD_VOICES.includes(voice) ? 0 : 1 + (TRAINING_VOICES.indexOf(voice) % 4);
  return {
    samples: throughCodec(joinSamples(parts), random.pick(CODECS)),
    utterance: { id, audio: id, speaker: voice, text, words, native: true, accent, made: 'synthesised', fold },
  };
}

/** Gives the same clip for the same voice and number. `sentences` are the texts that it may draw on. */
export function mistakenReader(say: Synthesise, sentences: string[]): Reader {
  const drawWord = loneWords();
  return (voice, clip) => {
    const id = `${voice}/${clip}`;
    const random = new Random(id);
    const turn = OTHER_VOICES.includes(voice) ? 1 : clip % ROUND_OF_CLIPS;
    const script = turn === 0 ? mistakenSentences(sentences, random)
      : turn === 1 ? accentedSentences(sentences, voice, random) : mistakenList(drawWord, random);
    return speakScript(say, script, { id, voice }, random);
  };
}
