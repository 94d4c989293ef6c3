import { PHONES, type Phone } from './phones.js';

/** Sounds that learners put in each other's place, in both directions. Typical first languages are beside them. */
const CONTRASTS: Phone[][] = [
  'IY-IH UW-UH EH-AE EY-EH AA-AH AE-AH AE-AA', // Nearly all: few languages have so many vowels
  'IH-EH EY-IY AH-AO AH-UH AH-EH OW-AO OW-AA AH-OW OW-UW UH-OW', // Arabic, Spanish, Italian, Russian
  'ER-AH ER-AO ER-AA ER-EH AY-EY AY-AA AY-IH AW-OW AW-AA OY-AO OY-AY', // Japanese, Mandarin, Thai; the spelling
  'S-TH T-TH F-TH TH-DH D-DH Z-DH V-DH', // Nearly all
  'L-R L-N L-W R-W R-ZH R-HH', // Japanese, Korean, Chinese, Portuguese
  'V-W B-V F-V F-P F-HH K-HH', // Hindi, German, Turkish, Spanish, Korean, Tagalog, Japanese, Russian
  'B-P T-D K-G S-Z CH-JH SH-ZH', // Arabic, Chinese, Korean, Spanish, German
  'S-SH SH-CH T-CH D-JH JH-ZH JH-Y Z-JH Z-ZH Y-ZH', // Japanese, Korean, Spanish, Thai, French, Portuguese, Bengali
  'N-NG M-N M-NG', // Chinese, Spanish, Vietnamese, Portuguese
].flatMap((line) => line.split(' ').map((pair) => pair.split('-') as Phone[]));

/** For each phone, the others that learners usually say in its place, the commonest first. */
export const USUAL_REPLACEMENTS = Object.fromEntries(PHONES.map((phone) => [
  phone,
  CONTRASTS.filter((pair) => pair.includes(phone)).flat().filter((other) => other !== phone),
])) as Record<Phone, Phone[]>;

/** Vowels that break up a cluster or open a final consonant; stray endings; a stop after NG; intrusive r, n and h. */
export const USUAL_ADDITIONS: Phone[] =
  ['AH', 'IH', 'IY', 'EH', 'UW', 'OW', 'S', 'Z', 'T', 'D', 'G', 'K', 'R', 'N', 'HH'];

/** The sounds that most first languages lack, and so those that learners most often replace. */
export const HARD_SOUNDS: Phone[] = ['TH', 'DH', 'V', 'Z', 'ZH', 'JH', 'NG', 'IH', 'UH', 'AE', 'ER'];
