// One recording's account, line by line and down to the word. An instructor can dismiss any line.
import type { VNode } from 'preact';
import { English, Figure, say } from '../../../adapters/web/language.js';
import { isSameLine } from '../../../core/feedback/account.js';
import { shorten } from '../../../core/feedback/findings.js';
import { minus, nameLoss } from '../../../core/feedback/messages/account.js';
import { asRuled } from '../../../core/feedback/rulings.js';
import type { Loss, Scored } from '../../../core/result.js';
import { gradedResult, isCorrectionWaiting } from '../../grades/policy.js';
import { Problem } from '../actions.js';
import { useSession } from '../context.js';
import { useRuling, type RulingProps } from './ruling.js';

interface ItemAccountProps extends RulingProps {
  /** As the engine gave it. */
  result: Scored;
  onChoose(word: number): void;
}

export function ItemAccount({ result, onChoose, ...props }: ItemAccountProps): VNode | null {
  const { review: { assignment }, take } = props;
  const isInstructor = useSession().role === 'instructor';
  const { error, rule } = useRuling(props);
  const [given, standing] = [result, asRuled(result, take)].map((each) => gradedResult(assignment, each));
  const find = (among: Scored, line: Loss): Loss | undefined => among.losses.find((each) => isSameLine(each, line));
  // A line keeps its place when it is dismissed, so that its button keeps the focus.
  const lines = [...given.losses, ...standing.losses.filter((line) => !find(given, line))];
  if (lines.length === 0) return null;

  function tools({ kind, phone, extra }: Loss, name: string, stands: boolean): VNode {
    const [dismiss, restore] = kind === 'correction' ? ['Accept', 'Take back'] : ['Dismiss', 'Restore'];
    const toggle = (): void => rule({ on: 'line', line: { kind, phone, extra }, isDismissed: stands });
    return (
      <>
        <button type="button" class="small" onClick={toggle}>
          {stands ? dismiss : restore}
          <span class="unseen"> the line {name}</span>
        </button>
        {kind === 'correction' && isCorrectionWaiting(take) && (
          <button type="button" class="small" onClick={() => rule({ on: 'correction' })}>
            Decline
          </button>
        )}
      </>
    );
  }

  return (
    <>
      <h3>{say('account.title')}</h3>
      <ul class="ledger">
        {lines.map((line) => {
          const now = find(standing, line);
          const name = say(now ? nameLoss(now, standing) : nameLoss(line, given));
          return (
            <li class={now ? undefined : 'dismissed'}>
              <p>
                {name}
                {(now ?? line).words?.filter((word) => result.words[word].text).map((word) => (
                  <button type="button" class="link" onClick={() => onChoose(word)}>
                    <span class="unseen">{say('pages.account.show')} </span>
                    <English>“{shorten(result.words[word].text)}”</English>
                  </button>
                ))}
              </p>
              <strong>
                {now ? <Figure>{minus(now.points)}</Figure>
                  : say(line.kind === 'correction' ? 'pages.account.accepted' : 'pages.account.dismissed')}
              </strong>
              {isInstructor && tools(line, name, now !== undefined)}
            </li>
          );
        })}
        <li class="total">
          <p>{say(take.setMark === undefined ? 'pages.account.total' : 'pages.account.total-unmarked')}</p>
          <strong>{standing.score}</strong>
        </li>
      </ul>
      <Problem error={error} />
    </>
  );
}
