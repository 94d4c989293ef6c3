import type { PhoneResult, Verdict, WordResult } from '../../core/result.js';
import { bandOf, heardSymbol, needsWork, vowelOf } from '../../core/feedback/findings.js';
import type { TunePoint } from '../../core/feedback/tune.js';
import { type Child, element, type Markup, moved, text } from './svg.js';
import { BAND_COLOURS, fitText, INK, MUTED, NEUTRAL_TINT, RULE, textWidth } from './theme.js';
import { drawTune } from './tune.js';
import { fillRows } from './wrap.js';

/** Baselines and edges, from the top of a row. */
export const ROW = { pitch: 38, top: 41, word: 63, expected: 96, heard: 128, bottom: 141 };

const PADDING = 8;
const WORD_SIZE = 16;
const SCORE_SIZE = 12;
const SOUND_SIZE = 17;
const MIN_SOUND_WIDTH = 22;
/** A word with more sounds than fit in this many rows is cut short. */
const MAX_CARDS_A_WORD = 4;

const { fair, poor } = BAND_COLOURS;
const HEARD_COLOURS: Partial<Record<Verdict, string>> = { good: INK, unjudged: MUTED, accented: fair.strong };
const CENTRED = { 'text-anchor': 'middle' };

/** A word, or one row's worth of a very long one. */
export interface Card {
  word: WordResult;
  title: string;
  phones: PhoneResult[];
  start: number;
  end: number;
  width: number;
  /** Stands where the heard sounds would, on a word that has no score of its own. */
  reason: string;
}

const soundWidth = ({ expectedIpa, heardIpa }: PhoneResult): number =>
  Math.max(MIN_SOUND_WIDTH, ...[expectedIpa, heardIpa].map((ipa) => textWidth(ipa ?? '', SOUND_SIZE) + 7));

const soundsWidth = (phones: PhoneResult[]): number => phones.reduce((sum, phone) => sum + soundWidth(phone), 0);
export const isGuess = ({ guessed, phones }: WordResult): boolean => guessed && phones.length > 0;
const isUnscored = ({ omitted, excused }: WordResult): boolean => omitted || excused !== undefined;
const scoreLabel = (word: WordResult): string => (isUnscored(word) ? '' : String(Math.round(word.score)));

const REASONS = { worded: { omitted: 'not read', excused: 'not graded' }, brief: { omitted: '—', excused: '?' } };

export function cardsFor(word: WordResult, maxWidth: number, brief: boolean): Card[] {
  const reason = isUnscored(word) ? REASONS[brief ? 'brief' : 'worded'][word.omitted ? 'omitted' : 'excused'] : '';
  const room = maxWidth - 2 * PADDING;
  const parts = word.phones.length > 0 ? fillRows(word.phones, soundWidth, 0, room) : [[]];
  const scoreWidth = textWidth(` ${scoreLabel(word)} `, SCORE_SIZE, true);
  const reasonWidth = textWidth(reason, SCORE_SIZE);
  return parts.slice(0, MAX_CARDS_A_WORD).map((phones, index) => {
    const part = parts.length > 1 ? ` (${index + 1}/${parts.length})` : '';
    const suffix = `${isGuess(word) ? '*' : ''}${part}`;
    const titleRoom = room - scoreWidth - textWidth(suffix, WORD_SIZE, true);
    const title = fitText(word.text, WORD_SIZE, titleRoom, true) + suffix;
    const content = [textWidth(title, WORD_SIZE, true) + scoreWidth, soundsWidth(phones), reasonWidth];
    const [start, end] = part ? [phones[0].start, phones.at(-1)!.end] : [word.start, word.end];
    return { word, title, phones, start, end, reason, width: Math.ceil(Math.max(...content)) + 2 * PADDING };
  });
}

/** Drawn with the row's top left corner at the origin. */
export function drawCard(card: Card, tune: TunePoint[][]): Child {
  const { word, title, width, reason } = card;
  const band = BAND_COLOURS[bandOf(word.score)];
  // A word with a flagged sound is never shown in green, whatever its score.
  const { strong, bright, tint } = needsWork(word) && band === BAND_COLOURS.good ? fair : band;
  const outline = reason
    ? { fill: NEUTRAL_TINT, stroke: MUTED, 'stroke-dasharray': '4 3' }
    : { fill: tint, stroke: needsWork(word) ? bright : RULE };
  return [
    moved(PADDING / 2, 0, drawTune(tune, width - PADDING, ROW.pitch)),
    element('rect', { y: ROW.top, width, height: ROW.bottom - ROW.top, rx: 8, ...outline }),
    text(PADDING, ROW.word, title, { 'font-size': WORD_SIZE, 'font-weight': 'bold', fill: reason ? MUTED : INK }),
    !reason && text(width - PADDING, ROW.word, scoreLabel(word), {
      'font-size': SCORE_SIZE, 'font-weight': 'bold', 'text-anchor': 'end', fill: strong,
    }),
    drawSounds(card),
    reason !== '' && text(width / 2, ROW.heard - 1, reason, { 'font-size': SCORE_SIZE, fill: MUTED, ...CENTRED }),
  ];
}

function drawSounds({ word, phones, width }: Card): Child {
  const stressed = vowelOf(word, word.stress?.expected);
  const heardStressed = word.stress?.verdict === 'unsure' ? undefined : vowelOf(word, word.stress?.heard);
  let left = (width - soundsWidth(phones)) / 2;
  return phones.map((phone) => {
    const cell = soundWidth(phone);
    const x = left + cell / 2;
    left += cell;
    const style = { 'font-size': SOUND_SIZE, ...CENTRED };
    const heard = heardSymbol(phone);
    return [
      phone.expectedIpa && text(x, ROW.expected, phone.expectedIpa, { ...style, fill: word.omitted ? MUTED : INK }),
      phone === stressed && stressMark(x, ROW.expected, 'good'),
      !isUnscored(word) && [
        verdictMark(phone.verdict, x, ROW.heard, cell),
        heard && text(x, ROW.heard, heard, { ...style, fill: HEARD_COLOURS[phone.verdict] ?? poor.strong }),
        phone === heardStressed && stressMark(x, ROW.heard, word.stress?.verdict === 'wrong' ? 'wrong' : 'good'),
      ],
    ];
  });
}

/** A dot over the stressed vowel, or a triangle where the stress fell on the wrong one. */
export const stressMark = (x: number, baseline: number, verdict: 'good' | 'wrong'): Markup =>
  verdict === 'good'
    ? element('circle', { cx: x, cy: baseline - 17, r: 2.3, fill: INK })
    : element('path', { d: `M${Math.round(x) - 5} ${baseline - 21}h10l-5 8z`, fill: poor.strong });

/** Each verdict has a shape of its own, so the picture reads without colour. `x` is the centre of the sound. */
export function verdictMark(verdict: Verdict, x: number, baseline: number, width = MIN_SOUND_WIDTH): Child {
  const line = { fill: 'none', stroke: poor.strong, 'stroke-width': 1.5, 'stroke-linecap': 'round' };
  const centre = Math.round(x);
  switch (verdict) {
    case 'good':
    case 'unjudged':
      return null;
    case 'accented':
      return element('path', { d: `M${centre - 8} ${baseline + 7}q2-4 4 0t4 0t4 0t4 0`, ...line, stroke: fair.strong });
    case 'wrong':
      return element('rect', {
        x: x - width / 2 + 1.5, y: baseline - 17, width: width - 3, height: 24, rx: 3, ...line, fill: '#fff',
      });
    case 'missing':
      return element('circle', { cx: x, cy: baseline - 5, r: 7.5, ...line, 'stroke-dasharray': '1.7 3' });
    case 'extra':
      return element('path', { d: `M${centre - 5} ${baseline - 23}h10m-5 -5v10`, ...line, 'stroke-width': 2 });
  }
}

/** Stands between two cards, or before the first, where there was speech that is not in the text. */
export const addedMark = (x: number, y: number): Child => [
  element('circle', { cx: x, cy: y, r: 7.5, fill: fair.strong }),
  element('path', { d: `M${x - 4} ${y}h8m-4 -4v8`, fill: 'none', stroke: '#fff', 'stroke-width': 2 }),
];
