import type { VNode } from 'preact';
import { BOLD, percentText, say } from '../../adapters/web/language.js';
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
  say('pages.grade.points', { earned: round(pointsFor(percent, points), 2), points });

export const attemptName = ({ number }: AttemptView): string =>
  (number === null ? say('pages.attempt.returned') : say('pages.attempt.name', { number }));

export const attemptTime = ({ submittedAt, isLate }: AttemptView): string =>
  (isLate ? say('pages.attempt.late', { time: dateAndTime(submittedAt) }) : dateAndTime(submittedAt));

export const SpokenComment = ({ id }: { id: string }): VNode => (
  <Player playback={usePlayback(useSession().api, id)} name={say('pages.remark.spoken')} />
);

export const RemarkNote = ({ remark }: { remark: Remark | null }): VNode | null =>
  remark && (
    <div class="remark">
      <Notice tone="info">
        {remark.percent !== null && <p>{say.parts('pages.remark.set', { ...BOLD, name: remark.grader })}</p>}
        {(remark.comment || remark.voiceId) && (remark.percent === null || remark.author !== remark.grader) && (
          <p>{say.parts('pages.remark.commented', { ...BOLD, name: remark.author })}</p>
        )}
        {remark.comment && <p dir="auto">{remark.comment}</p>}
        {remark.voiceId && <SpokenComment id={remark.voiceId} />}
        {remark.percent !== null && <p class="hint">{say('pages.remark.stands')}</p>}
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
            {attempt.percent !== null && `: ${percentText(attempt.percent)}`}
            {attempt.state === 'scoring' && `: ${say('pages.try.scoring')}`}
            <span class="hint">{attemptTime(attempt)}</span>
          </p>
          <button type="button" class="small quiet" onClick={() => onOpen(attempt.id)}>
            {say('pages.attempt.open')}<span class="unseen"> {attemptName(attempt)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
