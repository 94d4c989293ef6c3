import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListenStep, SayStep, StepTarget } from '../../../core/practice/profile.js';
import { drillOf } from '../../../core/practice/targets.js';
import type { RoundView } from '../../../core/practice/view.js';
import { comparisonOf, howToSay, instructionOf } from '../../../core/practice/wording.js';
import type { Reference } from '../../../core/reference.js';
import type { Recording } from '../api.js';
import { Busy, Icon } from '../elements.js';
import { showUnlessRecording } from '../in-view.js';
import { English, say } from '../language.js';
import { useLearner } from '../learner.js';
import { OutcomeNote } from '../outcome.js';
import { Prompt, WithMarks } from '../prompt.js';
import { Recorder } from '../recorder.js';
import { TakeResult } from '../take-result.js';
import { useTutor } from '../tutor.js';
import { useTake } from '../use-remote.js';
import { Hear, PlayButton } from '../voice.js';
import { Mouths, Worded } from '../wording.js';
import type { Loop } from './use-loop.js';

interface StepProps<Step> {
  loop: Loop;
  step: Step;
  round: RoundView;
  active: boolean;
  /** The step is over, and is shown only with its answer. */
  isDone: boolean;
}

/** The tip and the mouth, before there is any fault to explain. */
function HowToSay({ target, reference }: { target: StepTarget | null; reference: Reference }): VNode | null {
  const learner = useLearner();
  const drilled = target?.kind === 'word' ? target.sounds.map(drillOf).at(0) : target;
  if (!drilled || drilled.kind === 'point') return null;
  return (
    <details>
      <summary>{say('pages.round.how')}</summary>
      <div class="tip">
        <p><Worded message={howToSay(drilled, { ...learner, reference })} /></p>
        {drilled.kind === 'sound' && (
          <Mouths expected={drilled.sound} heard={drilled.other ?? null} reference={reference} role="not" />
        )}
      </div>
    </details>
  );
}

function Listening({ loop, step, round: { stamp, reference }, active, isDone }: StepProps<ListenStep>): VNode {
  if (isDone) {
    return (
      <>
        <Prompt text={comparisonOf(step)} />
        <Hear key="both" text={comparisonOf(step)} reference={reference} />
      </>
    );
  }
  return (
    <>
      <Hear text={step.text} reference={reference} playsAtOnce={active} />
      <div class="row choices">
        {step.choices.map((label, choice) => (
          <button type="button" class="large" onClick={() => loop.act({ do: 'choose', stamp, choice })}>
            <English><WithMarks text={label} /></English>
          </button>
        ))}
      </div>
    </>
  );
}

function Saying({ loop, step: { text }, round: { kind, reference }, isDone }: StepProps<SayStep>): VNode {
  const { api, maxUploadBytes, keeping, newWindow } = useTutor();
  const [said, setSaid] = useState<Blob>();
  const own = said && <PlayButton label={say('pages.voice.own')} parts={() => [() => Promise.resolve(said)]} />;

  async function send(recording: Recording): Promise<void> {
    await loop.send({ do: 'say', takeId: (await api.upload('/loop/takes', recording, text, reference)).id });
    setSaid(recording.blob);
  }

  return (
    <>
      <Prompt text={text} />
      {/* Hearing it first would flatter a placement. */}
      {kind !== 'placement' && <Hear text={text} reference={reference} />}
      {isDone ? own && <div class="row">{own}</div> : (
        <Recorder {...{ send, maxUploadBytes, newWindow }} keeping={keeping(`loop/${text}`, text)} sendsAtOnce>
          {own}
        </Recorder>
      )}
    </>
  );
}

/** One step at a time. `round` is the step that was last shown, which stays with its answer until Next. */
export function RoundCard({ loop, round, active }: { loop: Loop; round: RoundView; active: boolean }): VNode {
  const { answer, isScoring } = loop;
  const { title, number, of, stamp, triesLeft, reference } = round;
  const step = answer?.step ?? round.step;
  const isDone = answer !== undefined && !answer.repeats;
  const [heading, next] = [useRef<HTMLHeadingElement>(null), useRef<HTMLButtonElement>(null)];
  // Each removes the button that had the focus.
  useEffect(() => void (active && (isDone ? next : heading).current?.focus()), [stamp, isDone, active]);
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => void (answer && showUnlessRecording(verdict.current)), [answer]);
  // A reading with no target is neither right nor wrong, and gets the whole feedback.
  const isMeasured = answer?.step.target === null && answer.verdict === 'passed';
  const { api } = useTutor();
  const measured = useTake(api, isMeasured ? answer.takeId : undefined);
  const shared = { loop, round, active, isDone };
  return (
    <section class="card stack practice-round">
      <div class="row apart">
        <h2 ref={heading} tabIndex={-1}>
          <Worded message={title} />
        </h2>
        {of > 1 && <p class="hint">{say('pages.round.step', { number, of })}</p>}
      </div>
      {of > 1 && <progress value={number - Number(!isDone)} max={of} aria-label={say('pages.round.steps-done')} />}
      {!isMeasured && <p><Worded message={instructionOf(step)} /></p>}
      {step.kind === 'listen' && <Listening key={stamp} {...shared} step={step} />}
      {step.kind === 'say' && !isMeasured && <Saying key={stamp} {...shared} step={step} />}
      {!isDone && triesLeft !== undefined && <p class="hint">{say('pages.try.left', { count: triesLeft })}</p>}
      <div role="status" ref={verdict}>
        {isScoring && <Busy>{say('pages.listening')}</Busy>}
        {answer && (isMeasured ? <p><Worded message={answer.message} /></p>
          : <OutcomeNote outcome={answer} reference={reference} />)}
      </div>
      {!isDone && !answer?.fault && <HowToSay target={step.target} reference={reference} />}
      <div class="row">
        {isDone ? (
          <button ref={next} type="button" class="primary" onClick={() => loop.dismiss('answer')}>
            {say('pages.round.next')}
            <Icon name="next" />
          </button>
        ) : (
          of > 1 && (
            <button type="button" class="small" onClick={() => loop.act({ do: 'skip', stamp })}>
              {say('pages.round.skip')}
            </button>
          )
        )}
        {!loop.summary && (
          <button type="button" class="small quiet" onClick={() => loop.act({ do: 'stop' })}>
            {say('pages.round.end')}
          </button>
        )}
      </div>
      {isMeasured && <Hear text={step.text} reference={reference} />}
      {isMeasured && <TakeResult api={api} remote={measured} isOwn />}
    </section>
  );
}
