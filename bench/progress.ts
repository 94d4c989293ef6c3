// How much of a change is noise: npm run bench:progress -- CORPUS [--model NAME_OR_DIR] [--limit RECORDINGS_EACH]
// Each adult's sentences were read in one sitting, so no change between two sets of them is real. Speakers whom the
// bundled models have heard are left out.
import { parseArgs } from 'node:util';
import { readCorpora } from '../adapters/formats/corpus.js';
import { groupBy } from '../core/evaluation/agreement.js';
import { Random } from '../core/math/random.js';
import { mean, median, range, round, sum } from '../core/math/statistics.js';
import type { Phone } from '../core/phones.js';
import { promptText } from '../core/training/corpus.js';
import { MEASURING_FOLD } from '../core/training/recipes.js';
import { ACCENT, changeOf, soundMeasure, type Measure } from '../lti/class/change.js';
import { findingsOf, wordScores, type ScoredTake } from '../lti/class/findings.js';
import type { Change } from '../lti/class/views.js';
import { createAssessor } from './corpus-sample.js';

const [SPLITS, SENTENCES_AN_END, ADULT_AGE] = [200, 5, 18];
const TAUGHT: Phone[] = ['TH', 'DH', 'IH', 'IY', 'AE', 'R', 'L'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: 'string', default: 'neural' }, limit: { type: 'string', default: '20' } },
});
const assessor = await createAssessor({ model: values.model });
const unheard = (await readCorpora(positionals))
  .filter(({ fold, age }) => (fold ?? MEASURING_FOLD) === MEASURING_FOLD && (age ?? ADULT_AGE) >= ADULT_AGE);
const random = new Random('progress');

/** The spread of words whose mean would waver as much as this speaker's recordings do. */
function accentSpread(takes: ScoredTake[]): number {
  const recordings = takes.map((take) => wordScores([findingsOf([take])])).filter((scores) => scores.length > 0);
  const level = mean(recordings.flat());
  return Math.sqrt(sum(recordings.map((words) => words.length * (mean(words) - level) ** 2)) / (recordings.length - 1));
}

function falseChanges(takes: ScoredTake[], measures: Measure[]): Change[] {
  return range(SPLITS).flatMap(() => {
    const dealt = random.shuffled(takes);
    const ends = [dealt.slice(0, SENTENCES_AN_END), dealt.slice(-SENTENCES_AN_END)].map(findingsOf);
    return measures.flatMap((measure) => changeOf(ends, measure) ?? []);
  });
}

const percentClear = (changes: Change[]): number => round(100 * mean(changes.map(({ isClear }) => Number(isClear))), 1);

const rows = [];
for (const [speaker, utterances] of groupBy(unheard, (utterance) => utterance.speaker)) {
  const takes: ScoredTake[] = [];
  for (const utterance of utterances.slice(0, Number(values.limit))) {
    const result = await assessor.assess(utterance.audio, promptText(utterance));
    if (result.status === 'scored') takes.push({ id: utterance.id, result });
  }
  if (takes.length < 2 * SENTENCES_AN_END) continue;
  const accent = falseChanges(takes, [ACCENT]);
  rows.push({
    model: takes[0].result.model, speaker, sentences: takes.length, spread: round(accentSpread(takes)),
    margin: median(accent.map(({ margin }) => margin)), 'accent called changed (%)': percentClear(accent),
    'a sound called changed (%)': percentClear(falseChanges(takes, TAUGHT.map((one) => soundMeasure(one)))),
  });
}
console.table(rows);
