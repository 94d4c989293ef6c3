import type { VNode } from 'preact';
import { mean, round, sum } from '../../../core/math/statistics.js';
import type { CourseView, Tally } from '../../class/views.js';
import { Waiting } from '../actions.js';
import { useGo } from '../places.js';
import { NameButton, Table, usePages } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';
import { CheckStatus } from './check-status.js';
import { CourseSetting } from './course-setting.js';
import { Distribution, Figures } from './figures.js';
import { RosterStatus, StudentName } from './roster-status.js';
import { SectionsPanel } from './sections-panel.js';
import { useStaff } from './staff.js';

const TALLY_HEADINGS = ['Graded', 'Mean grade', 'Gradebook'];

const isPending = ({ roster, check, assignments }: CourseView): boolean =>
  roster.state === 'reading' || check?.state === 'reading' || assignments.some(({ sending }) => sending > 0);

const TallyCells = ({ tally }: { tally: Tally }): VNode => (
  <>
    <td data-label="Graded">
      {tally.graded} of {tally.expected}
    </td>
    <td data-label="Mean">{tally.mean === null ? '–' : <strong>{tally.mean}%</strong>}</td>
    <td>
      {tally.refused > 0 && <span class="tag poor">{tally.refused} not in the gradebook</span>}{' '}
      {tally.differs > 0 && <span class="tag fair">{tally.differs} different in the gradebook</span>}{' '}
      {tally.unchecked > 0 && <span class="tag plain">{tally.unchecked} not checked</span>}{' '}
      {tally.held > 0 && <span class="tag info">{tally.held} held until the close</span>}{' '}
      {tally.sending > 0 && <span class="tag info">{tally.sending} on the way</span>}
      {tally.graded > 0 && tally.sent === tally.graded && <span class="tag good">All in the gradebook</span>}
    </td>
  </>
);

export function CoursePanel(): VNode {
  const go = useGo();
  const { value, error, update } = useFreshRemote<CourseView>(useStaff().inSection('/course'), isPending);
  const { rows, search, pager } = usePages(value?.students ?? []);
  if (!value) return <Waiting error={error} />;

  const { assignments, roster, check } = value;
  const students = value.students.filter(({ apart }) => !apart);
  const total = (count: 'graded' | 'expected'): number => sum(students.map((student) => student[count]));
  const means = students.flatMap((student) => student.mean ?? []);
  return (
    <>
      <section class="card glance" aria-label="Summary">
        <Figures
          figures={[
            ['Students', students.length],
            ['Assignments', assignments.length],
            ['Graded', total('graded'), `of ${total('expected')}`],
            ['Mean', means.length > 0 ? `${round(mean(means))}%` : '–'],
          ]}
        />
        <Distribution percents={means} label="Students by mean grade (%)" />
      </section>
      <section class="card stack">
        <h2>Assignments</h2>
        <CheckStatus check={check} onChange={() => update()} />
        <Table headings={['Assignment', ...TALLY_HEADINGS]}>
          {assignments.map(({ id, title, ...tally }) => (
            <tr key={id}>
              <th scope="row">
                <NameButton onClick={() => go({ page: 'assignment', id, title })}>{title}</NameButton>
              </th>
              <TallyCells tally={tally} />
            </tr>
          ))}
        </Table>
        <p class="hint">An assignment shows here once someone has opened it. Means leave out missing work.</p>
      </section>
      <section class="card stack">
        <div class="row apart">
          <h2>Students</h2>
          <div class="row filters">{search}</div>
        </div>
        <Table headings={['Student', ...TALLY_HEADINGS]}>
          {rows.map((student) => (
            <tr key={student.memberId}>
              <StudentName student={student} />
              <TallyCells tally={student} />
            </tr>
          ))}
        </Table>
        {pager}
        <RosterStatus roster={roster} onAsked={() => update()} />
      </section>
      <section class="card stack">
        <h2>Language</h2>
        <CourseSetting name="isKeptInEnglish">Keep this course in English</CourseSetting>
        <p class="hint">
          Otherwise each student gets instructions, feedback and the gradebook’s comment in their own language, where
          Accentor has it. What you write is never translated.
        </p>
      </section>
      <SectionsPanel />
    </>
  );
}
