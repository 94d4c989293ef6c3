// It holds only numbers and English, since the font has no Chinese. The message beside it has the words.
import { gridLine } from '../../../adapters/render/chart.js';
import { type Child, element, polyline, svgDocument, text } from '../../../adapters/render/svg.js';
import { BAND_COLOURS, INK, PITCH } from '../../../adapters/render/theme.js';
import { PASS_MARK } from '../../../core/feedback/findings.js';
import { splitAtMark } from '../../../core/feedback/letters.js';
import { keyWord } from '../../../core/feedback/messages/names.js';
import type { Progress } from '../../../core/practice/history.js';
import { isSkill, type Skill, type Target } from '../../../core/skills.js';

const WIDTH = 420;
const MARGIN = 20;
const SPARK = { left: 150, width: 214, height: 34, pitch: 44, days: 20 };
const SKILL_EXAMPLES: Record<Skill, string> =
  { 'ed': '-ed', 's': '-s', 'stress': 'ba-NA-na', 'weak-forms': 'a, to, of', 'pauses': '… | …', 'tune': '↗ ↘' };

function exampleOf(target: Target): Child {
  if (isSkill(target)) return SKILL_EXAMPLES[target];
  const [before, letters, after] = splitAtMark(keyWord(target));
  return [before, element('tspan', { 'font-weight': 'bold', 'text-decoration': 'underline' }, letters), after];
}

/** A dot for each day on which it was said, over a line at the pass mark. */
function row({ target, points, latest }: Progress, index: number): Child[] {
  const y = MARGIN + 26 + index * SPARK.pitch;
  const yOf = (score: number): number => y - 5 + SPARK.height * (0.5 - score / 100);
  const days = points.slice(-SPARK.days);
  const dots = days.map(({ score }, day): [number, number] =>
    [SPARK.left + (SPARK.width * (day + 0.5)) / days.length, yOf(score)]);
  return [
    text(MARGIN, y, exampleOf(target), { 'font-size': 18, fill: INK }),
    gridLine(SPARK.left, yOf(PASS_MARK), SPARK.left + SPARK.width, yOf(PASS_MARK), false),
    polyline(dots, { stroke: PITCH, 'stroke-width': 1.5, 'stroke-linejoin': 'round' }),
    dots.map(([cx, cy], day) =>
      element('circle', { cx, cy, r: 4, fill: BAND_COLOURS[days[day].score < PASS_MARK ? 'poor' : 'good'].bright })),
    text(WIDTH - MARGIN, y, Math.round(latest.score), {
      'font-size': 18, 'font-weight': 'bold', 'text-anchor': 'end', fill: INK,
    }),
  ];
}

export const progressChart = (shown: Progress[]): string =>
  svgDocument(WIDTH, shown.length * SPARK.pitch + 2 * MARGIN, shown.map(row));
