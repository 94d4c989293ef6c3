// The rules that a newly trained model is given. A stored model keeps its own, so a change here moves no grade.
// The accent score's weights and the three curves of the scale were set from American listeners' ratings of accent.
import { HARD_SOUNDS, USUAL_REPLACEMENTS } from '../contrasts.js';
import { NO_PRIORS, UNCHANGED, type Rules } from '../scoring/rules.js';

export const NEURAL_RULES: Rules = {
  priors: {
    // A native speaker's odd sounds are mostly natural speech.
    flagged: [[3, 0], [4, -1.1], [4.4, -1.5]],
    certain: [[3.4, 0], [4.4, -1.4]],
    decoded: [[2.4, 0], [4, -2.5]],
    said: [[3, 0], [4, -0.9]],
    lostEnding: [[0.9, 0], [1.7, 3.5]],
    // A beginner has larger faults to hear of first.
    usualFault: [[1.75, 0], [2.2, 5], [3.2, 5], [3.8, 0]],
    // Native speakers too often stop the /ð/ of "the" and "that".
    usualFaults: Object.fromEntries(HARD_SOUNDS.filter((phone) => phone !== 'DH')
      .map((phone) => [phone, USUAL_REPLACEMENTS[phone]])),
  },
  ratingRanges: { good: [0.5, 1], accented: [0.35, 0.88], wrong: [0, 0.6], missing: [0, 0.6] },
  doubtShare: 0.03,
  earShare: 0.03,
  excuses: true,
  nearMisses: true,
  fullVowels: true,
  extraSoundShare: 0.15,
  failingWord: 0.58,
  flagCost: 0.05,
  perceptualCost: 1.5,
  soundCost: 0,
  // The raters' scale already holds a beginner's mistakes against them.
  wordCost: [[1, 0.4], [2.5, 1], [4, 1.8]],
  sentenceWords: 4,
  scale: 'teacher',
  gradeCurve: [[0, 0], [0.35, 0.22], [0.8, 0.635], [0.89, 0.74], [0.94, 0.85], [0.975, 0.925], [0.99, 0.99], [1, 1]],
  accent: {
    weights: { wfst: 0.36, prosodyShortfall: -0.23 }, curve: [[0.08, 0], [0.72, 0.62], [0.88, 0.92], [0.95, 1]],
  },
  accentGrade: {
    curve: [[0, 0.5], [0.12, 0.635], [0.3, 0.74], [0.5, 0.87], [0.9, 0.98], [1, 1]], share: 0.3, halfAtWords: 20,
  },
};

/** A GMM cannot tell a mild accent from none, so its grades are not spread as if it could. */
export const GMM_RULES: Rules = {
  ...NEURAL_RULES,
  priors: NO_PRIORS,
  ratingRanges: { good: [0.5, 1], accented: [0.35, 0.8], wrong: [0, 0.5], missing: [0, 0.5] },
  doubtShare: 0,
  earShare: 0,
  flagCost: 0,
  perceptualCost: 0.5,
  soundCost: 0.25,
  wordCost: [[0, 0.4]],
  scale: 'raters',
  gradeCurve: UNCHANGED,
  accent: { weights: { wfst: 1.12, prosodyShortfall: -0.22 }, curve: [[0, 0], [1, 1]] },
  accentGrade: { curve: [[0, 0.7], [0.8, 1]], share: 0.6, halfAtWords: 60 },
};
