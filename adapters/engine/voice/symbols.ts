import { toIpa } from '../../../core/phones.js';
import type { Accent } from '../../../core/reference.js';
import { phoneOf, stressOf } from '../../../core/text/arpabet.js';

/** Phones or `EAR_SOUNDS` with stress ("SH IH1 P"), then perhaps one of `, . ? ! ; :`. `DX` is a flapped T. */
export type SpokenWord = string;

/** Before a word that is to stand out. */
export const FOCUS = '*';

/** Where Kokoro's spelling of a sound differs from ours. */
const IN_EVERY_ACCENT: Record<string, string> = {
  EY: 'A', AY: 'I', AW: 'W', OY: 'Y', EH: 'ɛ', EA: 'ɛː', CH: 'ʧ', JH: 'ʤ', R: 'ɹ', ER0: 'əɹ', DX: 'T',
  A: 'a', E: 'e', O: 'o', UR: 'ɜː', BH: 'β', X: 'x', RR: 'r', RT: 'ɾ', RU: 'ʁ',
};
const OWN_SYMBOLS: Record<Accent, Record<string, string>> = {
  us: { ...IN_EVERY_ACCENT, OW: 'O', ER: 'ɜɹ' },
  gb: { ...IN_EVERY_ACCENT, OW: 'Q', AE: 'a' },
};
const STRESS_MARKS = ['', 'ˈ', 'ˌ'];

/** From the model's `tokenizer.json`. */
const TOKENS: Record<string, number> = {
  $: 0, ';': 1, ':': 2, ',': 3, '.': 4, '!': 5, '?': 6, ' ': 16, A: 24, I: 25, O: 31, T: 36, W: 39, Y: 41, b: 44, d: 46,
  f: 48, h: 50, i: 51, j: 52, k: 53, l: 54, m: 55, n: 56, p: 58, s: 61, t: 62, u: 63, v: 64, w: 65, z: 68, ɑ: 69,
  æ: 72, ɔ: 76, ð: 81, ʤ: 82, ə: 83, ɛ: 86, ɜ: 87, ɡ: 92, ɪ: 102, ŋ: 112, θ: 119, ɹ: 123, ʃ: 131, ʧ: 133, ʊ: 135,
  ʌ: 138, ʒ: 147, ˈ: 156, ˌ: 157, a: 43, e: 47, o: 57, r: 60, x: 66, ɒ: 71, β: 75, ɾ: 125, ʁ: 128, ː: 158, Q: 33,
};

function spell(symbol: string, accent: Accent): string {
  const [phone, stress] = [phoneOf(symbol), stressOf(symbol)];
  const letters = OWN_SYMBOLS[accent][symbol] ?? OWN_SYMBOLS[accent][phone] ?? toIpa(phone, stress, accent);
  if (!letters) throw new TypeError(`"${symbol}" is not an ARPAbet phone`);
  return STRESS_MARKS[stress ?? 0] + letters;
}

/** The words as Kokoro spells them: "ʃˈɪp." */
export const toSymbols = (words: SpokenWord[], accent: Accent = 'us'): string => words
  .map((word) => word.match(/[A-Z]+\d?|[,.?!;:]/g) ?? [])
  .map((items) => items.map((item) => (/\w/.test(item) ? spell(item, accent) : item)).join(''))
  .join(' ');

export const tokenOf = (symbol: string): number => TOKENS[symbol];
