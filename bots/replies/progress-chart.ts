import { caption, gridLine } from '../../adapters/render/chart.js';
import { bandOf } from '../../core/feedback/findings.js';
import { type Child, element, polyline, svgDocument, text } from '../../adapters/render/svg.js';
import { BAND_COLOURS, INK, PITCH, RULE } from '../../adapters/render/theme.js';
import { soundLabel } from '../../core/bank/sounds.js';
import type { WeakSound } from '../progress.js';

const WIDTH = 500;
const MARGIN = 20;
const PLOT = { left: 52, right: WIDTH - MARGIN, top: 72, bottom: 232 };
const SOUNDS_TOP = 296;
const BAR = { left: 196, width: 156, pitch: 32 };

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

function soundBar({ sound, said, flagged }: WeakSound, index: number): Child[] {
  const y = SOUNDS_TOP + (index + 1) * BAR.pitch;
  const share = (said - flagged) / said;
  const bar = { x: BAR.left, y: y - 10, height: 10, rx: 5 };
  return [
    text(MARGIN, y, soundLabel(sound), { 'font-size': 15, fill: INK }),
    element('rect', { ...bar, width: BAR.width, fill: RULE }),
    element('rect', { ...bar, width: BAR.width * share, fill: BAND_COLOURS[bandOf(100 * share)].bright }),
    caption(PLOT.right, y, `${said - flagged} of ${said} clear`, 'end'),
  ];
}

/** `scores` run from the oldest to the latest, and there is at least one. */
export function progressChart(scores: number[], weak: WeakSound[]): string {
  return svgDocument(
    WIDTH,
    SOUNDS_TOP + Math.max(1, weak.length) * BAR.pitch + MARGIN + 4,
    heading(36, scores.length > 1 ? `Your last ${scores.length} scores` : 'Your first score'),
    scoreLine(scores),
    heading(SOUNDS_TOP, 'Your weakest sounds'),
    weak.map(soundBar),
    weak.length === 0 && text(MARGIN, SOUNDS_TOP + BAR.pitch, 'None so far.', { 'font-size': 15, fill: INK }),
  );
}
