import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EPSILON, Graph } from '../../../core/follow/graph.js';
import { viterbi } from '../../../core/follow/viterbi.js';
import { Random } from '../../../core/math/random.js';
import { range, sum } from '../../../core/math/statistics.js';
import { allAlignments, randomHearing } from '../../helpers/hearing.js';

function randomGraph(random) {
  const graph = new Graph();
  const nodes = 2 + random.below(3);
  range(nodes).forEach(() => graph.addNode(random.next() < 0.5 ? random.next() : Infinity));
  for (let arcs = 2 + random.below(6); arcs > 0; arcs--) {
    const [from, to] = [random.below(nodes), random.below(nodes)];
    graph.addArc(from, to, to > from && random.next() < 0.3 ? EPSILON : random.below(40), random.between(0, 3), null);
  }
  return graph;
}

/** Every path from `node` to an end with at most `most` sounding arcs. */
function allPaths(graph, node, most) {
  const onward = graph.arcs.filter(({ from, unit }) => from === node && (unit === EPSILON || most > 0)).flatMap((arc) =>
    allPaths(graph, arc.to, most - Number(arc.unit !== EPSILON)).map(({ arcs, cost }) =>
      ({ arcs: arc.unit === EPSILON ? arcs : [arc, ...arcs], cost: cost + arc.cost })));
  return graph.finalCosts[node] < Infinity ? [{ arcs: [], cost: graph.finalCosts[node] }, ...onward] : onward;
}

it('finds the path and the alignment that enumeration finds, with loops and epsilons', () => {
  let found = 0;
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 11 }), (seed, frames) => {
    const random = new Random(seed);
    const [graph, hearing] = [randomGraph(random), randomHearing(frames, random)];
    const fit = (arcs, start, end) => Math.max(...allAlignments(hearing, arcs.map(({ unit }) => unit), start, end));
    const [best] = allPaths(graph, 0, Math.floor(frames / 3))
      .map(({ arcs, cost }) => ({ arcs, score: fit(arcs, 0, frames) - cost }))
      .filter(({ score }) => score > -Infinity).sort((a, b) => b.score - a.score);
    const path = viterbi(graph, hearing, { beam: Infinity, fillerCost: 1 });
    expect(path?.map(({ arc }) => arc)).toEqual(best?.arcs);
    if (!path) return;
    found++;
    expect(sum(path.map(({ arc, start, end }) => fit([arc], start, end)))).toBeCloseTo(fit(best.arcs, 0, frames), 4);
  }), { seed: 1, numRuns: 400 });
  expect(found).toBeGreaterThan(100);
});

it('keeps the best path when it has room for few arcs, however many tie', () => {
  const hearing = randomHearing(3, new Random(1));
  const graph = new Graph();
  const [start, end] = [graph.addNode(), graph.addNode(0)];
  for (const arc of range(200)) graph.addArc(start, end, 0, arc < 100 ? 1 + arc : 0, arc < 100 ? 'dear' : 'free');
  expect(viterbi(graph, hearing, { beam: 90, mostActive: 5, fillerCost: 1 }))
    .toMatchObject([{ arc: { label: 'free' } }]);
});
