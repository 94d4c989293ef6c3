import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scored, WordResult } from '../../core/result.js';
import { bandOf, describeSound, needsWork, practiceWords, subScores, weakest, type Band } from '../../core/feedback/findings.js';
import { flagsOf, withoutDismissed } from '../../core/feedback/dismissals.js';
import type { TakeView } from '../../core/take.js';
import type { Api } from './api.js';
import { Busy, Icon, Notice } from './elements.js';
import { Player, usePlayback, type Playback } from './player.js';
import type { Remote } from './use-remote.js';
import { WordDetail, type WordDetailProps } from './word-detail.js';

const MARKS: Record<Band | 'omitted', string> = {
  good: 'Good',
  fair: 'Nearly',
  poor: 'Needs work',
  omitted: 'Not heard',
};

/** A word with a flagged sound is never shown as good, whatever its score. A listener's word comes first. */
function markOf(word: WordResult, wasDismissed: boolean): keyof typeof MARKS {
  if (word.omitted) return 'omitted';
  if (wasDismissed && flagsOf(word).length === 0) return 'good';
  const band = bandOf(word.score);
  return band === 'good' && needsWork(word) ? 'fair' : band;
}

export interface ModelReading {
  playback: Playback;
  words: WordResult[];
}

interface ResultProps {
  api: Api;
  /** What to call the recording: "Your recording", or the student's. */
  name?: string;
  model?: ModelReading;
  /** The word that is chosen at first, if not the weakest. */
  firstWord?: number;
  /** Shown under the chosen word's sounds. */
  wordTools?(word: number): ComponentChildren;
}

function Summary({ result }: { result: Scored }): VNode {
  const score = Math.round(result.score);
  return (
    <div class="summary">
      <p class={`ring ${bandOf(score)}`} style={{ '--share': `${score}%` }}>
        <strong>{score}</strong>
        <span>out of 100</span>
      </p>
      <dl class="bars">
        {subScores(result).map(([label, value]) => (
          <div class={bandOf(value)} style={{ '--share': `${value}%` }}>
            <dt>{label}</dt>
            <dd>{Math.round(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Feedback({
  api,
  name = 'Your recording',
  model,
  firstWord,
  wordTools,
  take,
  result,
}: ResultProps & { take: TakeView; result: Scored }): VNode {
  const { words, practice } = withoutDismissed(result, take.dismissed);
  const wasDismissed = (place: number): boolean => take.dismissed?.some((flag) => flag.word === place) ?? false;
  const marks = words.map((each, place) => markOf(each, wasDismissed(place)));
  const [index, setIndex] = useState(firstWord ?? words.indexOf(weakest(words, 1)[0]));
  const playback = usePlayback(api, take.hasAudio ? take.id : undefined);
  const [word, modelWord] = [words[index], model?.words[index]];
  const replays: WordDetailProps['replays'] = [];
  if (playback.duration > 0 && !word.omitted) replays.push(['Replay', () => playback.playWord(word)]);
  if (modelWord && !modelWord.omitted) replays.push(['Hear the model', () => model!.playback.playWord(modelWord)]);

  return (
    <div class="feedback">
      <Summary result={result} />
      <h3>
        Word by word <span class="hint">Choose a word to see its sounds.</span>
      </h3>
      <div class="words">
        {words.map((each, place) => (
          <button
            type="button"
            class={`word ${marks[place]}`}
            aria-pressed={place === index}
            onClick={() => setIndex(place)}
          >
            {each.text}
            <Icon name={marks[place]} />
            <span class="unseen">: {MARKS[marks[place]]}</span>
          </button>
        ))}
      </div>
      <p class="legend" aria-hidden="true">
        {(Object.keys(MARKS) as Band[]).map((mark) => (
          <span class={mark}>
            <Icon name={mark} />
            {MARKS[mark]}
          </span>
        ))}
      </p>
      {take.hasAudio ? (
        <Player playback={playback} name={name} word={word} />
      ) : (
        <p class="hint">The recording has been deleted, as its time was up.</p>
      )}
      <WordDetail word={word} replays={replays}>
        {wasDismissed(index) && <p class="hint">An instructor listened, and dismissed a flag on this word.</p>}
        {wordTools?.(index)}
      </WordDetail>
      {practice.length > 0 && words.filter(needsWork).length > 1 && (
        <>
          <h3>What to practise</h3>
          <ol class="practice">
            {practice.map((each) => (
              <li>
                <strong>{describeSound(each)}</strong> {practiceWords(each)}
                <br />
                {each.tip}
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

/** A take in whatever state it is. The status line stays in the page, so that a screen reader hears it change. */
export function TakeResult({
  remote,
  ...props
}: ResultProps & { remote: Pick<Remote<TakeView>, 'value' | 'error'> }): VNode {
  const { value: take, error } = remote;
  const result = take?.result;
  return (
    <>
      <div role="status">
        {take?.status === 'waiting' && <Busy>Your recording has arrived, and is being scored.</Busy>}
        {result?.status === 'scored' && <p class="unseen">Scored {Math.round(result.score)} out of 100.</p>}
        {result && result.status !== 'scored' && (
          <Notice tone="fair">
            <p>
              <strong>This could not be scored.</strong> {result.reason}
            </p>
          </Notice>
        )}
      </div>
      {error && (
        <Notice tone="poor">
          <p>
            {error.message}
            {error.mayPass && ' Trying again…'}
          </p>
        </Notice>
      )}
      {result?.status === 'scored' && <Feedback key={take!.id} {...props} take={take!} result={result} />}
    </>
  );
}
