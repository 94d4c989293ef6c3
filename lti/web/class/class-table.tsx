import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../../adapters/web/elements.js';
import type { StaffRow } from '../../class/views.js';
import { hasNewAttempt } from '../../grades/policy.js';
import type { AttemptView } from '../../views.js';
import { DeliveryStatus, Remedy } from '../delivery.js';
import { attemptTime, pointsText } from '../grade.js';
import { useGo } from '../places.js';
import { Table, usePages } from '../tables.js';
import { StudentName } from './roster-status.js';

const waitingIn = ({ askedIn, correctedIn }: StaffRow): string[] => [...new Set([...askedIn, ...correctedIn])];

const shownAttempt = (row: StaffRow): AttemptView | undefined =>
  row.attempts.find(({ id }) => id === waitingIn(row)[0])
  || (!hasNewAttempt(row) && row.attempts.find(({ id }) => id === row.grade?.attemptId)) || row.attempts.at(-1);

/** Those who have asked come first. A grade that an instructor has set needs no second look, until a new attempt. */
function needOfReview(row: StaffRow): number {
  if (waitingIn(row).length > 0) return Number.MAX_SAFE_INTEGER;
  if (hasNewAttempt(row)) return Number.MAX_SAFE_INTEGER - 1;
  if (!row.grade) return row.attempts.length > 0 ? -2 : -3;
  return row.remark?.percent == null ? (row.doubt ?? 0) : -1;
}

const ORDERS: Record<string, (a: StaffRow, b: StaffRow) => number> = {
  'By name': () => 0,
  'Least certain first': (a, b) => needOfReview(b) - needOfReview(a),
  'Lowest grade first': (a, b) => (a.grade?.percent ?? -1) - (b.grade?.percent ?? -1),
};

export const attemptsToReview = (rows: StaffRow[]): string[] =>
  rows.toSorted(ORDERS['Least certain first'])
    .flatMap((row) => (waitingIn(row).length > 0 ? waitingIn(row) : shownAttempt(row)?.id ?? []));

function Grade({ row, points }: { row: StaffRow; points: number }): VNode {
  const { attempts, grade, remark } = row;
  if (attempts.length === 0) return <span class="hint">Not handed in</span>;
  if (!grade) return <>{attempts.at(-1)!.state === 'scoring' ? 'Being scored' : 'Needs a retake'}</>;
  return (
    <>
      <strong>{grade.percent}%</strong> <span class="hint">{pointsText(grade.percent, points)}</span>{' '}
      {remark?.percent != null && <span class="tag info">Set by {remark.grader}</span>}{' '}
      {hasNewAttempt(row) && <span class="tag fair">New attempt since</span>}{' '}
      {row.askedIn.length > 0 && <span class="tag fair">Asks you to hear {countOf(row.askedIn.length, 'word')}</span>}
      {row.correctedIn.length > 0 && <span class="tag fair">Corrected a transcript</span>}
    </>
  );
}

interface ClassTableProps {
  assignmentId: string;
  rows: StaffRow[];
  points: number;
  onChange(): void;
}

export function ClassTable({ assignmentId, rows: all, points, onChange }: ClassTableProps): VNode {
  const go = useGo();
  const [order, setOrder] = useState('By name');
  const ordered = all.toSorted(ORDERS[order]);
  const { rows, search, pager } = usePages(ordered);
  const attemptIds = ordered.flatMap((row) => shownAttempt(row)?.id ?? []);
  return (
    <>
      <div class="row apart">
        <h2>Students</h2>
        <div class="row filters">
          {search}
          <select aria-label="Order" value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
            {Object.keys(ORDERS).map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </div>
      </div>
      <Table headings={['Student', 'Grade', 'Attempts', 'Handed in', 'Gradebook', 'Recording']}>
        {rows.map((row) => {
          const { memberId, name, attempts, grade } = row;
          const shown = shownAttempt(row);
          return (
            <tr key={memberId}>
              <StudentName student={row} />
              <td>
                <Grade row={row} points={points} />
              </td>
              <td data-label="Attempts">{attempts.filter(({ number }) => number !== null).length}</td>
              <td class="hint">{shown && attemptTime(shown)}</td>
              <td>
                {grade && <DeliveryStatus grade={grade} found={row.found} />}
                {grade && <Remedy {...{ assignmentId, memberId, name, grade, onChange }} found={row.found} />}
              </td>
              <td>
                {shown && (
                  <button
                    type="button"
                    class="small"
                    onClick={() => go({ page: 'review', attemptIds, start: attemptIds.indexOf(shown.id) })}
                  >
                    Listen<span class="unseen"> to {name}</span>
                  </button>
                )}
              </td>
            </tr>
          );
        })}
      </Table>
      {pager}
    </>
  );
}
