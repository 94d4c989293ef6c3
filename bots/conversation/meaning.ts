// What a typed message means where it was sent, given what the bot has asked there.
import { currentStep } from '../../core/practice/loop.js';
import { stampOf } from '../../core/practice/view.js';
import { waitingNotes } from '../notes/waiting-notes.js';
import type { ChatMessage, Request } from '../platforms/transport.js';
import { readLearner, type Learner } from '../store/learners.js';
import type { BotDatabase } from '../store/schema.js';
import { SMALL_TALK, type Command } from './commands.js';
import { ifReadable } from './readable.js';
import { choiceIn } from './understanding/slots.js';
import { tokensOf } from './understanding/tokens.js';
import {
  beginsAsCommand, isShort, understand, understandExactly, understandLabel,
} from './understanding/understand.js';
import { reminderIn } from './understanding/when.js';

/** Without the bot's name, any other word is as likely meant for a classmate. */
const OBEYED_UNNAMED: Command['kind'][] = [
  'phrase', 'next', 'again', 'text', 'drill', 'progress', 'forget', 'post', 'channel', 'unknown-sound', 'topic',
  'meant',
];
/** Of a place, or of what was said for one word. */
const LONGEST_ANSWER = 3;

const isCommand = ({ kind }: Command): boolean => kind !== 'text' && kind !== 'unclear' && kind !== 'remark';

/** The message as an answer to the step or the question that is open, if it can be one. */
function asAnswer({ profile, state: { question } }: Learner, text: string, meaning: Command): Command | undefined {
  if (understandLabel(text)) return undefined;
  const step = currentStep(profile);
  const choice = step?.kind === 'listen' && meaning.kind !== 'hear' ? choiceIn(step.choices, text) : undefined;
  if (choice !== undefined) return { kind: 'choose', step: stampOf(profile), choice };
  const { length } = tokensOf(text);
  const isBrief = length <= LONGEST_ANSWER;
  // The word that was said may well be "next" or "help", but not "forget me".
  const isWord = isBrief && (length === 1 || !understandExactly(text));
  if (question?.about === 'word' && Date.now() < question.until && isWord && ifReadable(text)) {
    return { kind: 'correct', score: question.score, place: question.place, text };
  }
  if (question?.about !== 'zone' || !isShort(text) || understandExactly(text)) return undefined;
  const wish = reminderIn(text);
  if (wish.zone) return { kind: 'remind', ...wish };
  if (!isBrief) return undefined;
  return wish.minute !== undefined ? { kind: 'remind', minute: wish.minute }
    : isCommand(meaning) ? undefined : { kind: 'remind', unknownPlace: text };
}

/** In answer to "What did you read?". "Hello" may be just that, and if it is not the note goes on waiting. */
function asText(text: string, meaning: Command): Command {
  const isSmallTalk = meaning.kind === 'remark' && SMALL_TALK.includes(meaning.subject);
  const isMeant = ['text', 'meant', 'talk'].includes(meaning.kind) || (!isSmallTalk && beginsAsCommand(text));
  return isMeant || !ifReadable(text) || (!isSmallTalk && understandExactly(text)) ? meaning
    : { kind: 'text', text, isGuess: true };
}

/** Undefined if it is not for the bot. `asked`: it comes where this learner has been addressing the bot. */
export async function commandIn(
  db: BotDatabase, request: Request, { text, addressed }: ChatMessage, asked: boolean,
): Promise<Command | undefined> {
  const [named, isReply] = [addressed === 'named', addressed === 'replied' && request.repliesTo !== undefined];
  const isForBot = request.direct || named || isReply;
  // What is left of a mention alone, or of an emoji or a sticker.
  if (text === '') return named ? { kind: 'help' } : request.direct ? understand(text) : undefined;
  if (!isForBot && !asked && request.thread === undefined) return undefined;
  const [learner, meaning] = [await readLearner(db, request.learner), understand(text)];
  const answer = request.direct && asAnswer(learner, text, meaning);
  if (answer) return answer;
  const waiting = await waitingNotes(db, request, learner);
  if (waiting.some(({ thread }) => isForBot || thread === request.thread)) return asText(text, meaning);
  // A few stray words must not end a round.
  const isInRound = request.direct && learner.profile.round && learner.profile.round.kind !== 'retry';
  if (isInRound && meaning.kind === 'text' && meaning.text === text && isShort(text)) return { kind: 'unclear', text };
  if (request.direct || named || (isReply && isCommand(meaning))) return meaning;
  return asked && beginsAsCommand(text) && OBEYED_UNNAMED.includes(meaning.kind) ? meaning : undefined;
}
