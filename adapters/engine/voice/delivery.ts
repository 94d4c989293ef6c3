// How long each of an utterance's tokens lasts, and the rise and the focus, which the model never makes by itself.
import type { Accent } from '../../../core/reference.js';
import type { Span } from '../../../core/text/types.js';
import { FOCUS, toSymbols, tokenOf, type SpokenWord } from './symbols.js';

export interface Token {
  id: number;
  speed: number;
  /** From the voice's middle. Without it, the model chooses. */
  semitones?: number;
  /** In the model's own units, in which a vowel has about 7. */
  louder: number;
}

const EDGE = '$';
const RELEASE = 'ᵊ';
const MARK = /[$,.?!;:]/;
const UNVOICED_END = /(?:ðᵊ|[ptkfθsʃʧ])*\?\$$/;
/** The last mark holds only silence, which costs as much to make as speech. */
const LAST_MARK_SPEED = 2;
/** In a word alone the model drawls the short vowels, and "ship" slides towards "shep". */
const SHORT_VOWEL = { symbols: /^ˈ[ɪɛʌʊɒ](?![ːə])/, faster: 1.5 };
/** Before a pause it hisses /θ/ almost as loudly as /s/. */
const LAST_TH_LOUDER = -2;
const RISE = { from: -1, to: 7 };
/** Otherwise the voice fades into creak, which has no pitch. */
const RISE_LOUDER = 2;

/** The voice jumps up on the word and falls through it, and what follows stays low. */
const FOCUSED = { from: 6, to: 0, speed: 0.8, louder: 1.5 };
const AFTER_FOCUS = { from: -1.5, to: -3.5, louder: -0.5 };

const glide = ({ from, to }: { from: number; to: number }, share: number): number =>
  from + (to - from) * Math.min(1, Math.max(0, share));

function withFocus(tokens: Token[], symbols: string, { start, end }: Span): Token[] {
  const stress = Math.max(start, symbols.slice(0, end).lastIndexOf('ˈ'));
  const stop = end + symbols.slice(end).search(MARK);
  return tokens.map((token, at) => {
    if (at < stress - 1 || at >= stop) return token;
    if (at >= end) {
      const semitones = glide(AFTER_FOCUS, (at - end) / (stop - end));
      return { ...token, semitones, louder: token.louder + AFTER_FOCUS.louder };
    }
    const isStressed = at >= stress && at <= stress + 1;
    const semitones = glide(FOCUSED, (at - stress - 1) / Math.max(2, end - stress - 2));
    return isStressed ? { ...token, semitones, speed: token.speed * FOCUSED.speed, louder: FOCUSED.louder }
      : { ...token, semitones };
  });
}

/** From the last stressed syllable before `end` to the last voiced sound. */
function withRise(tokens: Token[], symbols: string, end = symbols.length): Token[] {
  const start = Math.max(1, symbols.lastIndexOf('ˈ', end));
  const length = Math.max(1, symbols.search(UNVOICED_END) - 1 - start);
  return tokens.map((token, at) => {
    if (at < start - 1 || MARK.test(symbols[at])) return token;
    const louder = at < start || at > start + length ? token.louder : at === start ? RISE_LOUDER / 2 : RISE_LOUDER;
    return { ...token, semitones: glide(RISE, (at - start) / length), louder };
  });
}

/** From the vowel before a released /ð/ to the mark after it: a long vowel, and a release that is only breathed. */
const AROUND_A_RELEASE = [
  { speed: 0.6, louder: 0 }, { speed: 0.55, louder: 0 }, { speed: 1, louder: -8 },
  { speed: 2, louder: -12 }, { speed: 1, louder: -12 },
];
const RELEASE_AT = 3;

/** Before a pause the model says /ð/ as /z/ and /dʒ/ as /d/, and after one /tʃ/ as /ʃ/. Spelt so, it says them. */
const respelt = (symbols: string): string =>
  symbols.replace(/ð(?=[,.?!;:])/g, `ð${RELEASE}`).replace(/ʤ(?=[,.?!;:])/g, 'dʒ').replace(/(?<=^|[,.?!;:] )ʧ/g, 'tʃ');

/**
 * A token's time is not its own sound's: the sound after a pause is made in the pause's time, and the pause in the time
 * of the sound before. Stretched, those fill with a vowel, so they are never slowed.
 */
function speedAt(symbols: string, at: number, speed: number): number {
  if (at === symbols.length - 2 && MARK.test(symbols[at])) return LAST_MARK_SPEED;
  const holdsPause = MARK.test(symbols.slice(at, at + 2)) || (symbols[at] === ' ' && MARK.test(symbols[at - 1]));
  if (holdsPause) return Math.max(1, speed);
  const isShort = !symbols.includes(' ') && SHORT_VOWEL.symbols.test(symbols.slice(at, at + 3));
  return isShort ? speed * SHORT_VOWEL.faster : speed;
}

export function deliveryOf(words: SpokenWord[], speed: number, accent: Accent = 'us'): Token[] {
  const symbols = EDGE + respelt(toSymbols(words, accent)) + EDGE;
  const tokens = [...symbols].map((symbol, at): Token => {
    const near = AROUND_A_RELEASE.find((_, place) => symbols[at - place + RELEASE_AT] === RELEASE);
    const id = tokenOf(symbol === RELEASE ? 'ə' : symbol);
    const louder = symbol === 'θ' && MARK.test(symbols[at + 1]) ? LAST_TH_LOUDER : near?.louder ?? 0;
    return { id, speed: speedAt(symbols, at, speed) * (near?.speed ?? 1), louder };
  });
  const focused = [...symbols.matchAll(/[^ $,.?!;:]+/g)].filter((_, place) => words[place].startsWith(FOCUS))
    .map(({ 0: { length }, index: start }): Span => ({ start, end: start + length }));
  const stressed = focused.reduce((sofar, span) => withFocus(sofar, symbols, span), tokens);
  return UNVOICED_END.test(symbols) ? withRise(stressed, symbols, focused.at(-1)?.end) : stressed;
}
