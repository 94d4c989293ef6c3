// The speech that really holds wrong sounds, made once and kept in WORK.
import { openKokoro, type Synthesise } from '../../adapters/engine/voice/kokoro.js';
import type { ReadWord } from '../../core/follow/reading.js';
import { Random } from '../../core/math/random.js';
import { argMax, range } from '../../core/math/statistics.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { Material } from '../../core/training/material.js';
import { BRITISH_CLIPS, britishReader } from './british-speech.js';
import { readClip, writeClip } from './clips.js';
import { kept } from './kept.js';
import type { Align } from './label.js';
import { HOP, spliceWords, tokensOf } from './splicing.js';
import { BRITISH_VOICES, clipsOf, mistakenReader, TRAINING_VOICES, type Made } from './synthesis.js';

const SPLICED_A_SPEAKER = 18;
/** A long recording is cut at its longest pause between these frames. */
const EXCERPT_FRAMES = [400, 800];

function keep(work: string, { utterance, samples }: Made): Utterance {
  writeClip(work, utterance.id, samples);
  return utterance;
}

const pauseAfter = (words: ReadWord[], w: number): number => (words[w + 1]?.start ?? Infinity) - words[w].end;
/** The sample at which to cut before word `w`. */
const cutBefore = (words: ReadWord[], w: number): number =>
  (w === 0 ? 0 : HOP * (words[w - 1].end + pauseAfter(words, w - 1) / 2));

/** `prefix` sets the clips' names in WORK apart from those of another reader. */
async function synthesise(
  { utterances, report }: Material,
  work: string,
  reader: typeof mistakenReader,
  voices: string[],
  clips: typeof clipsOf,
  prefix = '',
): Promise<Utterance[]> {
  let voice: Promise<Synthesise> | undefined;
  const sentences =
    utterances.filter(({ words }) => words.some(({ phoneScores }) => phoneScores)).map(({ text }) => text);
  const read = reader(async (...request) => (await (voice ??= openKokoro()))(...request), sentences);
  const made: Utterance[] = [];
  const wanted = voices.flatMap((name) => range(clips(name)).map((clip) => ({ name, clip })));
  for (const { name, clip } of wanted) {
    made.push(await kept(work, `${prefix}${name}/${clip}`, async () => keep(work, await read(name, clip))));
    report('Synthesising', made.length, wanted.length);
  }
  return made;
}

export const synthesiseMistakes = (material: Material, work: string, voices = TRAINING_VOICES, clips = clipsOf):
Promise<Utterance[]> => synthesise(material, work, mistakenReader, voices, clips);

export const synthesiseBritish = (material: Material, work: string): Promise<Utterance[]> =>
  synthesise(material, work, britishReader, BRITISH_VOICES, () => BRITISH_CLIPS, 'british/');

function excerptLength(words: ReadWord[]): number {
  const [least, most] = EXCERPT_FRAMES;
  if (words.at(-1)!.end <= most) return words.length;
  return 1 + argMax(words.map(({ end }, w) => (end >= least && end <= most ? pauseAfter(words, w) : -1)));
}

async function spliceSpeaker(own: Utterance[], align: Align, work: string): Promise<Utterance[]> {
  const recordings = [];
  for (const utterance of own) {
    const { words } = await align(utterance);
    if (words.length > 0) recordings.push({ utterance, words, samples: await readClip(work, utterance) });
  }
  const donors = recordings.flatMap(({ words, samples }) => tokensOf(words, samples));
  return recordings.map(({ utterance, words, samples }) => {
    const length = excerptLength(words);
    const excerpt = words.slice(0, length).map((word) => ({ ...word, text: utterance.words[word.index].text }));
    const made = spliceWords(excerpt, samples.subarray(0, cutBefore(words, length)), donors, new Random(utterance.id));
    const id = `spliced/${utterance.id}`;
    return keep(work, { utterance: { ...utterance, id, made: 'spliced', words: made.words }, samples: made.samples });
  });
}

/** Takes each native speaker's last recordings, since the first are heard as they are. */
export async function spliceMistakes(
  { utterances, report }: Material,
  align: Align,
  work: string,
  recordings = SPLICED_A_SPEAKER,
): Promise<Utterance[]> {
  const natives = utterances.filter(({ native }) => native);
  const speakers = [...new Set(natives.map(({ speaker }) => speaker))];
  const made: Utterance[][] = [];
  for (const speaker of speakers) {
    const own = natives.filter((utterance) => utterance.speaker === speaker).slice(-recordings);
    const spliced = await kept(work, `spliced/${speaker}`, () => spliceSpeaker(own, align, work));
    made.push(spliced.filter(({ words }) => words.some(({ meant }) => meant)));
    report('Splicing', made.length, speakers.length);
  }
  return made.flat();
}
