import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LanguageMenu } from '../../adapters/web/language-menu.js';
import { dateLocale, say } from '../../adapters/web/language.js';
import { ipaOf, nameSkill } from '../../core/feedback/messages/names.js';
import type { Key } from '../../core/language/types.js';
import type { ApiError } from '../../adapters/web/api.js';
import { Brand, Busy, Notice } from '../../adapters/web/elements.js';
import { isSkill } from '../../core/skills.js';
import type { Content } from '../assignments/views.js';
import { mayChooseLanguage, useSession } from './context.js';

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });

export const dated = (key: Key, time: number): string => say(key, { time: dateAndTime(time) });

export function factsOf(content: Content): string[] {
  const { points, maxAttempts, counts, gradedOn, opensAt, dueAt, closesAt, maxTries, feedback } = content;
  const targets = content.targets.map((each) => (isSkill(each) ? nameSkill(each) : ipaOf(each, content.reference)));
  const isOneMore = 'isCanvasToDecide' in content && content.isCanvasToDecide === true;
  return [
    say('pages.fact.points', { points }),
    gradedOn === 'completion' && say('pages.fact.completion'),
    gradedOn === 'sounds' && say('pages.fact.targets', { targets }),
    maxAttempts === null ? say('pages.fact.unlimited')
      : say('pages.fact.attempts', { count: maxAttempts - Number(isOneMore) }),
    isOneMore && say('pages.fact.one-more'),
    maxAttempts !== 1 && say(counts === 'best' ? 'pages.fact.best' : 'pages.fact.latest'),
    opensAt !== null && opensAt > Date.now() && dated('pages.fact.opens', opensAt),
    dueAt !== null && dated('pages.fact.due', dueAt),
    closesAt !== null && dated(closesAt < Date.now() ? 'pages.fact.closed' : 'pages.fact.closes', closesAt),
    maxTries !== null && say('pages.fact.tries', { count: maxTries }),
    feedback !== 'at-once' && say(feedback === 'close' ? 'pages.fact.feedback-close' : 'pages.fact.feedback-hand-in'),
    !content.allowsUploads && say('pages.fact.microphone'),
    content.hidesText && say('pages.fact.hidden'),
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
        <p class="hint course"><bdi>{session.course}</bdi></p>
        {mayChooseLanguage(session) && (
          <LanguageMenu remember={(language) => session.api.json('/language', 'PUT', { language })} />
        )}
      </div>
      <div class="row apart">
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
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
    {say('pages.back')}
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
      <Busy>{say('pages.loading')}</Busy>
    )}
  </main>
);
