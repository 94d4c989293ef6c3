import type { MismatchTable } from '../paper/substitutions.js';
import { range, round, sum } from '../math/statistics.js';
import { commonPhone, type Phone } from '../phones.js';
import {
  alignmentLattice, type AlignmentModel, arcWeight, LABEL_COUNT, labelPhone, phoneLabel, stopWeight,
} from '../paper/alignment.js';
import { forwardBackward, topologicalOrder } from '../paper/forward-backward.js';
import { EPSILON, type Transducer } from '../paper/transducer.js';

export interface SequencePair {
  decoded: readonly Phone[];
  canonical: readonly Phone[];
}

export interface TrainedAlignment {
  model: AlignmentModel;
  /** Before each update, of the pairs together with the pseudo-counts: the quantity that EM never lowers. */
  logLikelihoods: number[];
}

type PairKind = 'match' | 'listed' | 'deletion' | 'noDeletion' | 'unlisted';
type CountsByKind = Record<PairKind, number>;

/** The paper starts the table's mappings at 1 and floors the rest. */
const INITIAL_COUNTS: CountsByKind = { match: 1, listed: 1, noDeletion: 1, deletion: 1e-4, unlisted: 1e-4 };
/** Added at every update, so that no pair is impossible and a phone never decoded still maps mostly to itself. */
const PSEUDO_COUNTS: CountsByKind = { match: 4, listed: 0.2, noDeletion: 40, deletion: 0.1, unlisted: 0.01 };

const MAX_ITERATIONS = 50;
/** Training stops once an update gains less than this log-likelihood for each word. */
const MIN_GAIN = 1e-5;
const WEIGHT_DIGITS = 4;

/** The distinct pairs that have the same two lengths, and so the same lattice but for its labels. */
interface Batch {
  /** Its labels are positions in the two sequences, counted from 1. */
  lattice: Transducer;
  order: number[];
  /** Labels by position, with epsilon at 0. */
  words: Map<string, { inputs: number[]; outputs: number[]; repeats: number }>;
}

function kindOf(decoded: Phone | null, canonical: Phone | null, table: MismatchTable): PairKind {
  if (decoded === null) return canonical === null ? 'noDeletion' : 'deletion';
  if (decoded === canonical) return 'match';
  const listed = canonical === null ? table.insertions : table.substitutions[commonPhone(canonical)];
  return listed.includes(decoded) ? 'listed' : 'unlisted';
}

function countMatrix(counts: CountsByKind, table: MismatchTable): number[][] {
  const phones = range(LABEL_COUNT).map(labelPhone);
  return phones.map((decoded) => phones.map((canonical) => counts[kindOf(decoded, canonical, table)]));
}

function normalise(counts: number[][]): AlignmentModel {
  const totals = counts.map(sum);
  return { weights: counts.map((row, input) => row.map((count) => Math.log(totals[input] / count))) };
}

function emptyBatch({ decoded, canonical }: SequencePair): Batch {
  const lattice = alignmentLattice(decoded.map((_, i) => i + 1), canonical.map((_, i) => i + 1), () => 0);
  return { lattice, order: topologicalOrder(lattice), words: new Map() };
}

function batchByLengths(pairs: readonly SequencePair[]): Batch[] {
  const labels = (phones: readonly Phone[]): number[] => [EPSILON, ...phones.map(phoneLabel)];
  const batches = new Map<string, Batch>();
  for (const pair of pairs) {
    const lengths = `${pair.decoded.length}/${pair.canonical.length}`;
    const batch = batches.get(lengths) ?? emptyBatch(pair);
    batches.set(lengths, batch);

    const key = `${pair.decoded.join()}/${pair.canonical.join()}`;
    const word = batch.words.get(key);
    if (word) word.repeats++;
    else batch.words.set(key, { inputs: labels(pair.decoded), outputs: labels(pair.canonical), repeats: 1 });
  }
  return [...batches.values()];
}

/** The expectation step (equations 2 to 4): adds the batch's expected counts and returns its log-likelihood. */
function accumulate(counts: number[][], model: AlignmentModel, { lattice, order, words }: Batch): number {
  let logLikelihood = 0;
  for (const { inputs, outputs, repeats } of words.values()) {
    for (const arc of lattice.arcs) arc.weight = arcWeight(model, inputs[arc.input], outputs[arc.output]);
    const { weight, posteriors } = forwardBackward(lattice, order);
    lattice.arcs.forEach((arc, index) => {
      counts[inputs[arc.input]][outputs[arc.output]] += repeats * posteriors[index];
    });
    // On every path, deleting stops once before each decoded phone and once at the end.
    counts[EPSILON][EPSILON] += repeats * inputs.length;
    logLikelihood -= repeats * (weight + stopWeight(model));
  }
  return logLikelihood;
}

/** Learns P(canonical | decoded) by forward-backward EM over all the alignments of each pair. */
export function trainAlignmentModel(pairs: readonly SequencePair[], table: MismatchTable): TrainedAlignment {
  const batches = batchByLengths(pairs);
  const logLikelihoods: number[] = [];
  let model = normalise(countMatrix(INITIAL_COUNTS, table));

  for (let gain = Infinity; gain > MIN_GAIN * pairs.length && logLikelihoods.length < MAX_ITERATIONS; ) {
    const counts = countMatrix(PSEUDO_COUNTS, table);
    const weights = model.weights.flat();
    let logLikelihood = -sum(counts.flat().map((count, i) => count * weights[i]));
    for (const batch of batches) logLikelihood += accumulate(counts, model, batch);

    gain = logLikelihood - (logLikelihoods.at(-1) ?? -Infinity);
    logLikelihoods.push(logLikelihood);
    model = normalise(counts);
  }
  const weights = model.weights.map((row) => row.map((weight) => round(weight, WEIGHT_DIGITS)));
  return { model: { weights }, logLikelihoods };
}
