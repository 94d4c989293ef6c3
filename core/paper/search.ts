import { SILENCE, type Hearing } from '../acoustic/model.js';
import { acceptedUnits } from '../acoustic/realisations.js';
import { commonPhone, phoneIndex, type Phone } from '../phones.js';
import { EPSILON, Graph } from '../follow/graph.js';
import type { ReadWord } from '../follow/reading.js';
import type { MismatchTable } from './substitutions.js';
import { viterbi } from '../follow/viterbi.js';

const SUBSTITUTION_COST = 2;
const DELETION_COST = 3;
const INSERTION_COST = 6;

/** The paper's decoding graph for one word. An arc's label is the phone that it decodes as. */
function mismatchGraph({ phones }: ReadWord, { substitutions, insertions }: MismatchTable): Graph<Phone | null> {
  const graph = new Graph<Phone | null>();
  const addPlaceToInsert = (from: number): number => {
    const to = graph.addNode();
    graph.addArc(from, to, EPSILON, 0, null);
    for (const phone of insertions) graph.addArc(from, to, phoneIndex(phone), INSERTION_COST, phone);
    return to;
  };
  let node = addPlaceToInsert(graph.addNode());
  phones.forEach(({ expected, start }, p) => {
    if (start > phones[p - 1]?.end) graph.addArc(node, node, SILENCE, 0, null);
    const next = graph.addNode();
    // An accepted variant is no mismatch, so it decodes as the expected phone.
    const accepted = acceptedUnits(expected);
    for (const unit of accepted) graph.addArc(node, next, unit, 0, expected.phone);
    for (const phone of substitutions[commonPhone(expected.phone)]) {
      if (!accepted.includes(phoneIndex(phone))) graph.addArc(node, next, phoneIndex(phone), SUBSTITUTION_COST, phone);
    }
    graph.addArc(node, next, EPSILON, DELETION_COST, null);
    node = addPlaceToInsert(next);
  });
  // Silence at either edge lets a dropped sound's frames go to the pause beside it.
  for (const edge of [0, node]) graph.addArc(edge, edge, SILENCE, 0, null);
  graph.finalCosts[node] = 0;
  return graph;
}

/** The phones that were most likely said for a word, among the changes that `table` allows. */
export function searchWord(word: ReadWord, hearing: Hearing, table: MismatchTable): Phone[] {
  const path = viterbi(mismatchGraph(word, table), hearing, { beam: 40, fillerCost: Infinity }, word.start, word.end);
  return (path ?? []).flatMap(({ arc }) => arc.label ?? []);
}
