import type { VNode } from 'preact';
import { Busy, countOf, Notice } from '../../../adapters/web/elements.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import type { Closeness, RefitReport } from '../../../core/evaluation/refit.js';
import { LEAST_FOR_REFIT, type RefitView, type Study } from '../../study/views.js';
import { Download, Problem, useAction, Waiting } from '../actions.js';
import { useStaff } from '../class/staff.js';
import { useSession } from '../context.js';
import { dateAndTime } from '../layout.js';
import { useGo } from '../places.js';
import { Table } from '../tables.js';

const VERDICTS: Record<RefitReport['verdict'], string> = {
  better: 'The refit is closer to your ratings, on students it had not heard.',
  'no-closer': 'The refit is no closer to your ratings, so it cannot be adopted.',
  'could-be-chance': 'The refit is closer, but that could be chance. Rate more students, then refit again.',
  'ranks-worse': 'The refit is closer on average, but too poor at telling better from worse to be adopted.',
};

const r = (value: number | null): string => value?.toFixed(2) ?? '–';
const leaning = ({ lean }: Closeness): string =>
  Math.abs(lean) < 0.05 ? 'level' : `${Math.abs(lean).toFixed(1)} ${lean < 0 ? 'lower' : 'higher'}`;

const Agreement = ({ label, of }: { label: string; of: Closeness | null }): VNode => (
  <td data-label={label}>
    {of ? (
      <>
        <strong>r = {r(of.recording)}</strong>{' '}
        <span class="hint">
          by student {r(of.speaker)}, rates {leaning(of)}
        </span>
      </>
    ) : (
      <span class="hint">Too few in common</span>
    )}
  </td>
);

function Comparison({ refit: { report, hadRival } }: { refit: RefitView }): VNode {
  const rows = [[hadRival ? 'Before: your earlier refit' : 'Before', report.before], ['After', report.after]] as const;
  return (
    <>
      <Table headings={['Against your ratings', 'Mean gap', 'Scores run', 'r by recording', 'r by student']}>
        {rows.map(([name, of]) => (
          <tr>
            <th scope="row">{name}</th>
            <td data-label="Mean gap">
              <strong>{of.gap.toFixed(1)} points</strong>
            </td>
            <td data-label="Scores run">{leaning(of)}</td>
            <td data-label="r by recording">{r(of.recording)}</td>
            <td data-label="r by student">{r(of.speaker)}</td>
          </tr>
        ))}
      </Table>
      <p class="hint">
        From {report.recordings} recordings by {report.speakers} students. Each student was scored by a refit that had
        heard none of their recordings.
      </p>
    </>
  );
}

function Refitting({ study, onChange }: { study: Study; onChange(study: Study): void }): VNode {
  const { api } = useSession();
  const { isBusy, error, run } = useAction();
  const { usable, candidate, adopted } = study;
  const isEnough = usable.recordings >= LEAST_FOR_REFIT.recordings && usable.students >= LEAST_FOR_REFIT.students;
  const adopt = (id: string | null): void => run(() => api.json<Study>('/study/scorer', 'PUT', { id }).then(onChange));
  const shown = candidate ?? adopted;
  return (
    <section class="card stack">
      <div class="row apart">
        <div>
          <h2>Teach the scorer your ear</h2>
          <p class="hint">
            Rated: {countOf(usable.recordings, 'recording')} by {countOf(usable.students, 'student')}. A refit
            needs {LEAST_FOR_REFIT.recordings} by {LEAST_FOR_REFIT.students}.
          </p>
        </div>
        <button
          type="button"
          disabled={!isEnough}
          aria-disabled={isBusy}
          onClick={() => run(() => api.json<Study>('/study/refits', 'POST').then(onChange))}
        >
          Refit and compare
        </button>
      </div>
      <Problem error={error} />
      {shown && <Comparison refit={shown} />}
      <div class="stack" role="status">
        {isBusy && <Busy>Working…</Busy>}
        {candidate && (
          <Notice tone={candidate.report.verdict === 'better' ? 'good' : 'fair'}>
            <p>{VERDICTS[candidate.report.verdict]}</p>
            {candidate.report.verdict === 'better' && (
              <button type="button" class="small primary" onClick={() => adopt(candidate.id)}>
                Adopt it for new assignments
              </button>
            )}
          </Notice>
        )}
        {adopted && (
          <Notice tone="info">
            <p>
              {adopted.hasLapsed
                ? 'The model has changed, so new assignments do not get your refit. Rate new work, and refit again.'
                : `New assignments are graded by your refit of ${dateAndTime(adopted.at)}. Earlier ones are unchanged.`}
            </p>
            <button type="button" class="small" onClick={() => adopt(null)}>
              Go back to the shipped scorer
            </button>
          </Notice>
        )}
      </div>
    </section>
  );
}

export function StudyPanel(): VNode {
  const go = useGo();
  const { governs, isLimited } = useStaff();
  const { value: study, error, update } = useRemote<Study>(useSession().api, '/study');
  if (!study) return <Waiting error={error} />;
  const { raters, engine } = study;
  return (
    <>
      <section class="card row apart">
        <div>
          <h2>Rate recordings blind</h2>
          <p class="hint">Judge the accent from 0 to 100, seeing neither the name nor the score.</p>
        </div>
        <button type="button" class="primary" onClick={() => go({ page: 'rate' })}>
          Start rating
        </button>
      </section>
      {raters.length > 0 && (
        <section class="card stack">
          <div class="row apart">
            <h2>Agreement</h2>
            {!isLimited && (
              <Download path="/study/ratings.zip" name="ratings.zip">
                Export the ratings
              </Download>
            )}
          </div>
          <Table headings={['Rater', 'Ratings', 'With the other raters', 'With the engine']}>
            {raters.map(({ name, ratings, withOthers, withEngine }) => (
              <tr>
                <th scope="row">{name}</th>
                <td data-label="Ratings">{ratings}</td>
                <Agreement label="With the others" of={withOthers} />
                <Agreement label="With the engine" of={withEngine} />
              </tr>
            ))}
          </Table>
          <p class="hint">
            {engine && `The engine and the raters’ mean: r = ${r(engine.recording)}, by student ${r(engine.speaker)}. `}
            An r of 1 is perfect agreement on who did better, and 0 is none.
          </p>
        </section>
      )}
      {governs && <Refitting study={study} onChange={update} />}
    </>
  );
}
