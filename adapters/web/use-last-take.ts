import { useEffect } from 'preact/hooks';
import type { TakeView } from '../../core/take.js';
import { useTabState } from './tab-state.js';
import { useTutor } from './tutor.js';
import { useTake, type Remote } from './use-remote.js';

/** The take that this tab last sent from `place`. It comes back after a reload, for as long as the server has it. */
export function useLastTake<Sent extends { id: string }>(place: string):
{ sent?: Sent; setSent(sent: Sent): void; remote: Remote<TakeView> } {
  const [sent, setSent] = useTabState<Sent>(place);
  const remote = useTake(useTutor().api, sent?.id);
  const isGone = remote.error?.status === 404;
  useEffect(() => void (isGone && setSent(undefined)), [isGone]);
  return { sent, setSent, remote };
}
