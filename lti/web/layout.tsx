import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LanguageMenu } from '../../adapters/web/language-menu.js';
import { plainText } from '../../core/take.js';
import type { ApiError } from '../../adapters/web/api.js';
import { Brand, Busy, countOf, Notice } from '../../adapters/web/elements.js';
import { basisOf, FEEDBACK_TIMES } from '../assignments/describe.js';
import type { Content } from '../assignments/views.js';
import { mayChooseLanguage, useSession } from './context.js';

const LONG_PROMPT_CHARACTERS = 140;

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function factsOf(content: Content): string[] {
  const { points, maxAttempts, counts, gradedOn, opensAt, dueAt, closesAt, maxTries, feedback } = content;
  const isOneMore = 'isCanvasToDecide' in content && content.isCanvasToDecide === true;
  return [
    countOf(points, 'point'),
    gradedOn !== 'reading' && `Graded on ${basisOf(content)}`,
    maxAttempts === null ? 'Unlimited attempts' : countOf(maxAttempts - Number(isOneMore), 'attempt'),
    isOneMore && 'Another only if you were given one in Canvas',
    maxAttempts !== 1 && (counts === 'best' ? 'Best attempt counts' : 'Latest attempt counts'),
    opensAt !== null && opensAt > Date.now() && `Opens ${dateAndTime(opensAt)}`,
    dueAt !== null && `Due ${dateAndTime(dueAt)}`,
    closesAt !== null && `${closesAt < Date.now() ? 'Closed' : 'Closes'} ${dateAndTime(closesAt)}`,
    maxTries !== null && `${maxTries} ${maxTries === 1 ? 'try' : 'tries'} for each item`,
    feedback !== 'at-once' && `Feedback ${FEEDBACK_TIMES[feedback]}`,
    !content.allowsUploads && 'Microphone only',
    content.hidesText && 'Hidden texts',
  ].filter((fact) => fact !== false);
}

interface HeaderProps {
  title: string;
  lead?: string;
  facts?: string[];
  /** Buttons, beside the title. */
  children?: ComponentChildren;
}

let isFirstPage = true;

export function Header({ title, lead, facts = [], children }: HeaderProps): VNode {
  const session = useSession();
  const heading = useRef<HTMLHeadingElement>(null);
  // A change of page removes the button that had the focus. The first page must not take it from the LMS.
  useEffect(() => {
    if (!isFirstPage) heading.current!.focus();
    isFirstPage = false;
  }, []);
  return (
    <header>
      <div class="row apart">
        <Brand />
        <div class="row">
          <p class="hint" dir="auto">{session.course}</p>
          {mayChooseLanguage(session) && (
            <LanguageMenu remember={(language) => session.api.json('/language', 'PUT', { language })} />
          )}
        </div>
      </div>
      <div class="row apart">
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {children && <div class="row">{children}</div>}
      </div>
      {lead && <p class="lead">{lead}</p>}
      {facts.length > 0 && (
        <ul class="facts">
          {facts.map((fact) => (
            <li>{fact}</li>
          ))}
        </ul>
      )}
    </header>
  );
}

export const BackButton = ({ onClick }: { onClick(): void }): VNode => (
  <button type="button" onClick={onClick}>
    Back
  </button>
);

export const Loading = ({ error, onBack }: { error?: ApiError; onBack?(): void }): VNode => (
  <main class="page">
    {error ? (
      <Notice tone="poor">
        <p>{error.message}</p>
        {onBack && <BackButton onClick={onBack} />}
      </Notice>
    ) : (
      <Busy>Loading…</Busy>
    )}
  </main>
);

export const Prompt = ({ text }: { text: string }): VNode => (
  <p class={plainText(text).length > LONG_PROMPT_CHARACTERS ? 'prompt long' : 'prompt'}>{plainText(text)}</p>
);
