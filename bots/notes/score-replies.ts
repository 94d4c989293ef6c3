// What is said of a score: first one thing that went well and one to mend, and the rest when it is asked for.
import { renderSvg } from '../../adapters/render/picture.js';
import { renderTune } from '../../adapters/render/tune.js';
import { needsWork, shorten, weakest, withoutRepeats } from '../../core/feedback/findings.js';
import { unmarked } from '../../core/feedback/letters.js';
import { keyToSigns, markedText, SIGNS, type DeliveredWord } from '../../core/feedback/marked-text.js';
import { describeAccount, subScores } from '../../core/feedback/messages/account.js';
import { leadOf, mendsOf, type Mend } from '../../core/feedback/messages/advice.js';
import { describeExcuse, describeUnjudged } from '../../core/feedback/messages/faults.js';
import { inTurn, someOf } from '../../core/feedback/messages/joining.js';
import { meaningOf } from '../../core/feedback/messages/meaning.js';
import { correctionFaultOf, describePace, noticeOf } from '../../core/feedback/messages/recording.js';
import type { Say } from '../../core/language/say.js';
import { coded, type Coded } from '../../core/language/types.js';
import type { Phone } from '../../core/phones.js';
import { drillOnMend } from '../../core/practice/targets.js';
import type { Scored } from '../../core/result.js';
import { plainText } from '../../core/take.js';
import { shownPieces } from '../../core/text/phrasing/marks.js';
import { againButton, button, drillButton, hearButton, inLabel, labelled, scoreButton, suggested } from '../conversation/buttons.js';
import { costOfAll, MESSAGE_BUDGET, shown, type Button, type Message, type Paragraph, type Picture } from '../delivery/message.js';
import { quotation, type Mark } from '../delivery/quotation.js';
import type { Reader } from '../delivery/reader.js';
import { line, lines } from '../delivery/wording.js';
import { mouthPicture } from '../practice/replies/hearing.js';
import type { Score } from '../store/tries.js';
import { piecesOf, type Piece } from './mends.js';

export const MOST_EXPLAINED = 4;
const WEAKEST_WORDS = 8;
/** Left for the text, however much else there is to say. */
const ROOM_FOR_TEXT = 300;
/** Discord allows 1,024 UTF-16 units and Slack 1,000. A character may take two. */
const ALT_LENGTH = 500;
const ADDED_SIGN = '(+)';

/** As many paragraphs, from the first, as leave `room` in the message. */
const fitting = (paragraphs: Paragraph[], room = 0): Paragraph[] =>
  paragraphs.filter((_, index) => costOfAll(paragraphs.slice(0, index + 1)) <= MESSAGE_BUDGET - room);

/** A beginner is shown no symbols until they ask for more. */
const isBeginner = ({ settings }: Reader): boolean => settings.level === 'beginner';

function headingOf({ result, earlier }: Score): Coded {
  const score = Math.round(result.score);
  const change = score - Math.round(earlier ?? score);
  const trend = earlier === undefined ? 'none' : change > 0 ? 'up' : change < 0 ? 'down' : 'same';
  return coded('chat.score.heading', { score, trend, change: Math.abs(change) });
}

function mendLine({ plain, tip, ipa }: Mend, withIpa: boolean): Coded {
  const text = inTurn(plain, tip);
  return coded('chat.toMend', { text: withIpa && ipa ? coded('chat.withIpa', { text, ipa }) : text });
}

export const noticesOf = ({ notices }: Scored): Coded[] =>
  notices.map((notice) => coded('chat.warning', { text: noticeOf(notice) }));

function leadLines({ settings }: Reader, result: Scored, withIpa: boolean, troubles?: Phone[]): Coded[] {
  const { well, mend } = leadOf(result, settings, troubles);
  return [coded('chat.well', { text: well }), ...mend ? [mendLine(mend, withIpa)] : [], ...noticesOf(result)];
}

/** Without `inFull`, only the pauses and the prominence that were at fault. */
const deliveredWords = (result: Scored, inFull: boolean): DeliveredWord[] => markedText(result)
  .map((word) => (inFull || word.findings.length > 0 ? word : { ...word, isProminent: false, signs: [] }));

const marksOf = ({ words, added }: Scored, delivered: DeliveredWord[]): Mark[] => words.map((word, place) => ({
  text: word.text,
  style: word.omitted ? 'omitted' : needsWork(word) ? 'weak' : undefined,
  isCapital: delivered[place].isProminent,
  before: place === 0 && added.some(({ after }) => after < 0) ? [ADDED_SIGN] : [],
  after: [
    ...added.some(({ after }) => after === place) ? [ADDED_SIGN] : [], ...delivered[place].signs.map((sign) => SIGNS[sign]),
  ],
}));

function keyTo({ words, added }: Scored, delivered: DeliveredWord[]): Coded | undefined {
  const [first, ...rest] = [
    words.some(needsWork) && coded('chat.key.weak'),
    words.some(({ omitted }) => omitted) && coded('chat.key.omitted'),
    added.length > 0 && coded('chat.key.added', { sign: ADDED_SIGN }),
    delivered.some(({ isProminent }) => isProminent) && coded('mark.capitals'),
    ...keyToSigns(delivered),
  ].filter((one) => one !== false);
  return first && rest.reduce((before, after) => coded('chat.key.series', { before, after }), first);
}

/** For a passage that is too long to show with all its marks. */
function overview({ words }: Scored): Coded[] {
  const weak = weakest(withoutRepeats(words.filter(needsWork)), WEAKEST_WORDS).map(({ text }) => unmarked(text));
  const count = words.filter(({ omitted }) => omitted).length;
  return [weak.length > 0 && coded('chat.score.weakest', { words: weak }), count > 0 && coded('chat.score.omitted', { count })]
    .filter((one) => one !== false);
}

/** The text with its marks and their key, between other lines. It gives way to them if it must. */
function aroundText(say: Say, { text, result }: Score, inFull: boolean, above: Coded[], below: Coded[]): Paragraph[] {
  const [delivered, top] = [deliveredWords(result, inFull), lines(say, above)];
  // A teacher's marks would pass for the learner's own.
  const bare = shownPieces(plainText(text)).map((piece) => piece.text).join('');
  const laidOut = (more: Coded[]): [ReturnType<typeof quotation>, ...Paragraph[]] => {
    const rest = fitting([...top, ...lines(say, [keyTo(result, delivered), ...more])], ROOM_FOR_TEXT);
    return [quotation(say, bare, rest, marksOf(result, delivered)), ...rest.slice(top.length)];
  };
  const whole = laidOut(below);
  return [...top, ...whole[0].whole ? whole : laidOut([...overview(result), ...below])];
}

function pictureOf({ say, settings }: Reader, { result }: Score): Picture {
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
  const lead = isCorrected ? coded(fault ? 'chat.free.stands' : 'chat.free.corrected') : coded('chat.free.heard', { missedText });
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
      ...isFree ? [scoreButton(say, 'correct', id)]
        : [againButton(say('chat.button.tryAgain'), text), ...hasVoice ? [hearButton(say('chat.button.hear'), text)] : []],
      ...hasMend ? [scoreButton(say, 'simpler', id), scoreButton(say, 'why', id)] : [],
      scoreButton(say, 'details', id),
    ],
    picture: inFull ? pictureOf(reader, score) : undefined,
  };
}

/** For a sentence of a round, which goes on in the same message. */
export const briefReply = (reader: Reader, score: Score, troubles?: Phone[]): Message => ({
  paragraphs: lines(reader.say, [headingOf(score), ...leadLines(reader, score.result, false, troubles)]),
  buttons: [scoreButton(reader.say, 'why', score.id)],
});

/** The mouth for the first of `mends` that is about a sound, or the voice's line for one about its delivery. */
function drawingFor(reader: Reader, result: Scored, mends: Mend[]): Picture | undefined {
  const { expected, heard, finding } = mends.find((mend) => mend.expected ?? mend.finding) ?? {};
  if (!finding) return mouthPicture(reader, result.reference, expected, heard);
  const alt = reader.say('picture.tune', { hasModel: false });
  return { name: 'tune.png', svg: renderTune(result, { phrase: finding.phrase }), alt };
}

/** The answer to "Why?". `mayLeave`: no round is under way that a retry or a drill would end. */
export function explanation(reader: Reader, score: Score, mayLeave: boolean): Message {
  const [{ say, settings }, { id, result }, withoutIpa] = [reader, score, isBeginner(reader)];
  const [mends, account] = [mendsOf(result, settings).slice(0, MOST_EXPLAINED), describeAccount({ ...result, withoutIpa })];
  const omitted = result.words.filter((word) => word.omitted).map(({ text }) => unmarked(text));
  const drills = mends.flatMap((mend) => drillOnMend(mend, result.reference) ?? []).slice(0, 1);
  const practice = [
    ...piecesOf(score, MOST_EXPLAINED).map((piece) => retryButton(say, score, piece)),
    ...drills.map((drill) => drillButton(say, drill)),
  ];
  return {
    paragraphs: fitting(lines(say, [
      headingOf(score),
      account && coded('chat.score.account', { title: coded('account.title'), account }),
      omitted.length > 0 && coded('chat.score.notHeard', { words: someOf(omitted) }),
      ...noticesOf(result),
      ...mends.length > 0 ? mends.map((mend) => mendLine(mend, !withoutIpa)) : [coded('advice.nothingToFix')],
    ])),
    buttons: [
      ...mayLeave ? practice : [],
      ...mends.length > 0 ? [scoreButton(say, 'simpler', id)] : [], scoreButton(say, 'details', id),
    ],
    picture: drawingFor(reader, result, mends),
  };
}

/** The first tip again, as one short thing to do. */
export function simplerTip(reader: Reader, score: Score, mayLeave: boolean): Message {
  const [{ say, settings }, { result }] = [reader, score];
  const [mend] = mendsOf(result, { ...settings, easier: true });
  if (!mend) return { paragraphs: [line(say, 'advice.nothingToFix')], buttons: mayLeave ? [button(say, 'easierPhrase')] : [] };
  const retries = piecesOf(score, 1).map((piece) => suggested(retryButton(say, score, piece)));
  const tip = mend.word ? coded('chat.inWord', { word: unmarked(mend.word.text), tip: mend.tip }) : mend.tip;
  return {
    paragraphs: [line(say, 'chat.toMend', { text: tip })],
    buttons: mayLeave ? [...retries, button(say, 'easierPhrase')] : [],
    picture: drawingFor(reader, result, [mend]),
  };
}

/** All that is behind "More": every mark, the parts of the score, IPA and the picture. */
export function details(reader: Reader, score: Score): Message {
  const [{ say, settings }, { result }] = [reader, score];
  const { words, scores: { accent } } = result;
  const parts = [...subScores(result), ...accent === undefined ? [] : [{ name: coded('chat.score.accent'), score: accent }]]
    .map(({ name, score: points }) => coded('chat.score.part', { name, score: Math.round(points) }));
  const excuses = [...new Set(words.flatMap(({ excused }) => excused ?? []))].map((excuse) =>
    describeExcuse(excuse, words.filter(({ excused }) => excused === excuse).map(({ text }) => text)));
  const [meaning, ipa] = [meaningOf(result), mendsOf(result, settings).flatMap((mend) => mend.ipa ?? [])];
  const below = [
    meaning && coded('text.sentence', { text: meaning }), coded('chat.score.parts', { parts }),
    ipa.length > 0 ? coded('chat.score.sounds', { sounds: someOf(ipa) }) : undefined, ...excuses, describeUnjudged(words),
    coded('picture.key'),
  ].filter((one) => one !== undefined);
  return { paragraphs: aroundText(say, score, true, [headingOf(score)], below), picture: pictureOf(reader, score) };
}
