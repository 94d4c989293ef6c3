import type { VNode } from 'preact';
import { percentText, say } from '../../../adapters/web/language.js';
import { hasUnsentCorrection } from '../../../adapters/web/correction.js';
import type { Params } from '../../../core/language/types.js';
import { bestOf } from '../../grades/policy.js';
import type { Try, Work } from '../../grades/views.js';
import { worthOf, type ItemWork } from './offer.js';

function triesText({ tries, offered }: ItemWork): string {
  function name(each: Try): string {
    const [number, { mark, status }] = [tries.indexOf(each) + 1, each];
    const note = mark !== null ? Math.round(mark) : status === 'waiting' ? say('pages.try.scoring') : undefined;
    return say(note === undefined ? 'pages.confirm.try' : 'pages.confirm.noted-try', { number, note });
  }
  if (offered.length === 0) return say('pages.confirm.no-recording');
  if (offered.length > 1) return say('pages.confirm.best-of', { tries: say.list(offered.map(name)) });
  const best = bestOf(tries.filter(({ isOverLimit }) => !isOverLimit));
  const isOutdone = best && offered[0].mark !== null && best.mark! > offered[0].mark;
  return isOutdone ? say('pages.confirm.outdone', { chosen: name(offered[0]), best: name(best) }) : name(offered[0]);
}

const itemsAt = (places: number[]): Params => ({ items: say.list(places.map((place) => `${place + 1}`)) });

function effectOnGrade(work: Work, items: ItemWork[]): string | undefined {
  const { assignment, grade, remark, isHeld, attempts } = work;
  const { least, most } = worthOf(work, items);
  const grades = grade ? { now: percentText(grade.percent), next: percentText(most) } : {};
  if (remark?.percent != null) return say('pages.confirm.set');
  if (assignment.counts === 'best') {
    return grade && most <= grade.percent ? say('pages.confirm.no-rise', grades) : undefined;
  }
  if (grade && most < grade.percent) {
    return say(least < most ? 'pages.confirm.falls-further' : 'pages.confirm.falls', grades);
  }
  const mayFall = grade ? least < grade.percent : attempts.some(({ state }) => state === 'scoring' || isHeld);
  return mayFall ? say('pages.confirm.may-fall') : undefined;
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
  const corrected = items.flatMap(({ tries }, at) => (tries.some(({ id }) => hasUnsentCorrection(id)) ? at : []));
  const number = attempts.filter(({ state }) => state !== 'returned').length + 1;
  const warnings = [
    missing > 0 && say('pages.confirm.missing', { count: missing }),
    unsent.length > 0 && say('pages.confirm.unsent', itemsAt(unsent)),
    corrected.length > 0 && say('pages.confirm.correction', itemsAt(corrected)),
    effectOnGrade(work, items),
    isCanvasToDecide && say('pages.confirm.canvas'),
    Date.now() > (dueAt ?? Infinity) && say('pages.confirm.late'),
  ].filter(Boolean);
  return (
    <>
      <p>
        {maxAttempts === null || isCanvasToDecide ? say('pages.confirm.attempt', { number })
          : say('pages.confirm.attempt-of', { number, most: maxAttempts })}
      </p>
      <ul class="offered">
        {items.map((item, place) => (
          <li>{say('pages.confirm.item', { number: place + 1, tries: triesText(item) })}</li>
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
