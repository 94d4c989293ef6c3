// @ts-nocheck
import type { Outcome } from '../../../core/practice/judge.js';
import { currentStep, type Answer, type Summary } from '../../../core/practice/loop.js';
import type { DrillTarget, Profile, Round } from '../../../core/practice/profile.js';
import { stampOf } from '../../../core/practice/view.js';
import type { Failed, Retake, Scored } from '../../../core/result.js';
import type { VoiceName } from '../../../core/speech.js';
import {
  againButton, button, choiceButton, drillButton, GET_A_PHRASE, hearButton, phraseButton, remindButton, skipButton,
  stopButton, TODAY,
} from '../../conversation/buttons.js';
import type { Hints } from '../../platforms/hints.js';
import { line, notice, strong, type Button, type Message, type Paragraph } from '../../delivery/message.js';
import { quotation } from '../../delivery/quotation.js';
import { faultSpans, noticeLines, spansOf } from '../../delivery/wording.js';

const MOST_SUMMARY_LINES = 8;
const MARKS = { passed: '✅ ', failed: '❌ ' };

export const BY_EAR = notice('This step needs no recording. Listen, and choose.');
export const BACK_TO_ROUND = notice('That was not this step’s text, so here is the step again.');

export const verdictLines = ({ verdict, message, fault }: Outcome, result?: Scored): Paragraph[] => [
  line(...verdict === 'unjudged' ? [] : [MARKS[verdict]], ...faultSpans({ tip: '', ...fault, plain: message })),
  ...result ? noticeLines(result) : [],
];

/** Two words that were confused can then be heard side by side. */
export function earVerdict(answer: Answer): Message {
  const { step, verdict } = answer;
  const isConfused = verdict === 'failed' && step.kind === 'listen' && step.target.kind !== 'stress';
  const buttons = isConfused ? [hearButton(`Hear “${step.choices.join(', ')}”`, step.choices.join(', '))] : [];
  return { paragraphs: verdictLines(answer), buttons };
}

export const stepNotHeard = (result: Retake | Failed): Message => notice(
  strong('That try does not count.'), ' ',
  result.cause === 'other-text' ? 'I could not make out these words in it.' : result.reason,
);

interface Manner {
  hints: Hints;
  hasVoice: boolean;
  voice?: VoiceName;
  slow?: boolean;
}

export function stepReply(profile: Profile, { hints, hasVoice, voice, slow }: Manner): Message {
  const [{ title, steps, marks, misses }, step, id] = [profile.round!, currentStep(profile)!, stampOf(profile)];
  const heading = line(strong(title), steps.length > 1 ? ` · step ${marks.length + 1} of ${steps.length}` : '');
  const waysOut = [skipButton(id), ...steps.length > 1 ? [stopButton('Stop', 'round')] : []];
  if (step.kind === 'listen') {
    const otherwise = { paragraphs: [heading, line('I cannot play this one just now.')], buttons: waysOut };
    const parts = [{ text: step.text, voice, slow }];
    return {
      paragraphs: [heading, line(step.instruction)],
      buttons: [...step.choices.map((label, choice) => choiceButton(label, id, choice)), ...waysOut],
      // Neither the name nor the description may give the answer away.
      clip: { name: 'listen.mp3', alt: 'A word, in a synthetic voice', parts, otherwise },
    };
  }
  const isFirst = steps.find(({ kind }) => kind === 'say') === step;
  const asking = line(misses > 0 ? 'Try it once more.' : step.instruction, isFirst && !misses
    ? ` Then ${hints.record.direct}` : '');
  return {
    paragraphs: [heading, asking, quotation(step.text, [heading, asking])],
    buttons: [...(hasVoice ? [hearButton('Hear it', step.text)] : []), ...waysOut],
  };
}

interface Ending {
  phrase: string | null;
  lastDrill?: DrillTarget;
  isStopped: boolean;
  offersReminder: boolean;
}

function whatNext({ kind }: Round, { phrase, lastDrill }: Ending): Button[] {
  switch (kind) {
    case 'drill': return [{ ...drillButton(lastDrill!), label: 'Another round' }, TODAY];
    case 'placement': return [TODAY];
    case 'word': return [...(phrase ? [againButton('Read the whole text', phrase)] : []), phraseButton('Next')];
    default: return [button('My progress', 'progress'), GET_A_PHRASE];
  }
}

function headingOf({ right, of }: Summary, { kind, steps }: Round, { isStopped }: Ending): Paragraph[] {
  const title = kind === 'today' && !isStopped ? 'That is all for today.' : 'Round over.';
  return steps.length > 1 ? [line(strong(title), of > 0 ? ` ${right} of ${of} right.` : '')] : [];
}

export function summaryReply(summary: Summary, round: Round, ending: Ending): Message {
  const lines = summary.lines.slice(0, MOST_SUMMARY_LINES).map((wording) => line(...spansOf(wording)));
  const paragraphs = [...headingOf(summary, round, ending), ...lines];
  return {
    paragraphs: paragraphs.length > 0 ? paragraphs : [line('What next?')],
    buttons: [...whatNext(round, ending), ...(ending.offersReminder ? [remindButton('Remind me daily')] : [])],
  };
}
