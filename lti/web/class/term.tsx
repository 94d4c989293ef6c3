import type { VNode } from 'preact';
import { countOf } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { minus } from '../../../core/feedback/messages/account.js';
import { capitalised, someOf } from '../../../core/feedback/messages/joining.js';
import { labelSound, nameSkill } from '../../../core/feedback/messages/names.js';
import type { Reference } from '../../../core/reference.js';
import { isSkill, type Target } from '../../../core/skills.js';
import { areComparable, type Change, type ClassTerm, type Term } from '../../class/views.js';
import { Table } from '../tables.js';
import { scaleName } from './accent.js';

const MOST_NAMED = 8;
/** A rise of this many points is worth a teacher's notice, even while it could be noise. */
const NOTABLE_RISE = 10;

export function ChangeCells({ change }: { change: Change | null }): VNode {
  if (!change) {
    return (
      <td colSpan={3} class="hint">
        {say('pages.term.too-little')}
      </td>
    );
  }
  const { first, latest, margin, isClear } = change;
  const points = Math.abs(latest - first);
  return (
    <>
      <td data-label={say('pages.term.first')}>{first}</td>
      <td data-label={say('pages.term.latest')}>
        <strong>{latest}</strong>
      </td>
      <td>
        <span class={`tag ${!isClear ? 'plain' : latest > first ? 'good' : 'poor'}`}>
          {say(!isClear ? 'pages.term.unclear' : latest > first ? 'pages.term.up' : 'pages.term.down', { points })}
        </span>{' '}
        <span class="hint">{say('pages.term.margin', { margin })}</span>
      </td>
    </>
  );
}

export const labelTarget = (target: Target, reference: Reference): string =>
  say(isSkill(target) ? nameSkill(target) : labelSound(target, reference));

/** In the same order for a class and for each of its students. */
export const measuresOf = ({ accent, targets, sounds }: Term): { name: string; change: Term['accent'] }[] => [
  { name: scaleName(accent ?? { scale: 'accent' }), change: accent },
  ...(sounds.length > 1 ? [{ name: say('pages.term.all-targets'), change: targets }] : []),
  ...sounds.map(({ sound, reference, change }) =>
    ({ name: say(capitalised(labelTarget(sound, reference))), change })),
];

const listed = (names: string[]): string => say('text.capitalised', { text: someOf(names, MOST_NAMED) });

/** Who moved on one measure, the furthest first. */
function Movers({ term, measure }: { term: ClassTerm; measure: number }): VNode {
  const ofClass = measuresOf(term)[measure].change;
  const students = term.students.flatMap((student) => {
    const { change } = measuresOf(student)[measure];
    const isAlike = change && ofClass && areComparable(change, ofClass);
    return isAlike ? { name: student.name, rise: change.latest - change.first, isClear: change.isClear } : [];
  }).sort((a, b) => Math.abs(b.rise) - Math.abs(a.rise));
  const groups = [
    ['Clearly up', students.filter(({ rise, isClear }) => isClear && rise > 0)],
    ['Up, but not yet surely', students.filter(({ rise, isClear }) => !isClear && rise >= NOTABLE_RISE)],
    ['Clearly down', students.filter(({ rise, isClear }) => isClear && rise < 0)],
  ] as const;
  return (
    <td class="hint">
      {students.length > 0 && <p>{countOf(students.length, 'student')}</p>}
      {groups.map(([label, some]) => some.length > 0 && (
        <p>
          <strong>{label}:</strong>{' '}
          {listed(some.map(({ name, rise }) => `${name} (${rise > 0 ? `+${rise}` : minus(-rise)})`))}
        </p>
      ))}
    </td>
  );
}

/** First against latest, for a student or for the class. */
export function TermTable({ term }: { term: Term | ClassTerm }): VNode {
  const { hasModelChanged, hasReferenceChanged } = term;
  const isClass = 'students' in term;
  const headings = (['measure', 'first', 'latest', 'change'] as const).map((name) => say(`pages.term.${name}`));
  return (
    <section class="card stack">
      <h2>
        {say('pages.term.title')} <span class="hint">{say('pages.term.hint')}</span>
      </h2>
      <Table headings={[...headings, ...(isClass ? ['Students'] : [])]}>
        {measuresOf(term).map(({ name, change }, measure) => (
          <tr>
            <th scope="row">{name}</th>
            <ChangeCells change={change} />
            {isClass && <Movers term={term} measure={measure} />}
          </tr>
        ))}
      </Table>
      {hasModelChanged && <p class="hint">{say('pages.term.model-changed')}</p>}
      {hasReferenceChanged && <p class="hint">{say('course.term.reference-changed')}</p>}
    </section>
  );
}
