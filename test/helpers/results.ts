import { accountFor, partsOfFlags } from '../../core/feedback/account.js';
import { summariseSounds } from '../../core/feedback/evidence.js';
import { summariseSkills } from '../../core/feedback/skills.js';
import { isPhone, type Phone, toIpa } from '../../core/phones.js';
import {
  isFlagged, type DeliveryFinding, type DeliveryKind, type Loss, type PhoneResult, type Scored, type Verdict,
  type WordResult,
} from '../../core/result.js';

const PHONE_SECONDS = 0.09;

const phoneOf = (symbol: string): Phone | null => (isPhone(symbol) ? symbol : null);

/** `TH` is good, `TH>S` wrong, `TH~` accented, `TH?` unjudged, `TH>` missing and `>AH` extra. */
function sound(notation: string): PhoneResult {
  const [from, to = from] = notation.replace(/[~?]/, '').split('>');
  const [expected, heard] = [phoneOf(from), phoneOf(to)];
  const changed: Verdict = !expected ? 'extra' : !heard ? 'missing' : 'wrong';
  const verdict = notation.includes('~') ? 'accented' : from === to ? 'good' : changed;
  const isGood = verdict === 'good';
  const [expectedIpa, heardIpa] = [expected && toIpa(expected), heard && toIpa(heard)];
  const phone = { expected, heard, expectedIpa, heardIpa, start: 0, end: 0, verdict, score: isGood ? 95 : 30 };
  if (notation.includes('?')) return { ...phone, verdict: 'unjudged' };
  if (isGood) return { ...phone, said: 95 };
  const cost = { score: verdict === 'accented' ? 1 : 3, word: 20 };
  return { ...phone, said: 6, cost: expected ? { ...cost, sound: verdict === 'accented' ? 40 : 100 } : cost };
}

export function word(text: string, sounds: string, score = 95, more: Partial<WordResult> = {}): WordResult {
  const phones = sounds.split(' ').map(sound);
  const paperScores = { pwfst: score, wfst: 0, gop: -1 };
  return { text, start: 0, end: 0, omitted: false, guessed: false, score, ...paperScores, phones, ...more };
}

/** A made-up result: the words follow each other without a pause, under a falling, wavering pitch. */
export function scored(written: WordResult[], more: Partial<Scored> = {}): Scored {
  let time = 0;
  const words = written.map((entry) => {
    const start = time;
    const phones = entry.phones.map((phone) => {
      const phoneStart = time;
      if (phone.heard) time += PHONE_SECONDS;
      return { ...phone, start: phoneStart, end: time };
    });
    return { ...entry, phones, start, end: time };
  });
  const hertz = Array.from({ length: Math.ceil(time / 0.015) }, (_, i) =>
    i % 29 < 4 ? null : 210 - (i % 200) * 0.3 + 25 * Math.sin(i / 7),
  );
  const flagged = words.filter(({ omitted }) => !omitted).flatMap(({ text, phones }) =>
    phones.filter(isFlagged).map((phone) => ({ phone, text, kind: phone.expected ?? `+${phone.heard}` })));
  const practice = [...new Map(flagged.map(({ kind, phone }) => [kind, phone]))].slice(0, 3).map(([own, phone]) =>
    ({ ...phone, words: [...new Set(flagged.filter(({ kind }) => kind === own).map(({ text }) => text))] }));
  const scores = { accuracy: 68.2, fluency: 91, prosody: 55.5, completeness: 100, pwfst: 70, wfst: 0.1, gop: -1.2 };
  const pitch = { step: 0.015, hertz };
  const { score = 72.4 } = more;
  const unread = words.flatMap(({ omitted }, index): Loss[] =>
    (omitted ? [{ kind: 'unread', points: 5, words: [index] }] : []));
  return {
    status: 'scored', model: 'classic 1', score, scores, duration: time, words, practice, pitch, added: [], notices: [],
    reference: 'us', delivery: [], skills: summariseSkills(words),
    sounds: summariseSounds(words), losses: accountFor([...partsOfFlags(words), ...unread], score), ...more,
  };
}

export const finding = (kind: DeliveryKind, word: number, more: Partial<DeliveryFinding> = {}): DeliveryFinding =>
  ({ kind, word, phrase: [word, word], said: 10, cost: 2, ...more });

/** One of every kind of finding. */
export const variedWords = (): WordResult[] => [
  word('Think', 'TH>S IH NG K', 48),
  word('of', 'AH V', 100),
  word('three', 'TH>S R IY~', 55),
  word('things', 'TH IH NG Z>', 71),
  word('about', 'AH B AW T >AH', 66, { stress: { expected: 1, heard: 1, verdict: 'good' } }),
  word('the', 'DH> AH>', 0, { omitted: true }),
  word('hotel', 'HH OW T EH L', 84,
    { stress: { expected: 1, heard: 0, verdict: 'wrong', cost: { score: 2, word: 9 } } }),
  word('in', 'IH N', 92),
  word('Zorbuk', 'Z AO R B AH K', 88, { guessed: true }),
];

/** 1,500 different words. */
export const longPassage = (): WordResult[] =>
  Array.from({ length: 167 }, variedWords)
    .flat()
    .slice(0, 1500)
    .map((entry, index) => ({ ...entry, text: `${entry.text}${index}` }));
