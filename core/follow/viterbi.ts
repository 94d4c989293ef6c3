import { STATES, STATES_PER_UNIT, transitionScores, type Hearing } from '../acoustic/model.js';
import { rowOf } from '../math/matrix.js';
import { EPSILON, FILLER, type Arc, type Graph } from './graph.js';

/** One arc of the best path, over frames `start` up to `end`. */
export interface Segment<Label> {
  arc: Arc<Label>;
  start: number;
  end: number;
  /** The path's score at `end`. */
  score: number;
}

export interface SearchOptions {
  /** Paths this far below the best are dropped, which keeps time linear in the recording's length. */
  beam: number;
  /** Only about this many arcs are kept, so that no graph costs much more a frame than another. */
  mostActive?: number;
  /** What a frame of `FILLER` costs. */
  fillerCost: number;
}

const BEAM_STEPS = 256;
/** Leaving an arc and entering the next both cost, so a narrowed beam without this would shut every path in. */
const ROOM_TO_LEAVE = 8;

/** Where a path left an arc. Paths share their past, and the collector frees what no live path leads back to. */
interface History {
  arc: number;
  end: number;
  score: number;
  previous: History | null;
}

class Search<Label> {
  private readonly soundingArcs: number[][];
  private readonly epsilonArcs: Arc<Label>[][];
  // The arcs' fields again, packed for the inner loops.
  private readonly sources: Int32Array;
  private readonly targets: Int32Array;
  private readonly firstStates: Int32Array;
  private readonly costs: Float64Array;

  // By state. The filler's three come after the model's, with free transitions and a constant emission.
  private readonly stay = new Float64Array(STATES + STATES_PER_UNIT);
  private readonly leave = new Float64Array(STATES + STATES_PER_UNIT);
  private readonly emissions = new Float32Array(STATES + STATES_PER_UNIT);

  private readonly stateScores: Float64Array;
  private readonly stateHistories: (History | null)[];
  private readonly isActive: Uint8Array;
  private active: number[] = [];

  private readonly nodeScores: Float64Array;
  private readonly nodeHistories: (History | null)[];
  private readonly reached = [0];
  /** The nodes that have epsilon arcs, in order, and each node's place among them or -1. */
  private readonly junctions: number[];
  private readonly junctionPlaces: Int32Array;
  private firstJunction = 0;
  private lastJunction = 0;
  private threshold: number;

  constructor(
    private readonly graph: Graph<Label>,
    private readonly hearing: Hearing,
    private readonly options: SearchOptions,
  ) {
    const { arcs, finalCosts } = graph;
    this.soundingArcs = finalCosts.map(() => []);
    this.epsilonArcs = finalCosts.map(() => []);
    arcs.forEach((arc, index) => {
      if (arc.unit === EPSILON) this.epsilonArcs[arc.from].push(arc);
      else this.soundingArcs[arc.from].push(index);
    });
    this.junctions = [...finalCosts.keys()].filter((node) => this.epsilonArcs[node].length > 0);
    this.junctionPlaces = new Int32Array(finalCosts.length).fill(-1);
    this.junctions.forEach((node, place) => (this.junctionPlaces[node] = place));
    this.lastJunction = this.junctionPlaces[0];
    this.sources = new Int32Array(arcs.map(({ from }) => from));
    this.targets = new Int32Array(arcs.map(({ to }) => to));
    this.firstStates = new Int32Array(arcs.map(({ unit }) => unit * STATES_PER_UNIT));
    this.costs = new Float64Array(arcs.map(({ cost }) => cost));
    const { stay, leave } = transitionScores(hearing.stay);
    this.stay.set(stay);
    this.leave.set(leave);
    this.emissions.fill(-options.fillerCost, FILLER * STATES_PER_UNIT);
    this.stateScores = new Float64Array(arcs.length * STATES_PER_UNIT).fill(-Infinity);
    this.stateHistories = new Array<History | null>(arcs.length * STATES_PER_UNIT).fill(null);
    this.isActive = new Uint8Array(arcs.length);
    this.nodeScores = new Float64Array(finalCosts.length).fill(-Infinity);
    this.nodeHistories = finalCosts.map(() => null);
    this.nodeScores[0] = 0;
    this.threshold = -options.beam;
  }

  run(start: number, end: number): Segment<Label>[] | null {
    for (let frame = start; frame < end; frame++) {
      this.followEpsilons();
      this.activateArcs();
      const best = this.evaluate(frame);
      const floor = this.floorUnder(best);
      this.threshold = Math.max(best - this.options.beam, floor - ROOM_TO_LEAVE);
      this.pruneAndLeaveArcs(frame + 1, floor);
    }
    this.followEpsilons();
    return this.backtrace(start);
  }

  private reach(node: number, score: number, history: History | null): void {
    if (this.nodeScores[node] === -Infinity) this.reached.push(node);
    this.nodeScores[node] = score;
    this.nodeHistories[node] = history;
    const place = this.junctionPlaces[node];
    if (place < 0) return;
    this.firstJunction = Math.min(this.firstJunction, place);
    this.lastJunction = Math.max(this.lastJunction, place);
  }

  private followEpsilons(): void {
    for (let place = this.firstJunction; place <= this.lastJunction; place++) {
      const node = this.junctions[place];
      if (this.nodeScores[node] === -Infinity) continue;
      for (const { to, cost } of this.epsilonArcs[node]) {
        const score = this.nodeScores[node] - cost;
        if (score > this.threshold && score > this.nodeScores[to]) this.reach(to, score, this.nodeHistories[node]);
      }
    }
  }

  private activateArcs(): void {
    for (const node of this.reached) {
      for (const index of this.soundingArcs[node]) {
        if (this.isActive[index] || this.nodeScores[node] - this.costs[index] <= this.threshold) continue;
        this.isActive[index] = 1;
        this.active.push(index);
      }
    }
  }

  /** Moves every active HMM on by one frame. Returns the best score. */
  private evaluate(frame: number): number {
    const { stateScores: scores, stateHistories: histories, stay, leave, emissions, active } = this;
    emissions.set(rowOf(this.hearing.scores, frame));
    let best = -Infinity;
    for (let i = 0; i < active.length; i++) {
      const index = active[i];
      const first = index * STATES_PER_UNIT;
      const state = this.firstStates[index];
      for (let position = STATES_PER_UNIT - 1; position > 0; position--) {
        const staying = scores[first + position] + stay[state + position];
        const arriving = scores[first + position - 1] + leave[state + position - 1];
        if (arriving > staying) histories[first + position] = histories[first + position - 1];
        scores[first + position] = (arriving > staying ? arriving : staying) + emissions[state + position];
        if (scores[first + position] > best) best = scores[first + position];
      }
      const staying = scores[first] + stay[state];
      const entering = this.nodeScores[this.sources[index]] - this.costs[index];
      if (entering > staying) histories[first] = this.nodeHistories[this.sources[index]];
      scores[first] = (entering > staying ? entering : staying) + emissions[state];
      if (scores[first] > best) best = scores[first];
    }
    return best;
  }

  /** Histogram pruning: what an arc must score to stay. The best step of the beam stays, however many tie in it. */
  private floorUnder(best: number): number {
    const { stateScores: scores, active, options: { beam, mostActive = Infinity } } = this;
    if (active.length <= mostActive || beam === Infinity) return best - beam;
    const counts = new Int32Array(BEAM_STEPS);
    for (const index of active) {
      const first = index * STATES_PER_UNIT;
      const behind = best - Math.max(scores[first], scores[first + 1], scores[first + STATES_PER_UNIT - 1]);
      if (behind < beam) counts[Math.floor((BEAM_STEPS * behind) / beam)]++;
    }
    let steps = 1;
    for (let kept = counts[0]; steps < BEAM_STEPS && kept + counts[steps] <= mostActive; steps++) kept += counts[steps];
    return best - (beam * steps) / BEAM_STEPS;
  }

  private pruneAndLeaveArcs(end: number, floor: number): void {
    const { stateScores, threshold, active } = this;
    for (const node of this.reached) this.nodeScores[node] = -Infinity;
    this.reached.length = 0;
    this.firstJunction = this.junctions.length;
    this.lastJunction = -1;
    let kept = 0;
    for (const index of active) {
      const first = index * STATES_PER_UNIT;
      const last = first + STATES_PER_UNIT - 1;
      if (stateScores[first] <= floor && stateScores[first + 1] <= floor && stateScores[last] <= floor) {
        stateScores[first] = stateScores[first + 1] = stateScores[last] = -Infinity;
        this.isActive[index] = 0;
        continue;
      }
      active[kept++] = index;
      const to = this.targets[index];
      const score = stateScores[last] + this.leave[this.firstStates[index] + STATES_PER_UNIT - 1];
      if (score > threshold && score > this.nodeScores[to]) {
        this.reach(to, score, { arc: index, end, score, previous: this.stateHistories[last] });
      }
    }
    active.length = kept;
  }

  private backtrace(start: number): Segment<Label>[] | null {
    let [best, history]: [number, History | null] = [-Infinity, null];
    this.graph.finalCosts.forEach((cost, node) => {
      if (this.nodeScores[node] - cost > best)
        [best, history] = [this.nodeScores[node] - cost, this.nodeHistories[node]];
    });
    if (best === -Infinity) return null;
    const segments: Segment<Label>[] = [];
    for (let step = history as History | null; step; step = step.previous) {
      segments.push({
        arc: this.graph.arcs[step.arc],
        start: step.previous?.end ?? start,
        end: step.end,
        score: step.score,
      });
    }
    return segments.reverse();
  }
}

/** The likeliest path through `graph` over frames `start` up to `end`, without its epsilon arcs; null if none ends. */
export function viterbi<Label>(
  graph: Graph<Label>,
  hearing: Hearing,
  options: SearchOptions,
  start = 0,
  end = hearing.scores.rows,
): Segment<Label>[] | null {
  return new Search(graph, hearing, options).run(start, end);
}
