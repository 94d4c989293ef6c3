// @ts-nocheck
// What a typed message means where it was sent, given what the bot has asked there.
import { currentStep } from '../../core/practice/loop.js';
import type { Profile } from '../../core/practice/profile.js';
import { stampOf } from '../../core/practice/view.js';
import type { Command } from './commands.js';
import { choiceIn } from './language/choices.js';
import { parseCommand, parseMessage, parseTalk } from './language/parse.js';
import { isShort } from './language/remarks.js';
import { parseReminder } from './language/reminders.js';
import { countWords } from './language/words.js';
import { ifReadable } from './readable.js';
import { learnerRow, profileOf } from '../store/learners.js';
import { reminderOf } from '../store/reminders.js';
import type { BotDatabase } from '../store/schema.js';
import type { ChatMessage, Request } from '../platforms/transport.js';
import { waitingNotes } from '../notes/waiting-notes.js';

/** Without the bot's name, any other word is as likely meant for a classmate. */
const OBEYED_UNNAMED: Command['kind'][] = [
  'phrase', 'next', 'again', 'text', 'drill', 'progress', 'forget', 'post', 'channel', 'unknown-sound', 'topic',
  'meant',
];
const MOST_WORDS_IN_A_PLACE = 3;

function choiceOf(profile: Profile, text: string): Command | undefined {
  const step = currentStep(profile);
  const choice = step?.kind === 'listen' ? choiceIn(step.choices, text) : undefined;
  return choice === undefined ? undefined : { kind: 'choose', step: stampOf(profile), choice };
}

/** In answer to "Which time zone are you in?". */
function zoneAnswer(text: string, otherwise: Command): Command | undefined {
  if (!['text', 'unclear', 'remark'].includes(otherwise.kind)) return undefined;
  const wish = parseReminder(text);
  if (wish?.zone) return { kind: 'remind', ...wish };
  const mayBePlace = otherwise.kind !== 'remark' && countWords(text) <= MOST_WORDS_IN_A_PLACE;
  return mayBePlace ? { kind: 'remind', unknownPlace: text } : undefined;
}

/** In answer to "What did you read?". "Hello" may be just that, and if it is not the note goes on waiting. */
function textAnswer(text: string): Command {
  const talk = parseTalk(text);
  if (talk.kind === 'text' || !ifReadable(text) || (talk.kind === 'unclear' && talk.subject)) return talk;
  return { kind: 'text', text, isGuess: true };
}

/** Whether the message comes where the bot asked this learner what they had read. */
async function answersQuestion(db: BotDatabase, request: Request, isForBot: boolean): Promise<boolean> {
  if (!isForBot && request.thread === undefined) return false;
  return (await waitingNotes(db, request)).some(({ thread }) => isForBot || thread === request.thread);
}

async function meaningInDirect(db: BotDatabase, request: Request, text: string): Promise<Command> {
  const profile = profileOf(await learnerRow(db, request.learner));
  const [meaning, isCommand] = [parseMessage(text), parseCommand(text) !== undefined];
  const awaitsZone = (await reminderOf(db, request.learner))?.zone === null;
  const answer = choiceOf(profile, text) ?? (awaitsZone ? zoneAnswer(text, meaning) : undefined);
  if (answer || isCommand) return answer ?? meaning;
  if (await answersQuestion(db, request, true)) return textAnswer(text);
  // A few stray words must not end a round.
  const isInRound = profile.round !== undefined && profile.round.kind !== 'word';
  return isInRound && meaning.kind === 'text' && isShort(text) ? { kind: 'unclear', text } : meaning;
}

/** Undefined if it is not for the bot. `asked`: it comes where this learner has been addressing the bot. */
export async function commandIn(
  db: BotDatabase, request: Request, { text, addressed }: ChatMessage, asked: boolean,
): Promise<Command | undefined> {
  const named = addressed === 'named';
  // What is left of a mention alone, or of an emoji or a sticker.
  if (text === '') return named ? { kind: 'help' } : request.direct ? parseTalk(text) : undefined;
  if (request.direct) return meaningInDirect(db, request, text);
  const [command, isReply] = [parseCommand(text), addressed === 'replied' && request.repliesTo !== undefined];
  if (await answersQuestion(db, request, named || isReply)) return command ?? textAnswer(text);
  if (named) return parseMessage(text);
  return asked && command && (isReply || OBEYED_UNNAMED.includes(command.kind)) ? command : undefined;
}
