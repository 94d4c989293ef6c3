import { predict, type Ensemble } from './network.js';
import { sum } from './statistics.js';

/**
 * What a scorer may be shown, by name. Stored models go on reading a name as they learnt it, so an input's meaning
 * never changes: a new meaning takes a new name.
 */
export type Inputs = Record<string, number | ArrayLike<number>>;

/** The inputs that a scorer reads, in its order, and how many numbers each has. */
export type Layout = { name: string; width: number }[];

export interface Scorer {
  inputs: Layout;
  networks: Ensemble;
}

const widthOf = (input: Inputs[string]): number => (typeof input === 'number' ? 1 : input.length);

export const layoutOf = (inputs: Inputs, names = Object.keys(inputs)): Layout =>
  names.map((name) => ({ name, width: widthOf(inputs[name]) }));

export function layOut(layout: Layout, inputs: Inputs): Float32Array {
  const row = new Float32Array(sum(layout.map(({ width }) => width)));
  let at = 0;
  for (const { name, width } of layout) {
    const input = inputs[name];
    if (typeof input === 'number') row[at] = input;
    else row.set(input, at);
    at += width;
  }
  return row;
}

/** For each row, the scorer's outputs, each from 0 to 1. */
export const scoreRows = ({ inputs, networks }: Scorer, rows: Inputs[]): number[][] =>
  predict(networks, rows.map((row) => layOut(inputs, row)));

/** Runs all the words' rows as one batch, and gives each row's first output back by word. */
export function chancesByWord(scorer: Scorer, words: Inputs[][]): number[][] {
  const chances = scoreRows(scorer, words.flat()).map(([chance]) => chance);
  let used = 0;
  return words.map(({ length }) => chances.slice(used, (used += length)));
}

/** What keeps a scorer from reading the inputs on offer, if anything. */
export function mismatchOf({ inputs, networks }: Scorer, offered: Inputs): string | undefined {
  for (const { name, width } of inputs) {
    if (!Object.hasOwn(offered, name)) return `reads "${name}", which this release does not measure`;
    if (widthOf(offered[name]) !== width)
      return `reads ${width} numbers as "${name}", which has ${widthOf(offered[name])}`;
  }
  const named = sum(inputs.map(({ width }) => width));
  const other = networks.find(({ centres }) => centres.length !== named);
  return other && `names ${named} numbers but reads ${other.centres.length}`;
}
