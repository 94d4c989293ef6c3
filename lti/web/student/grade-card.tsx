import type { VNode } from 'preact';
import { Busy, Notice } from '../../../adapters/web/elements.js';
import type { Work } from '../../grades/views.js';
import { DeliveryStatus } from '../delivery.js';
import { pointsText, RemarkNote } from '../grade.js';
import { dateAndTime } from '../layout.js';
import { WhyThisGrade } from '../reckoning.js';

/** The first thing on the page, once anything has been handed in. */
export function GradeCard({ work }: { work: Work }): VNode {
  const { assignment, attempts, grade, remark, reckoning, isHeld, arePointsRead } = work;
  const { closesAt, points } = assignment;
  const latest = attempts.at(-1)?.state;
  return (
    <section class="standing card stack" hidden={!latest}>
      <h2 id="standing" tabIndex={-1}>
        {grade ? 'Your grade' : 'Your hand-in'}
      </h2>
      <div role="status">
        {grade && (
          <>
            <p class="grade">
              <strong>{grade.percent}%</strong> {arePointsRead && pointsText(grade.percent, points)}
            </p>
            <DeliveryStatus grade={grade} />
            {grade.state === 'refused' && <p class="hint">Your work is safe here. Tell your instructor.</p>}
            <RemarkNote remark={remark} />
          </>
        )}
        {latest === 'scoring' && <Busy>Handed in. Wait for the score, in case a retake is needed.</Busy>}
        {latest === 'graded' && isHeld && (
          <p>
            Handed in. Your grade and feedback come when the assignment closes
            {closesAt !== null && `, on ${dateAndTime(closesAt)}`}.
          </p>
        )}
        {latest === 'returned' && (
          <Notice tone="fair">
            <p>A recording could not be scored, so no attempt was used. Record it again, then hand in.</p>
          </Notice>
        )}
      </div>
      {reckoning && remark?.percent == null && <WhyThisGrade assignment={assignment} reckoning={reckoning} />}
    </section>
  );
}
