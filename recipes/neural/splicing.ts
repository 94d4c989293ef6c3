// Puts a speaker's own sounds into their other words. Correct words are spliced too, so that a seam tells nothing.
import type { AlignedPhone, ReadWord, Span } from '../../core/follow/reading.js';
import { MEL_STEP } from '../../core/features/log-mel.js';
import { SAMPLE_RATE } from '../../core/limits.js';
import type { Random } from '../../core/math/random.js';
import { argMax, clamp } from '../../core/math/statistics.js';
import { isVowel, phoneIndex, type Phone } from '../../core/phones.js';
import type { PromptPhone } from '../../core/text/types.js';
import { isWeakWord } from '../../core/text/weak-words.js';
import type { CorpusWord } from '../../core/training/corpus.js';
import { drawMistake, madeWord, type Mistake } from './mistakes.js';

/** One aligned sound, with those that touch it. */
export interface Token {
  samples: Float32Array;
  phone: AlignedPhone;
  before?: AlignedPhone;
  after?: AlignedPhone;
}

/** Samples `start` up to `end` give way to `samples`. */
interface Edit extends Span {
  samples: Float32Array;
}

export const HOP = MEL_STEP * SAMPLE_RATE;
const FADE = HOP;
const MISTAKEN_SHARE = 0.65;
const LEAST_DONOR_FRAMES = 5;
const MANNERS = [/^[AEIOU]/, /^[PB]$|^M$/, /^[TD]$|^N$/, /^[KG]$|^NG$/, /^(S|Z|SH|ZH|CH|JH)$/, /^(F|V|TH|DH|HH)$/];

export function tokensOf(words: ReadWord[], samples: Float32Array): Token[] {
  const phones = words.flatMap((word) => word.phones);
  return phones.map((phone, i) => ({
    samples, phone,
    before: phones[i - 1]?.end === phone.start ? phones[i - 1] : undefined,
    after: phones[i + 1]?.start === phone.end ? phones[i + 1] : undefined,
  }));
}

const frames = ({ start, end }: Span): number => end - start;
const middle = ({ start, end }: Span): number => Math.round((start + end) / 2);

function level({ samples }: Token, { start, end }: Span): number {
  const part = samples.subarray(start * HOP, end * HOP);
  return Math.sqrt(part.reduce((power, value) => power + value * value, 1e-9) / part.length);
}

function likeness(one?: AlignedPhone, other?: AlignedPhone): number {
  if (one?.unit === other?.unit) return 2;
  return Number(!!one && !!other
    && MANNERS.some((kind) => [one, other].every(({ expected }) => kind.test(expected.phone))));
}

/** A clear token of `wanted` from elsewhere, whose surroundings and length are most like the place's. */
function donorFor(wanted: PromptPhone, place: Token, donors: Token[], random: Random): Token | undefined {
  const candidates = donors.filter(({ phone }) => phone !== place.phone && phone.unit === phoneIndex(wanted.phone)
    && phone.expected.phone === wanted.phone && phone.expected.accepted.every((other) => wanted.accepted.includes(other)
      || /^A[AO]$/.test(other) || wanted.stress === 0)
    && frames(phone) >= LEAST_DONOR_FRAMES
    && (phone.expected.stress === 0) === (wanted.stress === 0 && wanted.phone === 'AH'));
  return candidates[argMax(candidates.map((donor) => likeness(donor.before, place.before)
    + likeness(donor.after, place.after) - Math.abs(Math.log(frames(donor.phone) / frames(place.phone)))
    + random.next()))];
}

/** Where the two have the same neighbour, the cut goes through its middle, and so the transition is the donor's. */
function replacement(place: Token, donor: Token): Edit {
  const [sameBefore, sameAfter] = (['before', 'after'] as const)
    .map((side) => !!place[side] && place[side].unit === donor[side]?.unit);
  const spanOf = ({ phone, before, after }: Token): Span =>
    ({ start: sameBefore ? middle(before!) : phone.start, end: sameAfter ? middle(after!) : phone.end });
  const around = ({ phone, before, after }: Token): Span =>
    ({ start: (before ?? phone).start, end: (after ?? phone).end });
  const gain = clamp(level(place, around(place)) / level(donor, around(donor)), 0.6, 1.6);
  const [own, taken] = [spanOf(place), spanOf(donor)];
  const samples = donor.samples.slice(Math.max(0, taken.start * HOP - FADE / 2), taken.end * HOP + FADE / 2);
  return { start: own.start * HOP, end: own.end * HOP, samples: samples.map((value) => gain * value) };
}

function editFor({ said, meant: { kind, place } }: Mistake, word: Token[], donors: Token[], random: Random):
Edit | undefined {
  if (kind === 'dropped')
    return { start: word[place].phone.start * HOP, end: word[place].phone.end * HOP, samples: new Float32Array(0) };
  const target = word[Math.min(place, word.length - 1)];
  const gap = place < word.length ? { ...target, after: target.phone } : { ...target, before: target.phone };
  const donor = donorFor(said[place], kind === 'added' ? gap : target, donors, random);
  if (!donor || kind === 'replaced') return donor && replacement(target, donor);
  const at = HOP * (place < word.length ? target.phone.start : target.phone.end);
  return { ...replacement({ ...target, before: undefined, after: undefined }, donor), start: at, end: at };
}

function crossfaded(pieces: Float32Array[]): Float32Array {
  const joined = new Float32Array(pieces.reduce((length, piece) => length + piece.length - FADE, FADE));
  let at = 0;
  for (const piece of pieces) {
    piece.forEach((value, i) =>
      (joined[at + i] += value * Math.sin((Math.PI / 2) * Math.min(1, (i + 0.5) / FADE, (piece.length - i) / FADE))));
    at += piece.length - FADE;
  }
  return joined;
}

function applied(samples: Float32Array, edits: Edit[]): Float32Array {
  const own = (start = 0, end = samples.length): Float32Array =>
    samples.subarray(Math.max(0, start - FADE / 2), end + FADE / 2);
  const pieces = edits.flatMap((edit, i) => [own(edits[i - 1]?.end, edit.start), edit.samples]);
  return crossfaded([...pieces, own(edits.at(-1)?.end)].filter(({ length }) => length >= FADE));
}

/** `words` are aligned with `samples`. The recording ends with the last of them. */
export function spliceWords(
  words: (ReadWord & { text: string })[],
  samples: Float32Array,
  donors: Token[],
  random: Random,
): { words: CorpusWord[]; samples: Float32Array } {
  const tokens = tokensOf(words, samples);
  const edits: Edit[] = [];
  const made = words.map(({ text, phones }) => {
    const own = tokens.filter(({ phone }) => phones.includes(phone));
    const expected = phones.map((phone) => phone.expected);
    const phoneOf = (aligned?: AlignedPhone): Phone | undefined => aligned?.expected.phone;
    const neighbours = { before: phoneOf(own[0].before), after: phoneOf(own.at(-1)!.after) };
    const drawn = drawMistake(expected, neighbours, random);
    const isHurried = (p: number): boolean =>
      isVowel(expected[p].phone) && (frames(phones[p]) < LEAST_DONOR_FRAMES || isWeakWord(text));
    // A hurried vowel is not clearly any vowel, so changing it makes no clear mistake.
    const isClear = drawn?.meant.kind !== 'replaced' || !isHurried(drawn.meant.place);
    const mistake = isClear && random.next() < MISTAKEN_SHARE ? drawn : null;
    const place = drawn?.meant.kind === 'replaced' ? drawn.meant.place : random.below(expected.length);
    const harmless: Mistake = { said: expected, meant: { kind: 'replaced', place, phones: expected } };
    const edit = editFor(mistake ?? harmless, own, donors, random);
    if (!edit || edit.start < (edits.at(-1)?.end ?? 0) + 2 * HOP) return madeWord(text, expected, null);
    edits.push(edit);
    return madeWord(text, expected, mistake);
  });
  return { words: made, samples: applied(samples, edits) };
}
