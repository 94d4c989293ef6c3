import type { VNode } from 'preact';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { useFresh, useRemote } from '../../../adapters/web/use-remote.js';
import { mean, median, round } from '../../../core/math/statistics.js';
import type { ClassView } from '../../class/views.js';
import { isUnseen } from '../../grades/problems.js';
import type { Resend } from '../../grades/views.js';
import type { Rescore } from '../../review/views.js';
import { Download, Problem, useAction, Waiting } from '../actions.js';
import { useSession } from '../context.js';
import { isUnsettled } from '../grade.js';
import { useGo } from '../places.js';
import { EarlierModelNotice } from '../review/earlier-model.js';
import { ShortWarning } from './accent.js';
import { CheckStatus } from './check-status.js';
import { attemptsToReview, ClassTable } from './class-table.js';
import { Distribution, Figures } from './figures.js';
import { RosterStatus } from './roster-status.js';
import { useStaff } from './staff.js';

const isPending = ({ roster, check, rows }: ClassView): boolean =>
  roster.state === 'reading' || check?.state === 'reading' || rows.some(isUnsettled);

function WaitingRescore({ id }: { id: string }): VNode | null {
  const go = useGo();
  const { value } = useRemote<Rescore | null>(useSession().api, `/assignments/${id}/rescore`);
  if (!value) return value === null ? <EarlierModelNotice id={id} /> : null;
  return (
    <Notice tone="info">
      <p>A rescore is waiting for a decision. No grade has changed yet.</p>
      <button type="button" class="small" onClick={() => go({ page: 'rescore', id })}>
        See the changes
      </button>
    </Notice>
  );
}

/** One assignment's class. */
export function ClassPanel({ id }: { id: string }): VNode {
  const { api } = useSession();
  const go = useGo();
  const { inSection, shownSections, governs } = useStaff();
  const { value, error, update } = useRemote<ClassView>(api, inSection(`/assignments/${id}/class`), isPending);
  const sending = useAction();
  useFresh(update);
  if (!value) return <Waiting error={error} />;

  const { assignment, roster, check, rows, unassigned } = value;
  const students = rows.filter(({ apart }) => !apart);
  const grades = students.flatMap(({ grade }) => grade ?? []);
  const percents = grades.map(({ percent }) => percent);
  const handedIn = students.filter(({ attempts }) => attempts.some(({ number }) => number !== null)).length;
  const unseen = rows.filter(({ grade }) => grade && isUnseen(grade.problem)).length;
  const refused = rows.filter(({ grade }) => grade?.state === 'refused').length - unseen;
  const confirmed = grades.filter(({ state }) => state === 'sent').length;
  const unchecked = grades.filter(({ state }) => state === 'unchecked').length;
  const doubt: [string, number][] = unchecked > 0 ? [['Not checked', unchecked]] : [];
  const differing = rows.filter(({ grade }) => grade?.state === 'differs').length;
  const asking = rows.filter(({ askedIn }) => askedIn.length > 0).length;
  const attemptIds = attemptsToReview(rows);
  const average = (of: typeof mean): string => (grades.length > 0 ? `${round(of(percents))}%` : '–');
  const send = (wanted: Resend = {}): void =>
    sending.run(() => api.json(inSection(`/assignments/${id}/send`), 'POST', wanted).then(() => update()));
  return (
    <>
      <Problem error={sending.error ?? error} />
      {governs && <WaitingRescore id={id} />}
      {assignment.gradedOn === 'reading' && <ShortWarning items={assignment.items} />}
      {refused > 0 && (
        <Notice tone="fair">
          <p>The LMS refused {countOf(refused, 'grade')}. Put right the reason given below, then send again.</p>
          <button type="button" class="small" onClick={() => send()}>
            Send all refused grades again
          </button>
        </Notice>
      )}
      {unseen > 0 && (
        <Notice tone="fair">
          <p>Accentor has kept back {countOf(unseen, 'grade')}, as it cannot see what the gradebook holds.</p>
          <button type="button" class="small" onClick={() => send({ isBlind: true })}>
            Send all anyway, replacing what is there
          </button>
        </Notice>
      )}
      {differing > 0 && (
        <Notice tone="fair">
          <p>
            The gradebook differs from Accentor for {countOf(differing, 'student')}, and the gradebook counts. The
            figures here are of Accentor’s grades.
          </p>
        </Notice>
      )}
      {asking > 0 && (
        <Notice tone="info">
          <p>{countOf(asking, 'student')} asked you to listen to a word. They come first in the review.</p>
        </Notice>
      )}
      <section class="card glance" aria-label="Summary">
        <div class="stack">
          <Figures
            figures={[
              ['Handed in', handedIn, `of ${students.length}`],
              ['Mean', average(mean)],
              ['Median', average(median)],
              ['Seen in the LMS', confirmed, `of ${grades.length}`],
              ...doubt,
            ]}
          />
          <div class="row">
            <button
              type="button"
              class="small primary"
              disabled={attemptIds.length === 0}
              onClick={() => go({ page: 'review', attemptIds, start: 0 })}
            >
              Review, least certain first
            </button>
            <Download
              path={inSection(`/grades.csv?assignment=${id}`)}
              name={`${[assignment.title, ...shownSections].join(' ')}.csv`}
            >
              Grades as CSV
            </Download>
          </div>
        </div>
        <Distribution percents={percents} label="Students by grade (%)" />
      </section>
      <section class="card stack">
        <CheckStatus check={check} onChange={() => update()} />
        <ClassTable assignmentId={id} rows={rows} points={assignment.points} onChange={() => update()} />
        {unassigned > 0 && (
          <p class="hint">
            Left out: {countOf(unassigned, 'student')} for whom it is not assigned, or not published, in Canvas.
          </p>
        )}
        <RosterStatus roster={roster} onAsked={() => update()} />
      </section>
    </>
  );
}
