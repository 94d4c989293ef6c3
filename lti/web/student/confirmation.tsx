import type { VNode } from 'preact';
import { countOf } from '../../../adapters/web/elements.js';
import { hasUnsentCorrection } from '../../../adapters/web/transcript.js';
import { listSome } from '../../../core/feedback/findings.js';
import { bestOf } from '../../grades/policy.js';
import type { Try, Work } from '../../grades/views.js';
import { worthOf, type ItemWork } from './offer.js';

function triesText({ tries, offered }: ItemWork): string {
  const name = (each: Try): string => `try ${tries.indexOf(each) + 1}`
    + (each.mark !== null ? ` (${Math.round(each.mark)})` : each.status === 'waiting' ? ' (being scored)' : '');
  if (offered.length === 0) return 'no recording';
  if (offered.length > 1) return `the best of ${new Intl.ListFormat('en-GB').format(offered.map(name))}`;
  const best = bestOf(tries.filter(({ isOverLimit }) => !isOverLimit));
  const isOutdone = best && offered[0].mark !== null && best.mark! > offered[0].mark;
  return name(offered[0]) + (isOutdone ? `, your choice, though ${name(best)} is better` : '');
}

function effectOnGrade(work: Work, items: ItemWork[]): string | undefined {
  const { assignment, grade, remark, isHeld, attempts } = work;
  const { least, most } = worthOf(work, items);
  if (remark?.percent != null) return 'Your instructor has set your grade, and this will not change it.';
  if (assignment.counts === 'best') {
    return grade && most <= grade.percent ? `This will not raise your grade of ${grade.percent}%.` : undefined;
  }
  if (grade && most < grade.percent) {
    return `Your grade will fall from ${grade.percent}% to ${most}%${least < most ? ' or less' : ''}.`;
  }
  const mayFall = grade ? least < grade.percent : attempts.some(({ state }) => state === 'scoring' || isHeld);
  return mayFall ? 'The latest attempt counts, so your grade may fall.' : undefined;
}

interface ConfirmationProps {
  work: Work;
  items: ItemWork[];
  /** The places of items whose recording is still only in this page. */
  unsent: number[];
}

export function Confirmation({ work, items, unsent }: ConfirmationProps): VNode {
  const { assignment: { maxAttempts, dueAt, isCanvasToDecide }, attempts } = work;
  const missing = items.filter(({ offered, weight }) => offered.length === 0 && weight > 0).length;
  const corrected = items
    .flatMap(({ tries }, at) => (tries.some(({ id }) => hasUnsentCorrection(id)) ? `${at + 1}` : []));
  const warnings = [
    missing > 0 && `${countOf(missing, 'item')} with no recording will count as 0.`,
    unsent.length > 0 && `Not sent, so not included: item ${listSome(unsent.map((place) => `${place + 1}`))}.`,
    corrected.length > 0 && `Your correction of item ${listSome(corrected)} is not included, and cannot be made later. `
      + 'To use it, choose Not yet, and then Score it again.',
    effectOnGrade(work, items),
    isCanvasToDecide && 'Canvas will refuse it, unless your instructor has given you an extra attempt there.',
    Date.now() > (dueAt ?? Infinity) && 'It will be marked late.',
  ].filter(Boolean);
  return (
    <>
      <p>
        This will be attempt {attempts.filter(({ state }) => state !== 'returned').length + 1}
        {maxAttempts !== null && !isCanvasToDecide && ` of ${maxAttempts}`}.
      </p>
      <ul class="offered">
        {items.map((item, place) => (
          <li>
            Item {place + 1}: {triesText(item)}
          </li>
        ))}
      </ul>
      {warnings.map((warning) => (
        <p>
          <strong>{warning}</strong>
        </p>
      ))}
    </>
  );
}
