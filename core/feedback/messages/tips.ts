// How to mend a sound.
import { coded, type Coded, type Key } from '../../language/types.js';
import { isVowel, type Phone } from '../../phones.js';
import type { Reference } from '../../reference.js';
import type { PhoneResult, WordResult } from '../../result.js';
import { soundsOfEnding, type Ending } from '../skills.js';
import { endingOf, endingTip } from './endings.js';
import { startFor } from './first-language.js';
import { inTurn } from './joining.js';
import { expectedIn, keyWord, placeAmongExpected } from './names.js';

/** Whom a tip is for. */
export interface Learner {
  /** A BCP 47 tag. The tip then starts from a sound of that language, if we know one. */
  firstLanguage?: string;
  /** One short thing to do. */
  easier?: boolean;
}

export interface Audience extends Learner {
  reference: Reference;
}

type Under<Prefix extends string, Of = Key> = Of extends `${Prefix}${infer Rest}` ? Rest : never;

/** For each name, the things that `list` holds. */
const byMember = <Name extends string>(lists: Record<Name, string>): Map<string, Name> =>
  new Map(Object.entries<string>(lists).flatMap(([name, list]) => list.split(' ').map((one) => [one, name as Name])));

/** What to change, for each expected sound and the one that it was. */
const CHANGES = byMember<Under<'tip.change.'>>({
  longerSmile: 'IY>IH', shorterRelaxed: 'IH>IY UH>UW', longerRound: 'UW>UH AO>OH', closeALittle: 'IH>EH',
  openALittle: 'EH>IH', openWide: 'AE>EH AE>AH AA>AH', openLess: 'EH>AE AH>AE AH>AA', wideSmile: 'AE>AA',
  slideToSmile: 'EY>EH', keepStill: 'EH>EY AO>OW', slideToRound: 'OW>AO OW>OH', roundAndShort: 'OH>AA OH>AH',
  openAndShort: 'OH>AO OH>OW', unroundAndLong: 'AA>OH AA>AO', roundAndLong: 'AO>AA',
  tongueOut: 'TH>S DH>Z', tongueOutNoStop: 'TH>T DH>D', tongueNotLip: 'TH>F DH>V', tongueIn: 'S>TH Z>DH D>DH T>TH',
  tongueTouches: 'L>R L>W', tongueFree: 'R>L Y>JH', lessRound: 'R>W', notNose: 'L>N', nose: 'N>L',
  teethOnLip: 'V>W F>HH', teethOnLipNoStop: 'V>B F>P', lipsNotTeeth: 'W>V', closeLips: 'B>V P>F M>N M>NG',
  puff: 'P>B T>D K>G', voiceOn: 'B>P D>T G>K V>F Z>S DH>TH JH>CH ZH>SH', voiceOff: 'S>Z F>V TH>DH CH>JH SH>ZH',
  smileAndForward: 'S>SH', lipsForward: 'SH>S', stopFirst: 'CH>SH JH>Y JH>ZH', noStop: 'SH>CH ZH>JH',
  backOfTongue: 'NG>N', tipOfTongue: 'N>NG N>M',
});

const lacksVoice = (expected: Phone | null, heard: Phone | null): boolean =>
  CHANGES.get(`${expected}>${heard}`) === 'voiceOn';

/** The one thing to do for each sound. */
const EASY = byMember<Under<'easy.sound.'>>({
  smile: 'IY Y', short: 'IH EH AH UH', open: 'AE AA', round: 'UW W AO', roundShort: 'OH', long: 'ER EA',
  toSmile: 'EY AY OY', toRound: 'OW AW', toRelaxed: 'IA UA', tongueOut: 'TH DH', teethOnLip: 'F V', puff: 'P T K',
  closeLips: 'B M', tongueUp: 'D L N', tongueBack: 'R', backUp: 'G NG', snake: 'S', bee: 'Z', quiet: 'SH ZH',
  sneeze: 'CH JH', breathe: 'HH',
});

function howToSay(phone: Phone, reference: Reference): Coded {
  // The vowel of "bird" has an r in one accent and none in the other.
  return coded(phone === 'ER' ? `tip.how.ER.${reference}` : `tip.how.${phone}`);
}

function howToChange(expected: Phone, heard: Phone | null, reference: Reference): Coded {
  if (expected === 'AH' && heard === 'ER' && reference === 'gb') return coded('tip.added.r');
  const change = CHANGES.get(`${expected}>${heard}`);
  return change ? coded(`tip.change.${change}`) : howToSay(expected, reference);
}

function howToAvoid(added: Phone | null, { easier }: Learner): Coded {
  if (easier || !added) return coded('easy.slowly');
  if (isVowel(added)) return coded('tip.added.vowel');
  return coded(added === 'HH' ? 'tip.added.h' : added === 'R' ? 'tip.added.r' : 'tip.added.other');
}

function howToMend(expected: Phone, heard: Phone | null, { reference, firstLanguage, easier }: Audience): Coded {
  if (heard === null && isVowel(expected)) return coded('tip.dropped.vowel');
  if (easier && lacksVoice(expected, heard)) return coded('easy.voiceOn');
  if (easier) return coded(`easy.sound.${EASY.get(expected)!}`);
  if (heard === null) return inTurn(coded('tip.dropped.consonant'), howToSay(expected, reference));
  const start = startFor(expected, heard, firstLanguage);
  const change = howToChange(expected, start && start.from !== expected ? start.from : heard, reference);
  return start ? inTurn(start.message, change) : change;
}

/** With an example word. A null `heard` is a dropped sound, a null `expected` an added one; equal phones mean "off". */
export const tipFor = (expected: Phone | null, heard: Phone | null, audience: Audience): Coded => (expected
  ? inTurn(howToMend(expected, heard, audience), coded('tip.example', { word: keyWord(expected) }))
  : howToAvoid(heard, audience));

/** The weak vowel of a British "letter", said the American way. */
export const isColouredByR = ({ expectedIpa, heard }: PhoneResult): boolean => expectedIpa === 'ə' && heard === 'ER';

/** What a flag's place in its word calls for, if that is not what its sounds alone would. */
function tipOnPlace(word: WordResult, place: number): Key | undefined {
  const [{ expected, heard, expectedIpa }, sounds] = [word.phones[place], expectedIn(word)];
  const before = placeAmongExpected(word, place);
  if (!expected && isVowel(heard!)) {
    if (before === 0 && sounds[0] === 'S') return 'tip.added.beforeS';
    return before === sounds.length ? 'tip.added.atEnd' : undefined;
  }
  if (isColouredByR(word.phones[place])) return 'tip.added.r';
  if (expectedIpa === 'ə' && heard) return 'tip.weakVowel';
  // English marks a voiced last sound mostly by the length of what comes before it.
  const isLast = before === sounds.length - 1;
  return isLast && lacksVoice(expected, heard) ? 'tip.voicedEnd' : undefined;
}

/** For the flag at `place` in `word.phones`. The word is its own example. */
export function tipIn(word: WordResult, place: number, audience: Audience, ending: Ending | undefined = endingOf(word)):
Coded {
  const phone = word.phones[place];
  const { expected, heard } = phone;
  if (ending && soundsOfEnding(word, ending).includes(phone)) {
    const rule = endingTip(word, ending, audience.easier);
    return heard || audience.easier ? rule : inTurn(coded('tip.dropped.consonant'), rule);
  }
  const own = audience.easier ? undefined : tipOnPlace(word, place);
  return own ? coded(own) : expected ? howToMend(expected, heard, audience) : howToAvoid(heard, audience);
}
