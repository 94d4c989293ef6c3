import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { Random } from '../../../core/math/random.js';
import { clamp, range } from '../../../core/math/statistics.js';
import { COMMON_PHONES, type Phone } from '../../../core/phones.js';

export const phones = (text: string) => text.split(' ').filter(Boolean) as Phone[];

const VOCABULARY = Object.entries({
  three: 'TH R IY', think: 'TH IH NG K', target: 'T AA R G AH T', voice: 'V OY S', look: 'L UH K', there: 'DH EH R',
  bird: 'B ER D', catch: 'K AE CH', student: 'S T UW D AH N T', would: 'W UH D', change: 'CH EY N JH', a: 'AH',
}).map(([text, sounds]) => ({ text, canonical: phones(sounds) }));

export const randomVocabulary = (size: number, random = new Random('vocabulary')) =>
  range(size)
    .map((i) => ({ text: `word${i}`, canonical: range(2 + random.below(6)).map(() => random.pick(COMMON_PHONES)) }));

/** Simulated raters mind a deletion or a changed TH a lot, and other mismatches a little. */
function misread(canonical: Phone[], errorRate: number, random: Random) {
  const decoded: Phone[] = [];
  let penalty = 0;
  for (const phone of canonical) {
    if (random.next() >= errorRate) {
      decoded.push(phone);
      continue;
    }
    const kind = random.next();
    const others = EXTENDED_TABLE.substitutions[phone].filter((other) => other !== phone);
    if (kind < 0.7) decoded.push(phone === 'TH' ? 'S' : random.pick(others));
    else if (kind < 0.8) decoded.push(phone, 'AH');
    penalty += kind >= 0.8 || phone === 'TH' ? 45 : 12;
  }
  return { decoded, penalty };
}

/** Words from simulated speakers: unrated natives who seldom err, and rated learners of every level. */
export function syntheticWords({
  seed = 1, natives = 4, learners = 12, wordsEach = 120, raters = 5, vocabulary = VOCABULARY,
} = {}) {
  const random = new Random(seed);
  return range(natives + learners).flatMap((speaker) => {
    const native = speaker < natives;
    const errorRate = native ? 0.02 : 0.05 + (0.45 * (speaker - natives)) / learners;
    return range(wordsEach).map(() => {
      const { text, canonical } = random.pick(vocabulary);
      const { decoded, penalty } = misread(canonical, errorRate, random);
      const ratings = range(native ? 0 : raters).map(() => clamp(95 - penalty + 10 * random.normal(), 0, 100));
      const gop = -penalty / 30 - 2 * random.next();
      return { text, speaker: `speaker${speaker}`, native, decoded, canonical, gop, ratings };
    });
  });
}
