import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import type { Records } from '../../views.js';
import { Download, Problem, useAction, Waiting } from '../actions.js';
import { useSession } from '../context.js';
import { TheirChange, useForm } from '../form.js';
import { ChangeList } from '../review/change-list.js';
import { useFreshRemote } from '../use-fresh.js';
import { useStaff } from './staff.js';

function Retention({ records, onChange }: { records: Records; onChange(): Promise<void> }): VNode {
  const { api } = useSession();
  const [older, setOlder] = useState(0);
  const { error, run } = useAction();
  const form = useForm('retention', { days: String(records.days) }, (values) =>
    api.json('/retention', 'PUT', { ...values, seen: records.days }).finally(() => {
      setOlder(0);
      return onChange();
    }));
  const { days } = form.values;

  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const answer = await api.json<{ older: number }>(`/retention?days=${days}`);
      return answer.older > 0 ? setOlder(answer.older) : form.save();
    });
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>How long this course keeps audio</h2>
      <p role="status">
        Recordings are deleted {countOf(records.days, 'day')} after they are handed in. Results and grades stay.
      </p>
      <TheirChange form={form}>{countOf(records.days, 'day')}</TheirChange>
      <div class="row ready-sets">
        <label class="field">
          Days (at most {records.mostDays} on this server)
          <input
            type="number"
            required
            min={1}
            max={records.mostDays}
            value={days}
            onInput={(event) => {
              form.edit({ days: event.currentTarget.value });
              setOlder(0);
            }}
          />
        </label>
        <button>Save</button>
      </div>
      {older > 0 && (
        <Notice tone="poor">
          <p>That deletes {countOf(older, 'recording')} now, for good.</p>
          <button type="button" class="small danger" onClick={() => form.save()}>
            Delete and save
          </button>
        </Notice>
      )}
      <Problem error={error ?? form.error} />
      <p class="hint">A longer period holds only for what is handed in from now on.</p>
    </form>
  );
}

export function RecordsPanel(): VNode {
  const { course } = useSession();
  const { inSection, governs, shownSections } = useStaff();
  const { value: records, error, refresh } = useFreshRemote<Records>(inSection('/records'));
  const name = [course || 'Course', ...shownSections].join(' ');
  if (!records) return <Waiting error={error} />;
  return (
    <>
      <div class="halves">
        <section class="card stack">
          <h2>{shownSections.length > 0 ? 'Export these students’ work' : 'Export the whole course'}</h2>
          <div class="row">
            <Download path={inSection('/grades.csv')} name={`${name} grades.csv`}>
              All grades as CSV
            </Download>
            <Download path={inSection('/changes.csv')} name={`${name} changes.csv`}>
              All changes as CSV
            </Download>
          </div>
          <p class="hint">For Praat files, open an attempt. To export or delete a student’s data, choose them.</p>
        </section>
        {governs && <Retention records={records} onChange={refresh} />}
      </div>
      <section class="card stack">
        <h2>Latest changes in the course</h2>
        <ChangeList changes={records.changes} withSubjects />
      </section>
    </>
  );
}
