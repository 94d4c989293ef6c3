import type { VNode } from 'preact';
import { Notice } from '../../../adapters/web/elements.js';
import type { Overview } from '../../assignments/views.js';
import type { Drafting } from './use-draft.js';

/** Where the editor's content came from, and what may no longer change. */
export const EditorNotices = ({ overview, drafting }: { overview?: Overview; drafting: Drafting }): VNode => (
  <>
    {drafting.wasRestored && (
      <Notice tone="fair">
        <p>This is the draft that you left unsaved.</p>
        <button type="button" class="small" onClick={() => drafting.replace(drafting.draft.base)}>
          Discard the draft
        </button>
      </Notice>
    )}
    {overview?.isLocked && (
      <Notice tone="info">
        <p>
          A student has handed in, so the words are fixed.{' '}
          {overview.mayRescore
            ? 'You can still change a pronunciation, the reference or the grading rules, and see the grades first.'
            : 'Only an instructor can now change a pronunciation or the grading rules.'}
        </p>
        {overview.pending && <p>This page includes the changes of the rescore that is waiting.</p>}
      </Notice>
    )}
  </>
);
