// One rater of a corpus stands for an instructor: npm run bench:refit -- CORPUS [--model NAME_OR_DIR] [--limit N]
// Only the measuring fold is used, as the bundled models have heard the rest. Its speakers are dealt into two halves.
// The refit learns from one half's ratings, and is measured on the other half's speakers.
// It also says how often a student's accent range holds the mean that all the raters gave that speaker.
import { readModel } from '../adapters/engine/models/folder.js';
import { prepareModel } from '../adapters/engine/models/prepare.js';
import { closeness, testRefit } from '../core/evaluation/refit.js';
import { range } from '../core/math/statistics.js';
import { meanPerceptualScore, refitInputs, refitScore, type RefitInputs } from '../core/paper/refit.js';
import { promptText, type Utterance } from '../core/training/corpus.js';
import { fitBlend, trainRefit, type RatedRecording } from '../core/training/refit-training.js';
import { corpusSample, createAssessor } from './corpus-sample.js';

const { utterances, model } = await corpusSample(Infinity);
const { id, judges: { paper } } = await readModel((await prepareModel({ model })).dir);
const assessor = await createAssessor({ model });
const heard: (RefitInputs & Pick<Utterance, 'speaker' | 'total'>)[] = [];
for (const utterance of utterances.filter(({ total }) => total)) {
  const result = await assessor.assess(utterance.audio, promptText(utterance));
  if (result.status !== 'scored') continue;
  heard.push({ ...utterance, ...refitInputs(paper.learner, result) });
}
const speakers = [...new Set(heard.map(({ speaker }) => speaker))].sort();

const half = (which: number, rater: number): RatedRecording[] => heard
  .filter(({ speaker }) => speakers.indexOf(speaker) % 2 === which)
  .map((recording) => ({ ...recording, ratings: [10 * recording.total![rater]] }));

console.log(`${id}: ${half(0, 0).length} recordings by ${Math.ceil(speakers.length / 2)} speakers to fit, and `
  + `${half(1, 0).length} by ${Math.floor(speakers.length / 2)} others to measure.`);
const rows = [];
for (const rater of range(heard[0].total!.length)) {
  const [fitting, others] = [half(0, rater), half(1, rater)];
  const refit = await trainRefit(paper.perceptual, fitting);
  const scaleOnly = { ...refit, blend: fitBlend(fitting, fitting.map(() => 0)) };
  const { verdict } = await testRefit(paper.perceptual, fitting);
  const scorers: Record<string, (recording: RatedRecording) => number> = {
    before: ({ score }) => score,
    'new scale only': (recording) => refitScore(scaleOnly, recording),
    [`after (${verdict})`]: (recording) => refitScore(refit, recording),
    'perceptual alone, before': (recording) => meanPerceptualScore(paper.perceptual, recording),
    'perceptual alone, after': (recording) => meanPerceptualScore(refit.perceptual, recording),
  };
  for (const [scorer, score] of Object.entries(scorers)) {
    const { gap, recording, speaker } = closeness(others, others.map(score));
    rows.push({
      rater: rater + 1, scorer, gap: gap.toFixed(1), 'r, recordings': recording?.toFixed(3),
      'r, speakers': speaker?.toFixed(3),
    });
  }
}
console.table(rows);
