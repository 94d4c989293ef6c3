// What the bot says about speech that has no text.
import type { Failed, Retake, Scored } from '../../../core/result.js';
import { describePace } from '../../../core/transcript/pace.js';
import { button, GET_A_PHRASE } from '../../conversation/buttons.js';
import type { Hints } from '../../platforms/hints.js';
import { command, line, notice, strong, type Message, type Paragraph } from '../../delivery/message.js';
import { quotation } from '../../delivery/quotation.js';

export const TOPIC = button('Get a topic', 'topic');
const WAYS_ON = [TOPIC, GET_A_PHRASE];

export function topic(question: string, { record }: Hints): Message {
  const heading = line(strong('Talk about this for half a minute'), `, then ${record.direct}`);
  const rest = [line('I score your pronunciation, and not your grammar or ideas.')];
  const paragraphs = [heading, quotation(question, [heading, ...rest]), ...rest];
  return { paragraphs, buttons: [button('Another topic', 'topic')] };
}

/** `missedText`: the note was first tried as a reading of a phrase. */
export function freeSpeechLead({ firstTranscript, correctionFault }: Scored, missedText: boolean): string {
  if (firstTranscript !== undefined) {
    return correctionFault ? `${correctionFault} Your last one stands:` : 'I scored it again, against your words:';
  }
  const why = correctionFault ?? (missedText ? 'That was not your phrase.' : '');
  return `${why} I scored it as free speech, and heard:`.trim();
}

export const freeSpeechLines = ({ pace }: Scored, { typed }: Hints): Paragraph[] => [
  line(describePace(pace!), ' If I misheard, send ', command(typed.correct), ' with all your words, within an hour.'),
];

export const notUnderstood = ({ reason }: Retake | Failed): Message =>
  ({ ...notice(strong('No score this time.'), ` ${reason}`), buttons: WAYS_ON });

export const NOTHING_TO_CORRECT: Message =
  { ...notice('You sent no free speech here in the last hour, so there is nothing to correct.'), buttons: WAYS_ON };
export const NO_FREE_SPEECH: Message =
  { ...notice('I cannot score free speech here, but I can score a text that you read.'), buttons: WAYS_ON.slice(1) };
