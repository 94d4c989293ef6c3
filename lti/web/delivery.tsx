// How a grade stands with the gradebook, and what an instructor can do about it.
import type { VNode } from 'preact';
import { Icon } from '../../adapters/web/elements.js';
import { say } from '../../adapters/web/language.js';
import { explainProblem, isUnseen } from '../grades/problems.js';
import type { Resend } from '../grades/views.js';
import type { GradeView } from '../views.js';
import { Problem, useAction } from './actions.js';
import { useSession } from './context.js';

interface DeliveryProps {
  grade: GradeView;
  /** What the gradebook holds instead, for those who may know. */
  found?: number | null;
}

function StateTag({ grade: { state, problem }, found }: DeliveryProps): VNode {
  const other = found === undefined ? say('pages.gradebook.differs')
    : `The gradebook has ${found === null ? 'no grade' : `${found}%`}`;
  const [tone, words] = ({
    held: ['info', say('pages.gradebook.held')],
    sending: ['info', say('pages.gradebook.sending')],
    sent: ['good', say('pages.gradebook.sent')],
    unchecked: ['plain', say(problem === 'late' ? 'pages.gradebook.late' : 'pages.gradebook.unchecked')],
    differs: ['fair', other],
    refused: ['poor', say('pages.gradebook.refused')],
  } as const)[state];
  return (
    <span class={`tag ${tone}`}>
      {tone !== 'info' && tone !== 'plain' && <Icon name={tone} />}
      {words}
    </span>
  );
}

export const DeliveryStatus = ({ grade, found }: DeliveryProps): VNode => (
  <>
    <StateTag grade={grade} found={found} />
    {grade.problem && <p class="hint">{say(explainProblem(grade.problem))}</p>}
  </>
);

const SEND_AGAIN: [string, Resend] = ['Send again', {}];

function remedyFor({ grade: { state, problem, percent }, found }: DeliveryProps): [string, Resend] | undefined {
  if (isUnseen(problem)) return ['Send anyway', { isBlind: true }];
  if (state === 'differs' && problem !== 'overridden') {
    if (found == null) return SEND_AGAIN;
    return [`Replace ${found}% with ${percent}%`, { replaces: { found, percent } }];
  }
  return state === 'refused' || (state === 'sending' && problem) ? SEND_AGAIN : undefined;
}

interface RemedyProps extends DeliveryProps {
  assignmentId: string;
  memberId: string;
  /** Whose it is, where a page has several. */
  name?: string;
  /** Offers to send again even a grade with which nothing is known to be wrong. */
  isAlwaysOffered?: boolean;
  onChange(): void;
}

export function Remedy({ assignmentId, memberId, name, isAlwaysOffered, onChange, ...delivery }: RemedyProps): VNode {
  const { api } = useSession();
  const { isBusy, error, run } = useAction();
  const [label, wanted] = remedyFor(delivery) ?? (isAlwaysOffered ? SEND_AGAIN : []);
  const send = (): Promise<unknown> =>
    api.json(`/assignments/${assignmentId}/send`, 'POST', { memberId, ...wanted }).finally(onChange);
  return (
    <>
      {label && (
        <button type="button" class="small" aria-disabled={isBusy} onClick={() => run(send)}>
          {label}
          {name && <span class="unseen">: {name}</span>}
        </button>
      )}
      <Problem error={error} />
    </>
  );
}
