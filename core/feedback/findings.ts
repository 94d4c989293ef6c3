// What is worth saying about a result, decided and worded once. Every surface only lays it out.
import { isVowel } from '../phones.js';
import { isFlagged, type Excuse, type PhoneResult, type Practice, type Scored, type WordResult } from '../result.js';

/** Scores from here up are good, and from `FAIR_SCORE` up fair. */
export const GOOD_SCORE = 80;
const FAIR_SCORE = 60;
/** A sound whose `said` is under this is flagged. */
export const PASS_MARK = 50;
const MAX_PRACTICE_WORDS = 6;
const MAX_UNJUDGED = 3;
const MAX_QUOTED_LENGTH = 30;

export type Band = 'good' | 'fair' | 'poor';

export const bandOf = (score: number): Band => {
  const shown = Math.round(score);
  return shown >= GOOD_SCORE ? 'good' : shown >= FAIR_SCORE ? 'fair' : 'poor';
};

export const OTHER_WORD = 'sounded like another word';
export const NOT_IN_TEXT = 'speech that is not in the text';
export const EXCUSES: Record<Excuse, string> = {
  'guessed': 'not graded: it is in no dictionary, so its sounds are a guess',
  'unsure': 'not graded: it may not be the word that was meant',
  'cut-off': 'not graded: the recording cut it off',
  'optional': 'not graded: it need not be read aloud',
};

export const subScores = ({ scores }: Scored): [label: string, score: number][] => [
  ['Accuracy', scores.accuracy],
  ['Fluency', scores.fluency],
  ['Prosody', scores.prosody],
  ...(scores.completeness === undefined ? [] : [['Completeness', scores.completeness] satisfies [string, number]]),
];

export const flaggedPhones = (word: WordResult): PhoneResult[] => word.phones.filter(isFlagged);

/** A word that was read, but has a flagged sound, the wrong stress or a poor score. */
export const needsWork = (word: WordResult): boolean =>
  !word.omitted && !word.excused &&
  (flaggedPhones(word).length > 0 || word.stress?.verdict === 'wrong' || bandOf(word.score) === 'poor');

/** Of a word said the same way several times, keeps the lowest-scored. */
export function withoutRepeats(words: WordResult[]): WordResult[] {
  const key = ({ text, phones, stress }: WordResult): string =>
    JSON.stringify([text.toLowerCase(), phones.map(({ heard, verdict }) => [heard, verdict]), stress?.verdict]);
  const worst = new Map<string, WordResult>();
  for (const word of words) if (word.score < (worst.get(key(word))?.score ?? Infinity)) worst.set(key(word), word);
  const kept = new Set(worst.values());
  return words.filter((word) => kept.has(word));
}

/** The `count` words most in need of work, in reading order. */
export function weakest(words: WordResult[], count: number): WordResult[] {
  const ranked = words.filter(({ optional }) => !optional)
    .sort((a, b) => Number(needsWork(b)) - Number(needsWork(a)) || a.score - b.score);
  const chosen = new Set(ranked.slice(0, count));
  return words.filter((word) => chosen.has(word));
}

/** The vowel of a syllable, counted from 0 in the expected sounds. */
export const vowelOf = (word: WordResult, syllable: number | null | undefined): PhoneResult | undefined =>
  word.phones.filter(({ expected }) => expected && isVowel(expected))[syllable ?? -1];

export const heardSymbol = ({ verdict, heardIpa }: PhoneResult): string | null =>
  (verdict === 'unjudged' ? '?' : heardIpa);

export function describeSound({ expectedIpa, heardIpa, expected, heard }: PhoneResult | Practice): string {
  if (expected === null) return `extra /${heardIpa}/`;
  if (heard === null) return `/${expectedIpa}/ was missing`;
  return expected === heard ? `/${expectedIpa}/ was unclear` : `/${expectedIpa}/ sounded like /${heardIpa}/`;
}

function describeStress(word: WordResult): string | null {
  if (word.stress?.verdict !== 'wrong') return null;
  const syllable = (index: number): string => {
    const vowel = vowelOf(word, index);
    return `syllable ${index + 1}${vowel ? ` (/${vowel.expectedIpa}/)` : ''}`;
  };
  const { expected, heard } = word.stress;
  return `stress ${syllable(expected)}${heard === null ? '' : `, not ${syllable(heard)}`}`;
}

/** All that is wrong with a word, each with its tip where it has one. */
export function faultsOf(word: WordResult): { fault: string; tip?: string }[] {
  if (word.otherWord) return [{ fault: OTHER_WORD }];
  const stress = describeStress(word);
  return [
    ...flaggedPhones(word).map((phone) => ({ fault: describeSound(phone), tip: phone.tip })),
    ...(stress ? [{ fault: stress }] : []),
  ];
}

export function shorten(text: string, length = MAX_QUOTED_LENGTH): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

export function listSome(items: string[], count = MAX_PRACTICE_WORDS): string {
  const rest = items.length - count;
  return `${items.slice(0, count).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

export const practiceWords = ({ words }: Practice): string =>
  `in ${listSome(words.map((word) => `"${shorten(word)}"`))}`;

/** Of the words that count, since an excused word is told of as a whole. Empty if every sound was judged. */
export function describeUnjudged(words: WordResult[]): string {
  const places = words.filter(({ excused }) => !excused).flatMap(({ text, phones }) => {
    const sounds = phones.filter(({ verdict }) => verdict === 'unjudged').map(({ expectedIpa }) => `/${expectedIpa}/`);
    const which = sounds.length < phones.length ? `${listSome(sounds, MAX_UNJUDGED)} in ` : '';
    return sounds.length > 0 ? [`${which}“${shorten(text)}”`] : [];
  });
  const list = listSome([...new Set(places)], MAX_UNJUDGED);
  return list && `Could not be judged, and cost nothing: ${list}.`;
}
