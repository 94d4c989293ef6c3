import { useEffect, useState } from 'preact/hooks';
import type { TakeView } from '../../core/take.js';
import { currentEra } from './era.js';
import { useTabState } from './tab-state.js';
import { useTutor } from './tutor.js';
import { useFresh, useTake, type Remote } from './use-remote.js';

interface LastTake<Sent> {
  sent?: Sent;
  setSent(sent: Sent): void;
  remote: Remote<TakeView>;
  /** Of one that has a score, and may count for the practice: it is not from before that was forgotten. */
  scoredId?: string;
  /** The server has deleted it. */
  hasExpired: boolean;
}

/** The take that this tab last sent from `place`. It comes back after a reload, for as long as the server has it. */
export function useLastTake<Sent extends { id: string }>(place: string): LastTake<Sent> {
  const [sent, setSent] = useTabState<Sent & { era?: string }>(place);
  const [hadExpired, setExpired] = useState(false);
  const remote = useTake(useTutor().api, sent?.id);
  const isGone = remote.error?.status === 404;
  useEffect(() => {
    if (!isGone) return;
    setSent(undefined);
    setExpired(true);
  }, [isGone]);
  // Feedback on a deleted take has buttons that lead nowhere.
  useFresh(remote.update);
  return {
    sent, remote, setSent: (next) => setSent({ ...next, era: currentEra() }),
    scoredId: remote.value?.status === 'scored' && sent?.era === currentEra() ? remote.value.id : undefined,
    hasExpired: hadExpired && !sent,
  };
}
