import type { VNode } from 'preact';
import { describeException } from '../../assignments/describe.js';
import type { Overview, StudentException } from '../../assignments/views.js';
import { Problem } from '../actions.js';
import { useSession } from '../context.js';
import { CountField, DateField } from '../fields.js';
import { TheirChange, useForm } from '../form.js';
import { BackButton, dateAndTime, factsOf, Header, Loading } from '../layout.js';
import { useFreshRemote } from '../use-fresh.js';
import { usePlace } from '../use-place.js';

const NONE = { dueAt: null, closesAt: null, extraAttempts: 0 };

interface FormProps {
  assignmentId: string;
  stored: StudentException;
  onChange(): Promise<void>;
}

function ExceptionForm({ assignmentId, stored, onChange }: FormProps): VNode {
  const { api } = useSession();
  const { memberId, version, dueAt, closesAt, extraAttempts } = stored;
  const saved = { dueAt, closesAt, extraAttempts };
  const form = useForm(`student/${memberId}/exception/${assignmentId}`, saved, (values) =>
    api.json(`/assignments/${assignmentId}/exceptions/${memberId}`, 'PUT', { ...values, version }).finally(onChange));
  const { values: wanted, edit: change, isBusy } = form;
  return (
    <form class="stack" onSubmit={form.submit}>
      <TheirChange form={form}>{describeException(stored, dateAndTime) || 'no exception'}</TheirChange>
      <div class="fields" key={form.generation}>
        <DateField
          label="Their due date"
          value={wanted.dueAt}
          hint="It stays open for them until then."
          onChange={(time) => change({ dueAt: time })}
        />
        <DateField
          label="Their closing date"
          value={wanted.closesAt}
          hint="Lets them hand in, marked late."
          onChange={(time) => change({ closesAt: time })}
        />
        <CountField
          label="Extra attempts"
          value={wanted.extraAttempts || null}
          hint="Each comes with its own tries."
          onChange={(count) => change({ extraAttempts: count ?? 0 })}
        />
      </div>
      <div class="row">
        <button class="primary" aria-disabled={isBusy}>
          Save the exception
        </button>
        {describeException(stored) && (
          <button type="button" onClick={() => form.save(NONE)}>
            Withdraw it
          </button>
        )}
      </div>
      <Problem error={form.error} />
    </form>
  );
}

export function ExceptionsPage({ overview, onBack }: { overview: Overview; onBack(): void }): VNode {
  const { platform } = useSession();
  const path = `/assignments/${overview.id}/exceptions`;
  const { value: students, error, refresh } = useFreshRemote<StudentException[]>(path);
  const [chosenId, setChosenId] = usePlace('excepted', '');
  if (!students) return <Loading error={error} onBack={onBack} />;

  const chosen = students.find(({ memberId }) => memberId === chosenId);
  const granted = students.filter((student) => describeException(student));
  return (
    <div class="page narrow">
      <Header title="Exceptions" lead={overview.assignment.title} facts={factsOf(overview.assignment)}>
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        <section class="card stack">
          <h2>More time, or another attempt</h2>
          {platform === 'canvas' && (
            <p class="hint">Dates set in Canvas come first: extend those there. Give extra attempts there too.</p>
          )}
          <label class="field">
            Student
            <select value={chosenId} onChange={(event) => setChosenId(event.currentTarget.value)}>
              <option value="">Choose a student</option>
              {students.map(({ memberId, name }) => (
                <option value={memberId}>{name}</option>
              ))}
            </select>
          </label>
          {chosen && <ExceptionForm key={chosenId} assignmentId={overview.id} stored={chosen} onChange={refresh} />}
          <Problem error={error} />
        </section>
        <section class="card stack">
          <h2>Granted</h2>
          <div role="status">
            {granted.length === 0 && <p class="hint">Everyone has the class’s dates and attempts.</p>}
            {granted.map((student) => (
              <p>
                <strong>{student.name}</strong>: {describeException(student, dateAndTime)}
              </p>
            ))}
          </div>
        </section>
      </main>
    </div>
  );
}
