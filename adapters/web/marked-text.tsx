// The text as it was written, with each word and each point of delivery marked where it stands, and the chosen one
// opened under its line.
import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { bandOf, needsWork, type Band } from '../../core/feedback/findings.js';
import { markedText } from '../../core/feedback/marked-text.js';
import { lettersOf } from '../../core/feedback/messages/names.js';
import { isFlagged, type Added, type DeliveryFinding, type Scored, type WordResult } from '../../core/result.js';
import { Icon } from './elements.js';
import { English, say } from './language.js';
import { pointLabel, PointSign } from './point-detail.js';
import { spotOfFinding, type Spot } from './spot.js';
import { closingOf, gapsIn } from './word-places.js';

export type WordMark = Band | 'omitted' | 'excused';

/** A word with a flagged sound is never shown as good, whatever its score. */
export function markOf(word: WordResult): WordMark {
  if (word.omitted) return 'omitted';
  if (word.excused) return 'excused';
  if (!needsWork(word)) return word.phones.every(({ verdict }) => verdict === 'unjudged') ? 'excused' : 'good';
  return bandOf(word.score) === 'poor' ? 'poor' : 'fair';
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
  return <English>{[...pieces, word.text.slice(done)]}</English>;
}

const MarkIcon = ({ mark }: { mark: WordMark }): VNode | null =>
  (mark === 'fair' || mark === 'poor' ? <Icon name={mark} /> : null);

/** Explains the signs that this text has, and no others. */
function Legend({ result, marks }: Pick<MarkedTextProps, 'result' | 'marks'>): VNode {
  const { words, added, delivery } = result;
  const delivered = markedText(result);
  const entry = (sign: VNode, label: string): VNode => <span>{sign} {label}</span>;
  const entries = [
    ...(['fair', 'poor', 'omitted', 'excused'] as const)
      .filter((mark) => marks.some((each, place) => each === mark && !words[place].optional))
      .map((mark) => <span class={`word ${mark}`}>{say(`pages.word.mark.${mark}`)}<MarkIcon mark={mark} /></span>),
    added.length > 0 && entry(<span class="word added">+</span>, say('pages.legend.added')),
    delivered.some(({ isProminent }) => isProminent)
      && entry(<span class="said"><Icon name="dot" /></span>, say('pages.legend.prominent')),
    delivered.some(({ signs }) => signs.includes('pause'))
      && entry(<span class="said"><Icon name="bar" /></span>, say('pages.legend.pause')),
    ...[...new Map(delivery.map((finding) => [pointLabel(finding), finding]))]
      .map(([label, finding]) =>
        entry(<span class="word point" dir="ltr"><PointSign finding={finding} /></span>, label)),
  ];
  return <p class="legend" aria-hidden="true" hidden={!entries.some(Boolean)}>{entries}</p>;
}

interface MarkedTextProps {
  text: string;
  result: Scored;
  marks: WordMark[];
  /** Absent once the recording is gone. */
  onHear?(speech: Added): void;
  chosen: Spot;
  onChoose(spot: Spot): void;
  /** What is opened beside the chosen spot. */
  children: ComponentChildren;
}

export function MarkedText({ text, result, marks, onHear, chosen, onChoose, children }: MarkedTextProps): VNode {
  const { words, added } = result;
  const [gaps, delivered] = [gapsIn(text, words), markedText(result)];
  // Punctuation stays on the line of the word that it touches.
  const closing = (place: number): string => closingOf(gaps[place + 1]);
  const opening = (place: number): string => gaps[place].slice(place > 0 ? closing(place - 1).length : 0);

  const addedAfter = (place: number): VNode[] => added.filter(({ after }) => after === place).map((speech) => (
    <button
      type="button"
      class="word added"
      aria-label={say(onHear ? 'pages.word.hear-added' : 'pages.word.added')}
      aria-disabled={!onHear}
      onClick={() => onHear?.(speech)}
    >
      +
    </button>
  ));

  function choose(spot: Spot, button: HTMLElement): void {
    onChoose(spot);
    // Closing a word above moves this one up, perhaps out of sight.
    requestAnimationFrame(() => {
      button.closest('.words')?.querySelector('.word-detail')?.scrollIntoView({ block: 'nearest' });
      button.scrollIntoView({ block: 'nearest' });
    });
  }

  const opener = (spot: Spot, look: string, word: string, label: string, inside: ComponentChildren): VNode => (
    <button
      type="button"
      class={`word ${look}`}
      aria-pressed={spot === chosen}
      aria-label={`${word}: ${label}`}
      onClick={({ currentTarget }) => choose(spot, currentTarget)}
    >
      {inside}
    </button>
  );
  const point = (finding: DeliveryFinding): VNode => opener(
    spotOfFinding(finding), 'point', words[finding.word].text, pointLabel(finding), <PointSign finding={finding} />);

  return (
    <>
      <div class="words" dir="ltr" translate={false}>
        {addedAfter(-1)}
        {words.map((word, place) => {
          const [{ isProminent, findings, signs }, mark] = [delivered[place], marks[place]];
          const isOpen = chosen === place || findings.some((finding) => spotOfFinding(finding) === chosen);
          return (
            <Fragment key={place}>
              {opening(place)}
              <span class="with-punctuation">
                {findings.filter(({ kind }) => kind === 'flat').map(point)}
                {word.optional ? <span class="optional"><English>{word.text}</English></span>
                  : opener(place, isProminent ? `${mark} prominent` : mark, word.text, say(`pages.word.mark.${mark}`),
                    [<Letters word={word} />, <MarkIcon mark={mark} />])}
                {closing(place)}
                {findings.filter(({ kind }) => kind !== 'flat').map(point)}
                {signs.includes('pause') && (
                  <span class="said" role="img" aria-label={say('pages.legend.pause')}><Icon name="bar" /></span>
                )}
              </span>
              {addedAfter(place)}
              {isOpen && <div class="opened" dir={say.direction}>{children}</div>}
            </Fragment>
          );
        })}
        {opening(words.length)}
      </div>
      <Legend result={result} marks={marks} />
    </>
  );
}
