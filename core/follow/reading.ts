import { SILENCE, type Hearing } from '../acoustic/model.js';
import { acceptedUnits } from '../acoustic/realisations.js';
import { sum } from '../math/statistics.js';
import { expectedWords } from '../text/optional.js';
import type { PromptPhone, PromptWord } from '../text/types.js';
import { EPSILON, FILLER, Graph } from './graph.js';
import { viterbi, type Segment } from './viterbi.js';

/** Frames `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface AlignedPhone extends Span {
  expected: PromptPhone;
  /** The expected phone's index, or that of the accepted variant that fitted better. */
  unit: number;
}

export interface ReadWord extends Span {
  /** Its place among the prompt's `expectedWords`. */
  index: number;
  phones: AlignedPhone[];
}

export interface Aside extends Span {
  /** It is words of the text: an earlier try at some, or an optional one. */
  repeat: boolean;
  /** The place in the whole prompt of the optional word that it reads, or of the blank that it fills. No fault. */
  optional?: number;
}

export const isInvited = ({ optional }: Aside): boolean => optional !== undefined;

/** As if a blank had invited the speech, though the text has none there. */
export const asInvited = (aside: Aside): Aside => ({ ...aside, optional: -1 });

/** Where in a recording the prompt was read. */
export interface Reading {
  /** In order, without the words that were left out. Of a repeated word, the last try. */
  words: ReadWord[];
  /** Speech that is not part of those words. */
  asides: Aside[];
}

/** Negative log-probabilities, on the scale of `Hearing.scores`. */
const COSTS = {
  pause: 1,
  pauseInsideWord: 12,
  variant: 1,
  filler: 20,
  optionalWord: 4,
  fillerSecond: 220,
  restart: 30,
  skip: 25,
  skipWord: 3,
  stopEarly: 12,
};
const BEAM = 90;
/** A reader who is being followed needs a few hundred arcs. Only a search that is lost comes near this. */
const MOST_ACTIVE = 3_000;
/** How many words back a reader may go to try again. */
const RESTART_REACH = 3;
/** So cheap that any jump stays within the beam. That costs time, so it is only for a search that got lost. */
const FAR_SKIP_WORD = 0.01;
const LOST_SECONDS = 1.5;
const FAR_WORDS = 8;

/** `word` is a place in the whole prompt. What fills a blank has no expected phone. */
type Label = { word: number; expected?: PromptPhone; first: boolean; last: boolean } | null;

/** Leads from `gap` through each pronunciation to a new node, and returns that. */
function addWord(
  graph: Graph<Label>,
  { pronunciations, optional }: PromptWord,
  word: number,
  gap: number,
  strict: boolean,
): number {
  const inner = pronunciations.map((phones) => phones.slice(1).map(() => graph.addNode()));
  const end = graph.addNode();
  pronunciations.forEach((phones, variant) => {
    const nodes = [gap, ...inner[variant], end];
    phones.forEach((expected, i) => {
      const label = { word, expected, first: i === 0, last: i === phones.length - 1 };
      const cost = i > 0 ? 0 : (variant > 0 ? COSTS.variant : 0) + (optional ? COSTS.optionalWord : 0);
      for (const unit of acceptedUnits(expected)) graph.addArc(nodes[i], nodes[i + 1], unit, cost, label);
      if (i === 0) return;
      graph.addArc(nodes[i], nodes[i], SILENCE, expected.startsPart ? COSTS.pause : COSTS.pauseInsideWord, null);
      if (variant === 0 && !strict) graph.addArc(nodes[i], gap, SILENCE, COSTS.restart, null);
    });
  });
  return end;
}

/** Leads from `gap` to a new node, through the word or past it, and returns that node. */
function addOptional(graph: Graph<Label>, word: PromptWord, place: number, gap: number): number {
  const end = word.open ? graph.addNode() : addWord(graph, word, place, gap, true);
  if (word.open) graph.addArc(gap, gap, FILLER, COSTS.optionalWord, { word: place, first: true, last: true });
  graph.addArc(gap, end, EPSILON, 0, null);
  return end;
}

/** Without a `skipWordCost` the graph is strict: every expected word once, with only pauses between. */
function readingGraph(prompt: PromptWord[], skipWordCost?: number): Graph<Label> {
  const strict = skipWordCost === undefined;
  const graph = new Graph<Label>();
  const gaps = [graph.addNode()];
  const wordStarts: number[] = [];
  let skipping: number | undefined;
  prompt.forEach((word, index) => {
    const gap = gaps[index];
    if (word.optional) return void gaps.push(addOptional(graph, word, index, gap));
    wordStarts.push(gap);
    const end = addWord(graph, word, index, gap, strict);
    const [skipped, next] = [graph.addNode(), graph.addNode()];
    graph.addArc(end, next, EPSILON, 0, null);
    gaps.push(next);
    if (strict) return;
    graph.finalCosts[gap] = COSTS.stopEarly;
    graph.addArc(gap, skipped, EPSILON, COSTS.skip, null);
    if (skipping !== undefined) graph.addArc(skipping, skipped, EPSILON, skipWordCost, null);
    graph.addArc(skipped, next, EPSILON, 0, null);
    skipping = skipped;
    for (const earlier of wordStarts.slice(-RESTART_REACH)) graph.addArc(end, earlier, SILENCE, COSTS.restart, null);
  });
  for (const gap of gaps) {
    graph.addArc(gap, gap, SILENCE, COSTS.pause, null);
    if (!strict) graph.addArc(gap, gap, FILLER, COSTS.filler, null);
  }
  graph.finalCosts[gaps[prompt.length]] = 0;
  return graph;
}

function toReading(path: Segment<Label>[], prompt: PromptWord[]): Reading {
  let expectedSoFar = 0;
  const indices = prompt.map(({ optional }) => (optional ? -1 : expectedSoFar++));
  const asides: Aside[] = [];
  const tries: (ReadWord & { complete: boolean })[] = [];
  for (const { arc: { label, unit }, start, end } of path) {
    if (unit === FILLER && !label) asides.push({ start, end, repeat: false });
    if (!label) continue;
    if (!label.expected || prompt[label.word].optional) {
      if (label.first) asides.push({ start, end, repeat: label.expected !== undefined, optional: label.word });
      asides.at(-1)!.end = end;
      continue;
    }
    if (label.first) tries.push({ index: indices[label.word], start, end, phones: [], complete: false });
    Object.assign(tries.at(-1)!, { end, complete: label.last }).phones.push({
      expected: label.expected,
      unit,
      start,
      end,
    });
  }
  // Going backwards from the furthest word read keeps the last try at each word, and keeps the words in order.
  const words: ReadWord[] = [];
  const furthest = tries.reduce((most, { index, complete }) => (complete ? Math.max(most, index) : most), -1);
  for (const { complete, ...word } of tries.reverse()) {
    if (complete && (words.length > 0 ? word.index < words.at(-1)!.index : word.index === furthest)) words.push(word);
    else asides.push({ start: word.start, end: word.end, repeat: true });
  }
  return { words: words.reverse(), asides: asides.sort((a, b) => a.start - b.start) };
}

function search(graph: Graph<Label>, hearing: Hearing, beam: number, fillerSecond = COSTS.fillerSecond):
Segment<Label>[] | null {
  return viterbi(graph, hearing, { beam, mostActive: MOST_ACTIVE, fillerCost: fillerSecond * hearing.step });
}

/**
 * Follows a reader who may pause, repeat, say something else, leave words out or stop early.
 * `fillerSecond` is what a second of other speech costs.
 */
export function followReading(prompt: PromptWord[], hearing: Hearing, fillerSecond?: number): Reading {
  const follow = (skipWordCost: number): Reading => {
    const graph = readingGraph(prompt, skipWordCost);
    return toReading(search(graph, hearing, BEAM, fillerSecond) ?? [], prompt);
  };
  const reading = follow(COSTS.skipWord);
  const unexplained = sum(reading.asides.map(({ start, end }) => end - start)) * hearing.step;
  const lost = unexplained > LOST_SECONDS && expectedWords(prompt).length - reading.words.length > FAR_WORDS;
  return lost ? follow(FAR_SKIP_WORD) : reading;
}

/** Aligns a recording known to hold exactly the prompt; null if it is too short to. */
export function forceAlign(prompt: PromptWord[], hearing: Hearing): ReadWord[] | null {
  const graph = readingGraph(prompt);
  const path = search(graph, hearing, BEAM) ?? search(graph, hearing, Infinity);
  return path && toReading(path, prompt).words;
}

/** The phones of one word that fills a span; null if the span is too short for it. */
export function alignWithin(word: PromptWord, { start, end }: Span, hearing: Hearing): AlignedPhone[] | null {
  const graph = new Graph<Label>();
  graph.finalCosts[addWord(graph, word, 0, graph.addNode(), true)] = 0;
  const path = viterbi(graph, hearing, { beam: Infinity, fillerCost: Infinity }, start, end);
  return path && toReading(path, [word]).words[0].phones;
}
