import { PHONES, type Phone } from './phones.js';
import type { Reference } from './reference.js';

const pairsIn = (lines: string[]): Phone[][] =>
  lines.flatMap((line) => line.split(' ').map((pair) => pair.split('-') as Phone[]));

/** Sounds that learners put in each other's place, in both directions. Typical first languages are beside them. */
const IN_EVERY_ACCENT = pairsIn([
  'IY-IH UW-UH EH-AE EY-EH AA-AH AE-AH AE-AA', // Nearly all: few languages have so many vowels
  'IH-EH EY-IY AH-AO AH-UH AH-EH OW-AO OW-AA AH-OW OW-UW UH-OW', // Arabic, Spanish, Italian, Russian
  'ER-AH ER-AO ER-AA ER-EH AY-EY AY-AA AY-IH AW-OW AW-AA OY-AO OY-AY', // Japanese, Mandarin, Thai; the spelling
  'S-TH T-TH F-TH TH-DH D-DH Z-DH V-DH', // Nearly all
  'L-R L-N L-W R-W R-ZH R-HH', // Japanese, Korean, Chinese, Portuguese
  'V-W B-V F-V F-P F-HH K-HH', // Hindi, German, Turkish, Spanish, Korean, Tagalog, Japanese, Russian
  'B-P T-D K-G S-Z CH-JH SH-ZH', // Arabic, Chinese, Korean, Spanish, German
  'S-SH SH-CH T-CH D-JH JH-ZH JH-Y Z-JH Z-ZH Y-ZH', // Japanese, Korean, Spanish, Thai, French, Portuguese, Bengali
  'N-NG M-N M-NG', // Chinese, Spanish, Vietnamese, Portuguese
]);

const BRITISH = pairsIn([
  'OH-AO OH-AA AO-AA OH-AH OH-OW', // cot, caught, cart, cut and coat: nearly all, and those who learnt from Americans
  'IA-EA IA-IY EA-EH EA-ER EA-EY UA-UW UA-ER', // hear and hair, beard and bead, shared and shed, fair and fur
]);

const byPhone = (contrasts: Phone[][]): Map<Phone, Phone[]> => new Map(PHONES.map((phone) =>
  [phone, contrasts.filter((pair) => pair.includes(phone)).flat().filter((other) => other !== phone)]));

const REPLACEMENTS: Record<Reference, Map<Phone, Phone[]>> = {
  us: byPhone(IN_EVERY_ACCENT), gb: byPhone([...IN_EVERY_ACCENT, ...BRITISH]), either: byPhone(IN_EVERY_ACCENT),
};

/** The sounds that learners usually say in a phone's place. None if the reference lacks the phone. */
export const replacementsOf = (phone: Phone, reference: Reference): Phone[] => REPLACEMENTS[reference].get(phone)!;

/** Vowels that break up a cluster or open a final consonant; stray endings; a stop after NG; intrusive r, n and h. */
export const USUAL_ADDITIONS: Phone[] =
  ['AH', 'IH', 'IY', 'EH', 'UW', 'OW', 'S', 'Z', 'T', 'D', 'G', 'K', 'R', 'N', 'HH'];

/** The sounds that most first languages lack, and so those that learners most often replace. */
export const HARD_SOUNDS: Phone[] = ['TH', 'DH', 'V', 'Z', 'ZH', 'JH', 'NG', 'IH', 'UH', 'AE', 'ER'];
