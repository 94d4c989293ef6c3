import type { VNode } from 'preact';
import { round } from '../../core/math/statistics.js';
import { Notice } from '../../adapters/web/elements.js';
import { Player, usePlayback } from '../../adapters/web/player.js';
import { pointsFor } from '../grades/policy.js';
import type { AttemptView, Progress, Remark } from '../views.js';
import { useSession } from './context.js';
import { dateAndTime } from './layout.js';

export const isUnsettled = ({ attempts, grade }: Progress): boolean =>
  grade?.state === 'sending' || attempts.some(({ state }) => state === 'scoring');

export const pointsText = (percent: number, points: number): string =>
  `${round(pointsFor(percent, points), 2)} of ${points} points`;

export const attemptName = ({ number }: AttemptView): string => (number === null ? 'Returned' : `Attempt ${number}`);

export const attemptTime = ({ submittedAt, isLate }: AttemptView): string =>
  `${dateAndTime(submittedAt)}${isLate ? ' (late)' : ''}`;

export const SpokenComment = ({ id }: { id: string }): VNode => (
  <Player playback={usePlayback(useSession().api, id)} name="Spoken comment" />
);

export const RemarkNote = ({ remark }: { remark: Remark | null }): VNode | null =>
  remark && (
    <div class="remark">
      <Notice tone="info">
        {remark.percent !== null && (
          <p>
            <strong>{remark.grader}</strong> set this grade.
          </p>
        )}
        {(remark.comment || remark.voiceId) && (remark.percent === null || remark.author !== remark.grader) && (
          <p>
            <strong>{remark.author}</strong> commented:
          </p>
        )}
        {remark.comment && <p>{remark.comment}</p>}
        {remark.voiceId && <SpokenComment id={remark.voiceId} />}
        {remark.percent !== null && <p class="hint">A new attempt will not change it, unless your instructor does.</p>}
      </Notice>
    </div>
  );

export function AttemptList({ attempts, onOpen }: { attempts: AttemptView[]; onOpen(id: string): void }): VNode {
  return (
    <ul class="attempts">
      {attempts.toReversed().map((attempt) => (
        <li key={attempt.id}>
          <p>
            <strong>{attemptName(attempt)}</strong>
            {attempt.percent !== null && `: ${attempt.percent}%`}
            {attempt.state === 'scoring' && ': being scored'}
            <span class="hint">{attemptTime(attempt)}</span>
          </p>
          <button type="button" class="small quiet" onClick={() => onOpen(attempt.id)}>
            Open<span class="unseen"> {attemptName(attempt)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
