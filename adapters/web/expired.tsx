import type { VNode } from 'preact';
import { Notice } from './elements.js';

export const Expired = (): VNode => (
  <Notice tone="info">
    <p role="status">
      Your last recording and its feedback were deleted after an hour. Record again for new feedback. What needed work
      is in Today’s practice.
    </p>
  </Notice>
);
