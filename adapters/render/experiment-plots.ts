import { type CategoryResult, type Experiments, type Method, METHODS } from '../../core/evaluation/types.js';
import { DRAWS } from '../../core/evaluation/word-count.js';
import { range } from '../../core/math/statistics.js';
import type { RankedFeature } from '../../core/paper/maxent.js';
import {
  caption, chart, CHART_WIDTH, emptyChart, formatNumber, gridLine, legend, lineChart, MARGIN, marker, PLOT_TOP,
  type SeriesStyle, unitTicks,
} from './chart.js';
import { METHOD_NAMES, namedSets } from './experiment-names.js';
import { type Child, element, text } from './svg.js';
import { fitText, INK, NEUTRAL_TINT } from './theme.js';

// Okabe and Ito's colours, which readers with colour blindness can tell apart.
const STYLES: Record<Method | 'human', SeriesStyle> = {
  human: { label: METHOD_NAMES.human, colour: INK, shape: 'diamond' },
  wfst: { label: METHOD_NAMES.wfst, colour: '#009e73', shape: 'triangle' },
  pwfstArgmax: { label: METHOD_NAMES.pwfstArgmax, colour: '#56b4e9', shape: 'ring', dashed: true },
  pwfst: { label: METHOD_NAMES.pwfst, colour: '#0072b2', shape: 'circle' },
  gop: { label: METHOD_NAMES.gop, colour: '#d55e00', shape: 'square' },
};

const CATEGORY_SERIES: [SeriesStyle, (result: CategoryResult) => number | null][] = [
  [{ ...STYLES.pwfstArgmax, label: 'Speaker r (argmax)' }, (result) => result.argmax.speaker],
  [{ ...STYLES.pwfst, label: 'Speaker r (expected)' }, (result) => result.expected.speaker],
  [{ label: 'Accuracy', colour: '#cc79a7', shape: 'square' }, (result) => result.accuracy],
  [
    { label: 'Accuracy of the commonest category', colour: '#999999', shape: 'triangle', dashed: true },
    (result) => result.majorityAccuracy,
  ],
];

const ROW_HEIGHT = 24;
const RIGHT = CHART_WIDTH - MARGIN;

export function plotCategories(experiments: Experiments): string {
  const heading = {
    title: 'Fig. 5. Accuracy and correlation by the number of categories',
    subtitle: 'Accuracy is the share of single ratings that fall in the most likely category.',
  };
  if (experiments.setB.byCategories.length === 0) return emptyChart(heading, 'No training word has ratings.');
  return lineChart(heading, 'Score categories', namedSets(experiments).map(({ title, results: { byCategories } }) => ({
    title,
    xs: byCategories.map(({ categories }) => categories),
    series: CATEGORY_SERIES.map(([style, valueOf]) => ({ ...style, values: byCategories.map(valueOf) })),
  })));
}

export function plotWordCounts(experiments: Experiments): string {
  const heading = {
    title: 'Fig. 6. Speaker correlation by the number of words',
    subtitle: `Pearson's r with the raters' mean over all of a speaker's words, averaged over ${DRAWS} random draws.`,
  };
  const panels = namedSets(experiments).map(({ title, results: { byWordCount } }) => ({
    title,
    xs: byWordCount.map(({ words }) => words),
    series: METHODS.map((name) => ({ ...STYLES[name], values: byWordCount.map((point) => point.correlations[name]) })),
  }));
  const measured = panels.some(({ series }) => series.some(({ values }) => values.some((value) => value !== null)));
  if (!measured) return emptyChart(heading, 'A correlation needs three or more speakers whose scores differ.');
  return lineChart(heading, 'Words scored for each speaker', panels);
}

export function plotWords({ byWord }: Experiments): string {
  const heading = {
    title: 'Fig. 7. Correlation by word',
    subtitle: 'The most frequent rated words whose ratings vary, with the number of readings.',
  };
  if (byWord.length === 0) return emptyChart(heading, 'No word was rated often enough, with ratings that vary.');

  const methods = ['human', ...METHODS] as const;
  const [left, right] = [210, RIGHT - 12];
  const bottom = PLOT_TOP + byWord.length * ROW_HEIGHT;
  const ticks = unitTicks(byWord.flatMap(({ correlations }) => Object.values(correlations)));
  const xOf = (value: number): number => left + ((right - left) * (value - ticks[0])) / (1 - ticks[0]);
  const middleOf = (row: number): number => PLOT_TOP + (row + 0.5) * ROW_HEIGHT;

  const stripes = byWord.map((_, row) => row % 2 === 0 && element('rect', {
    x: MARGIN, y: PLOT_TOP + row * ROW_HEIGHT, width: RIGHT - MARGIN, height: ROW_HEIGHT, fill: NEUTRAL_TINT,
  }));
  const axis = ticks.map((tick) => [
    gridLine(xOf(tick), PLOT_TOP, xOf(tick), bottom, tick === 0),
    caption(xOf(tick), bottom + 20, formatNumber(tick, 1)),
  ]);
  const rows = byWord.map((word, row) => [
    text(MARGIN + 8, middleOf(row) + 4.5, fitText(word.text, 13, 120), { 'font-size': 13 }),
    caption(left - 16, middleOf(row) + 4.5, word.readings, 'end'),
    methods.map((method, i) => {
      const value = word.correlations[method];
      // Staggered, so that equal values do not hide each other.
      return value !== null && marker(STYLES[method], xOf(value), middleOf(row) + (i - 2) * 2, 4.5);
    }),
  ]);
  const axisName = caption((left + right) / 2, bottom + 42, "Pearson's r with the raters");
  return chart(heading, bottom + 62, legend(methods.map((method) => STYLES[method])), stripes, axis, axisName, rows);
}

const HEAT_LEFT = 270;

function featureRow({ name, words, entropy, distribution }: RankedFeature, top: number): Child[] {
  const width = (RIGHT - HEAT_LEFT) / distribution.length;
  const baseline = top + 16;
  const cells = distribution.map((share, i) => {
    // Capped so that dark text stays legible on the strongest cell.
    const shade = { fill: STYLES.pwfst.colour, 'fill-opacity': Math.min(0.7, 1.3 * share ** 1.25) };
    const x = HEAT_LEFT + i * width;
    return [
      element('rect', { x, y: top, width: width - 2, height: ROW_HEIGHT - 2, ...shade }),
      text(x + width / 2 - 1, baseline, `${Math.round(100 * share)}%`, { 'font-size': 12, 'text-anchor': 'middle' }),
    ];
  });
  return [
    text(MARGIN, baseline, fitText(name, 13, 100), { 'font-size': 13 }),
    caption(180, baseline, words, 'end'),
    caption(HEAT_LEFT - 18, baseline, formatNumber(entropy, 2), 'end'),
    cells,
  ];
}

export function plotFeatures({ features: { categories, lowest, highest } }: Experiments): string {
  const heading = {
    title: 'Fig. 8. Mismatch features by entropy',
    subtitle: 'The scores that each feature (decoded:canonical) points to. ε is no phone, and X:X is any match.',
  };
  if (lowest.length === 0) return emptyChart(heading, 'No feature was seen often enough in training.');

  const headerY = 92;
  const edge = (i: number): number => Math.round((100 * i) / categories);
  const bands = range(categories).map((i) =>
    caption(HEAT_LEFT + ((RIGHT - HEAT_LEFT) * (i + 0.5)) / categories, headerY, `${edge(i)}–${edge(i + 1)}`),
  );
  const header = [
    caption(MARGIN, headerY, 'Feature', 'start'),
    caption(180, headerY, 'Words', 'end'),
    caption(HEAT_LEFT - 18, headerY, 'Bits', 'end'),
    bands,
    gridLine(MARGIN, headerY + 8, RIGHT, headerY + 8),
  ];

  let top = headerY + 8;
  const group = (title: string, features: RankedFeature[]): Child[] => {
    if (features.length === 0) return [];
    const rowsTop = top + 32;
    top = rowsTop + features.length * ROW_HEIGHT;
    return [
      text(MARGIN, rowsTop - 10, title, { 'font-size': 13, 'font-weight': 'bold' }),
      features.map((feature, row) => featureRow(feature, rowsTop + row * ROW_HEIGHT)),
    ];
  };
  const groups = [group('Lowest entropy: most telling', lowest), group('Highest entropy: least telling', highest)];
  return chart(heading, top + MARGIN, header, groups);
}
