import type { VNode } from 'preact';
import { Notice } from './elements.js';
import { say } from './language.js';

export const Expired = (): VNode => (
  <Notice tone="info">
    <p role="status">{say('pages.recording.expired')}</p>
  </Notice>
);
