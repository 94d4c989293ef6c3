// The ratings as a corpus folder, which `accentor train` and `accentor evaluate` read.
import type { NamedFiles } from '../../adapters/formats/zip.js';
import { digest } from '../../adapters/service/secrets.js';
import { plainText } from '../../core/take.js';
import { round } from '../../core/math/statistics.js';
import { lineUp } from '../../core/text/line-up.js';
import { expectedWords } from '../../core/text/optional.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import type { Tool } from '../tool.js';
import type { RatedTake } from './ratings.js';

/** Those commands learn from rated words, so each word that was read gets its recording's ratings. */
function utteranceOf({ id, speaker, text, result, ratings }: RatedTake, audio: string): object {
  const accuracy = ratings.map((rating) => round(rating / 10, 2));
  const expected = expectedWords(parsePrompt(text));
  const places = lineUp(expected, result.words);
  const words = expected.map(({ text: word, source, pronunciations: [usual] }, index): CorpusWord => ({
    text: word,
    ...(source === 'fixed' && { phones: usual.map(({ phone, stress }) => `${phone}${stress ?? ''}`) }),
    ...(result.words[places[index] ?? -1]?.omitted === false && { accuracy }),
  }));
  const pseudonym = `student-${digest(speaker).slice(0, 8)}`;
  return { id, audio, speaker: pseudonym, text: plainText(text), words, accuracy, total: accuracy };
}

export async function* corpusFiles({ takes }: Tool, rated: RatedTake[]): NamedFiles {
  const pathOf = ({ id }: RatedTake): string => `audio/${id}.wav`;
  yield ['utterances.jsonl', rated.map((take) => `${JSON.stringify(utteranceOf(take, pathOf(take)))}\n`).join('')];
  for (const take of rated) yield [pathOf(take), await takes.playback(take.id)];
}
