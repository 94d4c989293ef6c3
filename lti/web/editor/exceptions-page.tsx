import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRemote } from '../../../adapters/web/use-remote.js';
import { describeException } from '../../assignments/describe.js';
import type { Exception, Overview, StudentException } from '../../assignments/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { CountField, DateField } from '../fields.js';
import { BackButton, dateAndTime, factsOf, Header, Loading } from '../layout.js';

const NONE = { dueAt: null, closesAt: null, extraAttempts: 0 };

interface FormProps {
  stored: StudentException;
  isBusy: boolean;
  onSave(exception: Exception): void;
}

function ExceptionForm({ stored, isBusy, onSave }: FormProps): VNode {
  const [wanted, setWanted] = useState<Exception>(stored);
  const change = (changes: Partial<Exception>): void => setWanted({ ...wanted, ...changes });
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(wanted);
      }}
    >
      <div class="fields">
        <DateField
          label="Their due date"
          value={wanted.dueAt}
          hint="It stays open for them until then."
          onChange={(dueAt) => change({ dueAt })}
        />
        <DateField
          label="Their closing date"
          value={wanted.closesAt}
          hint="Lets them hand in, marked late."
          onChange={(closesAt) => change({ closesAt })}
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
          <button type="button" onClick={() => onSave({ ...stored, ...NONE })}>
            Withdraw it
          </button>
        )}
      </div>
    </form>
  );
}

export function ExceptionsPage({ overview, onBack }: { overview: Overview; onBack(): void }): VNode {
  const { api, platform } = useSession();
  const path = `/assignments/${overview.id}/exceptions`;
  const { value: students, error, update } = useRemote<StudentException[]>(api, path);
  const [chosenId, setChosenId] = useState('');
  const saving = useAction();
  if (!students) return <Loading error={error} onBack={onBack} />;

  const chosen = students.find(({ memberId }) => memberId === chosenId);
  const granted = students.filter((student) => describeException(student));
  const save = (exception: Exception): void =>
    saving.run(() => api.json(`${path}/${chosenId}`, 'PUT', exception).finally(() => update()));
  return (
    <div class="page narrow">
      <Header title="Exceptions" lead={overview.assignment.title} facts={factsOf(overview.assignment)}>
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        <section class="card stack">
          <h2>More time, or another attempt</h2>
          {platform === 'canvas' && (
            <p class="hint">Dates and limits that are set in Canvas come first. Extend those there.</p>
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
          {chosen && (
            <ExceptionForm key={`${chosenId} ${chosen.version}`} stored={chosen} isBusy={saving.isBusy} onSave={save} />
          )}
          <Problem error={saving.error ?? error} />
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
