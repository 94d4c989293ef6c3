import type { VNode } from 'preact';
import { countOf } from '../../../adapters/web/elements.js';
import { soundLabel } from '../../../core/bank/sounds.js';
import type { Change, ClassTerm, Term } from '../../class/views.js';
import { Table } from '../tables.js';
import { scaleName } from './accent.js';

export function ChangeCells({ change }: { change: Change | null }): VNode {
  if (!change) {
    return (
      <td colSpan={3} class="hint">
        Not enough speech yet
      </td>
    );
  }
  const { first, latest, margin, isClear } = change;
  const points = Math.abs(latest - first);
  return (
    <>
      <td data-label="First">{first}</td>
      <td data-label="Latest">
        <strong>{latest}</strong>
      </td>
      <td>
        <span class={`tag ${!isClear ? 'plain' : latest > first ? 'good' : 'poor'}`}>
          {isClear ? `${latest > first ? 'Up' : 'Down'} ${points}` : 'Within the noise'}
        </span>{' '}
        <span class="hint">{isClear ? `Noise: up to ${margin}` : `It takes more than ${margin} to tell`}</span>
      </td>
    </>
  );
}

export const CHANGE_HEADINGS = ['First', 'Latest', 'Change'];

/** First against latest, for a student or for the class. */
export function TermTable({ term }: { term: Term | ClassTerm }): VNode {
  const { accent, sounds, hasModelChanged } = term;
  const rows = [
    [scaleName(accent ?? { scale: 'accent' }), accent] as const,
    ...sounds.map(({ sound, change }) => [soundLabel(sound), change] as const),
  ];
  const isClass = 'students' in term;
  return (
    <section class="card stack">
      <h2>
        First against latest <span class="hint">From 0 to 100, overall and for each sound that was a target.</span>
      </h2>
      <Table headings={['Measure', ...CHANGE_HEADINGS, ...(isClass ? ['Students'] : [])]}>
        {rows.map(([name, change]) => (
          <tr>
            <th scope="row">{name}</th>
            <ChangeCells change={change} />
            {isClass && (
              <td class="hint">
                {change && 'students' in change
                  && `${countOf(change.students, 'student')}: ${change.better} clearly up, ${change.worse} down`}
              </td>
            )}
          </tr>
        ))}
      </Table>
      {hasModelChanged && (
        <p class="hint">The scoring model changed during the course. Only work that one model scored is compared.</p>
      )}
    </section>
  );
}
