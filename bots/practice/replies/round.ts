// A round's steps, verdicts and end.
import { inTurn } from '../../../core/feedback/messages/joining.js';
import type { Say } from '../../../core/language/say.js';
import { coded, type Coded } from '../../../core/language/types.js';
import type { Answer } from '../../../core/practice/loop.js';
import type { Outcome } from '../../../core/practice/outcome.js';
import type { DrillTarget, Profile, Round } from '../../../core/practice/profile.js';
import type { Summary } from '../../../core/practice/summary.js';
import { roundViewOf } from '../../../core/practice/view.js';
import { comparisonOf, instructionOf } from '../../../core/practice/wording.js';
import { againButton, button, drillButton, hearButton, labelled, suggested } from '../../conversation/buttons.js';
import type { Button, Message } from '../../delivery/message.js';
import { displayText, quotation } from '../../delivery/quotation.js';
import type { Reader } from '../../delivery/reader.js';
import { line, lines, notice } from '../../delivery/wording.js';

export const verdictOf = ({ verdict, message, fault }: Outcome): Coded => (verdict === 'unjudged' ? message
  : coded(verdict === 'passed' ? 'chat.well' : 'chat.toMend', { text: fault ? inTurn(message, fault.tip) : message }));

/** What was confused can then be heard side by side. */
export function earVerdict(say: Say, answer: Answer): Message {
  const { step, verdict } = answer;
  const isConfused = verdict === 'failed' && step.kind === 'listen';
  const buttons = isConfused ? [hearButton(say('chat.button.hearBoth'), comparisonOf(step))] : [];
  return { ...notice(say, verdictOf(answer)), buttons };
}

export function stepReply({ say, hasVoice, voice }: Reader, profile: Profile, slow?: boolean): Message {
  const [{ title, step, stamp, number, of, reference }, { steps, misses }] = [roundViewOf(profile)!, profile.round!];
  const heading = line(say, of > 1 ? 'chat.round.step' : 'chat.round.only', { title, number, of });
  const skip = labelled(say('chat.button.skip'), `skip:${stamp}`);
  const waysOut = [skip, ...of > 1 ? [button(say, 'stop')] : []];
  if (step.kind === 'listen') {
    const otherwise = { paragraphs: [heading, line(say, 'chat.round.cannotPlay')], buttons: waysOut };
    const choices = step.choices.map((choice, at) => labelled(displayText(choice), `choose:${stamp}:${at}`));
    const parts = [{ text: step.text, voice, slow, reference }];
    return {
      paragraphs: [heading, line(say, instructionOf(step))],
      buttons: [...choices, ...waysOut],
      // Neither the name nor the description may give the answer away.
      clip: { name: 'listen.mp3', alt: say('chat.round.listenAlt'), parts, otherwise },
      standsAlone: true,
    };
  }
  const isFirst = steps.find(({ kind }) => kind === 'say') === step;
  const instruction = isFirst ? inTurn(instructionOf(step), coded('chat.round.send')) : instructionOf(step);
  const asking = line(say, misses > 0 ? coded('chat.round.onceMore') : instruction);
  return {
    paragraphs: [heading, asking, quotation(say, step.text, [heading, asking])],
    buttons: [...hasVoice ? [hearButton(say('chat.button.hear'), step.text)] : [], ...waysOut],
    standsAlone: true,
  };
}

interface Ending {
  kind: Round['kind'];
  phrase?: string;
  lastDrill?: DrillTarget;
  isStopped: boolean;
  offersReminder: boolean;
}

function whatNext(say: Say, { kind, phrase, lastDrill }: Ending): Button[] {
  if (kind === 'drill') return [drillButton(say, lastDrill!, 'chat.button.anotherRound')];
  if (kind !== 'retry') return [button(say, 'progress'), ...kind === 'placement' ? [button(say, 'minutes')] : []];
  return [...phrase ? [suggested(againButton(say('chat.button.wholeText'), phrase))] : [], button(say, 'next')];
}

export function summaryReply({ say }: Reader, summary: Summary, ending: Ending): Message {
  const { kind, isStopped, offersReminder } = ending;
  const heading = isStopped ? coded('chat.stopped') : coded('chat.round.over', { isToday: kind === 'today' });
  const isQuiet = kind === 'retry' && !isStopped;
  return {
    paragraphs: lines(say, isQuiet && summary.lines.length === 0 ? [coded('chat.round.whatNext')]
      : [!isQuiet && heading, ...summary.lines]),
    buttons: [...whatNext(say, ending), ...offersReminder ? [button(say, 'remind')] : []],
  };
}
