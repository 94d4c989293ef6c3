import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { flagsOf, type FlagPlace } from '../../core/feedback/dismissals.js';
import { needsWork, weakest } from '../../core/feedback/findings.js';
import { mendsOf, notUnderstood } from '../../core/feedback/messages/advice.js';
import { describeUnjudged } from '../../core/feedback/messages/faults.js';
import { noticeOf } from '../../core/feedback/messages/recording.js';
import { failedSounds, judgePhrase, judgeStep } from '../../core/practice/judge.js';
import { drillForWord, drillOnFinding } from '../../core/practice/targets.js';
import type { DeliveryFinding, Scored } from '../../core/result.js';
import { plainText, type TakeView } from '../../core/take.js';
import { shownPieces } from '../../core/text/phrasing/marks.js';
import { Account } from './account.js';
import { Advice, DrillButton, type Drilling } from './advice.js';
import type { Api } from './api.js';
import { CorrectWord, useCorrection, type Correction } from './correction.js';
import { Notice } from './elements.js';
import { HearWords, type ModelReading } from './hear-words.js';
import { say } from './language.js';
import { More, useLearner } from './learner.js';
import { MarkedText, markOf } from './marked-text.js';
import { Player, usePlayback, type Playback } from './player.js';
import { PointDetail } from './point-detail.js';
import { SayAgain } from './say-again.js';
import { Lead, Ring, SubScores } from './score-summary.js';
import { spotOfFinding, spotOfMend, type Spot } from './spot.js';
import { useTabState } from './tab-state.js';
import { Transcript } from './transcript.js';
import { Tune } from './tune.js';
import { WordDetail } from './word-detail.js';
import { Worded } from './wording.js';

export interface ResultProps extends Drilling {
  api: Api;
  /** What to call the recording: "Your recording", or the student's. */
  name?: string;
  model?: ModelReading;
  /** It is the viewer's own reading, so they may say a word of it again. */
  isOwn?: boolean;
  /** The word that is chosen at first, if not the one to mend first. */
  firstWord?: number;
  /** Shown under the chosen word's sounds. */
  wordTools?(word: number): ComponentChildren;
  /** Gives the score, the account and the advice of what is graded, where that is not the whole reading. */
  graded?(result: Scored): Scored;
  /** Shown in place of the usual account. It is given the result as the engine gave it. */
  account?(result: Scored, choose: (word: number) => void): ComponentChildren;
}

interface FeedbackProps extends ResultProps {
  take: TakeView;
  result: Scored;
  onCorrected?(take: TakeView): void;
}

interface OpenedProps extends FeedbackProps {
  playback: Playback;
  correction?: Correction;
}

/** Where the lead points, or else the weakest word. */
function firstSpot(result: Scored): Spot {
  const [{ words }, [mend]] = [result, mendsOf(result)];
  return (mend && spotOfMend(mend, result)) ?? words.indexOf(notUnderstood(result)[0] ?? weakest(words, 1)[0]);
}

const isOn = (place: number, ruled: FlagPlace[] = []): boolean => ruled.some((flag) => flag.word === place);

function OpenedWord({ place, ...props }: OpenedProps & { place: number }): VNode {
  const { take, result, playback, model, isOwn, correction, onDrill, wordTools } = props;
  const { words, reference } = result;
  const [word, here, learner] = [words[place], { takeId: take.id, spot: place }, useLearner()];
  const step = { form: 'word', target: { kind: 'word', text: word.text, sounds: failedSounds(word) } } as const;
  return (
    <WordDetail word={word} reference={reference}>
      <HearWords {...here} {...{ result, playback, model }} range={[place, place]} />
      {isOn(place, take.dismissed) && <p class="hint">{say('pages.word.dismissed')}</p>}
      {isOn(place, take.missed) && <p class="hint">{say('pages.word.missed')}</p>}
      {isOwn && (needsWork(word) || word.omitted) && (
        <SayAgain {...here} {...{ word, reference }} judge={(retry) => judgeStep(step, retry, learner)} />
      )}
      {correction && <CorrectWord {...{ correction, word, place }} />}
      <DrillButton target={drillForWord(word, reference)} onDrill={onDrill} />
      {wordTools?.(place)}
    </WordDetail>
  );
}

function OpenedPoint({ finding, ...props }: OpenedProps & { finding: DeliveryFinding }): VNode {
  const { take, result, playback, model, isOwn, onDrill, wordTools } = props;
  const { words, reference } = result;
  const [word, here] = [words[finding.word], { takeId: take.id, spot: spotOfFinding(finding) }];
  return (
    <PointDetail finding={finding} result={result}>
      <HearWords {...here} {...{ result, playback, model }} range={finding.phrase} />
      {isOwn && (
        <SayAgain {...here} {...{ word, reference }} judge={(retry) => judgePhrase(finding, result, retry)} />
      )}
      <DrillButton target={drillOnFinding(finding)} onDrill={onDrill} />
      {wordTools?.(finding.word)}
    </PointDetail>
  );
}

export function Feedback(props: FeedbackProps): VNode {
  const { api, name = say('pages.recording.yours'), model, isOwn, onDrill, onCorrected, take, result } = props;
  const { words, delivery, transcript } = result;
  const { isBeginner } = useLearner();
  const unjudged = describeUnjudged(words);
  const typed = transcript ?? (take.text || words.map((word) => word.text).join(' '));
  const text = shownPieces(plainText(typed)).map((piece) => piece.text).join('');
  // A listener's word comes before the score.
  const marks = words.map((word, place) =>
    (isOn(place, take.dismissed) && flagsOf(word).length === 0 ? 'good' : markOf(word)));
  const [first] = useState(() => props.firstWord ?? firstSpot(result));
  // A learner comes back from a reload to what they were saying again.
  const [chosen, remembered] = [useState<Spot>(), useTabState<Spot>(`word/${take.id}`)];
  const [spot = first, setSpot] = isOwn && props.firstWord === undefined ? remembered : chosen;
  const playback = usePlayback(api, take.hasAudio ? take.id : undefined);
  const correction = useCorrection(api, take, result, isOwn ? onCorrected : undefined);
  const root = useRef<HTMLDivElement>(null);

  function show(wanted: Spot): void {
    setSpot(wanted);
    requestAnimationFrame(() => {
      root.current!.querySelector('.word-detail')?.scrollIntoView({ block: 'nearest' });
      root.current!.querySelector<HTMLElement>('.word[aria-pressed=true]')?.focus();
    });
  }
  const account = props.account ? props.account(take.result as Scored, show) : <Account result={result} />;

  if (transcript === '') {
    return (
      <div class="feedback">
        <div class="summary"><Ring result={result} /><SubScores result={result} /></div>
        {account}
        <Transcript result={result} />
      </div>
    );
  }
  const finding = delivery.find((each) => spotOfFinding(each) === spot);
  const [from, to] = (finding?.phrase ?? [spot, spot]).map((place) => words[Number(place)]);
  const opened = { ...props, playback, correction };
  const tune = <Tune {...{ text, result }} takeId={take.id} reading={model?.result} mayOpen={isOwn && !isBeginner} />;
  return (
    <div class="feedback" ref={root}>
      <div class="summary">
        <Ring result={result} />
        <Lead result={result} onShow={show} />
      </div>
      {result.notices.map((notice) => (
        <Notice tone="fair">
          <p>{say(noticeOf(notice))}</p>
        </Notice>
      ))}
      {take.hasAudio ? <Player playback={playback} name={name} span={from && { start: from.start, end: to.end }} />
        : <p class="hint">{say('pages.recording.deleted')}</p>}
      <Transcript {...{ result, isOwn, correction }} />
      <h3>
        {say('pages.feedback.words')} <span class="hint">{say('pages.feedback.choose')}</span>
      </h3>
      <MarkedText
        {...{ text, result, marks }}
        onHear={take.hasAudio ? playback.playSpan : undefined}
        chosen={spot}
        onChoose={setSpot}
      >
        {finding ? <OpenedPoint key={spot} {...opened} finding={finding} />
          : <OpenedWord {...opened} place={Number(spot)} />}
      </MarkedText>
      {!isBeginner && tune}
      <Advice result={result} onShow={show} onDrill={onDrill} />
      {account}
      <More>
        <div class="summary"><SubScores result={result} /></div>
        {unjudged && <p class="hint"><Worded message={unjudged} /></p>}
        {isBeginner && tune}
      </More>
    </div>
  );
}
