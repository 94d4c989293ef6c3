// How the acoustic models hear each accent's phones. Their states and their ear were labelled with the common phones
// as Americans say them, so a vowel that is said otherwise falls between several.
import { commonPhone, EAR_SOUNDS, PHONES, type CommonPhone, type EarSound, type Phone } from '../phones.js';
import { ACCENTS, type Accent } from '../reference.js';
import type { PromptPhone } from '../text/types.js';

/** Indices into `COMMON_PHONES` and into `EAR_SOUNDS`. */
export interface Realisation {
  units: number[];
  ear: number[];
  /** Units that its end may be heard as, which are no added sound. */
  tail: number[];
}

type Heard = [units: CommonPhone[], ear: EarSound[], tail?: CommonPhone[]];

/** Some are nearest to their namesakes, and still not the same. Model files index by this order. */
const HEARD_OTHERWISE: Record<Accent, Partial<Record<Phone, Heard>>> = {
  us: {},
  gb: {
    AE: [['AE'], ['AE', 'A']],
    AA: [['AA'], ['AA']],
    OH: [['AA', 'AO'], ['OH', 'AO', 'AA']],
    AO: [['AO', 'OW', 'L'], ['AO', 'OW', 'O']],
    OW: [['OW'], ['OW']],
    ER: [['ER', 'AH', 'EH'], ['UR']],
    IA: [['IH', 'IY'], ['IH', 'IY', 'UR'], ['AH', 'EH', 'AA']],
    EA: [['EH', 'AE'], ['EH', 'AE'], ['AH', 'AA']],
    UA: [['UH', 'UW', 'AO'], ['UH', 'UW', 'OW'], ['AH', 'EH', 'AA']],
    AH: [['AH'], ['AH']],
    IY: [['IY'], ['IY']],
    UW: [['UW'], ['UW']],
  },
};

const indices = (sounds: EarSound[]): number[] => sounds.map((sound) => EAR_SOUNDS.indexOf(sound));

function realised(accent: Accent, phone: Phone): Realisation {
  const [units, ear, tail = []] = HEARD_OTHERWISE[accent][phone] ?? [[commonPhone(phone)], [commonPhone(phone)]];
  return { units: indices(units), ear: indices(ear), tail: indices(tail) };
}

/** A table with an entry for each phone of each accent. */
export const byAccentAndPhone = <T>(entry: (accent: Accent, phone: Phone) => T): Record<Accent, Record<Phone, T>> =>
  Object.fromEntries(ACCENTS.map((accent) =>
    [accent, Object.fromEntries(PHONES.map((phone) => [phone, entry(accent, phone)]))])) as never;

export const REALISATIONS = byAccentAndPhone(realised);

const accepted = (part: 'units' | 'ear') => ({ accent, phone, accepted: others }: PromptPhone): number[] =>
  (others.length === 0 ? REALISATIONS[accent][phone][part]
    : [...new Set([phone, ...others].flatMap((one) => REALISATIONS[accent][one][part]))]);

/** The units, and the ear's sounds, that are right for an expected phone. */
export const [acceptedUnits, acceptedByEar] = [accepted('units'), accepted('ear')];

const OWN_VOWELS = ACCENTS.flatMap((accent) => Object.keys(HEARD_OTHERWISE[accent]).map((phone) => accent + phone));

/** For each vowel that is heard otherwise, 1 if the phone is that one. The detectors learn each of them apart. */
export const OWN_VOWEL_FLAGS =
  byAccentAndPhone((accent, phone) => OWN_VOWELS.map((own) => Number(own === accent + phone)));
