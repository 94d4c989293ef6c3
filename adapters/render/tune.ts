// A voice's tune over its words. The picture has no prose, so it serves every language: `picture.tune` explains it.
import { inCapitals, markedText, SIGNS, type DeliveredWord } from '../../core/feedback/marked-text.js';
import { TUNE_SPAN, tuneByWord, type TunePoint } from '../../core/feedback/tune.js';
import type { Scored } from '../../core/result.js';
import { LOUDSPEAKER, MICROPHONE } from './icons.js';
import { type Attributes, type Child, element, moved, polyline, svgDocument, text } from './svg.js';
import { BAND_COLOURS, fitText, INK, MUTED, PITCH, RULE, textWidth } from './theme.js';
import { fillRows } from './wrap.js';

const WIDTH = 400;
const MARGIN = 14;
const AXIS_WIDTH = 26;
const ROOM = WIDTH - 2 * MARGIN - AXIS_WIDTH;
const TUNE_HEIGHT = 80;
const ROW_HEIGHT = TUNE_HEIGHT + 40;
const MOST_ROWS = 4;
const WORD_SIZE = 16;
const LEAST_WORD_WIDTH = 34;
const GAP = 6;
const GRID_SEMITONES = [6, 0, -6];

const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
const OWN = { ...ROUND, stroke: PITCH, 'stroke-width': 2.5 };
const MODEL = { ...ROUND, stroke: '#b8c0cc', 'stroke-width': 6 };

const depthOf = (semitones: number, height: number): number => (0.5 - semitones / (2 * TUNE_SPAN)) * height;

/** One word's strokes, in a box whose top left corner is the origin. */
export const drawTune = (strokes: TunePoint[][], width: number, height: number, style: Attributes = OWN): Child =>
  strokes.filter(({ length }) => length > 1)
    .map((points) => polyline(points.map(({ at, semitones }) => [at * width, depthOf(semitones, height)]), style));

export interface TuneOptions {
  /** The model voice's reading of the same text. */
  model?: Pick<Scored, 'words' | 'pitch'>;
  /** The first and last word to show, such as a finding's `phrase`. By default, as many as fit from the first. */
  phrase?: [number, number];
}

interface Slot {
  word: DeliveredWord;
  label: string;
  /** Of the word alone, and with the signs after it. */
  width: number;
  fullWidth: number;
  own: TunePoint[][];
  model: TunePoint[][];
}

const signsOf = ({ signs }: DeliveredWord): string => signs.map((sign) => SIGNS[sign]).join(' ');

function slotsOf(result: Scored, { model, phrase: [first, last] = [0, Infinity] }: TuneOptions): Slot[] {
  const [own, models] = [result, model].map((voice) => voice && tuneByWord(voice.pitch, voice.words));
  return markedText(result).flatMap((word, index) => {
    if (index < first || index > last || result.words[index].optional) return [];
    const label = fitText(inCapitals(word), WORD_SIZE, ROOM / 2, true);
    const width = Math.max(LEAST_WORD_WIDTH, textWidth(label, WORD_SIZE, true));
    const fullWidth = width + textWidth(signsOf(word), WORD_SIZE);
    return { word, label, width, fullWidth, own: own![index], model: models?.[index] ?? [] };
  });
}

function drawSlot({ word, label, width, own, model }: Slot): Child {
  const { strong, tint } = BAND_COLOURS.poor;
  const [isFaulted, weight] = [word.findings.length > 0, word.isProminent ? 'bold' : undefined];
  const [baseline, style] = [TUNE_HEIGHT + 22, { 'font-size': WORD_SIZE, fill: isFaulted ? strong : INK }];
  return [
    isFaulted && element('rect', { y: TUNE_HEIGHT + 4, width, height: 25, rx: 5, fill: tint }),
    drawTune(model, width, TUNE_HEIGHT, MODEL),
    drawTune(own, width, TUNE_HEIGHT),
    text(width / 2, baseline, label, { ...style, 'text-anchor': 'middle', 'font-weight': weight }),
    word.signs.length > 0 && text(width + 3, baseline, signsOf(word), style),
  ];
}

function drawRow(slots: Slot[]): Child {
  const grid = GRID_SEMITONES.map((semitones) => {
    const y = depthOf(semitones, TUNE_HEIGHT);
    const label = semitones > 0 ? `+${semitones}` : String(semitones).replace('-', '−');
    return [
      element('path', { d: `M${AXIS_WIDTH} ${y}h${ROOM}`, stroke: RULE }),
      text(AXIS_WIDTH - 5, y + 4, label, { 'font-size': 11, 'text-anchor': 'end', fill: MUTED }),
    ];
  });
  let left = AXIS_WIDTH;
  return [grid, slots.map((slot) => {
    const placed = moved(left, 0, drawSlot(slot));
    left += slot.fullWidth + GAP;
    return placed;
  })];
}

const keyOf = (icon: Child, style: Attributes): Child => [icon, polyline([[22, 8], [50, 8]], style)];

/** The learner's pitch in semitones over the words, with their pauses and prominence, and the model's behind it. */
export function renderTune(result: Scored, options: TuneOptions = {}): string {
  const rows = fillRows(slotsOf(result, options), ({ fullWidth }) => fullWidth, GAP, ROOM).slice(0, MOST_ROWS);
  const top = MARGIN + 24;
  return svgDocument(WIDTH, top + rows.length * ROW_HEIGHT, [
    moved(MARGIN + AXIS_WIDTH, MARGIN, keyOf(MICROPHONE, OWN)),
    options.model && moved(MARGIN + AXIS_WIDTH + 76, MARGIN, keyOf(LOUDSPEAKER, MODEL)),
    rows.map((slots, row) => moved(MARGIN, top + row * ROW_HEIGHT, drawRow(slots))),
  ]);
}
