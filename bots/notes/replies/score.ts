// What is first said of a score: one thing that went well, and one to mend.
import { renderSvg } from '../../../adapters/render/picture.js';
import { shorten } from '../../../core/feedback/findings.js';
import { leadOf, mendsOf, type Mend } from '../../../core/feedback/messages/advice.js';
import { inTurn } from '../../../core/feedback/messages/joining.js';
import { correctionFaultOf, describePace, noticeOf } from '../../../core/feedback/messages/recording.js';
import type { Say } from '../../../core/language/say.js';
import { coded, type Coded } from '../../../core/language/types.js';
import type { Phone } from '../../../core/phones.js';
import type { Scored } from '../../../core/result.js';
import {
  againButton, button, hearButton, inLabel, labelled, scoreButton, suggested,
} from '../../conversation/buttons.js';
import { shown, type Button, type Message, type Picture } from '../../delivery/message.js';
import type { Reader } from '../../delivery/reader.js';
import { lines } from '../../delivery/wording.js';
import type { Score } from '../../store/tries.js';
import { MOST_EXPLAINED, piecesOf, type Piece } from '../mends.js';
import { aroundText } from './marked-reading.js';

/** Discord allows 1,024 UTF-16 units and Slack 1,000. A character may take two. */
const ALT_LENGTH = 500;

/** A beginner is shown no symbols until they ask for more. */
export const isBeginner = ({ settings }: Reader): boolean => settings.level === 'beginner';

export function headingOf({ result, earlier }: Score): Coded {
  const score = Math.round(result.score);
  const change = score - Math.round(earlier ?? score);
  const trend = earlier === undefined ? 'none' : change > 0 ? 'up' : change < 0 ? 'down' : 'same';
  return coded('chat.score.heading', { score, trend, change: Math.abs(change) });
}

export function mendLine({ plain, tip, ipa }: Mend, withIpa: boolean): Coded {
  const text = inTurn(plain, tip);
  return coded('chat.toMend', { text: withIpa && ipa ? coded('chat.withIpa', { text, ipa }) : text });
}

export const noticesOf = ({ notices }: Scored): Coded[] =>
  notices.map((notice) => coded('chat.warning', { text: noticeOf(notice) }));

function leadLines({ settings }: Reader, result: Scored, withIpa: boolean, troubles?: Phone[]): Coded[] {
  const { well, mend } = leadOf(result, settings, troubles);
  return [coded('chat.well', { text: well }), ...mend ? [mendLine(mend, withIpa)] : [], ...noticesOf(result)];
}

export function pictureOf({ say, settings }: Reader, { result }: Score): Picture {
  const faults = mendsOf(result, settings).slice(0, MOST_EXPLAINED).map(({ plain }) => say(plain));
  const alt = [say('chat.score.alt', { score: Math.round(result.score) }), ...faults].join(' ');
  return { name: 'pronunciation.png', svg: renderSvg(result, { brief: true }), alt: shorten(shown(alt), ALT_LENGTH) };
}

export const retryButton = (say: Say, { id }: Score, { mend, target }: Piece): Button =>
  labelled(say('chat.button.sayAgain', { text: inLabel(target.text) }), `retry:${id}:${mend}`);

export interface Setting {
  /** Sounds that the learner is working on, which are the first to be praised. */
  troubles?: Phone[];
  /** Free speech that was first tried as a reading of a phrase. */
  missedText?: boolean;
  /** The step to suggest, if not another phrase or topic. */
  onward?: Button;
}

function freeSpeechLead(result: Scored, missedText = false): Coded {
  const [fault, isCorrected] = [correctionFaultOf(result), result.firstTranscript !== undefined];
  const lead = isCorrected ? coded(fault ? 'chat.free.stands' : 'chat.free.corrected')
    : coded('chat.free.heard', { missedText });
  return fault ? inTurn(fault, lead) : lead;
}

export function scoreReply(reader: Reader, score: Score, { troubles, missedText, onward }: Setting = {}): Message {
  const [{ say, hasVoice }, { id, text, result }, inFull] = [reader, score, !isBeginner(reader)];
  const isFree = result.transcript !== undefined;
  const above = [headingOf(score), ...isFree ? [freeSpeechLead(result, missedText)] : []];
  const below = [...leadLines(reader, result, inFull, troubles), ...result.pace ? [describePace(result.pace)] : []];
  const hasMend = mendsOf(result).length > 0;
  return {
    paragraphs: aroundText(say, score, inFull, above, below),
    buttons: [
      suggested(onward ?? button(say, isFree ? 'anotherTopic' : 'next')),
      ...piecesOf(score, 1).map((piece) => retryButton(say, score, piece)),
      // A button's text is stored, and a transcript is kept only as long as its recording.
      isFree ? scoreButton(say, 'correct', id) : againButton(say('chat.button.tryAgain'), text),
      ...hasVoice && !isFree ? [hearButton(say('chat.button.hear'), text)] : [],
      ...hasMend ? [scoreButton(say, 'simpler', id), scoreButton(say, 'why', id)] : [],
      scoreButton(say, 'details', id),
    ],
    picture: inFull ? pictureOf(reader, score) : undefined,
  };
}

/** For a sentence of a round, which goes on in the same message. */
export const briefReply = (reader: Reader, score: Score, troubles?: Phone[]): Message => ({
  paragraphs: lines(reader.say, [headingOf(score), ...leadLines(reader, score.result, false, troubles)]),
  buttons: mendsOf(score.result).length > 0 ? [scoreButton(reader.say, 'why', score.id)] : [],
});
