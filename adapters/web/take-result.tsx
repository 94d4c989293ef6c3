import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reasonOf } from '../../core/feedback/messages/recording.js';
import { asRuled } from '../../core/feedback/rulings.js';
import type { TakeView } from '../../core/take.js';
import { Busy, Notice } from './elements.js';
import { Feedback, type ResultProps } from './feedback.js';
import { showUnlessRecording } from './in-view.js';
import { say } from './language.js';
import type { Remote } from './use-remote.js';

/** A take in whatever state it is. The status line stays in the page, so that a screen reader hears it change. */
export function TakeResult({
  remote,
  lead,
  ...props
}: ResultProps & { remote: Partial<Remote<TakeView>>; lead?: ComponentChildren }): VNode {
  const { value: take, error } = remote;
  const ruled = take?.result?.status === 'scored' ? asRuled(take.result, take) : undefined;
  const result = ruled ? props.graded?.(ruled) ?? ruled : take?.result;
  const isWaiting = take?.status === 'waiting';
  const status = useRef<HTMLDivElement>(null);
  const awaitedId = useRef<string | undefined>(undefined);
  // On a phone, what was waited for would come below the screen. A notice over it matters most.
  useEffect(() => {
    if (props.isOwn && result && take!.id === awaitedId.current) {
      showUnlessRecording(status.current!.parentElement!.querySelector('.feedback'));
      showUnlessRecording(status.current!.querySelector('.notice'));
    }
    awaitedId.current = isWaiting ? take.id : undefined;
  }, [isWaiting, take?.id]);
  return (
    <>
      <div role="status" ref={status}>
        {lead}
        {isWaiting && <Busy>{say('pages.feedback.scoring')}</Busy>}
        {result?.status === 'scored' && (
          <p class="unseen">{say('pages.feedback.scored', { score: Math.round(result.score) })}</p>
        )}
        {result && result.status !== 'scored' && (
          <Notice tone="fair">
            <p>
              <strong>{say('pages.feedback.unscored')}</strong> {say(reasonOf(result))}
            </p>
          </Notice>
        )}
      </div>
      {error && (
        <Notice tone="poor">
          <p>{error.message} {error.mayPass && say('pages.error.retrying')}</p>
        </Notice>
      )}
      {result?.status === 'scored' && (
        <Feedback key={take!.id} {...props} take={take!} result={result} onCorrected={remote.update} />
      )}
    </>
  );
}
