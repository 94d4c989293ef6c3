import type { VNode } from 'preact';
import { Busy, countOf, Notice } from '../../../adapters/web/elements.js';
import { round } from '../../../core/math/statistics.js';
import { describeRescore, type GradeChange, type Rescore } from '../../review/views.js';
import { Problem, useAction } from '../actions.js';
import { Figures } from '../class/figures.js';
import { useSession } from '../context.js';
import { BackButton, dateAndTime, Header, Loading } from '../layout.js';
import { Table, usePages } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';

const shiftOf = ({ before, after, override, found }: GradeChange): number =>
  (found ?? override) === null ? round(after - before, 1) : 0;

const isPending = (rescore: Rescore | null): boolean => !!rescore?.pending || !!rescore?.isChecking;

function Changes({ grades }: Pick<Rescore, 'grades'>): VNode {
  const { rows, search, pager } = usePages(grades.toSorted((a, b) => Math.abs(shiftOf(b)) - Math.abs(shiftOf(a))));
  const countBy = (sign: number): number => grades.filter((grade) => Math.sign(shiftOf(grade)) === sign).length;
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>Grades, largest change first</h2>
        <div class="row filters">{search}</div>
      </div>
      <Figures figures={[['Go up', countBy(1)], ['Go down', countBy(-1)], ['Stay', countBy(0)]]} />
      <Table headings={['Student', 'Now', 'After', 'Change']}>
        {rows.map((grade) => {
          const { memberId, name, before, after, override, found, isUnchecked, kept } = grade;
          const shift = shiftOf(grade);
          return (
            <tr key={memberId}>
              <th scope="row">{name}</th>
              <td data-label="Now">{found ?? override ?? before}%</td>
              <td data-label="After">
                <strong>{found ?? override ?? after}%</strong>
              </td>
              <td>
                <span class={`tag ${shift > 0 ? 'good' : shift < 0 ? 'poor' : 'plain'}`}>
                  {shift === 0 ? 'None' : `${shift > 0 ? '+' : '−'}${Math.abs(shift)}`}
                </span>
                {(found ?? override) !== null && (
                  <p class="hint">
                    {found === null ? 'An instructor’s' : 'The gradebook’s own'} grade stays. The scorer would give{' '}
                    {after}%.
                  </p>
                )}
                {isUnchecked && <p class="hint">Not checked: the gradebook may hold another grade.</p>}
                {kept > 0 && (
                  <p class="hint">{countOf(kept, 'recording')} could not be scored again, so the old score is kept.</p>
                )}
              </td>
            </tr>
          );
        })}
      </Table>
      {pager}
    </section>
  );
}

export function RescorePage({ id, onBack }: { id: string; onBack(): void }): VNode {
  const { api } = useSession();
  const path = `/assignments/${id}/rescore`;
  const { value: rescore, error, update } = useFreshRemote<Rescore | null>(path, isPending);
  const action = useAction();
  if (rescore === undefined) return <Loading error={error} onBack={onBack} />;

  const end = (...request: Parameters<typeof api.json>): void => action.run(() =>
    api.json(...request).then(onBack, (failure: Error) => {
      update();
      throw failure;
    }));
  const apply = (): void => end(`${path}/apply`, 'POST', { seal: rescore!.seal });
  const discard = (): void => end(path, 'DELETE', { version: rescore!.before.version });
  return (
    <div class="page narrow">
      <Header title="Rescore" lead="Nothing reaches students or the gradebook until you apply it.">
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        <Problem error={action.error ?? error} />
        {rescore === null ? (
          <Notice tone="info">
            <p>This rescore has been applied or discarded.</p>
          </Notice>
        ) : (
          <>
            <section class="card stack">
              <h2>What changes</h2>
              <ul class="practice">
                {describeRescore(rescore, dateAndTime).map((line) => (
                  <li>{line}</li>
                ))}
              </ul>
              <div role="status">
                {rescore.pending > 0 && (
                  <Busy>{countOf(rescore.pending, 'recording')} still to score. You can leave and come back.</Busy>
                )}
                {rescore.isChecking && <Busy>Looking for grades that were set in the gradebook, which will stay.</Busy>}
              </div>
              <div class="row">
                <button type="button" class="primary" disabled={rescore.pending > 0} onClick={apply}>
                  Apply and send
                </button>
                <button type="button" onClick={discard}>
                  Discard
                </button>
              </div>
            </section>
            {rescore.pending === 0 && <Changes grades={rescore.grades} />}
          </>
        )}
      </main>
    </div>
  );
}
