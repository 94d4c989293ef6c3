// Whom the feedback is for. A page that knows its learner provides their settings.
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Settings } from '../../core/practice/settings.js';
import { say } from './language.js';

export const LearnerContext = createContext<Settings | undefined>(undefined);

export function useLearner(): { firstLanguage?: string; isBeginner: boolean } {
  const settings = useContext(LearnerContext);
  return { firstLanguage: settings?.firstLanguage, isBeginner: settings?.level === 'beginner' };
}

/** What would be too much for a beginner waits behind a button. Everyone else sees it at once. */
export const More = ({ children }: { children: ComponentChildren }): VNode => (useLearner().isBeginner ? (
  <details class="more">
    <summary>{say('pages.more')}</summary>
    <div class="stack">{children}</div>
  </details>
) : <>{children}</>);
