import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import type { Assessment, PhoneResult, Scored, WordResult } from '../../core/result.js';
import {
  bandOf, heardSymbol, listSome, needsWork, shorten, weakest, withoutRepeats,
} from '../../core/feedback/findings.js';
import { inCapitals, keyToSigns, markedText, SIGNS } from '../../core/feedback/marked-text.js';
import { accountRows, hasNothingToFix, lossTips, minus, subScores } from '../../core/feedback/messages/account.js';
import { deliveryFault } from '../../core/feedback/messages/delivery.js';
import {
  describeExcuse, describeSound, describeUnjudged, plainFaults, practiceFault, practiceWords,
} from '../../core/feedback/messages/faults.js';
import { meaningOf } from '../../core/feedback/messages/meaning.js';
import { correctionFaultOf, describePace, noticeOf, reasonOf } from '../../core/feedback/messages/recording.js';
import type { Audience } from '../../core/feedback/messages/tips.js';
import { english } from '../../core/language/languages.js';
import type { Say } from '../../core/language/say.js';
import type { Coded, Key } from '../../core/language/types.js';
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
  /** Words the feedback. The headings stay English. */
  say?: Say;
}

type Paint = (text: string) => string;

interface Pen {
  colours: ReturnType<typeof picocolors.createColors>;
  width: number;
  say: Say;
  /** Each tip is printed once. */
  tipsGiven: Set<string>;
}

/** Everything that a user may have written goes through here, so it cannot move the cursor or reorder a line. */
export const printable = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');

export function renderTerminal(result: Assessment, { colour, width, say = english }: TerminalOptions): string {
  const colours = picocolors.createColors(colour);
  const pen: Pen = { colours, width: Math.max(MIN_WIDTH, width || 80), say, tipsGiven: new Set() };
  const sections = result.status === 'scored' ? scoredSections(result, pen) : [refusal(result, pen)];
  return `${sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function refusal(result: Exclude<Assessment, Scored>, pen: Pen): string[] {
  const { bold, red, yellow } = pen.colours;
  const heading = result.status === 'retake' ? yellow('Please record again') : red('Could not be scored');
  return [bold(heading), ...pen.say(reasonOf(result)).split('\n').flatMap((line) => paragraph(line, 0, pen))];
}

function scoredSections(result: Scored, pen: Pen): string[][] {
  const audience = { reference: result.reference, firstLanguage: pen.say.language };
  return [
    scoreLines(result, pen),
    account(result, pen),
    result.notices.flatMap((notice) => said(noticeOf(notice), 0, pen, pen.colours.yellow)),
    said(correctionFaultOf(result), 0, pen, pen.colours.yellow),
    transcript(result, pen),
    passage(result, pen),
    hasNothingToFix(result) ? said('advice.nothingToFix', 0, pen) : [],
    excuses(result.words, pen),
    wordDetails(result.words, audience, pen),
    omissions(result.words, pen),
    guesses(result.words, pen),
    said(describeUnjudged(result.words), 0, pen, pen.colours.dim),
    practice(result, audience, pen),
    delivery(result, pen),
    otherAdvice(result, audience, pen),
    paragraph(`Scored by ${result.model}`, 0, pen, pen.colours.dim),
  ];
}

function wrap(tokens: string[], indent: number, { width }: Pen): string[] {
  const columns = (token: string): number => [...stripVTControlCharacters(token).replace(/\p{M}/gu, '')].length;
  return fillRows(tokens, columns, 1, width - indent).map((row) => ' '.repeat(indent) + row.join(' '));
}

const paragraph = (text: string, indent: number, pen: Pen, paint: Paint = String): string[] =>
  wrap(printable(text).split(' ').filter(Boolean), indent, pen).map((line) => paint(line));

const said = (message: Key | Coded | undefined, indent: number, pen: Pen, paint?: Paint): string[] =>
  (message ? paragraph(pen.say(message), indent, pen, paint) : []);

function newTip(tip: Coded, indent: number, pen: Pen, paint = pen.colours.cyan): string[] {
  const text = pen.say(tip);
  if (pen.tipsGiven.has(text)) return [];
  pen.tipsGiven.add(text);
  return paragraph(text, indent, pen, paint);
}

const paintFor = (score: number, { colours }: Pen): Paint =>
  ({ good: colours.green, fair: colours.yellow, poor: colours.red })[bandOf(score)];

const section = (title: string, lines: string[], pen: Pen): string[] =>
  lines.length > 0 ? [...paragraph(title, 0, pen, pen.colours.bold), ...lines] : [];

function scoreLines(result: Scored, pen: Pen): string[] {
  const { bold, dim } = pen.colours;
  const barLength = Math.min(BAR_LENGTH, pen.width - 19);
  const { accent } = result.scores;
  const parts = [...subScores(result), ...(accent === undefined ? [] : [{ kind: 'accent', score: accent }])];
  const bars = parts.map(({ kind, score }) => {
    const label = kind[0].toUpperCase() + kind.slice(1);
    const filled = Math.round((score / 100) * barLength);
    const bar = paintFor(score, pen)('█'.repeat(filled)) + dim('░'.repeat(barLength - filled));
    return `  ${label.padEnd(12)} ${String(Math.round(score)).padStart(3)} ${bar}`;
  });
  const heading = bold(`Score ${paintFor(result.score, pen)(String(Math.round(result.score)))} / 100`);
  return [heading, ...said(meaningOf(result), 0, pen), ...bars];
}

const account = (result: Scored, pen: Pen): string[] => section(
  english('account.title'),
  accountRows(result).flatMap(({ name, points }) => said(name, 8, pen)
    .map((line, row) => (row === 0 ? minus(points).padStart(6) + line.slice(6) : line))),
  pen,
);

const transcript = ({ transcript: text, firstTranscript, pace }: Scored, pen: Pen): string[] => section(
  firstTranscript === undefined ? 'What was heard' : 'What was meant',
  text && pace ? [...paragraph(text, 2, pen), ...said(describePace(pace), 2, pen, pen.colours.dim)] : [],
  pen,
);

function passage(result: Scored, pen: Pen): string[] {
  const { dim, red, yellow } = pen.colours;
  const [{ words, added }, delivered] = [result, markedText(result)];
  const written = words.map((word, index) => {
    const text = shorten(printable(inCapitals(delivered[index])), pen.width - 2);
    if (word.omitted) return dim(`(${text})`);
    if (word.optional) return dim(`‹${text}›`);
    if (!needsWork(word)) return text;
    return (bandOf(word.score) === 'poor' ? red : yellow)(`[${text}]`);
  });
  const addedAfter = (index: number): string[] => (added.some(({ after }) => after === index) ? [yellow('{+}')] : []);
  const signsAfter = (index: number): string[] =>
    delivered[index].signs.map((sign) => (sign === 'pause' ? dim : yellow)(SIGNS[sign]));
  const tokens = written.flatMap((token, index) => [token, ...signsAfter(index), ...addedAfter(index)]);
  const key = [
    words.some(needsWork) && '[ ] needs work', words.some((word) => word.omitted) && '( ) not read',
    words.some((word) => word.optional) && '‹ › optional', added.length > 0 && `{+} ${english('mark.added')}`,
    delivered.some(({ isProminent }) => isProminent) && english('mark.capitals'),
    ...keyToSigns(delivered).map((sign) => english(sign)),
  ];
  return [...wrap([...addedAfter(-1), ...tokens], 0, pen), ...paragraph(key.filter(Boolean).join(', '), 0, pen, dim)];
}

function wordDetails(words: WordResult[], audience: Audience, pen: Pen): string[] {
  const flagged = withoutRepeats(words.filter(needsWork));
  const lines = weakest(flagged, MAX_DETAILED_WORDS).flatMap((word) => wordLines(word, audience, pen));
  const title = flagged.length > MAX_DETAILED_WORDS
    ? `The weakest ${MAX_DETAILED_WORDS} of ${flagged.length} words that need work (--json has them all)`
    : 'Words that need work';
  return section(title, lines, pen);
}

function wordLines(word: WordResult, audience: Audience, pen: Pen): string[] {
  const { bold, dim } = pen.colours;
  const ipa = (symbolOf: (phone: PhoneResult) => string | null): string =>
    `/${shorten(word.phones.map(symbolOf).join(''), pen.width - 6)}/`;
  const name = bold(shorten(printable(word.text), pen.width - 6));
  const heading = [name, paintFor(word.score, pen)(`(${Math.round(word.score)})`)];
  heading.push(dim('expected'), ipa(({ expectedIpa }) => expectedIpa));
  if (!word.otherWord && word.phones.some(({ expected, heard }) => expected !== heard))
    heading.push(dim('heard'), ipa(heardSymbol));
  const faults = plainFaults(word, audience)
    .flatMap((fault) => [...said(fault.ipa ?? fault.plain, 4, pen), ...newTip(fault.tip, 6, pen, dim)]);
  return [...wrap(heading, 2, pen), ...faults];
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

const excuses = (words: WordResult[], pen: Pen): string[] => (['unsure', 'cut-off'] as const).flatMap((excuse) => {
  const texts = words.filter(({ excused }) => excused === excuse).map(({ text }) => text);
  return texts.length > 0 ? said(describeExcuse(excuse, texts, MAX_LISTED), 0, pen) : [];
});

function practice({ practice: sounds, words }: Scored, audience: Audience, pen: Pen): string[] {
  const lines = sounds.flatMap((sound, index) => [
    ...paragraph(`${index + 1}. ${pen.say(describeSound(sound))} ${pen.say(practiceWords(sound))}`, 2, pen),
    ...newTip(practiceFault(sound, words, audience).tip, 5, pen),
  ]);
  return section('Sounds to practise', lines, pen);
}

const delivery = (result: Scored, pen: Pen): string[] => section(
  'Pauses, rhythm and tune',
  result.delivery.map((finding) => deliveryFault(finding, result.words))
    .flatMap(({ plain, tip }) => [...said(plain, 2, pen), ...newTip(tip, 4, pen)]),
  pen,
);

const otherAdvice = (result: Scored, audience: Audience, pen: Pen): string[] => section(
  'What to work on',
  lossTips(result, audience).flatMap(({ name, tip }) => [...said(name, 2, pen), ...newTip(tip, 4, pen)]),
  pen,
);
