import type { Outcome } from '../../core/practice/judge.js';
import { currentStep, type Summary } from '../../core/practice/loop.js';
import type { Profile, Round } from '../../core/practice/profile.js';
import type { Scored } from '../../core/result.js';
import type { VoiceName } from '../../core/speech.js';
import { againButton, button, choiceButton, hearButton, phraseButton, skipButton, TODAY } from '../buttons.js';
import { line, strong, type Button, type Message, type Paragraph } from '../message.js';
import type { Hints } from '../transport.js';
import { quotation } from './quotation.js';
import { faultSpans, noticeLines, spansOf } from './wording.js';

const MOST_SUMMARY_LINES = 8;
const MARKS = { passed: '✅ ', failed: '❌ ' };

/** Names the current step among all that the learner was ever given. */
export const stepId = ({ dealt, round }: Profile): string => `${dealt}.${round?.marks.length}`;

export const verdictLines = ({ verdict, message, fault }: Outcome, result?: Scored): Paragraph[] => [
  line(...verdict === 'unjudged' ? [] : [MARKS[verdict]], ...faultSpans({ tip: '', ...fault, plain: message })),
  ...result ? noticeLines(result) : [],
];

export function stepReply(profile: Profile, hints: Hints, hasVoice: boolean, voice?: VoiceName): Message {
  const [{ title, steps, marks, misses }, step, id] = [profile.round!, currentStep(profile)!, stepId(profile)];
  const heading = line(strong(title), steps.length > 1 ? ` · step ${marks.length + 1} of ${steps.length}` : '');
  if (step.kind === 'listen') {
    const otherwise = { paragraphs: [heading, line('I cannot play this one just now.')], buttons: [skipButton(id)] };
    return {
      paragraphs: [heading, line(step.instruction)],
      buttons: [...step.choices.map((label, choice) => choiceButton(label, id, choice)), skipButton(id)],
      // Neither the name nor the description may give the answer away.
      clip: { name: 'listen.mp3', alt: 'A word, in a synthetic voice', parts: [{ text: step.text, voice }], otherwise },
    };
  }
  const asking = line(misses > 0 ? 'Try it once more.' : `${step.instruction} Then ${hints.record.direct}`);
  return {
    paragraphs: [heading, asking, quotation(step.text, [heading, asking])],
    buttons: [...(hasVoice ? [hearButton('Hear it', step.text)] : []), skipButton(id)],
  };
}

function whatNext({ kind }: Round, phrase: string | null): Button[] {
  switch (kind) {
    case 'drill': return [button('Another round', 'another'), TODAY];
    case 'placement': return [TODAY];
    case 'word': return [...(phrase ? [againButton('Read the whole text', phrase)] : []), phraseButton('Next')];
    default: return [button('My progress', 'progress')];
  }
}

export function summaryReply({ right, of, lines }: Summary, round: Round, phrase: string | null, isReminded: boolean):
Message {
  const heading = round.kind === 'word' ? [] : [line(strong('Round over.'), of > 0 ? ` ${right} of ${of} right.` : '')];
  const paragraphs = [...heading, ...lines.slice(0, MOST_SUMMARY_LINES).map((wording) => line(...spansOf(wording)))];
  return {
    paragraphs: paragraphs.length > 0 ? paragraphs : [line('What next?')],
    buttons: [...whatNext(round, phrase), ...(isReminded ? [] : [button('Remind me daily', 'remind')])],
  };
}
