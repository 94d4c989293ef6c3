import type { VNode } from 'preact';
import type { ExpectedWord } from '../../assignments/views.js';

const SOURCES: Record<ExpectedWord['source'], { tone: string; label?: string }> = {
  dictionary: { tone: 'plain' },
  guessed: { tone: 'fair', label: 'Guessed: check it' },
  fixed: { tone: 'info', label: 'Set by you' },
};

interface WordChipProps {
  word: ExpectedWord;
  isOpen: boolean;
  onOpen(): void;
  /** Absent when the word may only be looked at. */
  onToggle?(): void;
}

/** A word with its sounds. The switch stays on one that is or would be optional, and shows on any other once chosen. */
export function WordChip({ word, isOpen, onOpen, onToggle }: WordChipProps): VNode {
  const { text, source, optional, usuallyOptional, open, pronunciations } = word;
  const { tone, label } = SOURCES[source];
  return (
    <span class={optional ? 'word-chip is-optional plain' : `word-chip ${tone}`}>
      <button type="button" aria-expanded={isOpen} disabled={usuallyOptional === null} onClick={onOpen}>
        {text}
        <span>{open ? 'anything, or nothing' : `/${pronunciations[0].ipa}/`}</span>
        {label && !optional && <span>{label}</span>}
      </button>
      {usuallyOptional !== null && (optional || usuallyOptional || isOpen) && (
        <label>
          <input type="checkbox" checked={optional} disabled={!onToggle} onChange={onToggle} />
          Optional<span class="unseen">: {text}</span>
        </label>
      )}
    </span>
  );
}
