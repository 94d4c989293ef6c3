// Refusals, confirmations and other short answers.
import { shorten } from '../../../core/feedback/findings.js';
import type { Failed, Retake } from '../../../core/result.js';
import { againButton, button, GET_A_PHRASE, phraseButton, PLACEMENT, TODAY } from '../buttons.js';
import type { Hints } from '../../platforms/hints.js';
import { command, line, notice, strong, type Message } from '../../delivery/message.js';
import { quotation } from '../../delivery/quotation.js';

const LONGEST_REASON = 400;

const duration = (seconds: number): string => {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, 'minute'] : [seconds, 'second'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
};

/** A reason may quote the learner's text. */
export const refused = (reason: string): Message => notice(shorten(reason, LONGEST_REASON));

export const unreadable = (reason: string, { typed }: Hints): Message => ({
  paragraphs: [line(shorten(reason, LONGEST_REASON)), line('Send ', command(typed.help), ' to see what I can do.')],
  buttons: [GET_A_PHRASE, button('Help', 'help')],
});

export const exported = (value: unknown): Message => ({
  ...notice('This is what I have stored about you, apart from any recordings.'),
  json: { name: 'my-data.json', alt: 'Your phrases, scores and practice', value },
});

export function notScored(text: string, result: Retake | Failed, hints: Hints): Message {
  const heading = line(strong('No score this time.'), ` ${shorten(result.reason, LONGEST_REASON)} I listened for:`);
  const rest = result.status === 'retake' && result.cause === 'other-text'
    ? [line('To read something else, send ', command(hints.typed.ownText), ' first.')]
    : [];
  const buttons = [againButton('Try again', text), phraseButton('Next')];
  return { paragraphs: [heading, quotation(text, [heading, ...rest]), ...rest], buttons };
}

export interface Question {
  /** The note came by a command, and not as a message. */
  interactive: boolean;
  textFault?: string;
}

export const whichText = (hints: Hints, { interactive, textFault }: Question, hasFreeSpeech = false): Message => notice(
  textFault ? `${shorten(textFault, LONGEST_REASON)} ` : '',
  strong('I have your recording. What did you read?'),
  ...(interactive ? [' Send ', command(hints.typed.ownText), ' here'] : [` ${hints.giveText}`]),
  ', and I will score it.',
  ...(hasFreeSpeech && !textFault ? [' If you were just talking, answer ', command('talk'), '.'] : []),
);

export const tooLong = (maxSeconds: number): string =>
  `That recording is longer than my limit of ${duration(maxSeconds)}. Please send a shorter one.`;

export const notAudio = (reason: string): string => `I could not play that file as audio. ${reason}`;

export const tooManyNotes = (perMinute: number, waitSeconds: number): Message => notice(
  `I can score ${perMinute} of your notes a minute, so I am skipping this one and any more for now. ` +
  `Take a breath, and send it again in ${duration(waitSeconds)}.`,
);

export const unknownSound = (name: string, hints: Hints): Message => notice(
  `I do not know the sound “${shorten(name)}”. Name one in letters (th, sh, r, ee), in IPA (θ) or in ARPAbet (IY): `,
  command(hints.typed.drill),
);

export const whichSound = (hints: Hints): Message => ({
  ...notice('I have found no weak sound of yours yet. Name the one to drill: ', command(hints.typed.drill)),
  buttons: [PLACEMENT],
});

export const onlyModerators = (hints: Hints): Message => notice(`Only ${hints.moderators} can do that.`);

export const notPracticeChannel = (hints: Hints): Message =>
  notice('This is not a practice channel yet. Send ', command(hints.typed.nameChannel), ', then post again.');

export const channelNamed = (on: boolean): Message => notice(on
  ? 'This is now a practice channel. I will score the voice notes that I can see here, and answer in public.'
  : 'This is no longer a practice channel. I will leave its audio alone unless someone asks me.');

export const ONLY_IN_CHANNELS = notice('That works in a channel, not in a direct message.');
export const POSTING = notice('I am posting the phrase in this channel.');
export const TOO_LONG_TO_POST = notice('That text does not fit in one message. Post it in parts of about 250 words.');
export const TEXT_FORGOTTEN: Message =
  { ...notice('I have no text for that. Get a phrase, or send your own.'), buttons: [GET_A_PHRASE] };
export const SENT_DIRECTLY = notice('I sent you the answer by direct message.');
export const NO_ROUND: Message = { ...notice('No round is under way.'), buttons: [TODAY, GET_A_PHRASE] };
export const NOTHING_TO_STOP = {
  either: notice('No round is under way, and I am sending you no reminders.'),
  reminders: notice('I am sending you no reminders.'),
  round: notice('No round is under way. Come back whenever you like.'),
};
export const NOTHING_TO_EXPLAIN: Message =
  { ...notice('You have no score to explain yet.'), buttons: [GET_A_PHRASE] };
export const NO_RECORDING = notice('That message has no recording. Choose one of your own voice notes or audio files.');
export const NOT_YOUR_NOTE =
  notice('I only score your own recordings, not forwarded ones or those of other people. Please record one yourself.');
export const FORGOTTEN = notice(
  'Done. I deleted your scores, phrases, practice, recordings, reminders and settings. ' +
  'Messages that are already in the chat stay there until you or a moderator remove them.',
);
export const OUR_FAULT =
  notice('Sorry, something went wrong on my side and I could not score that note. Please send it again later.');
