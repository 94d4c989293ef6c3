// The text of a reading, marked with what needs work and with its pauses and prominence.
import { needsWork, weakest, withoutRepeats } from '../../../core/feedback/findings.js';
import { unmarked } from '../../../core/feedback/letters.js';
import { keyToSigns, markedText, SIGNS, type DeliveredWord } from '../../../core/feedback/marked-text.js';
import type { Say } from '../../../core/language/say.js';
import { coded, type Coded } from '../../../core/language/types.js';
import type { Scored } from '../../../core/result.js';
import { plainText } from '../../../core/take.js';
import { shownPieces } from '../../../core/text/phrasing/marks.js';
import { costOfAll, MESSAGE_BUDGET, type Paragraph } from '../../delivery/message.js';
import { quotation, type Mark } from '../../delivery/quotation.js';
import { lines } from '../../delivery/wording.js';
import type { Score } from '../../store/tries.js';

const WEAKEST_WORDS = 8;
/** Left for the text, however much else there is to say. */
const ROOM_FOR_TEXT = 300;
const ADDED_SIGN = '(+)';

/** As many paragraphs, from the first, as leave `room` in the message. */
export const fitting = (paragraphs: Paragraph[], room = 0): Paragraph[] =>
  paragraphs.filter((_, index) => costOfAll(paragraphs.slice(0, index + 1)) <= MESSAGE_BUDGET - room);

/** Without `inFull`, only the pauses and the prominence that were at fault. */
const deliveredWords = (result: Scored, inFull: boolean): DeliveredWord[] => markedText(result)
  .map((word) => (inFull || word.findings.length > 0 ? word : { ...word, isProminent: false, signs: [] }));

const marksOf = ({ words, added }: Scored, delivered: DeliveredWord[]): Mark[] => words.map((word, place) => ({
  text: word.text,
  style: word.omitted ? 'omitted' : needsWork(word) ? 'weak' : undefined,
  isCapital: delivered[place].isProminent,
  before: place === 0 && added.some(({ after }) => after < 0) ? [ADDED_SIGN] : [],
  after: [
    ...added.some(({ after }) => after === place) ? [ADDED_SIGN] : [],
    ...delivered[place].signs.map((sign) => SIGNS[sign]),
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
  return [
    weak.length > 0 && coded('chat.score.weakest', { words: weak }),
    count > 0 && coded('chat.score.omitted', { count }),
  ].filter((one) => one !== false);
}

/** The text with its marks and their key, between other lines. It gives way to them if it must. */
export function aroundText(say: Say, { text, result }: Score, inFull: boolean, above: Coded[], below: Coded[]):
Paragraph[] {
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
