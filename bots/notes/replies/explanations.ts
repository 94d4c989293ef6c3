// What is said of a score when it is asked for: its account, a simpler tip, or all its details.
import { renderTune } from '../../../adapters/render/tune.js';
import { unmarked } from '../../../core/feedback/letters.js';
import { describeAccount, subScores } from '../../../core/feedback/messages/account.js';
import { mendsOf, type Mend } from '../../../core/feedback/messages/advice.js';
import { describeExcuse, describeUnjudged } from '../../../core/feedback/messages/faults.js';
import { someOf } from '../../../core/feedback/messages/joining.js';
import { meaningOf } from '../../../core/feedback/messages/meaning.js';
import { coded } from '../../../core/language/types.js';
import { drillOnMend } from '../../../core/practice/targets.js';
import { pointTarget } from '../../../core/practice/words.js';
import { button, drillButton, scoreButton, suggested } from '../../conversation/buttons.js';
import type { Message, Picture } from '../../delivery/message.js';
import type { Reader } from '../../delivery/reader.js';
import { line, lines } from '../../delivery/wording.js';
import { mouthPicture } from '../../practice/replies/hearing.js';
import type { Score } from '../../store/tries.js';
import { MOST_EXPLAINED, piecesOf } from '../mends.js';
import { aroundText, fitting } from './marked-reading.js';
import { headingOf, isBeginner, mendLine, noticesOf, pictureOf, retryButton } from './score.js';

/** The mouth for the first of `mends` that is about a sound, or the voice's line for one about its delivery. */
function drawingFor(reader: Reader, { text, result }: Score, mends: Mend[]): Picture | undefined {
  const { expected, heard, finding } = mends.find((mend) => mend.expected ?? mend.finding) ?? {};
  if (!finding) return mouthPicture(reader, result.reference, expected, heard);
  const [{ say, hasVoice }, { phrase }] = [reader, finding];
  const [alone, alt] = [false, true].map((hasModel) => say('picture.tune', { hasModel }));
  const speech = { text: pointTarget(text, result, finding).text, reference: result.reference };
  const beside = hasVoice ? { speech, own: result, phrase, alt } : undefined;
  return { name: 'tune.png', svg: renderTune(result, { phrase }), alt: alone, beside };
}

/** The answer to "Why?". `mayLeave`: no round is under way that a retry or a drill would end. */
export function explanation(reader: Reader, score: Score, mayLeave: boolean): Message {
  const [{ say, settings }, { id, result }, withoutIpa] = [reader, score, isBeginner(reader)];
  const mends = mendsOf(result, settings).slice(0, MOST_EXPLAINED);
  const account = describeAccount({ ...result, withoutIpa });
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
    picture: drawingFor(reader, score, mends),
  };
}

/** The first tip again, as one short thing to do. */
export function simplerTip(reader: Reader, score: Score, mayLeave: boolean): Message {
  const [{ say, settings }, { result }] = [reader, score];
  const [mend] = mendsOf(result, { ...settings, easier: true });
  const easier = mayLeave ? [button(say, 'easierPhrase')] : [];
  if (!mend) return { paragraphs: [line(say, 'advice.nothingToFix')], buttons: easier };
  const retries = piecesOf(score, 1).map((piece) => suggested(retryButton(say, score, piece)));
  const tip = mend.word ? coded('chat.inWord', { word: unmarked(mend.word.text), tip: mend.tip }) : mend.tip;
  return {
    paragraphs: [line(say, 'chat.toMend', { text: tip })],
    buttons: mayLeave ? [...retries, ...easier] : [],
    picture: drawingFor(reader, score, [mend]),
  };
}

/** All that is behind "More": every mark, the parts of the score, IPA and the picture. */
export function details(reader: Reader, score: Score): Message {
  const [{ say, settings }, { result }] = [reader, score];
  const { words, scores: { accent } } = result;
  const ofAccent = accent === undefined ? [] : [{ name: coded('chat.score.accent'), score: accent }];
  const parts = [...subScores(result), ...ofAccent]
    .map(({ name, score: points }) => coded('chat.score.part', { name, score: Math.round(points) }));
  const excuses = [...new Set(words.flatMap(({ excused }) => excused ?? []))].map((excuse) =>
    describeExcuse(excuse, words.filter(({ excused }) => excused === excuse).map(({ text }) => text)));
  const [meaning, ipa] = [meaningOf(result), mendsOf(result, settings).flatMap((mend) => mend.ipa ?? [])];
  const below = [
    meaning && coded('text.sentence', { text: meaning }), coded('chat.score.parts', { parts }),
    ipa.length > 0 ? coded('chat.score.sounds', { sounds: someOf(ipa) }) : undefined,
    ...excuses, describeUnjudged(words), coded('picture.key'),
  ].filter((one) => one !== undefined);
  return { paragraphs: aroundText(say, score, true, [headingOf(score)], below), picture: pictureOf(reader, score) };
}
