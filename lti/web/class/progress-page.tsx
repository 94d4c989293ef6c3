import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { percentText, say } from '../../../adapters/web/language.js';
import { More, useLearner } from '../../../adapters/web/learner.js';
import { capitalised } from '../../../core/feedback/messages/joining.js';
import { nameTarget } from '../../../core/feedback/messages/names.js';
import type { StudentView } from '../../class/views.js';
import { Download, Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { DeliveryStatus } from '../delivery.js';
import { BackButton, Header, Loading } from '../layout.js';
import { useGo } from '../places.js';
import { Table } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';
import { AccentScale, accentText, scaleName } from './accent.js';
import { HistoryChart } from './history-chart.js';
import { asOfToday, PrintButton } from './print.js';
import { useStaff } from './staff.js';
import { labelTarget, TermTable } from './term.js';

function StudentData({ memberId, name, onDeleted }: { memberId: string; name: string; onDeleted(): void }): VNode {
  const { api } = useSession();
  const { isAssistant } = useStaff();
  const [isAsking, setAsking] = useState(false);
  const { error, run } = useAction();
  return (
    <section class="card stack screen-only">
      <h2>This student’s data</h2>
      <div class="row">
        <Download path={`/students/${memberId}/data.zip`} name={`${name}.zip`}>
          Export
        </Download>
        {!isAssistant && (
          <button type="button" class="small" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            Delete…
          </button>
        )}
      </div>
      {isAsking && (
        <Notice tone="poor">
          <p>
            This deletes every recording, result, attempt, comment and rating of {name}’s in this course, for good.
            Grades already in the gradebook stay there.
          </p>
          <div class="row">
            <button
              type="button"
              class="small danger"
              onClick={() => run(() => api.json(`/students/${memberId}`, 'DELETE').then(onDeleted))}
            >
              Delete for good
            </button>
            <button type="button" class="small" onClick={() => setAsking(false)}>
              Keep it
            </button>
          </div>
        </Notice>
      )}
      <Problem error={error} />
    </section>
  );
}

function Assignments({ view, mayListen }: { view: StudentView; mayListen: boolean }): VNode {
  const go = useGo();
  const { isBeginner } = useLearner();
  const headings = (['assignment.title', 'grade.name', 'accent.score', 'gradebook.name'] as const)
    .filter((key) => !isBeginner || key !== 'accent.score');
  return (
    <Table headings={[...headings.map((key) => say(`pages.${key}`)), ...(mayListen ? ['Recording'] : [])]}>
      {view.assignments.map(({ id, title, attempts, grade }) => {
        const attemptId = grade?.attemptId ?? attempts.at(-1)?.id;
        const accent = view.history.find((entry) => entry.attemptId === attemptId)?.accent;
        return (
          <tr key={id}>
            <th scope="row"><bdi>{title}</bdi></th>
            <td>
              {grade ? (
                <strong>{percentText(grade.percent)}</strong>
              ) : (
                <span class="hint">{say(`pages.progress.not-${attemptId ? 'graded' : 'handed-in'}`)}</span>
              )}
            </td>
            {!isBeginner && (
              <td data-label={accent && say('pages.accent.score')}>
                {accent && accentText(accent)}
                {accent?.estimate && accent.scale === 'reading' && <span class="hint"> ({scaleName(accent)})</span>}
              </td>
            )}
            <td>{grade && <DeliveryStatus grade={grade} />}</td>
            {mayListen && (
              <td>
                {attemptId && (
                  <button
                    type="button"
                    class="small"
                    onClick={() => go({ page: 'review', attemptIds: [attemptId], start: 0 })}
                  >
                    Listen<span class="unseen"> to {title}</span>
                  </button>
                )}
              </td>
            )}
          </tr>
        );
      })}
    </Table>
  );
}

/** One student across the course. Without `memberId` it is the student's own. */
export function ProgressPage({ memberId, onBack }: { memberId?: string; onBack(): void }): VNode {
  const { value: view, error } = useFreshRemote<StudentView>(memberId ? `/students/${memberId}` : '/me');
  const { isBeginner } = useLearner();
  if (!view) return <Loading error={error} onBack={onBack} />;
  const { name, accent, sounds, reference, term, history } = view;
  const measures = (
    <More>
      <div class="halves">
        <section class="card stack">
          <h2>{scaleName(accent)}</h2>
          <AccentScale accent={accent} />
        </section>
        <section class="card stack">
          <h2>{say('pages.progress.over-time')}</h2>
          <HistoryChart history={history} />
        </section>
      </div>
      <TermTable term={term} />
    </More>
  );
  return (
    <div class="page">
      <Header title={memberId ? name : say('pages.progress.title')} facts={[...(memberId ? [] : [name]), asOfToday()]}>
        <PrintButton />
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        {!isBeginner && measures}
        {sounds.length > 0 && (
          <section class="card stack">
            <h2>{say('pages.progress.sounds')}</h2>
            <ul class="chips">
              {sounds.map(({ sound, count, score }) => (
                <li>
                  <strong>{isBeginner ? say(capitalised(nameTarget(sound))) : labelTarget(sound, reference)}</strong>
                  <span class="hint">{say('pages.progress.sound', { score, count })}</span>
                </li>
              ))}
            </ul>
          </section>
        )}
        <section class="card stack">
          <h2>{say('pages.progress.assignments')}</h2>
          <Assignments view={view} mayListen={!!memberId} />
        </section>
        {isBeginner && measures}
        {memberId ? (
          <StudentData memberId={memberId} name={name} onDeleted={onBack} />
        ) : (
          <div class="row">
            <Download path="/me/data.zip" name="my-accentor-data.zip">
              {say('pages.progress.download')}
            </Download>
          </div>
        )}
      </main>
    </div>
  );
}
