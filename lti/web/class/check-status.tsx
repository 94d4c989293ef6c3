import type { VNode } from 'preact';
import { Notice } from '../../../adapters/web/elements.js';
import type { Check } from '../../grades/views.js';
import { dateAndTime } from '../layout.js';
import { CourseSetting } from './course-setting.js';

/** How far the page's word on the gradebook can be trusted. */
export const CheckStatus = ({ check, onChange }: { check: Check | null; onChange(): void }): VNode => (
  <div role="status">
    {check?.state === 'reading' && <p class="hint">Checking the gradebook. What is said of it below may be old.</p>}
    {check?.state === 'read' && <p class="hint">Checked against the gradebook, {dateAndTime(check.at)}.</p>}
    {check?.state === 'failed' && (
      <Notice tone="fair">
        <p>Not checked: the gradebook could not be read. To try again, press “Update the list”.</p>
      </Notice>
    )}
    {check?.state === 'forbidden' && (
      <Notice tone="fair">
        <p>
          Not checked: the LMS does not let Accentor read the gradebook, so grades wait until an instructor sends them.
          Its administrator can allow the reading of results.
        </p>
        <CourseSetting name="sendsUnseen" onChange={onChange}>
          Send all of this course’s grades unchecked, replacing any that were typed into the gradebook
        </CourseSetting>
      </Notice>
    )}
  </div>
);
