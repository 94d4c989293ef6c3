import { zeros, type Matrix } from '../math/matrix.js';
import { extractFeatures, type FrontEnd } from './front-end.js';
import { mixtureScorer, type Mixtures } from './mixtures.js';
import { temperScores, type AcousticModel, type Hearing } from './model.js';

/** Monophone GMM-HMMs. */
export interface GmmParameters {
  frontEnd: FrontEnd;
  /** One mixture for each HMM state. */
  states: Mixtures;
  stay: Float32Array;
}

const TEMPER_PER_SECOND = 25;

export function featureListener({ frontEnd: { step }, states, stay }: GmmParameters): (features: Matrix) => Hearing {
  const score = mixtureScorer(states);
  return (features) => {
    const scores = temperScores(score(features), TEMPER_PER_SECOND * step);
    return { step, stay, scores, traits: zeros(scores.rows, 0), ratings: null, ear: null };
  };
}

export function gmmModel(parameters: GmmParameters): AcousticModel {
  const listen = featureListener(parameters);
  return { hear: async (signal) => listen(extractFeatures(signal, parameters.frontEnd)) };
}
