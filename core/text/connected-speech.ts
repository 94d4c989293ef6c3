import { isVowel, type Phone } from '../phones.js';
import type { Accent } from '../reference.js';
import { firstPhone, phoneOf, VOICELESS_TWIN, type Phones } from './arpabet.js';
import { contractedForms } from './contractions.js';
import { keepsFinalVoice } from './dictionary.js';
import { inAccent } from './in-accent.js';
import type { SpokenWord } from './spoken-words.js';
import { alternativesTable, wordSet } from './tables.js';

/** The sounds on either side of a spoken word. */
export interface Surroundings {
  accent: Accent;
  /** The usual last sound of the word before; null after a pause. */
  previous: Phone | null;
  /** The sounds that the next word may start with, the usual one first; none before a pause. */
  next: Phone[];
  /** The spellings of those two words; empty beside a pause. */
  previousWord: string;
  nextWord: string;
}

export const alone = (accent: Accent): Surroundings =>
  ({ accent, previous: null, next: [], previousWord: '', nextWord: '' });

/** These are strong before a pause: "What is it for?" */
const WEAK_BEFORE_A_WORD = alternativesTable({
  am: 'AH0 M', an: 'AH0 N, IH0 N', and: 'AH0 N D, AH0 N, AE1 N, IH0 N, EH0 N', are: 'ER0', as: 'AH0 Z, IH0 Z',
  at: 'AH0 T, IH0 T', be: 'B IH0', but: 'B AH0 T', can: 'K AH0 N, K IH0 N', could: 'K AH0 D', do: 'D AH0',
  does: 'D AH0 Z', for: 'F ER0, F R AH0', from: 'F ER0 M, F ER0 AH0 M, F AH0 M',
  had: 'HH AH0 D', has: 'HH AH0 Z', have: 'HH AH0 V', her: 'HH ER0', is: 'AH0 Z', just: 'JH IH0 S T',
  of: 'AH0 V', or: 'ER0', shall: 'SH AH0 L', should: 'SH AH0 D', than: 'DH AH0 N, DH IH0 N', that: 'DH AH0 T, DH IH0 T',
  there: 'DH ER0', to: 'T AH0, T IH0, T UH0', was: 'W AH0 Z', will: 'W AH0 L', would: 'W AH0 D', you: 'Y AH0',
  your: 'Y ER0', "you're": 'Y ER0, Y AO1 R', "i'm": 'AH0 M', "i'll": 'AA1 L', been: 'B AH0 N',
  their: 'DH ER0', "they're": 'DH ER0', "there's": 'DH ER0 Z', his: 'HH AH0 Z', if: 'AH0 F', in: 'AH0 N',
  with: 'W AH0 DH', we: 'W IH0', "we'll": 'W IH0 L, W AH0 L', "you'll": 'Y UH0 L, Y AH0 L',
  into: 'IH1 N T AH0', onto: 'OH1 N T AH0',
});

/** These lean on the word before: "ask her". */
const WEAK_AFTER_A_WORD = alternativesTable({
  he: 'IY0', him: 'IH0 M', his: 'IH0 Z, AH0 Z', her: 'ER0', them: 'DH AH0 M, AH0 M', you: 'Y AH0', it: 'AH0 T',
});

/** These need a word on both sides: "could have been". */
const WEAK_BETWEEN_WORDS = alternativesTable({ have: 'AH0 V', has: 'AH0 Z', had: 'AH0 D' });

/** "A cup o' tea". */
const WEAK_BEFORE_A_CONSONANT = alternativesTable({ of: 'AH0, AH0 F', the: 'DH IH0' });

const STOPS = wordSet('P T K B D G');
const BEFORE_ELIDED_T = wordSet('S F K P SH CH');
const BEFORE_ELIDED_D = wordSet('N L Z V M B G JH DH NG ZH');
/** Inside a word, T or D opens a syllable with these: "extra", "hundred", "costume". */
const GLIDES = wordSet('R W Y');

function withWeakForms({ spelling, variants }: SpokenWord, surroundings: Surroundings): Phones[] {
  const { previous, next, previousWord, nextWord } = surroundings;
  const [follows, precedes] = [previous !== null, next.length > 0];
  if (spelling === 'the' && precedes && isVowel(next[0])) return ['DH IY0', 'DH AH0', 'DH IH0'];
  return [
    ...variants,
    ...((precedes && WEAK_BEFORE_A_WORD.get(spelling)) || []),
    ...((follows && WEAK_AFTER_A_WORD.get(spelling)) || []),
    ...((follows && precedes && WEAK_BETWEEN_WORDS.get(spelling)) || []),
    ...((precedes && !isVowel(next[0]) && WEAK_BEFORE_A_CONSONANT.get(spelling)) || []),
    ...contractedForms(previousWord, spelling, nextWord),
  ];
}

/** A stop is not released before its like, so "hot tea" and "big car" have one closure for the two. */
function sharesClosure(phone: Phone, nextWord: Phone | undefined, spelling: string): boolean {
  if (!STOPS.has(phone) || !nextWord) return false;
  if (VOICELESS_TWIN[phone] === nextWord) return !keepsFinalVoice(spelling);
  return phone === nextWord || VOICELESS_TWIN[nextWord] === phone;
}

function isElidable(phones: Phone[], at: number, spelling: string, nextWord: Phone | undefined): boolean {
  const isFinal = at === phones.length - 1;
  const [before, phone, after] = [phones[at - 1], phones[at], isFinal ? nextWord : phones[at + 1]];
  if (isFinal && at > 0 && sharesClosure(phone, nextWord, spelling)) return true;
  if (!after || isVowel(after) || after === 'HH' || (!isFinal && GLIDES.has(after))) return false;
  if (phone === 'D') return BEFORE_ELIDED_D.has(before);
  if (phone !== 'T') return false;
  // After N a T is mostly kept, as a glottal stop. It goes in "don't know", "want to" and "cents".
  if (before === 'N') return isFinal ? spelling.endsWith("n't") || after === 'T' || after === 'D' : after === 'S';
  return BEFORE_ELIDED_T.has(before);
}

/** The word without each stop that native speakers drop or do not release: "last night", "friends", "hot tea". */
function elisions(phones: Phones, spelling: string, nextWord: Phone | undefined): Phones[] {
  const symbols = phones.split(' ');
  const bare = symbols.map(phoneOf);
  const sites = [...symbols.keys()].filter((at) => isElidable(bare, at, spelling, nextWord));
  const choices = [...sites.map((site) => [site]), ...(sites.length > 1 ? [sites] : [])];
  return choices.map((dropped) => symbols.filter((_, at) => !dropped.includes(at)).join(' '));
}

/** The sounds that a word may start with when it follows another, the usual one first. */
export const openingSounds = ({ spelling, variants }: SpokenWord): Phone[] =>
  [...variants, ...(WEAK_AFTER_A_WORD.get(spelling) ?? [])].map(firstPhone);

/** A word's own variants, then its weak forms and elisions in these surroundings. */
export function connectedVariants(word: SpokenWord, surroundings: Surroundings): Phones[] {
  const forms = withWeakForms(word, surroundings).map((phones) => inAccent(phones, surroundings.accent, word.spelling));
  return [...new Set([...forms, ...forms.flatMap((phones) => elisions(phones, word.spelling, surroundings.next[0]))])];
}
