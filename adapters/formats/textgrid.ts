// A result as a Praat TextGrid, in its long text format.
import { isFlagged, type PhoneResult, type Scored } from '../../core/result.js';
import { heardSymbol } from '../../core/feedback/findings.js';
import { describeSound } from '../../core/feedback/messages/faults.js';
import { english } from '../../core/language/languages.js';

interface Span {
  start: number;
  end: number;
  text: string;
}

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Praat wants intervals that have a length, and that cover the recording with no gap or overlap. */
function tiled(spans: Span[], duration: number): Span[] {
  const tiles: Span[] = [];
  const reach = (time: number, text: string): void => {
    const [start, end] = [tiles.at(-1)?.end ?? 0, Math.min(time, duration)];
    if (end > start) tiles.push({ start, end, text });
  };
  for (const { start, end, text } of spans.filter((span) => span.end > span.start)) {
    reach(start, '');
    reach(end, text);
  }
  reach(duration, '');
  return tiles;
}

function intervals(spans: Span[], duration: number): string[] {
  const tiles = tiled(spans, duration);
  return [`intervals: size = ${tiles.length}`, ...tiles.flatMap(({ start, end, text }, i) =>
    [`intervals [${i + 1}]:`, `    xmin = ${start}`, `    xmax = ${end}`, `    text = ${quoted(text)}`])];
}

/** Praat keeps only one point at any time, so notes that fall together are joined. */
function points(notes: Span[], duration: number): string[] {
  const byTime = new Map<number, string[]>();
  for (const { start, end, text } of notes) {
    const time = Math.min(duration, Number(((start + end) / 2).toFixed(4)));
    byTime.set(time, [...byTime.get(time) ?? [], text]);
  }
  return [`points: size = ${byTime.size}`, ...[...byTime].sort(([a], [b]) => a - b).flatMap(([time, texts], i) =>
    [`points [${i + 1}]:`, `    number = ${time}`, `    mark = ${quoted(texts.join('; '))}`])];
}

export function renderTextGrid({ words, added, duration }: Scored): string {
  const phones = words.flatMap((word) => (word.omitted ? [] : word.phones));
  const labelled = (label: (phone: PhoneResult) => string | null): Span[] =>
    phones.map((phone) => ({ ...phone, text: label(phone) ?? '' }));
  // Extra sounds and unread words have no length, so only a point can show them.
  const notes = [
    ...labelled((phone) => (isFlagged(phone) ? english(describeSound(phone)) : null)).filter(({ text }) => text),
    ...words.filter(({ omitted }) => omitted).map((word) => ({ ...word, text: `${word.text} was not heard` })),
    ...words.filter(({ stress }) => stress?.verdict === 'wrong').map((word) => ({ ...word, text: 'stress misplaced' })),
    ...added.map((speech) => ({ ...speech, text: english('mark.added') })),
  ];
  const tiers: [kind: string, name: string, lines: string[]][] = [
    ['IntervalTier', 'words', intervals(words, duration)],
    ['IntervalTier', 'expected', intervals(labelled(({ expectedIpa }) => expectedIpa), duration)],
    ['IntervalTier', 'heard', intervals(labelled(heardSymbol), duration)],
    ['IntervalTier', 'verdict', intervals(labelled(({ verdict }) => verdict), duration)],
    ['TextTier', 'flags', points(notes, duration)],
  ];
  const extent = ['xmin = 0', `xmax = ${duration}`];
  return [
    'File type = "ooTextFile"', 'Object class = "TextGrid"', '', ...extent, 'tiers? <exists>', `size = ${tiers.length}`,
    'item []:',
    ...tiers.flatMap(([kind, name, lines], i) => [
      `    item [${i + 1}]:`,
      ...[`class = "${kind}"`, `name = "${name}"`, ...extent, ...lines].map((line) => `        ${line}`),
    ]),
    '',
  ].join('\n');
}
