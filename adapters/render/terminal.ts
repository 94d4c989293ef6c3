import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import type { Assessment, PhoneResult, Scored, WordResult } from '../../core/result.js';
import {
  bandOf, describeSound, describeUnjudged, EXCUSES, faultsOf, heardSymbol, listSome, needsWork, NOT_IN_TEXT,
  practiceWords, shorten, subScores, weakest, withoutRepeats,
} from '../../core/feedback/findings.js';
import {
  ACCOUNT_TITLE, accountRows, hasNothingToFix, lossTips, minus, NOTHING_TO_FIX,
} from '../../core/feedback/losses.js';
import { meaningOf } from '../../core/feedback/meaning.js';
import { describePace } from '../../core/transcript/pace.js';
import { fillRows } from './wrap.js';

const MIN_WIDTH = 30;
/** Beyond these, a long passage's details would push everything else off the screen. */
const MAX_DETAILED_WORDS = 20;
const MAX_LISTED = 12;
const BAR_LENGTH = 20;

export interface TerminalOptions {
  colour: boolean;
  /** In columns. */
  width: number;
}

type Paint = (text: string) => string;

interface Pen {
  colours: ReturnType<typeof picocolors.createColors>;
  width: number;
}

/** Everything that a user may have written goes through here, so it cannot move the cursor or reorder a line. */
export const printable = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');

export function renderTerminal(result: Assessment, { colour, width }: TerminalOptions): string {
  const pen: Pen = { colours: picocolors.createColors(colour), width: Math.max(MIN_WIDTH, width || 80) };
  const sections = result.status === 'scored' ? scoredSections(result, pen) : [refusal(result, pen)];
  return `${sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function refusal({ status, reason }: Exclude<Assessment, Scored>, pen: Pen): string[] {
  const { bold, red, yellow } = pen.colours;
  const heading = status === 'retake' ? yellow('Please record again') : red('Could not be scored');
  return [bold(heading), ...reason.split('\n').flatMap((line) => paragraph(line, 0, pen))];
}

function scoredSections(result: Scored, pen: Pen): string[][] {
  const tipsGiven = new Set<string>();
  return [
    scoreLines(result, pen),
    account(result, pen),
    result.notices.flatMap(({ message }) => paragraph(message, 0, pen, pen.colours.yellow)),
    paragraph(result.correctionFault ?? '', 0, pen, pen.colours.yellow),
    transcript(result, pen),
    passage(result, pen),
    paragraph(hasNothingToFix(result) ? NOTHING_TO_FIX : '', 0, pen),
    wordDetails(result.words, tipsGiven, pen),
    omissions(result.words, pen),
    guesses(result.words, pen),
    excuses(result.words, pen),
    paragraph(describeUnjudged(result.words), 0, pen, pen.colours.dim),
    practice(result, tipsGiven, pen),
    otherAdvice(result, tipsGiven, pen),
    paragraph(`Scored by ${result.model}`, 0, pen, pen.colours.dim),
  ];
}

function wrap(tokens: string[], indent: number, { width }: Pen): string[] {
  const columns = (token: string): number => [...stripVTControlCharacters(token).replace(/\p{M}/gu, '')].length;
  return fillRows(tokens, columns, 1, width - indent).map((row) => ' '.repeat(indent) + row.join(' '));
}

const paragraph = (text: string, indent: number, pen: Pen, paint: Paint = String): string[] =>
  wrap(printable(text).split(' ').filter(Boolean), indent, pen).map((line) => paint(line));

const paintFor = (score: number, { colours }: Pen): Paint =>
  ({ good: colours.green, fair: colours.yellow, poor: colours.red })[bandOf(score)];

const section = (title: string, lines: string[], pen: Pen): string[] =>
  lines.length > 0 ? [...paragraph(title, 0, pen, pen.colours.bold), ...lines] : [];

function scoreLines(result: Scored, pen: Pen): string[] {
  const { bold, dim } = pen.colours;
  const barLength = Math.min(BAR_LENGTH, pen.width - 19);
  const { accent } = result.scores;
  const parts = [...subScores(result), ...(accent === undefined ? [] : [['Accent', accent] as const])];
  const bars = parts.map(([label, score]) => {
    const filled = Math.round((score / 100) * barLength);
    const bar = paintFor(score, pen)('█'.repeat(filled)) + dim('░'.repeat(barLength - filled));
    return `  ${label.padEnd(12)} ${String(Math.round(score)).padStart(3)} ${bar}`;
  });
  const heading = bold(`Score ${paintFor(result.score, pen)(String(Math.round(result.score)))} / 100`);
  return [heading, ...paragraph(meaningOf(result) ?? '', 0, pen), ...bars];
}

const account = (result: Scored, pen: Pen): string[] => section(
  ACCOUNT_TITLE,
  accountRows(result).flatMap(({ name, points }) => paragraph(name, 8, pen)
    .map((line, row) => (row === 0 ? minus(points).padStart(6) + line.slice(6) : line))),
  pen,
);

const transcript = ({ transcript: text, firstTranscript, pace }: Scored, pen: Pen): string[] => section(
  firstTranscript === undefined ? 'What was heard' : 'What was meant',
  text && pace ? [...paragraph(text, 2, pen), ...paragraph(describePace(pace), 2, pen, pen.colours.dim)] : [],
  pen,
);

function passage({ words, added }: Scored, pen: Pen): string[] {
  const { dim, red, yellow } = pen.colours;
  const written = words.map((word) => {
    const text = shorten(printable(word.text), pen.width - 2);
    if (word.omitted) return dim(`(${text})`);
    if (word.optional) return dim(`‹${text}›`);
    if (!needsWork(word)) return text;
    return (bandOf(word.score) === 'poor' ? red : yellow)(`[${text}]`);
  });
  const addedAfter = (index: number): string[] => (added.some(({ after }) => after === index) ? [yellow('{+}')] : []);
  const tokens = [...addedAfter(-1), ...written.flatMap((token, index) => [token, ...addedAfter(index)])];
  const key = [
    words.some(needsWork) && '[ ] needs work', words.some((word) => word.omitted) && '( ) not read',
    words.some((word) => word.optional) && '‹ › optional', added.length > 0 && `{+} ${NOT_IN_TEXT}`,
  ];
  return [...wrap(tokens, 0, pen), ...paragraph(key.filter(Boolean).join(', '), 0, pen, dim)];
}

function wordDetails(words: WordResult[], tipsGiven: Set<string>, pen: Pen): string[] {
  const flagged = withoutRepeats(words.filter(needsWork));
  const lines = weakest(flagged, MAX_DETAILED_WORDS).flatMap((word) => wordLines(word, tipsGiven, pen));
  const title = flagged.length > MAX_DETAILED_WORDS
    ? `The weakest ${MAX_DETAILED_WORDS} of ${flagged.length} words that need work (--json has them all)`
    : 'Words that need work';
  return section(title, lines, pen);
}

function wordLines(word: WordResult, tipsGiven: Set<string>, pen: Pen): string[] {
  const { bold, dim } = pen.colours;
  const ipa = (symbolOf: (phone: PhoneResult) => string | null): string =>
    `/${shorten(word.phones.map(symbolOf).join(''), pen.width - 6)}/`;
  const name = bold(shorten(printable(word.text), pen.width - 6));
  const heading = [name, paintFor(word.score, pen)(`(${Math.round(word.score)})`)];
  heading.push(dim('expected'), ipa(({ expectedIpa }) => expectedIpa));
  if (!word.otherWord && word.phones.some(({ expected, heard }) => expected !== heard))
    heading.push(dim('heard'), ipa(heardSymbol));
  const lines = wrap(heading, 2, pen);
  for (const { fault, tip } of faultsOf(word)) {
    lines.push(...paragraph(fault, 4, pen));
    if (!tip || tipsGiven.has(tip)) continue;
    tipsGiven.add(tip);
    lines.push(...paragraph(tip, 6, pen, dim));
  }
  return lines;
}

/** Neighbouring words that were skipped are quoted as one stretch. */
function omissions(words: WordResult[], pen: Pen): string[] {
  const stretches: string[][] = [];
  words.forEach((word, index) => {
    if (!word.omitted) return;
    if (!words[index - 1]?.omitted) stretches.push([]);
    stretches.at(-1)!.push(shorten(word.text));
  });
  const quoted = stretches.map((texts) =>
    texts.length > 8
      ? `"${texts.slice(0, 3).join(' ')} … ${texts.slice(-3).join(' ')}" (${texts.length} words)`
      : `"${texts.join(' ')}"`,
  );
  return section('Not read', paragraph(listSome([...new Set(quoted)], MAX_LISTED), 2, pen), pen);
}

function guesses(words: WordResult[], pen: Pen): string[] {
  const entries = words
    .filter((word) => word.guessed)
    .map((word) => `${shorten(word.text)} /${shorten(word.phones.map((phone) => phone.expectedIpa ?? '').join(''))}/`);
  if (entries.length === 0) return [];
  const hint = paragraph('To set the sounds, write {word|W ER1 D} in the text.', 2, pen, pen.colours.dim);
  const list = paragraph(listSome([...new Set(entries)], MAX_LISTED), 2, pen);
  return section('Not in the dictionary, so the sounds are a guess', [...list, ...hint], pen);
}

const excuses = (words: WordResult[], pen: Pen): string[] => words.filter(({ optional }) => !optional)
  .flatMap(({ text, excused }) =>
    (excused && excused !== 'guessed' ? [`"${shorten(text)}" is ${EXCUSES[excused]}.`] : []))
  .slice(0, MAX_LISTED).flatMap((line) => paragraph(line, 0, pen, pen.colours.dim));

function practice(result: Scored, tipsGiven: Set<string>, pen: Pen): string[] {
  const lines = result.practice.flatMap((sound, index) => [
    ...paragraph(`${index + 1}. ${describeSound(sound)} ${practiceWords(sound)}`, 2, pen),
    ...paragraph(tipsGiven.has(sound.tip) ? '' : sound.tip, 5, pen, pen.colours.cyan),
  ]);
  return section('Sounds to practise', lines, pen);
}

const otherAdvice = (result: Scored, tipsGiven: Set<string>, pen: Pen): string[] => section(
  'What to work on',
  lossTips(result).flatMap(({ name, tip }) =>
    [...paragraph(name, 2, pen), ...paragraph(tipsGiven.has(tip) ? '' : tip, 4, pen, pen.colours.cyan)]),
  pen,
);
