import type { VNode } from 'preact';
import type { Marked } from '../../../core/text/types.js';
import type { ExpectedWord } from '../../assignments/views.js';

const SOURCES: Record<ExpectedWord['source'], { tone: string; label?: string }> = {
  dictionary: { tone: 'plain' },
  guessed: { tone: 'fair', label: 'Guessed: check it' },
  fixed: { tone: 'info', label: 'Set by you' },
};

const describeMarks = ({ focus, tune, pause }: Marked): string =>
  [focus && 'Focus', tune && { rise: 'Rises ↗', fall: 'Falls ↘' }[tune], pause && 'Pause after'].filter(Boolean)
    .join(', ');

/** Each accent's usual way to say it, where their sounds differ. */
export function usualWays({ pronunciations }: ExpectedWord): string[] {
  const usual = pronunciations.filter(({ accent }, place) => accent !== pronunciations[place - 1]?.accent);
  return usual.filter(({ arpabet }, place) => arpabet !== usual[place - 1]?.arpabet).map(({ ipa }) => `/${ipa}/`);
}

interface WordChipProps {
  word: ExpectedWord;
  isOpen: boolean;
  onOpen(): void;
  /** Absent when the word may only be looked at. */
  onToggle?(): void;
}

/** A word with its sounds. The switch stays on one that is or would be optional, and shows on any other once chosen. */
export function WordChip({ word, isOpen, onOpen, onToggle }: WordChipProps): VNode {
  const { text, source, optional, usuallyOptional, open } = word;
  const marks = describeMarks(word.marked);
  const { tone, label } = SOURCES[source];
  return (
    <span class={optional ? 'word-chip is-optional plain' : `word-chip ${tone}`}>
      <button type="button" aria-expanded={isOpen} disabled={usuallyOptional === null} onClick={onOpen}>
        {text}
        <span>{open ? 'anything, or nothing' : usualWays(word).join(' ')}</span>
        {marks && <strong>{marks}</strong>}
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
