import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import { areComparable, type AccentColumn, type ClassTerm, type Term } from '../../class/views.js';
import { explainProblem, type GradeProblem } from '../../grades/problems.js';
import { Problem, useAction, Waiting } from '../actions.js';
import { useSession } from '../context.js';
import { useGo } from '../places.js';
import { Table, usePages } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';
import { StudentName } from './roster-status.js';
import { useStaff } from './staff.js';
import { ChangeCells, measuresOf, TermTable } from './term.js';

const COLUMN_PROBLEMS: Partial<Record<GradeProblem, string>> = {
  'column-deleted': 'The column has been deleted from the gradebook, so no more scores are sent.',
  'gave-up': 'The LMS did not take some scores for a day. Stop and start again to send them all.',
  kept: 'Some scores were changed in the gradebook, and are left alone. Stop and start again to replace them.',
};

const accentProblemText = (problem: GradeProblem): string =>
  COLUMN_PROBLEMS[problem] ?? `A score was refused. ${say(explainProblem(problem))}`;

function AccentColumnCard(): VNode | null {
  const { api, platform } = useSession();
  const { value: column, update } = useRemote<AccentColumn>(api, '/accent-column');
  const { isBusy, error, run } = useAction();
  if (!column) return null;
  const { isKeptUp, problem } = column;
  const toggle = (): Promise<void> => api.json<AccentColumn>('/accent-column', 'PUT', { isKeptUp: !isKeptUp })
    .then(update);
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>The accent score in the gradebook</h2>
        <button type="button" aria-disabled={isBusy} onClick={() => run(toggle)}>
          {isKeptUp ? 'Stop sending' : 'Add the column'}
        </button>
      </div>
      <p role="status">
        {isKeptUp ? 'The column “Accent score (Accentor)” follows' : 'A column out of 100 can follow'} each student’s
        latest three assignments. Work whose feedback waits for the close is left out until then, since students see the
        column.
      </p>
      <Notice tone="fair">
        <p>
          An LMS counts a new column towards the course total. An accent is not an achievement, so{' '}
          {platform === 'canvas' ? 'leave it out of the final grade' : 'give it a weight of 0'} there.
        </p>
      </Notice>
      <Problem error={error ?? (problem === null ? undefined : new Error(accentProblemText(problem)))} />
    </section>
  );
}

/** The class over the term. */
export function TermPanel(): VNode {
  const { inSection, governs } = useStaff();
  const { value: term, error } = useFreshRemote<ClassTerm>(inSection('/term'));
  const { rows, search, pager } = usePages(term?.students ?? []);
  const [chosen, setChosen] = useState(0);
  const go = useGo();
  if (!term) return <Waiting error={error} />;
  const measures = measuresOf(term);
  const measure = chosen in measures ? chosen : 0;
  function changeOf(student: Term): Term['accent'] {
    const { change } = measuresOf(student)[measure];
    const ofClass = measures[measure].change;
    return change && ofClass && areComparable(change, ofClass) ? change : null;
  }
  return (
    <>
      <TermTable term={term} />
      <section class="card stack">
        <div class="row apart">
          <h2>By student</h2>
          <div class="row filters">
            {search}
            <select aria-label="Measure" value={measure} onChange={(event) => setChosen(+event.currentTarget.value)}>
              {measures.map(({ name }, place) => (
                <option value={place}>{name}</option>
              ))}
            </select>
          </div>
        </div>
        <Table headings={['Student', 'First', 'Latest', 'Change']}>
          {rows.map((student) => (
            <tr key={student.memberId}>
              <StudentName student={student} />
              <ChangeCells change={changeOf(student)} />
            </tr>
          ))}
        </Table>
        {pager}
        <p>
          <button type="button" class="small" onClick={() => go({ page: 'report' })}>
            Term report
          </button>
        </p>
      </section>
      {governs && <AccentColumnCard />}
    </>
  );
}
