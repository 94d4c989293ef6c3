import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '../evaluation/agreement.js';
import { Random } from '../math/random.js';
import { deviation, mean, quantile, range, sum } from '../math/statistics.js';
import type { MaxEntModel } from '../paper/maxent.js';
import { type Blend, meanPerceptualScore, perceptualDistance, type Refit, type RefitInputs } from '../paper/refit.js';
import { trainMaxEnt } from './maxent-training.js';

export interface RatedRecording extends RefitInputs {
  speaker: string;
  /** One a listener, 0 to 100, for the whole recording. */
  ratings: number[];
}

const BLENDING_FOLDS = 3;
/**
 * Holds the blend near the engine's score: a listener's error (12 points) over a weight's likely spread, squared. A
 * mean over words varies much less than the engine's score, so its weight is let go further.
 */
const RIDGE = { engine: (12 / 0.5) ** 2, perceptual: (12 / 2) ** 2 };
/** A better reading must never earn less, whatever the ratings say. */
const LEAST_ENGINE_WEIGHT = 0.1;

/** What `learn` says of each recording when it has heard nothing by that speaker. */
export async function heldOut<T>(
  recordings: RatedRecording[],
  folds: number,
  learn: (others: RatedRecording[]) => Promise<(recording: RatedRecording) => T>,
): Promise<T[]> {
  const speakers = new Random('folds').shuffled([...new Set(recordings.map(({ speaker }) => speaker))].sort());
  const foldOf = new Map(speakers.map((speaker, place) => [speaker, place % folds]));
  const judges: ((recording: RatedRecording) => T)[] = [];
  for (const fold of range(Math.min(folds, speakers.length))) {
    judges.push(await learn(recordings.filter(({ speaker }) => foldOf.get(speaker) !== fold)));
  }
  return recordings.map((recording) => judges[foldOf.get(recording.speaker)!](recording));
}

/** A recording's words share its rating, so they are worth more than one observation and less than one each. */
async function refitPerceptual(shipped: MaxEntModel, recordings: RatedRecording[]): Promise<MaxEntModel> {
  // A server answers other requests between fits.
  await nextTurn();
  const words = recordings.flatMap(({ words, ratings }) =>
    words.map((features) => ({ features, ratings, weight: 1 / Math.sqrt(words.length * ratings.length) })));
  return trainMaxEnt(words, shipped.categories, shipped);
}

const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]));

/** From 0 to 1: how much of an effect to believe, given how far the speakers agree on it. */
function trustIn(evidence: number[], recordings: RatedRecording[]): number {
  const bySpeaker = groupBy(range(recordings.length), (i) => recordings[i].speaker);
  const totals = [...bySpeaker.values()].map((own) => sum(own.map((i) => evidence[i])));
  const noise = deviation(totals) ** 2 / Math.max(1, totals.length - 1);
  return mean(totals) > 0 ? Math.max(0, 1 - noise / mean(totals) ** 2) : 0;
}

/** Ridge regression of the ratings on the two scores, with no negative weight. */
export function fitBlend(recordings: RatedRecording[], distances: number[]): Blend {
  const read = recordings.map(({ completeness }) => completeness);
  const columns = [
    recordings.map(({ ratings }) => mean(ratings)),
    recordings.map(({ score }) => score),
    distances.map((distance, i) => distance * read[i]),
  ];
  const centres = columns.map((column) => dot(column, read) / dot(read, read));
  const [y, e, p] = columns.map((column, c) => column.map((value, i) => value - centres[c] * read[i]));
  const [ee, ey] = [dot(e, e) + RIDGE.engine, dot(e, y) + RIDGE.engine];
  const [pp, ep, py] = [dot(p, p) + RIDGE.perceptual, dot(e, p), dot(p, y)];
  const beyondEngine = e.map((score, i) => (p[i] - (score * ep) / ee) * (y[i] - (score * ey) / ee));
  const perceptual = trustIn(beyondEngine, recordings) * Math.max(0, (ee * py - ep * ey) / (ee * pp - ep * ep));
  const engine = Math.max(LEAST_ENGINE_WEIGHT, (ey - ep * perceptual) / ee);
  return { base: centres[0] - engine * centres[1] - perceptual * centres[2], engine, perceptual };
}

/** Blends by held-out perceptual scores: on its own training words the perceptual scorer would earn too much weight. */
export async function trainRefit(shipped: MaxEntModel, recordings: RatedRecording[]): Promise<Refit> {
  const fit = async (some: RatedRecording[]): Promise<Omit<Refit, 'blend'>> => {
    const perceptual = await refitPerceptual(shipped, some);
    const scores = recordings.map((recording) => meanPerceptualScore(perceptual, recording));
    return { perceptual, usual: { low: quantile(scores, 0.02), mean: mean(scores), high: quantile(scores, 0.98) } };
  };
  const distances = await heldOut(recordings, BLENDING_FOLDS, async (others) => {
    const part = await fit(others);
    return (recording) => perceptualDistance(part, recording);
  });
  return { ...await fit(recordings), blend: fitBlend(recordings, distances) };
}
