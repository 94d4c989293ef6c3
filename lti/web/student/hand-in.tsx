import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listSome } from '../../../core/feedback/findings.js';
import type { TakeSummary } from '../../../core/take.js';
import type { ApiError } from '../../../adapters/web/api.js';
import { Busy, countOf, Notice } from '../../../adapters/web/elements.js';
import { attemptScore, percentFor } from '../../grades/policy.js';
import type { Work } from '../../views.js';
import { useSession } from '../context.js';
import { AttemptList, DeliveryStatus, pointsText, RemarkNote } from '../grade.js';

const SAFE_TO_REPEAT = 'Hand in again: if it did arrive, no second attempt is used.';

interface HandInProps {
  work: Work;
  chosen: (TakeSummary | undefined)[];
  /** Items whose recording is still only in this page. */
  unsent: number[];
  onHandedIn(work: Work): void;
  onOpen(attemptId: string): void;
}

function Standing({ work: { assignment, attempts, grade, remark } }: { work: Work }): VNode {
  const latest = attempts.at(-1)?.state;
  return (
    <div role="status">
      {grade && (
        <>
          <p class="grade">
            <strong>{grade.percent}%</strong> {pointsText(grade.percent, assignment.points)}
          </p>
          <DeliveryStatus grade={grade} />
          {grade.state === 'refused' && <p class="hint">Your work is safe here. Tell your instructor.</p>}
          <RemarkNote remark={remark} />
        </>
      )}
      {latest === 'scoring' && <Busy>Handed in. Wait for the score, in case a retake is needed.</Busy>}
      {latest === 'returned' && (
        <Notice tone="fair">
          <p>A recording could not be scored, so no attempt was used. Record it again, then hand in.</p>
        </Notice>
      )}
    </div>
  );
}

export function HandIn({ work, chosen, unsent, onHandedIn, onOpen }: HandInProps): VNode {
  const { api } = useSession();
  const [step, setStep] = useState<'ready' | 'confirming' | 'sending'>('ready');
  const [outcome, setOutcome] = useState<{ tone: 'poor' | 'info'; message: string }>();
  const {
    assignment: { maxAttempts, strictness, dueAt },
    attempts,
  } = work;
  const takes = chosen.filter((take) => take !== undefined);
  const missing = chosen.length - takes.length;
  const used = attempts.filter(({ state }) => state !== 'returned').length;
  const mayHandIn = used < (maxAttempts ?? Infinity);
  const isScored = takes.length > 0 && takes.every(({ score }) => score !== null);
  const expected = percentFor(attemptScore(takes.map(({ score }) => score ?? 0), chosen.length), strictness);

  async function advance({ detail: clicks }: MouseEvent): Promise<void> {
    // A double click must not answer its own question.
    if (clicks > 1) return;
    setOutcome(undefined);
    if (step !== 'confirming') return step === 'ready' ? setStep('confirming') : undefined;
    setStep('sending');
    await api.json<Work>('/attempts', 'POST', { takes: takes.map(({ id }) => id) }).then(
      (after) => {
        const message = 'These recordings are handed in already. No further attempt was used.';
        if (after.attempts.length === attempts.length) setOutcome({ tone: 'info', message });
        onHandedIn(after);
      },
      ({ message, mayPass }: ApiError) =>
        setOutcome({ tone: 'poor', message: mayPass ? `${message} ${SAFE_TO_REPEAT}` : `Not handed in. ${message}` }),
    );
    setStep('ready');
  }

  return (
    <section class="hand-in card stack">
      <h2>{work.grade ? 'Your grade' : 'Hand in'}</h2>
      <Standing work={work} />
      {!mayHandIn ? (
        <p class="hint">You have used all your attempts. You can still practise.</p>
      ) : (
        <>
          <p class="hint">
            {takes.length} of {countOf(chosen.length, 'item')} recorded{isScored && `, worth ${expected}%`}. Practise as
            much as you like: only handing in uses an attempt.
          </p>
          <div role="status">
            {step !== 'ready' && (
              <Notice tone="info">
                <p>
                  This will be attempt {used + 1}
                  {maxAttempts !== null && ` of ${maxAttempts}`}.
                </p>
                {missing > 0 && (
                  <p>
                    <strong>{countOf(missing, 'item')} with no recording will count as 0.</strong>
                  </p>
                )}
                {unsent.length > 0 && (
                  <p>
                    <strong>Not sent, so not included: item {listSome(unsent.map((item) => `${item + 1}`))}.</strong>
                  </p>
                )}
                {Date.now() > (dueAt ?? Infinity) && <p>It will be marked late.</p>}
              </Notice>
            )}
          </div>
          <button
            type="button"
            class="primary"
            disabled={takes.length === 0}
            aria-disabled={step === 'sending'}
            onClick={advance}
          >
            {step !== 'ready' ? 'Yes, hand in' : used > 0 ? 'Hand in again' : 'Hand in'}
          </button>
          {step === 'confirming' && (
            <button type="button" onClick={() => setStep('ready')}>
              Not yet
            </button>
          )}
        </>
      )}
      {outcome && (
        <Notice tone={outcome.tone}>
          <p>{outcome.message}</p>
        </Notice>
      )}
      {attempts.length > 0 && <AttemptList attempts={attempts} onOpen={onOpen} />}
    </section>
  );
}
