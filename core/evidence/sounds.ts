import { DROPPED, weighWord } from './changes.js';
import { acceptedUnits, type AlignedPhone, type Reading, type ReadWord } from '../follow/reading.js';
import { columnMeans, rowsOf } from '../math/matrix.js';
import { clamp, mean, range, sum } from '../math/statistics.js';
import { isVowel, phoneIndex, PHONES } from '../phones.js';
import type { Inputs } from '../math/scorer.js';
import { decibels, meanFit, seconds, squash, stretchOf, type Heard } from './measures.js';
import { bestAddition, bestReplacement, bestUsual, earOdds, likeliestChange, type Rival } from './rivals.js';

/** One expected phone. `inputs` hold its own evidence only: nothing in them says how good the speaker is. */
export interface Sound {
  aligned: AlignedPhone;
  /** The change that fits the word best. */
  rival: Rival;
  /** The change to name, if the sound is flagged. */
  suspect: Rival;
  gop: number;
  fit: number;
  /** The ear's log-odds that any other sound was said. */
  earDoubt: number;
  inputs: Inputs;
}

/** A place before, between or after a word's phones where a sound may have been added. */
export interface Gap {
  rival: Rival;
  inputs: Inputs;
}

export interface ObservedWord {
  read: ReadWord;
  sounds: Sound[];
  gaps: Gap[];
  /** Seconds since the word before, and until the next. */
  pauses: [number, number];
}

const PAUSE_SECONDS = 0.08;
const NO_RIVAL = -3;

const flags = (length: number): number[][] => range(length).map((on) => range(length).map((i) => Number(i === on)));
const [WHICH_PHONE, WHICH_CHANGE] = [flags(PHONES.length), flags(PHONES.length + 1)];

const MANNERS = [/^[AEIOU]/, /^[PBTDKG]$/, /^(S|Z|SH|ZH|CH|JH)$/, /^(F|V|TH|DH|HH)$/, /^[MN]/, /^[LRWY]/];
const manner = (phone?: AlignedPhone): number[] =>
  MANNERS.map((pattern) => Number(pattern.test(phone?.expected.phone ?? '')));

function doubtOf(odds: Float32Array, { expected }: AlignedPhone): number {
  const accepted = acceptedUnits(expected);
  return Math.log(sum(odds.map((value, unit) => (accepted.includes(unit) ? 0 : Math.exp(value)))) + 1e-9);
}

/** Names the evidence about each sound of the word at `place` in `reading.words` for the detectors. */
export function observeWord(reading: Reading, place: number, heard: Heard): ObservedWord {
  const read = reading.words[place];
  const { phones } = read;
  const { ratings, ear } = heard.hearing;
  const evidence = weighWord(reading, place, heard.hearing);
  const apart = (from?: AlignedPhone, to?: AlignedPhone): number =>
    (from && to ? seconds(heard, { start: from.end, end: to.start }) : 0);
  const [previous, next] = [reading.words[place - 1]?.phones.at(-1), reading.words[place + 1]?.phones[0]];
  const pauses: [number, number] = [apart(previous, phones[0]), apart(phones.at(-1), next)];
  const [lead, tail] = [previous, next].map((phone, side) => (pauses[side] < PAUSE_SECONDS ? phone : undefined));
  const at = (p: number): AlignedPhone | undefined => (p < 0 ? lead : p < phones.length ? phones[p] : tail);

  const rivals = phones.map((phone, p) => bestReplacement(evidence.phones[p].instead, phone));
  // A long sound fits two copies of itself as well as one, which is no added sound.
  const doubled = (p: number): number[] =>
    [at(p - 1), at(p)].flatMap((phone) => (phone ? acceptedUnits(phone.expected) : []));
  const additions = evidence.added.map((ratios, p) => bestAddition(ratios, doubled(p)));
  const [fits, stretches] = [meanFit, stretchOf]
    .map((measure) => [lead, ...phones, tail].map((phone) => (phone ? measure(heard, phone) : 0)));
  const odds = phones.map((phone) => earOdds(heard, phone));
  const doubts = phones.map((phone, p) => (ear ? doubtOf(odds[p], phone) : 0));
  /** A neighbour's rival, fit, length and manner. */
  const beside = (p: number): number[] =>
    [squash(rivals[p]?.ratio ?? NO_RIVAL), fits[p + 1], stretches[p + 1], ...manner(at(p))];
  const syllables = phones.filter(({ expected }) => isVowel(expected.phone)).length;

  const sounds = phones.map((aligned, p): Sound => {
    const { instead, gop } = evidence.phones[p];
    const { expected, start, end } = aligned;
    const [rival, suspect, unit] = [rivals[p], likeliestChange(instead, odds[p], aligned), phoneIndex(expected.phone)];
    const inputs: Inputs = {
      rival: squash(rival.ratio),
      runnerUp: squash(bestReplacement(instead, aligned, rival).ratio),
      dropped: squash(instead[DROPPED]),
      rivalPerFrame: squash(rival.ratio / (end - start)),
      rivalLead: clamp(rival.ratio, 0, 25),
      gop: squash(gop),
      fit: fits[p + 1],
      stretch: stretches[p + 1],
      stretchInWord: stretches[p + 1] - mean(stretches),
      loudness: mean(decibels(heard, aligned)),
      addedBeside: [squash(additions[p].ratio), squash(additions[p + 1].ratio)],
      atWordEdges: [Number(p === 0), Number(p === phones.length - 1)],
      wordLength: Math.log(Math.min(phones.length, 8)),
      weakOrStressed: [0, 1].map((stress) => Number(syllables > 1 && expected.stress === stress)),
      before: beside(p - 1),
      after: beside(p + 1),
      expectedPhone: WHICH_PHONE[unit],
      rivalPhone: WHICH_CHANGE[rival.index],
      networkRating: ratings ? columnMeans(rowsOf(ratings, start, end))[unit] : [],
      suspectPhone: WHICH_CHANGE[suspect.index],
      suspect: [suspect.ratio, squash(instead[suspect.index])],
      usualRival: squash(bestUsual(instead, aligned)),
      ear: ear ? [doubts[p], bestUsual(odds[p], aligned), odds[p][suspect.index] ?? 0].map(squash) : [],
      earBeside: ear ? [doubts[p - 1] ?? NO_RIVAL, doubts[p + 1] ?? NO_RIVAL].map(squash) : [],
    };
    return { aligned, rival, suspect, gop, fit: fits[p + 1], earDoubt: doubts[p], inputs };
  });

  const gaps = additions.map((rival, p): Gap => ({
    rival,
    inputs: {
      rival: squash(rival.ratio),
      runnerUp: squash(bestAddition(evidence.added[p], [rival.index, ...doubled(p)]).ratio),
      rivalLead: clamp(rival.ratio, 0, 25),
      atWordEdges: [Number(p === 0), Number(p === phones.length)],
      addedBeside: [p - 1, p + 1].map((other) => squash(additions[other]?.ratio ?? NO_RIVAL)),
      before: beside(p - 1),
      after: beside(p),
      rivalPhone: WHICH_PHONE[rival.index],
    },
  }));
  return { read, sounds, gaps, pauses };
}
