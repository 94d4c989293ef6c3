import type { VNode } from 'preact';
import type { RosterView, Student } from '../../class/views.js';
import { ROSTER_PROBLEMS } from '../../protocol/roster-problems.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { dateAndTime } from '../layout.js';
import { useGo } from '../places.js';
import { NameButton } from '../tables.js';

const APART = { test: 'Test', left: 'Left the course', staff: 'Staff' };

export function StudentName({ student: { memberId, name, apart } }: { student: Student }): VNode {
  const go = useGo();
  return (
    <th scope="row">
      <NameButton onClick={() => go({ page: 'student', memberId })}>{name}</NameButton>{' '}
      {apart && <span class="tag plain">{APART[apart]}</span>}
    </th>
  );
}

export function RosterStatus({ roster, onAsked }: { roster: RosterView; onAsked(): void }): VNode {
  const { api } = useSession();
  const { error, run } = useAction();
  const { state, at, problem } = roster;
  return (
    <div class="row">
      <p class="hint" role="status">
        {state === 'reading' && 'Asking the LMS for its class list…'}
        {state === 'read' && `Class list from the LMS, ${dateAndTime(at)}.`}
        {problem && `${ROSTER_PROBLEMS[problem]} Students who have never opened Accentor may be missing here.`}
      </p>
      <button type="button" class="small quiet" onClick={() => run(() => api.json('/roster', 'POST').then(onAsked))}>
        Update the list
      </button>
      <Problem error={error} />
    </div>
  );
}
