import type { VNode } from 'preact';
import { dateLocale, say } from '../../../adapters/web/language.js';
import { range } from '../../../core/math/statistics.js';
import { areComparable, type StudentView } from '../../class/views.js';
import { accentText, scaleName } from './accent.js';

const MOST_POINTS = 24;
const MOST_LABELS = 5;
const STEP = 20;

const day = (time: number): string =>
  new Date(time).toLocaleDateString(dateLocale(), { day: 'numeric', month: 'short' });

/** Drawn in percentages and with no view box, so that it fits any width while its text keeps its size. */
export function HistoryChart({ history }: Pick<StudentView, 'history'>): VNode {
  // Only those that were measured as the newest was are drawn together.
  const newest = history.findLast(({ accent }) => accent.estimate);
  const points = history
    .filter((entry) => newest && areComparable(entry, newest))
    .flatMap((entry) => (entry.accent.estimate ? [{ ...entry, ...entry.accent.estimate }] : []))
    .slice(-MOST_POINTS);
  if (points.length === 0) return <p class="hint">{say('pages.progress.no-history')}</p>;
  const floor = Math.min(100 - 2 * STEP, STEP * Math.floor(Math.min(...points.map(({ low }) => low)) / STEP));
  const x = (index: number): string => `${10 + (90 * (index + 0.5)) / points.length}%`;
  const y = (score: number): string => `${6 + (78 * (100 - score)) / (100 - floor)}%`;
  const spoken = points.map(({ submittedAt, accent }) => `${day(submittedAt)}: ${accentText(accent)}`).join('; ');
  return (
    <svg class="history" role="img" aria-label={`${scaleName(newest!.accent)}: ${spoken}`}>
      {range((100 - floor) / STEP + 1).map((line) => (
        <>
          <line class="rule" x1="30" x2="100%" y1={y(100 - line * STEP)} y2={y(100 - line * STEP)} />
          <text x="24" y={y(100 - line * STEP)} dy="4" text-anchor="end">
            {100 - line * STEP}
          </text>
        </>
      ))}
      {points.map(({ title, submittedAt, accent, score, low, high }, index) => (
        <g>
          <title>{`${title}: ${accentText(accent)}`}</title>
          <line class="range" x1={x(index)} x2={x(index)} y1={y(low)} y2={y(high)} />
          {index > 0 && <line x1={x(index - 1)} x2={x(index)} y1={y(points[index - 1].score)} y2={y(score)} />}
          <circle cx={x(index)} cy={y(score)} r="5" />
          {index % Math.ceil(points.length / MOST_LABELS) === 0 && (
            <text x={x(index)} y="97%" text-anchor="middle">
              {day(submittedAt)}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
