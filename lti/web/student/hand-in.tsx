import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../../adapters/web/api.js';
import { Notice } from '../../../adapters/web/elements.js';
import { percentText, say } from '../../../adapters/web/language.js';
import type { Key } from '../../../core/language/types.js';
import type { Work } from '../../grades/views.js';
import { useSession } from '../context.js';
import { AttemptList } from '../grade.js';
import { Confirmation } from './confirmation.js';
import { worthOf, type ItemWork } from './offer.js';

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
  const [outcome, setOutcome] = useState<{ key: Key; error?: ApiError }>();
  const [question, opener] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const { assignment: { maxAttempts, maxTries }, attempts, phase, version } = work;
  const recorded = items.filter(({ offered }) => offered.length > 0).length;
  const used = attempts.filter(({ state }) => state !== 'returned').length;
  const bar = phase === 'closed' ? say('pages.hand-in.closed')
    : used >= (maxAttempts ?? Infinity) && say('pages.hand-in.used-up');
  const { least, most } = worthOf(work, items);
  const isAsking = asked === version && !bar;
  // The focus goes to the question and not to its answer, so that a key that is held down cannot give one.
  useLayoutEffect(() => question.current?.focus(), [isAsking]);

  function act(step: () => Promise<void>, failure: (error: ApiError) => Key): void {
    if (isBusy) return;
    setBusy(true);
    setOutcome(undefined);
    void step().catch((error: ApiError) => {
      setOutcome({ key: failure(error), error });
      setAsked(undefined);
      onChange();
    }).finally(() => setBusy(false));
  }

  /** Another tab may have recorded or handed in since this one last looked. */
  const ask = (): void => act(async () => {
    const latest = await api.json<Work>('/work');
    onChange(latest);
    setAsked(latest.version);
  }, () => 'pages.hand-in.failed');

  const send = (): void => act(async () => {
    const takes = items.flatMap(({ offered }) => offered.map(({ id }) => id));
    const after = await api.json<Work>('/attempts', 'POST', { takes, version });
    setAsked(undefined);
    onChange(after);
    if (after.attempts.length === attempts.length) setOutcome({ key: 'pages.hand-in.repeated' });
    else requestAnimationFrame(() => document.getElementById('standing')!.focus());
  }, ({ mayPass }) => (mayPass ? 'pages.hand-in.repeat' : 'pages.hand-in.failed'));

  function withdraw(): void {
    setAsked(undefined);
    requestAnimationFrame(() => opener.current?.focus());
  }

  return (
    <section class="hand-in card stack">
      <h2>{say('pages.hand-in.title')}</h2>
      <p class="hint">
        {bar || say(recorded > 0 && least === most ? 'pages.hand-in.worth' : 'pages.hand-in.recorded',
          { recorded, count: items.length, percent: percentText(least) })}{' '}
        {bar ? items.some(({ triesLeft }) => triesLeft !== 0) && say('pages.hand-in.may-practise')
          : maxTries === null && say('pages.hand-in.free-practice')}
      </p>
      {isAsking && (
        <>
          <div class="notice info" role="group" aria-label={say('pages.hand-in.check')} tabIndex={-1} ref={question}>
            <Confirmation work={work} items={items} unsent={unsent} />
          </div>
          {/* A double click must not answer its own question. */}
          <button type="button" class="primary" aria-disabled={isBusy} onClick={({ detail }) => detail > 1 || send()}>
            {say('pages.hand-in.yes')}
          </button>
          <button type="button" onClick={withdraw}>
            {say('pages.hand-in.no')}
          </button>
        </>
      )}
      {!isAsking && !bar && (
        <button key="ask" ref={opener} type="button" class="primary" disabled={recorded === 0} onClick={ask}>
          {say(used > 0 ? 'pages.hand-in.again' : 'pages.hand-in.button')}
        </button>
      )}
      {asked && asked !== version && !isBusy && (
        <Notice tone="poor">
          <p>{say('pages.hand-in.changed')}</p>
        </Notice>
      )}
      {outcome && (
        <Notice tone={outcome.error ? 'poor' : 'info'}>
          <p>{say(outcome.key, { problem: outcome.error?.message })}</p>
        </Notice>
      )}
      {attempts.length > 0 && <AttemptList attempts={attempts} onOpen={onOpen} />}
    </section>
  );
}
