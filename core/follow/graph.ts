import { UNITS } from '../acoustic/model.js';

/** An arc that takes no time. It must lead to a later node. */
export const EPSILON = -1;
/** An arc that matches any sound at a fixed cost a frame: speech that is not in the prompt. */
export const FILLER = UNITS;

export interface Arc<Label> {
  from: number;
  to: number;
  /** A phone's index, `SILENCE`, `FILLER` or `EPSILON`. */
  unit: number;
  /** A negative log-probability, paid on entering. */
  cost: number;
  label: Label;
}

/** The sound sequences that a search may choose from. It starts at node 0. */
export class Graph<Label> {
  readonly arcs: Arc<Label>[] = [];
  /** For each node, the cost of ending there. */
  readonly finalCosts: number[] = [];

  addNode(finalCost = Infinity): number {
    return this.finalCosts.push(finalCost) - 1;
  }

  addArc(from: number, to: number, unit: number, cost: number, label: Label): void {
    if (unit === EPSILON && to <= from) throw new RangeError('An epsilon arc must lead to a later node');
    this.arcs.push({ from, to, unit, cost, label });
  }
}
