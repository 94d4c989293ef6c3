// How the mouth makes each sound. Browsers import this file too.
import type { Phone } from '../phones.js';
import type { Reference } from '../reference.js';

export type Place = 'lips' | 'lip-teeth' | 'teeth' | 'ridge' | 'behind-ridge' | 'curled' | 'palate' | 'back' | 'throat';
export type Manner = 'stop' | 'affricate' | 'fricative' | 'nasal' | 'lateral' | 'glide';
export type Lips = 'spread' | 'neutral' | 'rounded' | 'tight';

export interface Consonant {
  place: Place;
  manner: Manner;
  isVoiced: boolean;
  lips: Lips;
}

/** The tongue's highest point, from 0 to 1: low to high, and front to back. */
export interface Vowel {
  height: number;
  backness: number;
  lips: Lips;
  /** Where a diphthong ends. */
  glide?: Vowel;
}

const vowel = (height: number, backness: number, lips: Lips = 'neutral', glide?: Vowel): Vowel =>
  ({ height, backness, lips, glide });
const voiced = (place: Place, manner: Manner, lips: Lips = 'neutral'): Consonant =>
  ({ place, manner, isVoiced: true, lips });
const voiceless = (place: Place, manner: Manner, lips?: Lips): Consonant =>
  ({ ...voiced(place, manner, lips), isVoiced: false });

const [IH, UH, CENTRAL] = [vowel(0.7, 0.2), vowel(0.7, 0.8, 'rounded'), vowel(0.45, 0.5)];

const ARTICULATIONS: Record<Phone, Consonant | Vowel> = {
  IY: vowel(1, 0, 'spread'), IH, EY: vowel(0.55, 0.1, 'spread', vowel(0.9, 0.05, 'spread')), EH: vowel(0.4, 0.15),
  AE: vowel(0.05, 0.1, 'spread'), AH: vowel(0.35, 0.6), AA: vowel(0, 0.9), AO: vowel(0.25, 1, 'rounded'),
  OW: vowel(0.5, 0.95, 'rounded', vowel(0.85, 0.95, 'tight')), UH, UW: vowel(1, 0.95, 'tight'),
  AY: vowel(0, 0.5, 'neutral', IH), AW: vowel(0, 0.4, 'neutral', UH), OY: vowel(0.35, 1, 'rounded', IH),
  OH: vowel(0.05, 1, 'rounded'), IA: { ...IH, glide: CENTRAL }, EA: vowel(0.4, 0.15, 'neutral', CENTRAL),
  UA: { ...UH, glide: CENTRAL },
  ER: voiced('curled', 'glide'), R: voiced('curled', 'glide', 'rounded'), L: voiced('ridge', 'lateral'),
  W: voiced('back', 'glide', 'tight'), Y: voiced('palate', 'glide', 'spread'), HH: voiceless('throat', 'fricative'),
  P: voiceless('lips', 'stop'), B: voiced('lips', 'stop'), M: voiced('lips', 'nasal'),
  T: voiceless('ridge', 'stop'), D: voiced('ridge', 'stop'), N: voiced('ridge', 'nasal'),
  K: voiceless('back', 'stop'), G: voiced('back', 'stop'), NG: voiced('back', 'nasal'),
  F: voiceless('lip-teeth', 'fricative'), V: voiced('lip-teeth', 'fricative'),
  TH: voiceless('teeth', 'fricative'), DH: voiced('teeth', 'fricative'),
  S: voiceless('ridge', 'fricative', 'spread'), Z: voiced('ridge', 'fricative', 'spread'),
  SH: voiceless('behind-ridge', 'fricative', 'rounded'), ZH: voiced('behind-ridge', 'fricative', 'rounded'),
  CH: voiceless('behind-ridge', 'affricate', 'rounded'), JH: voiced('behind-ridge', 'affricate', 'rounded'),
};

/** Where a reference's vowels are not the American ones. Under `either`, "bird" is shown with what both have. */
const OWN: Record<Reference, Partial<Record<Phone, Vowel>>> = {
  us: {},
  gb: { ER: CENTRAL, AO: vowel(0.5, 1, 'tight'), OW: { ...CENTRAL, glide: UH } },
  either: { ER: CENTRAL },
};

export const articulationOf = (phone: Phone, reference: Reference): Consonant | Vowel =>
  OWN[reference][phone] ?? ARTICULATIONS[phone];
