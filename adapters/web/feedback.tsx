import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { flagsOf, withoutDismissed } from '../../core/feedback/dismissals.js';
import { noticesOf } from '../../core/feedback/evidence.js';
import {
  bandOf, describeSound, meaningOf, needsWork, NOTHING_TO_FIX, practiceWords, subScores, weakest,
} from '../../core/feedback/findings.js';
import { plainAdvice } from '../../core/feedback/plain.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { drillForWord, drillOn } from '../../core/practice/targets.js';
import type { Scored, WordResult } from '../../core/result.js';
import { plainText, type TakeView } from '../../core/take.js';
import { lineUp } from '../../core/text/line-up.js';
import type { Api } from './api.js';
import { Busy, Icon, Notice } from './elements.js';
import { MarkedText, markOf } from './marked-text.js';
import { Melody } from './melody.js';
import { Player, usePlayback, type Playback } from './player.js';
import { SayAgain } from './say-again.js';
import { Transcript } from './transcript.js';
import { useTutor } from './tutor.js';
import type { Remote } from './use-remote.js';
import { PlayButton, speechOf } from './voice.js';
import { WordDetail } from './word-detail.js';
import { Worded } from './wording.js';

export interface ModelReading {
  playback: Playback;
  result: Scored;
}

interface ResultProps {
  api: Api;
  /** What to call the recording: "Your recording", or the student's. */
  name?: string;
  model?: ModelReading;
  /** It is the viewer's own reading, so they may say a word of it again. */
  isOwn?: boolean;
  onDrill?(target: DrillTarget): void;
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
      {meaningOf(result) && <p class="meaning">{meaningOf(result)}.</p>}
    </div>
  );
}

const Replay = ({ label, playback, word }: { label: string; playback: Playback; word: WordResult }): VNode => (
  <button type="button" class="small" onClick={() => playback.playWord(word)}>
    <Icon name="play" />
    {label}
  </button>
);

interface HearWordProps {
  takeId: string;
  words: WordResult[];
  place: number;
  playback: Playback;
  model?: ModelReading;
}

/** The model first, the instructor's before the synthetic one, and then the learner. */
function HearWord({ takeId, words, place, playback, model }: HearWordProps): VNode {
  const { api, hasVoice } = useTutor();
  const word = words[place];
  const modelWord = model?.result.words[lineUp(words, model.result.words)[place] ?? -1];
  const hasReading = modelWord !== undefined && modelWord.end > modelWord.start;
  const parts = (slow: boolean) => () => [async () =>
    speechOf(api, { text: await api.json<string>(`/takes/${takeId}/words/${place}`), slow })];
  return (
    <>
      {hasReading && <Replay label="Hear the model" playback={model!.playback} word={modelWord} />}
      {hasVoice && <PlayButton label={hasReading ? 'Synthetic voice' : 'Hear the model'} parts={parts(false)} />}
      {hasVoice && <PlayButton label="Slowly" parts={parts(true)} />}
      {playback.duration > 0 && !word.omitted && <Replay label="Replay" playback={playback} word={word} />}
    </>
  );
}

const DrillButton = ({ target, onDrill }: Pick<ResultProps, 'onDrill'> & { target?: DrillTarget }): VNode | null =>
  (target && onDrill ? (
    <p>
      <button type="button" class="small" onClick={() => onDrill(target)}>
        {target.kind === 'stress' ? 'Drill word stress' : 'Drill this sound'}
        <Icon name="next" />
      </button>
    </p>
  ) : null);

function Advice({ result, onDrill }: Pick<ResultProps, 'onDrill'> & { result: Scored }): VNode | null {
  const { words, practice } = result;
  const flagged = words.filter(needsWork);
  if (flagged.length === 0 && practice.length === 0) {
    return words.some(({ omitted }) => omitted) ? null : <p>{NOTHING_TO_FIX}</p>;
  }
  // With one flagged word, its own note has said it all.
  if (practice.length === 0 || flagged.length === 1) return null;
  return (
    <>
      <h3>What to practise</h3>
      <ol class="practice">
        {practice.map((each) => (
          <li>
            <strong>
              <Worded wording={plainAdvice(each, words)} />
            </strong>{' '}
            <span class="hint">
              {describeSound(each)} {practiceWords(each)}
            </span>
            <p>{each.tip}</p>
            <DrillButton target={drillOn(each)} onDrill={onDrill} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Feedback(props: ResultProps & { take: TakeView; result: Scored; onCorrected?(take: TakeView): void }): VNode {
  const { api, name = 'Your recording', model, isOwn, onDrill, wordTools, take } = props;
  const result = withoutDismissed(props.result, take.dismissed);
  const { words } = result;
  const text = result.transcript ?? (take.text || words.map((word) => word.text).join(' '));
  const wasDismissed = (place: number): boolean => take.dismissed?.some((flag) => flag.word === place) ?? false;
  // A listener's word comes before the score.
  const marks = words.map((word, place) => (wasDismissed(place) && flagsOf(word).length === 0 ? 'good' : markOf(word)));
  const [place, setPlace] = useState(() =>
    props.firstWord ?? words.indexOf(weakest(words.filter(({ optional }) => !optional), 1)[0]));
  const playback = usePlayback(api, take.hasAudio ? take.id : undefined);
  const word = words[place];

  if (result.transcript === '') {
    return (
      <div class="feedback">
        <Summary result={result} />
        <Transcript api={api} take={take} result={result} />
      </div>
    );
  }
  return (
    <div class="feedback">
      <Summary result={result} />
      {noticesOf(result).map(({ message }) => (
        <Notice tone="fair">
          <p>{message}</p>
        </Notice>
      ))}
      {take.hasAudio ? (
        <Player playback={playback} name={name} word={word} />
      ) : (
        <p class="hint">The recording has been deleted, as its time was up.</p>
      )}
      <Transcript api={api} take={take} result={result} isOwn={isOwn} onCorrected={props.onCorrected} />
      <h3>
        Word by word <span class="hint">Choose a word to see its sounds.</span>
      </h3>
      <MarkedText text={plainText(text)} words={words} marks={marks} chosen={place} onChoose={setPlace}>
        {word && (
          <WordDetail word={word} hearing={<HearWord takeId={take.id} {...{ words, place, playback, model }} />}>
            {wasDismissed(place) && <p class="hint">An instructor listened, and dismissed a flag on this word.</p>}
            {isOwn && (needsWork(word) || word.omitted) && <SayAgain takeId={take.id} place={place} word={word} />}
            <DrillButton target={drillForWord(word)} onDrill={onDrill} />
            {wordTools?.(place)}
          </WordDetail>
        )}
      </MarkedText>
      <Advice result={result} onDrill={onDrill} />
      <Melody text={text} result={result} reading={model?.result} />
    </div>
  );
}

/** A take in whatever state it is. The status line stays in the page, so that a screen reader hears it change. */
export function TakeResult({
  remote,
  ...props
}: ResultProps & { remote: Partial<Remote<TakeView>> }): VNode {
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
      {result?.status === 'scored' && (
        <Feedback key={take!.id} {...props} take={take!} result={result} onCorrected={remote.update} />
      )}
    </>
  );
}
