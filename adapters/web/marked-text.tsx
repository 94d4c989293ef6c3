// The text as it was written, with each word marked where it stands, and the chosen one opened under its line.
import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { bandOf, needsWork, NOT_IN_TEXT, type Band } from '../../core/feedback/findings.js';
import { lettersOf } from '../../core/feedback/plain.js';
import { isFlagged, type Added, type WordResult } from '../../core/result.js';
import { Icon } from './elements.js';

export type WordMark = Band | 'omitted' | 'excused';

const MARKS: Record<WordMark, string> = {
  good: 'Good',
  fair: 'Nearly',
  poor: 'Needs work',
  omitted: 'Not heard',
  excused: 'Not graded',
};

/** A word with a flagged sound is never shown as good, whatever its score. */
export function markOf(word: WordResult): WordMark {
  if (word.omitted) return 'omitted';
  if (word.excused) return 'excused';
  if (!needsWork(word)) return word.phones.every(({ verdict }) => verdict === 'unjudged') ? 'excused' : 'good';
  return bandOf(word.score) === 'poor' ? 'poor' : 'fair';
}

/** What stands before each word, and last what follows them all. */
function gapsIn(text: string, words: WordResult[]): string[] {
  let from = 0;
  const gaps = words.map((word) => {
    const start = text.indexOf(word.text, from);
    if (start < 0) return ' ';
    const gap = text.slice(from, start);
    from = start + word.text.length;
    return gap;
  });
  return [...gaps, text.slice(from)];
}

/** The word's letters, with those of its flagged sounds marked. */
function Letters({ word }: { word: WordResult }): VNode {
  const marked = word.omitted || word.otherWord ? []
    : word.phones.flatMap((phone, place) => (isFlagged(phone) ? [lettersOf(word, place)] : []));
  let done = 0;
  const pieces = marked.filter(({ from, to }) => to > from).flatMap(({ from, to }) => {
    if (from < done) return [];
    const before = word.text.slice(done, from);
    done = to;
    return [before, <mark>{word.text.slice(from, to)}</mark>];
  });
  return <>{[...pieces, word.text.slice(done)]}</>;
}

interface MarkedTextProps {
  text: string;
  words: WordResult[];
  marks: WordMark[];
  added: Added[];
  /** Absent once the recording is gone. */
  onHear?(speech: Added): void;
  chosen: number;
  onChoose(place: number): void;
  /** What is opened beside the chosen word. */
  children: ComponentChildren;
}

export function MarkedText(props: MarkedTextProps): VNode {
  const { text, words, marks, added, onHear, chosen, onChoose, children } = props;
  const gaps = gapsIn(text, words);
  const used = (['fair', 'poor', 'omitted', 'excused'] as const)
    .filter((mark) => marks.some((each, place) => each === mark && !words[place].optional));
  // Punctuation stays on the line of the word that it touches.
  const closing = (place: number): string => /^\S*/.exec(gaps[place + 1])![0];
  const opening = (place: number): string => gaps[place].slice(place > 0 ? closing(place - 1).length : 0);

  const addedAfter = (place: number): VNode[] => added.filter(({ after }) => after === place).map((speech) => (
    <button
      type="button"
      class="word added"
      aria-label={`${onHear ? 'Hear the' : 'Here was'} ${NOT_IN_TEXT}`}
      aria-disabled={!onHear}
      onClick={() => onHear?.(speech)}
    >
      +
    </button>
  ));

  function choose(place: number, button: HTMLElement): void {
    onChoose(place);
    // Closing a word above moves this one up, perhaps out of sight.
    requestAnimationFrame(() => {
      button.closest('.words')?.querySelector('.word-detail')?.scrollIntoView({ block: 'nearest' });
      button.scrollIntoView({ block: 'nearest' });
    });
  }

  return (
    <>
      <div class="words">
        {addedAfter(-1)}
        {words.map((word, place) => (
          <Fragment key={place}>
            {opening(place)}
            <span class="with-punctuation">
              {word.optional ? (
                <span class="optional">{word.text}</span>
              ) : (
                <button
                  type="button"
                  class={`word ${marks[place]}`}
                  aria-pressed={place === chosen}
                  aria-label={`${word.text}: ${MARKS[marks[place]]}`}
                  onClick={({ currentTarget }) => choose(place, currentTarget)}
                >
                  <Letters word={word} />
                  {(marks[place] === 'fair' || marks[place] === 'poor') && <Icon name={marks[place]} />}
                </button>
              )}
              {closing(place)}
            </span>
            {addedAfter(place)}
            {place === chosen && children}
          </Fragment>
        ))}
        {opening(words.length)}
      </div>
      <p class="legend" aria-hidden="true" hidden={used.length + added.length === 0}>
        Key:
        {used.map((mark) => (
          <span class={`word ${mark}`}>
            {MARKS[mark]}
            {(mark === 'fair' || mark === 'poor') && <Icon name={mark} />}
          </span>
        ))}
        {added.length > 0 && (
          <span>
            <span class="word added">+</span> {NOT_IN_TEXT}
          </span>
        )}
      </p>
    </>
  );
}
