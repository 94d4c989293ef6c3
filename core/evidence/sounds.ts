// What is measured of each word that was read.
import { acceptedByEar, acceptedUnits, REALISATIONS } from '../acoustic/realisations.js';
import type { AlignedPhone, Reading, ReadWord } from '../follow/reading.js';
import { columnMeans, rowsOf } from '../math/matrix.js';
import { mean, sum } from '../math/statistics.js';
import { EAR_SOUNDS, COMMON_PHONES } from '../phones.js';
import type { PromptWord } from '../text/types.js';
import { weighWord, type PhoneEvidence } from './changes.js';
import { decibels, meanFit, meanTraits, seconds, stretchOf, type Heard } from './measures.js';
import { bestAddition, bestReplacement, likeliestChange, type Rival } from './rivals.js';
import { observeSyllables, type Syllables } from './syllables.js';

/** One expected phone. */
export interface Sound extends PhoneEvidence {
  aligned: AlignedPhone;
  /** The change that fits the word best. */
  rival: Rival;
  /** The change to name, if the sound is flagged. */
  suspect: Rival;
  fit: number;
  stretch: number;
  loudness: number;
  /** For each of `EAR_SOUNDS`, the log-odds that it was said and not an accepted one. All 0 without an ear. */
  odds: Float32Array;
  /** The same over the last third alone, which tells a vowel that glides from one that does not. */
  lastOdds: Float32Array;
  /** `odds` for any other English sound, and for any foreign one. */
  doubts: [english: number, foreign: number];
  /** The acoustic model's own guess at the raters' score, as a logit. 0 if it has none. */
  rating: number;
}

/** A place before, between or after a word's phones: the two sounds that are likeliest to have been added there. */
export interface Gap {
  rival: Rival;
  runnerUp: Rival;
}

export interface ObservedWord {
  read: ReadWord;
  written: PromptWord;
  sounds: Sound[];
  gaps: Gap[];
  /** Seconds since the word before, and until the next. Infinite where there is none. */
  pauses: [number, number];
  traits: Float64Array;
  syllables: Syllables | null;
}

/** Words that are further apart than this do not touch. */
export const TOUCHING_SECONDS = 0.08;

function earOn({ hearing: { ear } }: Heard, { expected, start, end }: AlignedPhone): Pick<Sound, 'odds' | 'doubts'> {
  if (!ear) return { odds: new Float32Array(EAR_SOUNDS.length), doubts: [0, 0] };
  const [logits, accepted] = [columnMeans(rowsOf(ear, start, end)), acceptedByEar(expected)];
  const right = Math.log(sum(accepted.map((unit) => Math.exp(logits[unit]))));
  const odds = new Float32Array(logits.map((logit) => logit - right));
  const others = odds.map((value, unit) => (accepted.includes(unit) ? 0 : Math.exp(value)));
  const total = (from: number, to?: number): number => Math.log(sum(others.subarray(from, to)) + 1e-9);
  return { odds, doubts: [total(0, COMMON_PHONES.length), total(COMMON_PHONES.length)] };
}

function ratingOf({ hearing: { ratings } }: Heard, { expected: { accent, phone }, start, end }: AlignedPhone): number {
  if (!ratings) return 0;
  const means = columnMeans(rowsOf(ratings, start, end));
  return Math.max(...REALISATIONS[accent][phone].units.map((unit) => means[unit]));
}

function observeSound(aligned: AlignedPhone, evidence: PhoneEvidence, heard: Heard): Sound {
  const [{ expected }, ear] = [aligned, earOn(heard, aligned)];
  return {
    ...evidence, ...ear, aligned,
    lastOdds: earOn(heard, { ...aligned, start: Math.floor((aligned.start + 2 * aligned.end) / 3) }).odds,
    rival: bestReplacement(evidence.instead, expected),
    suspect: likeliestChange(evidence.instead, ear.odds, expected),
    fit: meanFit(heard, aligned),
    stretch: stretchOf(heard, aligned),
    loudness: mean(decibels(heard, aligned)),
    rating: ratingOf(heard, aligned),
  };
}

/** Measures the word at `place` in `reading.words`. `prompt` holds the expected words. */
export function observeWord(reading: Reading, place: number, prompt: PromptWord[], heard: Heard): ObservedWord {
  const [previous, read, next] = [place - 1, place, place + 1].map((at) => reading.words[at]);
  const apart = (from?: ReadWord, to?: ReadWord): number =>
    (from && to ? seconds(heard, { start: from.end, end: to.start }) : Infinity);
  const pauses: [number, number] = [apart(previous, read), apart(read, next)];
  const [lead, tail] = [previous?.phones.at(-1), next?.phones[0]]
    .map((phone, side) => (pauses[side] < TOUCHING_SECONDS ? phone : undefined));
  const around = [lead, ...read.phones, tail];
  const evidence = weighWord(reading, place, heard.hearing);
  const gaps = evidence.added.map((ratios, p): Gap => {
    // A long sound fits two copies of itself as well as one, which is no added sound.
    const doubled = [around[p], around[p + 1]].flatMap((phone) => (phone ? acceptedUnits(phone.expected) : []));
    const before = around[p]?.expected;
    const excluded = before ? [...doubled, ...REALISATIONS[before.accent][before.phone].tail] : doubled;
    const rival = bestAddition(ratios, excluded);
    return { rival, runnerUp: bestAddition(ratios, [rival.index, ...excluded]) };
  });
  const written = prompt[read.index];
  return {
    read, written, gaps, pauses,
    sounds: read.phones.map((aligned, p) => observeSound(aligned, evidence.phones[p], heard)),
    traits: meanTraits(heard, read),
    syllables: observeSyllables(read, written, heard),
  };
}

export const observeReading = (reading: Reading, prompt: PromptWord[], heard: Heard): ObservedWord[] =>
  reading.words.map((_, place) => observeWord(reading, place, prompt, heard));
