import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../adapters/web/language.js';
import { readyCourse, type Unit } from '../../core/bank/course.js';
import type { Content } from '../assignments/views.js';

type OfUnit = Pick<Content, 'unit' | 'reference'>;

export const unitOf = ({ unit, reference }: OfUnit): Unit | undefined =>
  readyCourse(reference).find(({ id }) => id === unit);

/** What an assignment from the ready course teaches. */
export function UnitNote({ content, children }: { content: OfUnit; children?: ComponentChildren }): VNode | null {
  const unit = unitOf(content);
  return unit ? (
    <section class="card stack compact">
      <h2>{say(unit.title)}</h2>
      <p>{say(unit.explanation)}</p>
      {children}
    </section>
  ) : null;
}
