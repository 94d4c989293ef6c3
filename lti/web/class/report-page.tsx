// The term on paper, for a class or a section. A student's is their own page.
import type { VNode } from 'preact';
import type { Change, ClassTerm, CourseView } from '../../class/views.js';
import { Waiting } from '../actions.js';
import { BackButton, Header } from '../layout.js';
import { Table } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';
import { asOfToday, PrintButton } from './print.js';
import { useStaff } from './staff.js';
import { measuresOf, TermTable } from './term.js';

const percent = (mean: number | null | undefined): string => (mean == null ? '–' : `${mean}%`);

function changeText({ first, latest, isClear }: Change): string {
  return `${first} → ${latest}${isClear ? ` (${latest > first ? 'up' : 'down'})` : ''}`;
}

function Report({ term, course }: { term: ClassTerm; course: CourseView }): VNode {
  const tallies = new Map(course.students.map((student) => [student.memberId, student]));
  const names = measuresOf(term).map(({ name }) => name);
  return (
    <>
      <TermTable term={term} />
      <section class="card stack">
        <h2>Assignments</h2>
        <Table headings={['Assignment', 'Graded', 'Mean grade']}>
          {course.assignments.map(({ id, title, graded, expected, mean }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td data-label="Graded">
                {graded} of {expected}
              </td>
              <td data-label="Mean">{percent(mean)}</td>
            </tr>
          ))}
        </Table>
      </section>
      <section class="card stack">
        <h2>
          Students <span class="hint">First → latest. “Up” and “down” are changes that are more than noise.</span>
        </h2>
        <Table headings={['Student', 'Graded', 'Mean grade', 'Progress']}>
          {term.students.map((student) => (
            <tr key={student.memberId}>
              <th scope="row">{student.name}</th>
              <td data-label="Graded">
                {tallies.get(student.memberId)?.graded ?? 0} of {tallies.get(student.memberId)?.expected ?? 0}
              </td>
              <td data-label="Mean">{percent(tallies.get(student.memberId)?.mean)}</td>
              <td>
                <ul class="measures">
                  {measuresOf(student).map(({ change }, place) => change && (
                    <li>
                      {names[place]}: {changeText(change)}
                    </li>
                  ))}
                </ul>
              </td>
            </tr>
          ))}
        </Table>
      </section>
    </>
  );
}

export function ReportPage({ onBack }: { onBack(): void }): VNode {
  const { inSection, shownSections } = useStaff();
  const term = useFreshRemote<ClassTerm>(inSection('/term'));
  const course = useFreshRemote<CourseView>(inSection('/course'));
  return (
    <div class="page">
      <Header title="Term report" facts={[...shownSections, asOfToday()]}>
        <PrintButton />
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        {term.value && course.value
          ? <Report term={term.value} course={course.value} /> : <Waiting error={term.error ?? course.error} />}
      </main>
    </div>
  );
}
