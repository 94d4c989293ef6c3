// The ratings as a corpus folder, which `accentor train` and `accentor evaluate` read.
import type { NamedFiles } from '../../adapters/formats/zip.js';
import { digest } from '../../adapters/service/secrets.js';
import { plainText } from '../../core/take.js';
import { round } from '../../core/math/statistics.js';
import { toIpa } from '../../core/phones.js';
import type { WordResult } from '../../core/result.js';
import { lineUp } from '../../core/text/line-up.js';
import { expectedWords } from '../../core/text/optional.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { PromptWord } from '../../core/text/types.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import type { Tool } from '../tool.js';
import type { RatedTake } from './ratings.js';

/** Those commands hold every recording to American English, and a British reading's ratings would mislead them. */
export const isExportable = ({ hasAudio, result }: RatedTake): boolean => hasAudio && result.reference !== 'gb';

/** Only the IPA tells the two accents' "bird" apart. */
function isSaidInAmerican({ reference, pronunciations }: PromptWord, { phones }: WordResult): boolean {
  const said = phones.map(({ expectedIpa }) => expectedIpa ?? '').join('');
  return reference === 'us' || pronunciations.filter(([{ accent }]) => accent === 'us')
    .some((american) => american.map(({ phone, stress }) => toIpa(phone, stress)).join('') === said);
}

/** They learn from rated words, so each word that was read the American way gets its recording's ratings. */
function utteranceOf({ id, speaker, text, result, ratings }: RatedTake, audio: string): object {
  const accuracy = ratings.map((rating) => round(rating / 10, 2));
  const expected = expectedWords(parsePrompt(text, result.reference));
  const read = lineUp(expected, result.words).map((place) => result.words[place ?? -1])
    .map((word) => (word?.omitted === false ? word : undefined));
  const isBritish = expected.map((word, index) => !!read[index] && !isSaidInAmerican(word, read[index]));
  const words = expected.map(({ text: word, source, pronunciations: [usual] }, index): CorpusWord => ({
    text: word,
    ...(source === 'fixed' && { phones: usual.map(({ phone, stress }) => `${phone}${stress ?? ''}`) }),
    ...(read[index] && !isBritish[index] && { accuracy }),
  }));
  const asAWhole = !isBritish.includes(true) && { accuracy, total: accuracy };
  return { id, audio, speaker: `student-${digest(speaker).slice(0, 8)}`, text: plainText(text), words, ...asAWhole };
}

export async function* corpusFiles({ takes }: Tool, rated: RatedTake[]): NamedFiles {
  const pathOf = ({ id }: RatedTake): string => `audio/${id}.wav`;
  yield ['utterances.jsonl', rated.map((take) => `${JSON.stringify(utteranceOf(take, pathOf(take)))}\n`).join('')];
  for (const take of rated) yield [pathOf(take), await takes.playback(take.id)];
}
