// What went wrong in a word, first without IPA.
import { pairsOf } from '../../bank/pairs.js';
import { coded, type Coded } from '../../language/types.js';
import { isVowel, type Phone } from '../../phones.js';
import type { Reference } from '../../reference.js';
import { isFlagged, type Excuse, type PhoneResult, type Practice, type WordResult } from '../../result.js';
import { markLetters, splitAtMark, unmarked } from '../letters.js';
import { soundsOfEnding, type Ending } from '../skills.js';
import { someOf } from './joining.js';
import { expectedIn, KEY_LETTERS, keyWord, lettersOf, nameSound, nameSoundIn, placeAmongExpected } from './names.js';
import { isColouredByR, tipFor, tipIn, type Audience } from './tips.js';

const MOST_UNJUDGED = 3;

export interface Fault {
  plain: Coded;
  /** The same in IPA, to be shown second. */
  ipa?: Coded;
  tip: Coded;
  /** Null for an added sound, and both null for a fault that is not of one sound. */
  expected: Phone | null;
  heard: Phone | null;
}

export const NO_SOUND = { expected: null, heard: null };

/** '/θ/ sounded like /s/'. */
export function describeSound(sound: Pick<PhoneResult, 'expected' | 'heard' | 'expectedIpa' | 'heardIpa'>): Coded {
  const [expected, heard] = [`/${sound.expectedIpa}/`, `/${sound.heardIpa}/`];
  if (sound.expected === null) return coded('ipa.extra', { heard });
  if (sound.heard === null) return coded('ipa.missing', { expected });
  return sound.expected === sound.heard ? coded('ipa.unclear', { expected }) : coded('ipa.other', { expected, heard });
}

/** A consonant as learners write it. The "s" of "measure" would name another. */
const spelt = (phone: Phone): string => (phone === 'ZH' ? 'zh' : KEY_LETTERS[phone]);

function describeAdded(word: WordResult, place: number, heard: Phone): Coded {
  const what = isVowel(heard) ? coded('sound.extraVowel') : coded('sound.extraLetters', { letters: spelt(heard) });
  const at = placeAmongExpected(word, place);
  if (at === 0) return coded('fault.extra.before', { what, word: unmarked(word.text) });
  if (at === expectedIn(word).length) return coded('fault.extra.atEnd', { what, word: unmarked(word.text) });
  const before = word.phones.findLastIndex(({ expected }, index) => expected && index < place);
  return coded('fault.extra.after', { what, sound: nameSoundIn(word, before) });
}

function describeSwap(word: WordResult, place: number, expected: Phone, heard: Phone, reference: Reference): Coded {
  const [marked, at] = [lettersOf(word, place), placeAmongExpected(word, place)];
  const twin = pairsOf(expected, heard, reference).find(([own]) => own === word.text.toLowerCase())?.[1];
  if (twin) return coded('fault.twin', { word: marked, twin: markLetters(twin, expectedIn(word).with(at, heard), at) });
  const [sound, letters] = [nameSoundIn(word, place), splitAtMark(marked)[1].toLowerCase()];
  const [right, wrong] = [expected, heard].map(spelt);
  if (isVowel(heard) || right === wrong) return coded('fault.other', { sound, other: nameSound(heard) });
  // The spelling misled, and "the s sounded like s" would not say so.
  return letters.startsWith(wrong) && letters !== right ? coded('fault.asSpelt', { sound, right, wrong })
    : coded('fault.letters', { sound, letters: wrong, word: keyWord(heard) });
}

/** What happened to a flagged sound, as a sentence. `place` counts in `word.phones`. */
function describeInWords(word: WordResult, place: number, reference: Reference): Coded {
  const { expected, heard } = word.phones[place];
  if (!expected) return describeAdded(word, place, heard!);
  if (isColouredByR(word.phones[place])) {
    const what = coded('sound.extraLetters', { letters: KEY_LETTERS.R });
    return coded('fault.extra.after', { what, sound: nameSoundIn(word, place) });
  }
  if (heard && heard !== expected) return describeSwap(word, place, expected, heard, reference);
  return coded(heard ? 'fault.unclear' : 'fault.missing', { sound: nameSoundIn(word, place) });
}

export function soundFault(word: WordResult, place: number, audience: Audience, ending?: Ending): Fault {
  const phone = word.phones[place];
  const { expected, heard } = phone;
  const tip = tipIn(word, place, audience, ending);
  return { plain: describeInWords(word, place, audience.reference), ipa: describeSound(phone), tip, expected, heard };
}

/** The first flag in a word's ending, or on a sound that was added to it. */
export function endingFault(word: WordResult, ending: Ending, audience: Audience): Fault | undefined {
  const place = word.phones.indexOf(soundsOfEnding(word, ending).find(isFlagged)!);
  return word.omitted || word.otherWord || place < 0 ? undefined : soundFault(word, place, audience, ending);
}

export function stressFault(word: WordResult, { easier }: Audience): Fault | undefined {
  if (word.stress?.verdict !== 'wrong') return undefined;
  const { expected, heard } = word.stress;
  const vowels = word.phones.flatMap((phone, place) => (phone.expected && isVowel(phone.expected) ? [place] : []));
  const marked = expected in vowels ? lettersOf(word, vowels[expected]) : unmarked(word.text);
  return {
    plain: heard === null ? coded('fault.stress.elsewhere', { word: marked })
      : coded('fault.stress.on', { word: marked, nth: heard + 1 }),
    tip: coded(easier ? 'easy.stress' : 'tip.stress', { nth: expected + 1 }),
    ...NO_SOUND,
  };
}

/** Everything that was flagged in a word, in order. */
export function plainFaults(word: WordResult, audience: Audience): Fault[] {
  if (word.omitted || word.excused) return [];
  if (word.otherWord) {
    const tip = coded(audience.easier ? 'easy.slowly' : 'tip.otherWord');
    return [{ plain: coded('fault.otherWord', { word: unmarked(word.text) }), tip, ...NO_SOUND }];
  }
  const sounds = word.phones.flatMap((phone, place) => (isFlagged(phone) ? [soundFault(word, place, audience)] : []));
  return [...sounds, stressFault(word, audience) ?? []].flat();
}

/** A sound to practise, told of the first of `words` that shows it. */
export function practiceFault(practice: Practice, words: WordResult[], audience: Audience): Fault {
  const { expected, heard } = practice;
  const shown = words.flatMap((word) => plainFaults(word, audience))
    .find((fault) => fault.expected === expected && fault.heard === heard);
  if (shown) return shown;
  const plain = !expected ? coded('fault.extra.somewhere')
    : heard && heard !== expected ? coded('fault.other', { sound: nameSound(expected), other: nameSound(heard) })
      : coded(heard ? 'fault.unclear' : 'fault.missing', { sound: nameSound(expected) });
  return { plain, ipa: describeSound(practice), tip: tipFor(expected, heard, audience), expected, heard };
}

/** 'in “think” and “three”'. */
export const practiceWords = ({ words }: Pick<Practice, 'words'>): Coded =>
  coded('fault.inWords', { words: someOf(words.map(unmarked)) });

/** Why these words are not graded, as a sentence. */
export const describeExcuse = (excuse: Excuse, texts: string[], most?: number): Coded =>
  coded(`excuse.${excuse}`, { words: someOf([...new Set(texts)].map(unmarked), most) });

/** Of the words that count, since an excused word is told of as a whole. None if every sound was judged. */
export function describeUnjudged(words: WordResult[]): Coded | undefined {
  const places = words.filter(({ excused }) => !excused).flatMap(({ text, phones }) => {
    const sounds = phones.filter(({ verdict }) => verdict === 'unjudged').map(({ expectedIpa }) => `/${expectedIpa}/`);
    if (sounds.length === 0) return [];
    const word = unmarked(text);
    return sounds.length < phones.length ? coded('unjudged.in', { sounds: someOf(sounds, MOST_UNJUDGED), word }) : word;
  });
  const distinct = [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
  return distinct.length > 0 ? coded('unjudged.all', { places: someOf(distinct, MOST_UNJUDGED) }) : undefined;
}
