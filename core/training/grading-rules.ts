// The rules that a newly trained model is given. A stored model keeps its own, so a change here moves no grade.
import type { Rules } from '../scoring/rules.js';

export const NEURAL_RULES: Rules = {
  ratingRanges: { good: [0.5, 1], accented: [0.35, 0.8], wrong: [0, 0.5], missing: [0, 0.5] },
  doubtShare: 0.1,
  excuses: true,
  extraSoundShare: 0.15,
  failingWord: 0.58,
  perceptualShare: 1,
  soundCost: 0,
  wordCost: 1.2,
  sentenceWords: 4,
  scale: 'teacher',
  gradeCurve: [[0, 0], [1, 1]],
  accent: { weights: { prosodyShortfall: -1 }, curve: [[1.2, 0], [3.1, 1]] },
  accentGrade: { curve: [[0, 0], [1, 1]], share: 0, halfAtWords: 10 },
};

export const GMM_RULES: Rules = { ...NEURAL_RULES };
