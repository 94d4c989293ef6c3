import type { TakeView } from '../../../core/take.js';
import type { Decision } from '../../review/views.js';
import type { Review } from '../../views.js';
import { useAction, type Action } from '../actions.js';
import { useSession } from '../context.js';

export interface RulingProps {
  review: Review;
  take: TakeView;
  /** Reads the review again. */
  onChange(): Promise<void>;
}

interface Ruling extends Action {
  send(decision: Decision): Promise<unknown>;
  rule(decision: Decision): void;
}

export function useRuling(
  { review: { attemptId }, take: { item }, onChange }: Omit<RulingProps, 'take'> & { take: Pick<TakeView, 'item'> },
): Ruling {
  const [{ api }, action] = [useSession(), useAction()];
  const send = (decision: Decision): Promise<unknown> =>
    api.json(`/attempts/${attemptId}/${decision.on === 'flag' ? 'flags' : 'rulings'}`, 'PUT', { item, ...decision })
      .finally(onChange);
  return { ...action, send, rule: (decision) => action.run(() => send(decision)) };
}
