// @ts-nocheck
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tipFor } from '../../../core/feedback/tips.js';
import type { ListenStep, SayStep, Target } from '../../../core/practice/profile.js';
import type { RoundView } from '../../../core/practice/view.js';
import { plainText } from '../../../core/take.js';
import type { Recording } from '../api.js';
import { Busy, Icon } from '../elements.js';
import { TakeResult } from '../feedback.js';
import { showUnlessRecording } from '../in-view.js';
import { OutcomeNote } from '../outcome.js';
import { Recorder } from '../recorder.js';
import { useTutor } from '../tutor.js';
import { useTake } from '../use-remote.js';
import { Hear, PlayButton } from '../voice.js';
import { Mouths, Worded } from '../wording.js';
import type { Loop } from './use-loop.js';

interface StepProps<Step> {
  loop: Loop;
  step: Step;
  stamp: string;
  active: boolean;
  /** The step is over, and is shown only with its answer. */
  isDone: boolean;
}

/** The tip and the mouth, before there is any fault to explain. */
function HowToSay({ target }: { target: Target | null }): VNode | null {
  const [sound, other = null] =
    target?.kind === 'sound' ? [target.sound, target.other] : target?.kind === 'word' ? [target.sounds.at(0)] : [];
  if (!sound) return null;
  return (
    <details>
      <summary>How to say it</summary>
      <div class="tip">
        <p>{tipFor(sound, other ?? sound)}</p>
        <Mouths expected={sound} heard={other} otherLabel="Not" />
      </div>
    </details>
  );
}

function Listening({ loop, step: { text, choices, target }, stamp, active, isDone }: StepProps<ListenStep>): VNode {
  if (isDone) {
    const both = target.kind === 'stress' ? text : choices.join(', ');
    return (
      <>
        <p class="prompt">{both}</p>
        <Hear key="both" text={both} />
      </>
    );
  }
  return (
    <>
      <Hear text={text} playsAtOnce={active} />
      <div class="row choices">
        {choices.map((label, choice) => (
          <button type="button" class="large" onClick={() => loop.act({ do: 'choose', stamp, choice })}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function Saying({ loop, step: { text, form }, isDone }: StepProps<SayStep>): VNode {
  const { api, maxUploadBytes, keeping, newWindow } = useTutor();
  const [said, setSaid] = useState<Blob>();
  const own = said && <PlayButton label="Hear yourself" parts={() => [() => Promise.resolve(said)]} />;

  async function send(recording: Recording): Promise<void> {
    await loop.send({ do: 'say', takeId: (await api.upload('/loop/takes', recording, text)).id });
    setSaid(recording.blob);
  }

  return (
    <>
      <p class={form === 'passage' ? 'prompt long' : 'prompt'}>{plainText(text)}</p>
      {/* Hearing it first would flatter a placement. */}
      {form !== 'passage' && <Hear text={text} />}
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
  const { title, number, of, stamp, triesLeft } = round;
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
  const shared = { loop, stamp, active, isDone };
  return (
    <section class="card stack practice-round">
      <div class="row apart">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {of > 1 && <p class="hint">Step {number} of {of}</p>}
      </div>
      {of > 1 && <progress value={number - Number(!isDone)} max={of} aria-label="Steps done" />}
      {!isMeasured && <p>{step.instruction}</p>}
      {step.kind === 'listen' && <Listening key={stamp} {...shared} step={step} />}
      {step.kind === 'say' && !isMeasured && <Saying key={stamp} {...shared} step={step} />}
      {!isDone && triesLeft !== undefined && <p class="hint">Tries left: {triesLeft}.</p>}
      <div role="status" ref={verdict}>
        {isScoring && <Busy>Listening…</Busy>}
        {answer && (isMeasured ? <p><Worded wording={answer.message} /></p> : <OutcomeNote outcome={answer} />)}
      </div>
      {!isDone && !answer?.fault && <HowToSay target={step.target} />}
      <div class="row">
        {isDone ? (
          <button ref={next} type="button" class="primary" onClick={() => loop.dismiss('answer')}>
            Next
            <Icon name="next" />
          </button>
        ) : (
          of > 1 && (
            <button type="button" class="small" onClick={() => loop.act({ do: 'skip', stamp })}>
              Skip
            </button>
          )
        )}
        {!loop.summary && (
          <button type="button" class="small quiet" onClick={() => loop.act({ do: 'stop' })}>
            End this round
          </button>
        )}
      </div>
      {isMeasured && <Hear text={step.text} />}
      {isMeasured && <TakeResult api={api} remote={measured} isOwn />}
    </section>
  );
}
