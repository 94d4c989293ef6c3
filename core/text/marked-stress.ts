// Capitals, or a stress mark, inside an ordinary spelling: "REcord", "ba-NA-na", "reˈfer".
import { countSyllables, type Phones } from './arpabet.js';
import { alignLetters } from './letter-alignment.js';
import type { Span } from './types.js';

/** The letters that are marked, in a spelling without its syllable breaks. Not the capitals of "Apple" or "TVs". */
export function markedLetters(spelling: string): Span | null {
  if (!/^[A-Za-z]+$/.test(spelling) || !/[a-z]/.test(spelling) || /^[A-Z]+s$/.test(spelling)) return null;
  const runs = [...spelling.matchAll(/[A-Z]+/g)].filter((run) => run.index > 0 || run[0].length > 1);
  if (runs.length !== 1 || !/[AEIOUY]/.test(runs[0][0])) return null;
  // "WhatsApp" is two words run together.
  if (/^[A-Z]/.test(spelling) && runs[0][0].length === 1) return null;
  return { start: runs[0].index, end: runs[0].index + runs[0][0].length };
}

export const withCapitalsForMark = (spelling: string): string =>
  spelling.replaceAll('ˌ', '').replace(/ˈ([^aeiouy]*[aeiouy]+r?)/i, (_, syllable: string) => syllable.toUpperCase());

/** The vowels that the letters stand for, as places among the word's phones. */
function vowelsUnder(word: string, phones: Phones, { start, end }: Span): number[] {
  const sounds = alignLetters(word, phones) ?? [];
  const count = (letters: Phones[]): number => letters.filter(Boolean).flatMap((sound) => sound.split(' ')).length;
  const [first, last] = [count(sounds.slice(0, start)), count(sounds.slice(0, end))];
  return phones.split(' ').flatMap((symbol, at) => (at >= first && at < last && /\d$/.test(symbol) ? [at] : []));
}

/**
 * The variants whose main stress is on the marked letters. Where none has it there, it moves to a secondary stress
 * under them: "THIRteen". None if the letters cannot be stressed, as in "YouTube".
 */
export function stressedOn(word: string, variants: Phones[], letters: Span): Phones[] {
  const marked = variants.filter((phones) => countSyllables(phones) > 1).map((phones) => {
    const symbols = phones.split(' ');
    const under = vowelsUnder(word, phones, letters);
    const [main, secondary] = ['1', '2'].map((digit) => under.find((at) => symbols[at].endsWith(digit)));
    const stress = main ?? secondary;
    const moved = symbols.map((symbol, at) => (at === stress ? symbol.replace('2', '1') : symbol.replace('1', '2')));
    return { phones: moved.join(' '), isMain: main !== undefined, isStressed: stress !== undefined };
  });
  const best = marked.some(({ isMain }) => isMain) ? 'isMain' : 'isStressed';
  return marked.filter((variant) => variant[best]).map(({ phones }) => phones);
}
