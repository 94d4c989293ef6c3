// @ts-nocheck
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { flagsOf, type FlagPlace } from '../../core/feedback/dismissals.js';
import { describeUnjudged, needsWork, weakest } from '../../core/feedback/findings.js';
import { asRuled } from '../../core/feedback/rulings.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { drillForWord } from '../../core/practice/targets.js';
import type { Scored } from '../../core/result.js';
import { plainText, type TakeView } from '../../core/take.js';
import { Account } from './account.js';
import { Advice, DrillButton } from './advice.js';
import type { Api } from './api.js';
import { Busy, Notice } from './elements.js';
import { HearWord, type ModelReading } from './hear-word.js';
import { showUnlessRecording } from './in-view.js';
import { MarkedText, markOf } from './marked-text.js';
import { Melody } from './melody.js';
import { Player, usePlayback } from './player.js';
import { SayAgain } from './say-again.js';
import { Summary } from './score-summary.js';
import { useTabState } from './tab-state.js';
import { Transcript } from './transcript.js';
import type { Remote } from './use-remote.js';
import { WordDetail } from './word-detail.js';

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
  /** Gives the score, the account and the advice of what is graded, where that is not the whole reading. */
  graded?(result: Scored): Scored;
  /** Shown in place of the usual account. It is given the result as the engine gave it. */
  account?(result: Scored, choose: (word: number) => void): ComponentChildren;
}

/** The word that most needs work, among those that cost the grade anything if there are any. */
function weakestPlace({ words, losses }: Scored): number {
  const costly = losses.flatMap((loss) => loss.words ?? []).map((place) => words[place]).filter(needsWork);
  return words.indexOf(weakest(costly.length > 0 ? costly : words, 1)[0]);
}

function Feedback(props: ResultProps & { take: TakeView; result: Scored; onCorrected?(take: TakeView): void }): VNode {
  const { api, name = 'Your recording', model, isOwn, onDrill, wordTools, take, result } = props;
  const { words, added } = result;
  const unjudged = describeUnjudged(words);
  const text = result.transcript ?? (take.text || words.map((word) => word.text).join(' '));
  const isOn = (place: number, ruled: FlagPlace[] = []): boolean => ruled.some((flag) => flag.word === place);
  const wasDismissed = (place: number): boolean => isOn(place, take.dismissed);
  // A listener's word comes before the score.
  const marks = words.map((word, place) => (wasDismissed(place) && flagsOf(word).length === 0 ? 'good' : markOf(word)));
  const [firstPlace] = useState(() => props.firstWord ?? weakestPlace(result));
  // A learner comes back from a reload to the word that they were saying again.
  const [chosen, remembered] = [useState<number>(), useTabState<number>(`word/${take.id}`)];
  const [place = firstPlace, setPlace] = isOwn && props.firstWord === undefined ? remembered : chosen;
  const playback = usePlayback(api, take.hasAudio ? take.id : undefined);
  const word = words[place];
  const root = useRef<HTMLDivElement>(null);

  function show(chosenPlace: number): void {
    setPlace(chosenPlace);
    requestAnimationFrame(() => root.current!.querySelector<HTMLElement>('.word[aria-pressed=true]')?.focus());
  }
  const account = props.account ? props.account(take.result as Scored, show) : <Account result={result} />;

  if (result.transcript === '') {
    return (
      <div class="feedback">
        <Summary result={result} />
        {account}
        <Transcript api={api} take={take} result={result} />
      </div>
    );
  }
  return (
    <div class="feedback" ref={root}>
      <Summary result={result} />
      {result.notices.map(({ message }) => (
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
      <MarkedText
        text={plainText(text)}
        {...{ words, marks, added }}
        onHear={take.hasAudio ? playback.playWord : undefined}
        chosen={place}
        onChoose={setPlace}
      >
        {word && (
          <WordDetail word={word} hearing={<HearWord takeId={take.id} {...{ words, place, playback, model }} />}>
            {wasDismissed(place) && <p class="hint">An instructor listened, and dismissed a flag on this word.</p>}
            {isOn(place, take.missed) && <p class="hint">An instructor listened, and heard an error in this word.</p>}
            {isOwn && (needsWork(word) || word.omitted) && <SayAgain takeId={take.id} place={place} word={word} />}
            <DrillButton target={drillForWord(word)} onDrill={onDrill} />
            {wordTools?.(place)}
          </WordDetail>
        )}
      </MarkedText>
      {unjudged && <p class="hint">{unjudged}</p>}
      {account}
      <Advice result={result} onDrill={onDrill} />
      <Melody text={text} result={result} reading={model?.result} />
    </div>
  );
}

/** A take in whatever state it is. The status line stays in the page, so that a screen reader hears it change. */
export function TakeResult({
  remote,
  lead,
  ...props
}: ResultProps & { remote: Partial<Remote<TakeView>>; lead?: ComponentChildren }): VNode {
  const { value: take, error } = remote;
  const ruled = take?.result?.status === 'scored' ? asRuled(take.result, take) : undefined;
  const result = ruled ? props.graded?.(ruled) ?? ruled : take?.result;
  const isWaiting = take?.status === 'waiting';
  const status = useRef<HTMLDivElement>(null);
  const awaitedId = useRef<string | undefined>(undefined);
  // On a phone, what was waited for would come below the screen. A notice over it matters most.
  useEffect(() => {
    if (props.isOwn && result && take!.id === awaitedId.current) {
      showUnlessRecording(status.current!.parentElement!.querySelector('.feedback'));
      showUnlessRecording(status.current!.querySelector('.notice'));
    }
    awaitedId.current = isWaiting ? take.id : undefined;
  }, [isWaiting, take?.id]);
  return (
    <>
      <div role="status" ref={status}>
        {lead}
        {isWaiting && <Busy>Your recording has arrived, and is being scored.</Busy>}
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
