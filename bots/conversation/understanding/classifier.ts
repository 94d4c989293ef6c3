// Logistic regression over named features, small enough to be trained whenever a bot starts.
import { Random } from '../../../core/math/random.js';
import { sum } from '../../../core/math/statistics.js';

/** Each feature, and how strongly it is there. */
export type Features = Map<string, number>;

export interface Lesson<Label> {
  label: Label;
  features: Features;
}

const PASSES = 4;
const FIRST_STEP = 3;
/** Of the weights that each label starts with. */
const FIRST_LENGTH = 30;
/** A label that is this nearly right is left alone, which spares most of the work. */
const SMALL_ERROR = 0.01;

interface Input {
  weights: Float32Array;
  value: number;
}

export class Classifier<Label> {
  private readonly labels: Label[];
  /** For each feature, its weight for each label, and how much it tells: the fewer labels have it, the more. */
  private readonly known = new Map<string, { weights: Float32Array; rarity: number }>();

  constructor(lessons: Lesson<Label>[]) {
    this.labels = [...new Set(lessons.map(({ label }) => label))];
    const labelsWith = new Map<string, Set<Label>>();
    for (const { label, features } of lessons) {
      for (const name of features.keys()) labelsWith.set(name, (labelsWith.get(name) ?? new Set<Label>()).add(label));
    }
    for (const [name, { size }] of labelsWith) {
      const rarity = Math.sqrt(Math.log(1 + this.labels.length / size));
      this.known.set(name, { weights: new Float32Array(this.labels.length), rarity });
    }
    const random = new Random('classifier');
    const prepared = lessons.map(({ label, features }) =>
      ({ right: this.labels.indexOf(label), inputs: this.inputsOf(features) }));
    for (const label of this.labels.keys()) {
      this.startFrom(prepared.flatMap(({ right, inputs }) => (right === label ? inputs : [])), label);
    }
    for (let pass = 0; pass < PASSES; pass++) {
      for (const { right, inputs } of random.shuffled(prepared)) this.learn(inputs, right, FIRST_STEP / (pass + 1));
    }
  }

  /** Each label and its chance, the likeliest first. */
  rank(features: Features): { label: Label; chance: number }[] {
    const chances = this.chancesOf(this.inputsOf(features));
    return this.labels.map((label, index) => ({ label, chance: chances[index] })).sort((a, b) => b.chance - a.chance);
  }

  /** Features that were never seen count towards the length, so a message of strange words is sure of nothing. */
  private inputsOf(features: Features): Input[] {
    const inputs = [...features].map(([name, value]) => {
      const { weights, rarity = 1 } = this.known.get(name) ?? {};
      return { weights, value: value * rarity };
    });
    const length = Math.hypot(...inputs.map(({ value }) => value));
    return inputs.flatMap(({ weights, value }) => (weights ? { weights, value: value / length } : []));
  }

  private chancesOf(inputs: Input[]): Float64Array {
    const sums = new Float64Array(this.labels.length);
    for (const { weights, value } of inputs) {
      for (let label = 0; label < sums.length; label++) sums[label] += weights[label] * value;
    }
    const odds = sums.map(Math.exp);
    const total = odds.reduce((a, b) => a + b);
    return odds.map((one) => one / total);
  }

  /** From a label's lessons together, so that every feature of theirs counts, and not only the few that suffice. */
  private startFrom(inputs: Input[], label: number): void {
    const totals = new Map<Float32Array, number>();
    for (const { weights, value } of inputs) totals.set(weights, (totals.get(weights) ?? 0) + value);
    const all = sum([...totals.values()]);
    for (const [weights, total] of totals) weights[label] = FIRST_LENGTH * Math.sqrt(total / all);
  }

  private learn(inputs: Input[], right: number, step: number): void {
    this.chancesOf(inputs).forEach((chance, label) => {
      const error = Number(label === right) - chance;
      if (Math.abs(error) < SMALL_ERROR) return;
      for (const { weights, value } of inputs) weights[label] += step * error * value;
    });
  }
}
