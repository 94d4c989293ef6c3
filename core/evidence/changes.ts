import { SILENCE, unitScore, type Hearing } from '../acoustic/model.js';
import { acceptedUnits } from '../acoustic/realisations.js';
import { isAddedSound } from '../follow/added.js';
import { clamp } from '../math/statistics.js';
import { COMMON_PHONES } from '../phones.js';
import { joined, Lattice } from './lattice.js';
import { isInvited, type AlignedPhone, type Reading, type Span } from '../follow/reading.js';

// Every ratio here is a log-likelihood ratio, summed over all alignments, of the word with one change against the
// word as expected. Above 0, the change fits the sound better.

export interface PhoneEvidence {
  /** For each phone, the ratio if it was said instead; at `DROPPED`, if nothing was. */
  instead: Float32Array;
  /** Equation 9 of the paper. */
  gop: number;
}

export interface WordEvidence {
  phones: PhoneEvidence[];
  /** Before each phone and after the last: for each phone, the ratio if it was added there. */
  added: Float32Array[];
}

export const DROPPED = COMMON_PHONES.length;
const MOST_RATIO = 100;

const CONTEXT_PHONES = 2;
const CONTEXT_SECONDS = 0.35;
const PAUSE_WEIGHT = Math.exp(-1);

/** A place in the sequence: one of some units, or with `pause`, silence or nothing. */
type Slot = number[] | 'pause';

/** The word's surroundings: its neighbours' nearest phones, or else some of the pause beside it. */
function surroundings(
  { words, asides }: Reading,
  place: number,
  hearing: Hearing,
): Span & { before: AlignedPhone[]; after: AlignedPhone[] } {
  const word = words[place];
  const reach = Math.round(CONTEXT_SECONDS / hearing.step);
  const others = asides.filter((aside) => aside.end > word.start - reach && aside.start < word.end + reach)
    .filter((aside) => aside.repeat || isInvited(aside) || !isAddedSound(hearing, aside));
  const earliest = Math.max(0, word.start - reach, others.findLast(({ end }) => end <= word.start)?.end ?? 0);
  const latest = Math.min(
    hearing.scores.rows,
    word.end + reach,
    others.find(({ start }) => start >= word.end)?.start ?? Infinity,
  );
  const before = (words[place - 1]?.phones ?? []).slice(-CONTEXT_PHONES).filter(({ end }) => end > earliest);
  const after = (words[place + 1]?.phones ?? []).slice(0, CONTEXT_PHONES).filter(({ start }) => start < latest);
  return { before, after, start: before[0]?.start ?? earliest, end: after.at(-1)?.end ?? latest };
}

function passThrough(slot: Slot, curve: Float64Array, step: (unit: number, into: Float64Array) => void): Float64Array {
  const next = new Float64Array(curve.length);
  for (const unit of slot === 'pause' ? [SILENCE] : slot) step(unit, next);
  if (slot === 'pause') for (let t = 0; t < next.length; t++) next[t] = PAUSE_WEIGHT * next[t] + curve[t];
  return next;
}

function goodness(lattice: Lattice, { expected, start, end }: AlignedPhone, origin: number): number {
  const entry = lattice.point(start - origin);
  const exit = new Float64Array(entry.length);
  const fits = COMMON_PHONES.map((_, unit) => {
    exit[end - origin] = 0;
    lattice.advance(entry, unit, exit, start - origin, end - origin);
    return exit[end - origin];
  });
  const gop =
    Math.log(Math.max(...acceptedUnits(expected).map((unit) => fits[unit])) / Math.max(...fits)) / (end - start);
  return Number.isFinite(gop) ? gop : -MOST_RATIO / (end - start);
}

/** Weighs every single change to the word at `place` in `reading.words`. */
export function weighWord(reading: Reading, place: number, hearing: Hearing): WordEvidence {
  const { phones } = reading.words[place];
  const stretch = surroundings(reading, place, hearing);
  const aligned = [...stretch.before, ...phones, ...stretch.after];
  const lattice = new Lattice(hearing, stretch, (frame) =>
    unitScore(hearing, aligned.find(({ start, end }) => frame >= start && frame < end)?.unit ?? SILENCE, frame));

  const slots: Slot[] = [];
  const slotOf = aligned.map((phone, i) => {
    if (phone === phones[0] || phone === stretch.after[0] || phone.start > aligned[i - 1]?.end) slots.push('pause');
    return slots.push(acceptedUnits(phone.expected)) - 1;
  }).slice(stretch.before.length, stretch.before.length + phones.length);
  if (stretch.after.length === 0) slots.push('pause');

  const forward = [lattice.point(0)];
  const backward = [lattice.point(lattice.frames)];
  slots.forEach((slot, i) => {
    forward.push(passThrough(slot, forward[i], (unit, into) => lattice.advance(forward[i], unit, into)));
    backward.push(
      passThrough(slots.at(-1 - i)!, backward[i], (unit, into) => lattice.retreat(backward[i], unit, into)),
    );
  });
  backward.reverse();
  const total = backward[0][0];
  // Only a change that fits overwhelmingly better can overflow into NaN.
  const ratio = (sum: number): number =>
    Number.isNaN(sum / total) ? MOST_RATIO : clamp(Math.log(sum / total), -MOST_RATIO, MOST_RATIO);

  const evidence: WordEvidence = { phones: [], added: [] };
  const through = new Float64Array(lattice.frames + 1);
  [...slotOf, slotOf.at(-1)! + 1].forEach((slot, p) => {
    const [added, instead] = [new Float32Array(COMMON_PHONES.length), new Float32Array(COMMON_PHONES.length + 1)];
    for (let unit = 0; unit < COMMON_PHONES.length; unit++) {
      lattice.advance(forward[slot], unit, through.fill(0));
      added[unit] = ratio(joined(through, backward[slot]));
      instead[unit] = ratio(joined(through, backward[slot + 1]));
    }
    evidence.added.push(added);
    if (p === phones.length) return;
    instead[DROPPED] = ratio(joined(forward[slot], backward[slot + 1]));
    evidence.phones.push({ instead, gop: goodness(lattice, phones[p], stretch.start) });
  });
  return evidence;
}
