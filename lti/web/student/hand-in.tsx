import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../../adapters/web/api.js';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import type { Work } from '../../grades/views.js';
import { useSession } from '../context.js';
import { AttemptList } from '../grade.js';
import { Confirmation } from './confirmation.js';
import { worthOf, type ItemWork } from './offer.js';

const SAFE_TO_REPEAT = 'Hand in again: if it did arrive, no second attempt is used.';
const REPEATED = 'These recordings are handed in already. No further attempt was used.';

interface HandInProps {
  work: Work;
  items: ItemWork[];
  unsent: number[];
  /** Without one, the page reads its work again. */
  onChange(work?: Work): void;
  onOpen(attemptId: string): void;
}

export function HandIn({ work, items, unsent, onChange, onOpen }: HandInProps): VNode {
  const { api } = useSession();
  // The version of the work that the student is being asked about. The question lapses if that changes.
  const [asked, setAsked] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ tone: 'poor' | 'info'; message: string }>();
  const [question, opener] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const { assignment: { maxAttempts, maxTries }, attempts, phase, version } = work;
  const recorded = items.filter(({ offered }) => offered.length > 0).length;
  const used = attempts.filter(({ state }) => state !== 'returned').length;
  const bar = phase === 'closed' ? 'This assignment has closed.'
    : used >= (maxAttempts ?? Infinity) && 'You have used all your attempts.';
  const { least, most } = worthOf(work, items);
  const isAsking = asked === version && !bar;
  // The focus goes to the question and not to its answer, so that a key that is held down cannot give one.
  useLayoutEffect(() => question.current?.focus(), [isAsking]);

  function act(step: () => Promise<void>, wording: (error: ApiError) => string): void {
    if (isBusy) return;
    setBusy(true);
    setOutcome(undefined);
    void step().catch((error: ApiError) => {
      setOutcome({ tone: 'poor', message: wording(error) });
      setAsked(undefined);
      onChange();
    }).finally(() => setBusy(false));
  }

  /** Another tab may have recorded or handed in since this one last looked. */
  const ask = (): void => act(async () => {
    const latest = await api.json<Work>('/work');
    onChange(latest);
    setAsked(latest.version);
  }, ({ message }) => `Not handed in. ${message}`);

  const send = (): void => act(async () => {
    const takes = items.flatMap(({ offered }) => offered.map(({ id }) => id));
    const after = await api.json<Work>('/attempts', 'POST', { takes, version });
    setAsked(undefined);
    onChange(after);
    if (after.attempts.length === attempts.length) setOutcome({ tone: 'info', message: REPEATED });
    else requestAnimationFrame(() => document.getElementById('standing')!.focus());
  }, ({ message, mayPass }) => (mayPass ? `${message} ${SAFE_TO_REPEAT}` : `Not handed in. ${message}`));

  function withdraw(): void {
    setAsked(undefined);
    requestAnimationFrame(() => opener.current?.focus());
  }

  return (
    <section class="hand-in card stack">
      <h2>Hand in</h2>
      <p class="hint">
        {bar ? `${bar}${items.some(({ triesLeft }) => triesLeft !== 0) ? ' You can still practise.' : ''}` : (
          <>
            {recorded} of {countOf(items.length, 'item')} recorded
            {recorded > 0 && least === most && `, worth ${least}%`}.{' '}
            {maxTries === null && 'Practise as much as you like: only handing in uses an attempt.'}
          </>
        )}
      </p>
      {isAsking && (
        <>
          <div class="notice info" role="group" aria-label="Check before you hand in" tabIndex={-1} ref={question}>
            <Confirmation work={work} items={items} unsent={unsent} />
          </div>
          {/* A double click must not answer its own question. */}
          <button type="button" class="primary" aria-disabled={isBusy} onClick={({ detail }) => detail > 1 || send()}>
            Yes, hand in
          </button>
          <button type="button" onClick={withdraw}>
            Not yet
          </button>
        </>
      )}
      {!isAsking && !bar && (
        <button key="ask" ref={opener} type="button" class="primary" disabled={recorded === 0} onClick={ask}>
          {used > 0 ? 'Hand in again' : 'Hand in'}
        </button>
      )}
      {asked && asked !== version && !isBusy && (
        <Notice tone="poor">
          <p>Your work changed while you were deciding, so this page handed nothing in.</p>
        </Notice>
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
