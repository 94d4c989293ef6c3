import type { VNode } from 'preact';
import { Busy, Notice } from '../../../adapters/web/elements.js';
import { percentText, say } from '../../../adapters/web/language.js';
import type { Work } from '../../grades/views.js';
import { DeliveryStatus } from '../delivery.js';
import { pointsText, RemarkNote } from '../grade.js';
import { dated } from '../layout.js';
import { WhyThisGrade } from '../reckoning.js';

/** The first thing on the page, once anything has been handed in. */
export function GradeCard({ work }: { work: Work }): VNode {
  const { assignment, attempts, grade, remark, reckoning, isHeld, arePointsRead } = work;
  const { closesAt, points } = assignment;
  const latest = attempts.at(-1)?.state;
  return (
    <section class="standing card stack" hidden={!latest}>
      <h2 id="standing" tabIndex={-1}>
        {say(grade ? 'pages.grade.yours' : 'pages.grade.hand-in')}
      </h2>
      <div role="status">
        {grade && (
          <>
            <p class="grade">
              <strong>{percentText(grade.percent)}</strong> {arePointsRead && pointsText(grade.percent, points)}
            </p>
            <DeliveryStatus grade={grade} />
            {grade.state === 'refused' && <p class="hint">{say('pages.grade.safe')}</p>}
            <RemarkNote remark={remark} />
          </>
        )}
        {latest === 'scoring' && <Busy>{say('pages.grade.scoring')}</Busy>}
        {latest === 'graded' && isHeld && (
          <p>{closesAt === null ? say('pages.grade.held') : dated('pages.grade.held-until', closesAt)}</p>
        )}
        {latest === 'returned' && (
          <Notice tone="fair">
            <p>{say('pages.grade.returned')}</p>
          </Notice>
        )}
      </div>
      {reckoning && remark?.percent == null && <WhyThisGrade assignment={assignment} reckoning={reckoning} />}
    </section>
  );
}
