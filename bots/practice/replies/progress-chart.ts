// @ts-nocheck
import { caption, gridLine } from '../../../adapters/render/chart.js';
import { bandOf, PASS_MARK } from '../../../core/feedback/findings.js';
import { type Child, element, polyline, svgDocument, text } from '../../../adapters/render/svg.js';
import { BAND_COLOURS, INK, PITCH } from '../../../adapters/render/theme.js';
import { capitalised, nameSound, write } from '../../../core/feedback/plain.js';
import type { SoundProgress } from '../../../core/practice/history.js';

const WIDTH = 420;
const MARGIN = 20;
const PLOT = { left: 52, right: WIDTH - MARGIN, top: 72, bottom: 192 };
const SOUNDS_TOP = 250;
const SPARK = { left: 218, width: 146, height: 28, pitch: 34, days: 20 };

const heading = (y: number, title: string): Child =>
  text(MARGIN, y, title, { 'font-size': 17, 'font-weight': 'bold', fill: INK });

function scoreLine(scores: number[]): Child[] {
  const yOf = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / 100;
  const step = (PLOT.right - PLOT.left) / scores.length;
  const points = scores.map((score, index): [number, number] => [PLOT.left + step * (index + 0.5), yOf(score)]);
  const [lastX, lastY] = points.at(-1)!;
  return [
    [0, 25, 50, 75, 100].map((tick) => [
      gridLine(PLOT.left, yOf(tick), PLOT.right, yOf(tick), tick === 0),
      caption(PLOT.left - 8, yOf(tick) + 4, tick, 'end'),
    ]),
    polyline(points, { stroke: PITCH, 'stroke-width': 2, 'stroke-linejoin': 'round' }),
    points.map(([cx, cy], index) =>
      element('circle', { cx, cy, r: 5, fill: BAND_COLOURS[bandOf(scores[index])].bright, stroke: '#fff' })),
    text(lastX, lastY - 11, Math.round(scores.at(-1)!), {
      'font-size': 15, 'font-weight': 'bold', 'text-anchor': 'middle', fill: INK,
    }),
    scores.length > 1 && [
      caption(PLOT.left, PLOT.bottom + 18, 'oldest', 'start'),
      caption(PLOT.right, PLOT.bottom + 18, 'latest', 'end'),
    ],
  ];
}

/** A dot for each day on which the sound was said, over a line at the pass mark. */
function soundLine({ sound, points, latest }: SoundProgress, index: number): Child[] {
  const y = SOUNDS_TOP + (index + 1) * SPARK.pitch;
  const yOf = (score: number): number => y - 5 + SPARK.height * (0.5 - score / 100);
  const days = points.slice(-SPARK.days);
  const dots = days.map(({ score }, day): [number, number] =>
    [SPARK.left + (SPARK.width * (day + 0.5)) / days.length, yOf(score)]);
  return [
    text(MARGIN, y, write(capitalised(nameSound(sound))), { 'font-size': 15, fill: INK }),
    gridLine(SPARK.left, yOf(PASS_MARK), SPARK.left + SPARK.width, yOf(PASS_MARK), false),
    polyline(dots, { stroke: PITCH, 'stroke-width': 1.5, 'stroke-linejoin': 'round' }),
    dots.map(([cx, cy], day) =>
      element('circle', { cx, cy, r: 3.5, fill: BAND_COLOURS[days[day].score < PASS_MARK ? 'poor' : 'good'].bright })),
    text(PLOT.right, y, Math.round(latest.score), {
      'font-size': 15, 'font-weight': 'bold', 'text-anchor': 'end', fill: INK,
    }),
  ];
}

/** `scores` run from the oldest to the latest. */
export function progressChart(scores: number[], sounds: SoundProgress[]): string {
  const top = scores.length > 0 ? 0 : 36 - SOUNDS_TOP;
  return svgDocument(
    WIDTH,
    top + SOUNDS_TOP + Math.max(1, sounds.length) * SPARK.pitch + MARGIN + 4,
    scores.length > 0 &&
      [heading(36, scores.length > 1 ? `Your last ${scores.length} scores` : 'Your first score'), scoreLine(scores)],
    element('g', { transform: `translate(0 ${top})` }, [
      heading(SOUNDS_TOP, 'Your sounds, day by day'),
      sounds.map(soundLine),
      sounds.length === 0 && text(MARGIN, SOUNDS_TOP + SPARK.pitch, 'None is weak.', { 'font-size': 15, fill: INK }),
    ]),
  );
}
