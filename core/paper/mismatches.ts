// From the chances to what the paper's models read.
import type { Hearing } from '../acoustic/model.js';
import type { ObservedWord } from '../evidence/sounds.js';
import { mean } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import type { JudgedWord } from '../verdict/verdicts.js';
import type { PhonePair } from './alignment.js';
import { ANY_MISMATCH, MATCH_FEATURE, mismatchName, type Features } from './maxent.js';
import { searchWord } from './search.js';
import { PAPER_TABLE, type MISMATCH_TABLES } from './substitutions.js';

/** What the paper's scorers see of one word that was read. */
export interface DecodedWord {
  decoded: Phone[];
  canonical: Phone[];
  gop: number;
  /** How often each mismatch is expected to be in it. Without these, the transducer's alignment is taken as sure. */
  counts?: Features;
}

/** A change that is no likelier than this is not decoded. It is below a flag, since `wfst` blames no one sound. */
const DECODED = 0.1;
/** A slighter chance counts as a mismatch, but not as any one in particular. */
const LEAST_NAMED = 0.05;

/** What may have been said at one place, and the chance of that. */
type Change = PhonePair & { chance: number };

function changesIn({ sounds, extras }: JudgedWord): Change[] {
  const addedAt = (place: number): Change[] => extras.filter(({ before }) => before === place)
    .map(({ heard, chance }) => ({ decoded: heard, canonical: null, chance }));
  return [
    ...sounds.flatMap(({ sound: { suspect, aligned }, chance, verdict }, place) => [
      ...addedAt(place),
      { decoded: suspect.phone, canonical: aligned.expected.phone, chance: verdict === 'unjudged' ? 0 : chance },
    ]),
    ...addedAt(sounds.length),
  ];
}

function expectedCounts(changes: Change[]): Features {
  const counts: Features = { [MATCH_FEATURE]: 0, [ANY_MISMATCH]: 0 };
  for (const { chance, ...pair } of changes) {
    counts[ANY_MISMATCH] += chance;
    if (pair.canonical) counts[MATCH_FEATURE] = Math.min(1, counts[MATCH_FEATURE] + 1 - chance);
    if (chance > LEAST_NAMED) counts[mismatchName(pair)] = (counts[mismatchName(pair)] ?? 0) + chance;
  }
  return counts;
}

const asWritten = ({ read, sounds }: ObservedWord): Pick<DecodedWord, 'canonical' | 'gop'> =>
  ({ canonical: read.phones.map(({ expected }) => expected.phone), gop: mean(sounds.map(({ gop }) => gop)) });

/** As in the paper, for a model with Table I. */
export const decodeBySearch = (word: ObservedWord, hearing: Hearing): DecodedWord =>
  ({ ...asWritten(word), decoded: searchWord(word.read, hearing, PAPER_TABLE) });

export function decodeByChances(word: JudgedWord): DecodedWord {
  const changes = changesIn(word);
  const decoded = changes.flatMap((change) => (change.chance > DECODED ? change.decoded : change.canonical) ?? []);
  return { ...asWritten(word.observed), decoded, counts: expectedCounts(changes) };
}

export const decodeWord = (word: JudgedWord, table: keyof typeof MISMATCH_TABLES, hearing: Hearing): DecodedWord =>
  (table === 'paper' ? decodeBySearch(word.observed, hearing) : decodeByChances(word));
