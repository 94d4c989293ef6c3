import type { Scored, WordResult } from '../../core/result.js';
import { bandOf, needsWork, weakest, withoutRepeats } from '../../core/feedback/findings.js';
import { accountRows, lossTips, minus, subScores } from '../../core/feedback/messages/account.js';
import { deliveryFault } from '../../core/feedback/messages/delivery.js';
import { describeSound, practiceWords } from '../../core/feedback/messages/faults.js';
import { noticeOf } from '../../core/feedback/messages/recording.js';
import { tipFor } from '../../core/feedback/messages/tips.js';
import { tuneByWord } from '../../core/feedback/tune.js';
import { english } from '../../core/language/languages.js';
import type { Coded } from '../../core/language/types.js';
import { LOUDSPEAKER, MICROPHONE } from './icons.js';
import { type Child, element, moved, svgDocument, text } from './svg.js';
import { BAND_COLOURS, fitText, INK, MUTED, NEUTRAL_TINT, PITCH, RULE, textWidth, wrapText } from './theme.js';
import { addedMark, type Card, cardsFor, drawCard, isGuess, ROW, stressMark, verdictMark } from './word-card.js';
import { fillRows } from './wrap.js';

const WIDTH = 500;
/** Narrow enough that a phone's chat shows the text at nearly its own size. */
const BRIEF_WIDTH = 400;
const MARGIN = 18;
const LABEL_WIDTH = 58;
const ICON_WIDTH = 26;
const CARD_GAP = 6;
const ROW_PITCH = ROW.bottom + 14;
const SECTION_GAP = 16;
/** A longer passage shows its weakest words. */
const MAX_ROWS = 24;
const ROWS_WHEN_CUT = 11;
/** Not much taller than wide, since a chat app shrinks a tall picture. */
const BRIEF_ROWS = 2;

/** Drawn from its own top left corner. */
interface Section {
  height: number;
  content: Child;
}

const BOLD = { 'font-weight': 'bold' };
const SMALL = { 'font-size': 12, fill: MUTED };

const heading = (title: string): Child => text(0, 14, title, { 'font-size': 17, fill: INK, ...BOLD });

export interface PictureOptions {
  /**
   * For a chat: of a longer text only the words that most need work. It has no prose, so it serves every language:
   * `picture.key` explains it.
   */
  brief?: boolean;
}

/** The score, each word with its pitch and its expected and heard sounds, and what to practise. */
export function renderSvg(result: Scored, { brief = false }: PictureOptions = {}): string {
  const words = result.words.filter(({ optional }) => !optional);
  const width = brief ? BRIEF_WIDTH : WIDTH;
  const room = width - 2 * MARGIN;
  const rows = chooseRows(words, brief, room - (brief ? ICON_WIDTH : LABEL_WIDTH));
  const shown = [...new Set(rows.flat().map((card) => card.word))];
  const sections = (brief ? [scoreBar(result.score, room), wordRows(rows, result, brief)] : [
    header(result, room),
    account(result, room),
    ...result.notices.map((notice) => warning(english(noticeOf(notice)), room)),
    ...(shown.length < words.length ? [note(excerptNote(words, shown), room)] : []),
    wordRows(rows, result, brief),
    legend(shown, rows.flat().some((card) => addedBeside(card, result).length > 0), room),
    ...adviceOf(result).map((advice, index) => adviceCard(advice, index, room)),
    note(`Accentor · ${result.model}`, room),
  ]).filter(({ height }) => height > 0);

  let top = MARGIN;
  const placed = sections.map(({ height, content }) => {
    const section = moved(MARGIN, top, content);
    top += height + SECTION_GAP;
    return section;
  });
  const title = element('title', {}, `Pronunciation score ${Math.round(result.score)} of 100`);
  return svgDocument(width, top, title, placed);
}

function chooseRows(words: WordResult[], brief: boolean, room: number): Card[][] {
  const layOut = (some: WordResult[]): Card[][] =>
    fillRows(some.flatMap((word) => cardsFor(word, room, brief)), (card) => card.width, CARD_GAP, room);
  let rows = layOut(words);
  if (rows.length <= (brief ? BRIEF_ROWS : MAX_ROWS)) return rows;
  const most = brief ? BRIEF_ROWS : ROWS_WHEN_CUT;
  const worthShowing = withoutRepeats(words.filter((word) => (brief ? needsWork(word) : !word.omitted)));
  for (let count = most * 6; rows.length > most; count--) rows = layOut(weakest(worthShowing, count));
  return rows;
}

function excerptNote(words: WordResult[], shown: WordResult[]): string {
  const omitted = words.filter((word) => word.omitted).length;
  const excerpt = shown.length > 0 ? `The weakest ${shown.length} of ${words.length} words, in reading order.`
    : words.some(needsWork) ? '' : 'No word that was read needs work.';
  return omitted > 0 ? `${excerpt} Not read: ${omitted}.` : excerpt;
}

function note(content: string, width: number): Section {
  return { height: 12, content: text(0, 10, fitText(content, 12, width), SMALL) };
}

function warning(message: string, width: number): Section {
  const lines = wrapText(message, 13, width - 24);
  const height = 14 + lines.length * 18;
  const content = [
    element('rect', { width, height, rx: 8, fill: BAND_COLOURS.fair.tint }),
    lines.map((line, row) => text(12, 20 + row * 18, line, { 'font-size': 13, fill: INK })),
  ];
  return { height, content };
}

function scoreBar(score: number, width: number): Section {
  const bar = { x: 112, y: 10, height: 12, rx: 6 };
  const content = [
    text(0, 26, [Math.round(score), element('tspan', SMALL, ' / 100')], { 'font-size': 28, fill: INK, ...BOLD }),
    element('rect', { ...bar, width: width - bar.x, fill: RULE }),
    element('rect', { ...bar, width: ((width - bar.x) * score) / 100, fill: BAND_COLOURS[bandOf(score)].bright }),
  ];
  return { height: 28, content };
}

function header(result: Scored, width: number): Section {
  const radius = 46;
  const circumference = 2 * Math.PI * radius;
  const ring = { cx: 52, cy: 52, r: radius, fill: 'none', 'stroke-width': 10 };
  const arc = `${((result.score / 100) * circumference).toFixed(1)} ${Math.ceil(circumference)}`;
  const [barLeft, barWidth] = [276, width - 314];
  const bars = subScores(result).map(({ name, score }, index) => {
    const y = 18 + index * 26;
    const bar = { x: barLeft, y: y - 9, height: 8, rx: 4 };
    return [
      text(122, y, english(name), { 'font-size': 14, fill: INK }),
      element('rect', { ...bar, width: barWidth, fill: RULE }),
      element('rect', { ...bar, width: (barWidth * score) / 100, fill: BAND_COLOURS[bandOf(score)].bright }),
      text(width, y, Math.round(score), { 'font-size': 14, 'text-anchor': 'end', fill: INK, ...BOLD }),
    ];
  });
  const colour = BAND_COLOURS[bandOf(result.score)].bright;
  const content = [
    element('circle', { ...ring, stroke: RULE }),
    element('circle', { ...ring, stroke: colour, 'stroke-dasharray': arc, transform: 'rotate(-90 52 52)' }),
    text(52, 59, Math.round(result.score), { 'font-size': 32, 'text-anchor': 'middle', fill: INK, ...BOLD }),
    text(52, 76, 'of 100', { ...SMALL, 'font-size': 11, 'text-anchor': 'middle' }),
    bars,
  ];
  return { height: 104, content };
}

function account(result: Scored, width: number): Section {
  const rows = accountRows(result);
  const content = rows.map(({ name, points }, index) => [
    text(36, 38 + index * 20, minus(points), { 'font-size': 14, 'text-anchor': 'end', fill: INK, ...BOLD }),
    text(46, 38 + index * 20, fitText(english(name), 14, width - 46), { 'font-size': 14, fill: INK }),
  ]);
  return { height: rows.length && 22 + rows.length * 20, content: [heading(english('account.title')), content] };
}

/** Where, from the card's left edge, speech was added. */
function addedBeside({ word, phones, width }: Card, { words, added }: Scored): number[] {
  const drawnUpTo = (after: number): WordResult | undefined =>
    words.findLast(({ optional }, index) => !optional && index <= after);
  const isFirst = word === words.find(({ optional }) => !optional) && phones[0] === word.phones[0];
  return added.flatMap(({ after }) => {
    const before = drawnUpTo(after);
    if (!before) return isFirst ? [-CARD_GAP / 2] : [];
    return before === word && phones.at(-1) === word.phones.at(-1) ? [width + CARD_GAP / 2] : [];
  });
}

const LABEL = { ...SMALL, 'font-size': 11 };
const ROW_LABELS = [
  text(0, ROW.pitch / 2 + 4, 'pitch', { ...LABEL, fill: PITCH }),
  text(0, ROW.expected - 1, 'expected', LABEL),
  text(0, ROW.heard - 1, 'heard', LABEL),
];
const ROW_ICONS = [moved(0, ROW.expected - 14, LOUDSPEAKER), moved(0, ROW.heard - 14, MICROPHONE)];

function wordRows(rows: Card[][], result: Scored, brief: boolean): Section {
  const tunes = tuneByWord(result.pitch, rows.flat());
  const content = rows.map((cards, index) => {
    let left = brief ? ICON_WIDTH : LABEL_WIDTH;
    const marks: Child[] = [];
    const drawn = cards.map((card) => {
      const placed = moved(left, 0, drawCard(card, tunes.shift()!));
      marks.push(addedBeside(card, result).map((x) => addedMark(left + x, ROW.top)));
      left += card.width + CARD_GAP;
      return placed;
    });
    return moved(0, index * ROW_PITCH, [brief ? ROW_ICONS : ROW_LABELS, drawn, marks]);
  });
  return { height: Math.max(0, (rows.length - 1) * ROW_PITCH + ROW.bottom), content };
}

/** Explains only the marks that appear. */
function legend(words: WordResult[], hasAdded: boolean, width: number): Section {
  const verdicts = new Set(words.filter(({ omitted, excused }) => !omitted && !excused)
    .flatMap(({ phones }) => phones.map(({ verdict }) => verdict)));
  const entries: [shown: boolean, mark: Child, label: string][] = [
    [verdicts.has('wrong'), verdictMark('wrong', 10, 17), 'wrong'],
    [verdicts.has('accented'), verdictMark('accented', 10, 5), 'accented'],
    [verdicts.has('missing'), verdictMark('missing', 10, 17), 'missing'],
    [verdicts.has('extra'), verdictMark('extra', 10, 35), 'extra'],
    [verdicts.has('unjudged'), text(6, 17, '?', { fill: MUTED }), 'not judged'],
    [hasAdded, addedMark(10, 12), english('mark.added')],
    [words.some((word) => word.stress), stressMark(10, 29, 'good'), 'stress'],
    [words.some((word) => word.stress?.verdict === 'wrong'), stressMark(10, 29, 'wrong'), 'misplaced stress'],
    [words.some(isGuess), text(6, 19, '*', { fill: INK, ...BOLD }), 'not in the dictionary: a guess'],
  ];
  const widthOf = ([, , label]: (typeof entries)[number]): number => 25 + textWidth(label, 12);
  const rows = fillRows(entries.filter(([shown]) => shown), widthOf, 10, width);
  const content = rows.map((row, index) => {
    let left = 0;
    return row.map((entry) => {
      const placed = moved(left, index * 26, [entry[1], text(25, 16, entry[2], SMALL)]);
      left += widthOf(entry) + 10;
      return placed;
    });
  });
  return { height: rows.length * 26, content };
}

interface Advice {
  name: Coded;
  detail?: Coded;
  tip: Coded;
}

const adviceOf = (result: Scored): Advice[] => [
  ...result.practice.map((sound) =>
    ({ name: describeSound(sound), detail: practiceWords(sound), tip: tipFor(sound.expected, sound.heard, result) })),
  ...result.delivery.map((finding) => deliveryFault(finding, result.words))
    .map(({ plain, tip }) => ({ name: plain, tip })),
  ...lossTips(result),
];

function adviceCard({ name, detail, tip: advice }: Advice, index: number, width: number): Section {
  const top = index === 0 ? 26 : -8;
  const [left, room] = [44, width - 56];
  const tip = wrapText(english(advice), 14, room);
  const tipTop = detail ? 64 : 48;
  const height = tipTop - 8 + tip.length * 20;
  const card = [
    element('rect', { width, height, rx: 8, fill: NEUTRAL_TINT }),
    element('circle', { cx: 22, cy: 21, r: 11, fill: INK }),
    text(22, 25.5, index + 1, { 'font-size': 13, 'text-anchor': 'middle', fill: '#fff', ...BOLD }),
    text(left, 26, fitText(english(name), 15, room, true), { 'font-size': 15, fill: INK, ...BOLD }),
    detail && text(left, 44, fitText(english(detail), 12, room), SMALL),
    tip.map((line, row) => text(left, tipTop + row * 20, line, { 'font-size': 14, fill: INK })),
  ];
  return { height: top + height, content: [index === 0 && heading('What to practise'), moved(0, top, card)] };
}
