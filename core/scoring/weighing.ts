// From a reading to what is found about each of its words.
import { decodeWord } from '../paper/mismatch.js';
import type { Reading } from '../follow/reading.js';
import { MISMATCH_TABLES } from '../paper/substitutions.js';
import { mean } from '../math/statistics.js';
import type { Judges } from '../model.js';
import type { PromptWord } from '../text/types.js';
import type { DecodedWord } from '../training/corpus.js';
import type { WeighedWord } from '../grade/grades.js';
import type { Heard } from '../evidence/measures.js';
import { withOtherWords } from '../verdict/other-words.js';
import { scorePaperWord } from '../paper/scores.js';
import { observeWord, type ObservedWord } from '../evidence/sounds.js';
import { judgeStress, observeSyllables } from '../verdict/stress.js';
import { heardPhones, judgeWords, type JudgedWord } from '../verdict/verdicts.js';

export const observeReading = (reading: Reading, heard: Heard): ObservedWord[] =>
  reading.words.map((_, place) => observeWord(reading, place, heard));

export const decodedAs = ({ read, sounds }: ObservedWord, decoded: DecodedWord['decoded']): DecodedWord => ({
  decoded,
  canonical: read.phones.map(({ expected }) => expected.phone),
  gop: mean(sounds.map(({ gop }) => gop)),
});

function decodedWord(word: ObservedWord, judged: JudgedWord, { hearing }: Heard, judges: Judges): DecodedWord {
  const { decoded } = judges.scorers.thresholds;
  return decodedAs(word, decoded === null
    ? decodeWord(word.read, hearing, MISMATCH_TABLES[judges.table])
    : heardPhones(judged, decoded));
}

export function weighWords(words: ObservedWord[], prompt: PromptWord[], heard: Heard, judges: Judges):
(WeighedWord & DecodedWord)[] {
  const { stress, thresholds } = judges.scorers;
  return withOtherWords(words, judgeWords(words, heard, judges), judges.rules).map((judged, w) => {
    const { read } = words[w];
    const decoded = decodedWord(words[w], judged, heard, judges);
    const syllables = observeSyllables(read, prompt[read.index], heard);
    return {
      ...judged,
      ...decoded,
      paper: scorePaperWord(judges.paper, decoded),
      ...(syllables && { stress: judgeStress(stress, thresholds.stress, syllables) }),
    };
  });
}
