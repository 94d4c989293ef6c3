import { USUAL_ADDITIONS, replacementsOf } from '../contrasts.js';
import type { Random } from '../math/random.js';
import { range } from '../math/statistics.js';
import { COMMON_PHONES, isVowel, soundsOf, type Phone } from '../phones.js';
import type { Accent } from '../reference.js';
import { hasTwinBeside } from '../text/arpabet.js';
import type { PromptPhone } from '../text/types.js';

// Changing the prompt of correct speech makes an error whose place and kind are known exactly.

/**
 * `place` counts in `phones`: the sound that seems replaced or dropped, or that follows one that seems added. In an
 * `other` word, every sound is wrong.
 */
export interface Planted {
  kind: 'replaced' | 'dropped' | 'added' | 'other';
  place: number;
  phones: PromptPhone[];
}

const CONSONANTS = COMMON_PHONES.filter((phone) => !isVowel(phone));
/** Endings are what learners drop most. */
const ENDINGS: Phone[] = ['S', 'Z', 'S', 'Z', 'T', 'D', 'L', 'N', 'K'];
const ANY_PHONE_SHARE = 0.2;

export const plain = (phone: Phone, accent: Accent = 'us'): PromptPhone => ({
  phone,
  accent,
  stress: isVowel(phone) ? 0 : null,
  accepted: [],
  startsPart: false,
});

function replaced(said: PromptPhone[], random: Random, place = random.below(said.length)): Planted | null {
  const { phone, accent, accepted, stress } = said[place];
  const others = random.next() < ANY_PHONE_SHARE
    ? soundsOf(accent).filter((other) => isVowel(other) === isVowel(phone)) : replacementsOf(phone, accent);
  const other = random.pick(others);
  if (other === phone || accepted.includes(other)) return null;
  return {
    kind: 'replaced',
    place,
    phones: said.with(place, { ...plain(other, accent), stress: isVowel(other) ? stress : null }),
  };
}

function dropped(said: PromptPhone[], random: Random): Planted {
  const atEnd = random.next() < 0.5;
  const place = atEnd ? said.length : random.below(said.length + 1);
  const phone = random.pick<Phone>(atEnd ? ENDINGS : [...CONSONANTS, 'AH', 'IH', 'R', 'L']);
  return { kind: 'dropped', place, phones: said.toSpliced(place, 0, plain(phone, said[0].accent)) };
}

function added(said: PromptPhone[], random: Random): Planted | null {
  const usual = range(said.length).filter((p) => USUAL_ADDITIONS.includes(said[p].phone));
  const place = usual.includes(said.length - 1) && random.next() < 0.6 ? said.length - 1 : random.pick(usual);
  if (place === undefined || said.length < 3) return null;
  return { kind: 'added', place, phones: said.toSpliced(place, 1) };
}

/** A change to a word that was said correctly; null if the one drawn could not be heard. */
export function plant(
  said: PromptPhone[],
  before: Phone | undefined,
  after: Phone | undefined,
  random: Random,
): Planted | null {
  const draw = random.next();
  const planted = (draw < 0.55 ? replaced : draw < 0.75 ? dropped : added)(said, random);
  if (!planted || planted.kind === 'replaced') return planted;
  const longer = planted.kind === 'dropped' ? planted.phones : said;
  return hasTwinBeside([before, ...longer.map(({ phone }) => phone), after], planted.place + 1) ? null : planted;
}

/** Another vowel in place of the stressed one. */
export function plantVowel(said: PromptPhone[], random: Random): Planted | null {
  const place = said.findIndex(({ stress }) => stress === 1);
  return place < 0 ? null : replaced(said, random, place);
}

/** Another word in place of one that was said correctly; null if the two share a sound. */
export const plantOther = (said: PromptPhone[], other: PromptPhone[]): Planted | null =>
  (other.some((sound) => [sound.phone, ...sound.accepted].some((phone) => said.some((own) => own.phone === phone)))
    ? null : { kind: 'other', place: 0, phones: other });
