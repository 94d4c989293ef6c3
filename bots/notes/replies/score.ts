import { renderSvg } from '../../../adapters/render/picture.js';
import { printable } from '../../../adapters/render/terminal.js';
import {
  describeUnjudged, EXCUSES, listSome, needsWork, NOT_IN_TEXT, shorten, subScores, weakest, withoutRepeats,
} from '../../../core/feedback/findings.js';
import {
  ACCOUNT_TITLE, describeAccount, hasNothingToFix, lossTips, NOTHING_TO_FIX,
} from '../../../core/feedback/losses.js';
import { meaningOf } from '../../../core/feedback/meaning.js';
import { write, type Fault } from '../../../core/feedback/plain.js';
import type { WordTarget } from '../../../core/practice/profile.js';
import { drillOn } from '../../../core/practice/targets.js';
import type { Scored, WordResult } from '../../../core/result.js';
import { againButton, drillButton, hearButton, mouthButton, phraseButton, wordButton } from '../../conversation/buttons.js';
import { fixesFor } from '../fixes.js';
import {
  costOfAll, line, MESSAGE_BUDGET, strong, type Button, type Message, type Paragraph, type Span,
} from '../../delivery/message.js';
import { TOPIC } from './free-speech.js';
import { ADDED_MARK, displayText, quotation, type Quotation } from '../../delivery/quotation.js';
import { faultSpans, mouthPicture, noticeLines } from '../../delivery/wording.js';

const MOST_EXPLAINED = 5;
const WEAKEST_WORDS = 8;
/** Rows of the account in a score's reply. "Why?" gives more. */
const BRIEF_ACCOUNT = 4;
const EXCUSED_WORDS = 3;
/** Left for the text, however much else there is to say. */
const ROOM_FOR_TEXT = 300;
/** Discord allows 1,024 UTF-16 units and Slack 1,000. A character may take two. */
const ALT_LENGTH = 500;

/** The learner's latest scores from the same model. */
export interface Earlier {
  sameText?: number;
  anyText?: number;
}

export interface Offers {
  hasVoice?: boolean;
  isPublic?: boolean;
  /** The word to say again. */
  word?: WordTarget;
  /** For free speech: what introduces its transcript, and what follows it. */
  free?: { lead: string; lines: Paragraph[] };
}

const lineIfAny = (text: string): Paragraph[] => (text ? [line(text)] : []);

function accountLines(result: Scored, rows?: number): Paragraph[] {
  const account = describeAccount(result, rows);
  return account ? [line(strong(`${ACCOUNT_TITLE}.`), ` ${account}`)] : [];
}

function adviceLines(fixes: Fault[], result: Scored): Paragraph[] {
  if (hasNothingToFix(result)) return [line(NOTHING_TO_FIX)];
  const others = lossTips(result).filter(({ tip }) => !fixes.some((fault) => fault.tip === tip));
  return [
    ...fixes.map((fault) => line('• ', ...faultSpans(fault))),
    ...others.map(({ name, tip }) => line(`• ${name}. ${tip}`)),
  ];
}

/** As many paragraphs, from the first, as leave `room` in the message. */
const fitting = (paragraphs: Paragraph[], room: number): Paragraph[] =>
  paragraphs.filter((_, index) => costOfAll(paragraphs.slice(0, index + 1)) <= MESSAGE_BUDGET - room);

function changeSince({ sameText, anyText }: Earlier, score: number, { isPublic, free }: Offers): string {
  if (anyText === undefined) return isPublic ? 'your first try here' : 'your first try';
  // No two talks are the same text.
  if (free) return `your last score: ${Math.round(anyText)}`;
  if (sameText === undefined) return `first try at this text (your last score: ${Math.round(anyText)})`;
  const change = score - Math.round(sameText);
  if (change === 0) return 'the same as your last try';
  return `${change > 0 ? 'up' : 'down'} ${Math.abs(change)} since your last try`;
}

const marked = (word: WordResult): Span =>
  ({ text: word.text, style: word.omitted ? 'omitted' : needsWork(word) ? 'weak' : undefined });

function legend({ words, added }: Scored): Paragraph[] {
  const notes = [
    words.some(needsWork) && 'Words in bold need work.',
    words.some(({ omitted }) => omitted) && 'I did not hear the words that are struck out.',
    added.length > 0 && `${ADDED_MARK} is ${NOT_IN_TEXT}.`,
  ].filter(Boolean);
  return notes.length > 0 ? [line(notes.join(' '))] : [];
}

/** For a passage that is too long to show with all its marks. */
function overview(words: WordResult[]): Paragraph[] {
  const weak = weakest(withoutRepeats(words.filter(needsWork)), WEAKEST_WORDS).map(({ text }) => shorten(text, 20));
  const omitted = words.filter((word) => word.omitted).length;
  return [
    ...(weak.length > 0 ? [line(`Weakest words: ${weak.join(', ')}.`)] : []),
    ...(omitted > 0 ? [line(`Words not heard: ${omitted}.`)] : []),
  ];
}

const quotedWords = (words: WordResult[]): string[] => words.map(({ text }) => `“${shorten(text)}”`);

function excusedLines(words: WordResult[]): Paragraph[] {
  return Object.entries(EXCUSES).flatMap(([excuse, meaning]) => {
    const named = new Set(quotedWords(words.filter(({ excused }) => excused === excuse)));
    return named.size > 0 ? [line(`${listSome([...named], EXCUSED_WORDS)}: ${meaning}.`)] : [];
  });
}

function buttonsFor(text: string, fixes: Fault[], { hasVoice, word, free }: Offers): Button[] {
  // A sound that was taken for another makes the clearest picture and drill.
  const ofSounds = fixes.filter(({ expected }) => expected);
  const fault = ofSounds.find((one) => one.heard && one.heard !== one.expected) ?? ofSounds.at(0);
  return [
    // A button's text is stored, and a transcript must not be.
    ...(free ? [TOPIC] : [againButton('Try again', text), ...(hasVoice ? [hearButton('Hear it', text)] : [])]),
    phraseButton(free ? 'Get a phrase' : 'Next'),
    ...(word ? [wordButton(word)] : []),
    ...(fault ? [mouthButton(fault.expected!, fault.heard), drillButton(drillOn(fault, 'us')!)] : []),
  ];
}

export function scoreReply(text: string, result: Scored, earlier: Earlier, offers: Offers = {}): Message {
  const [score, { words, added }] = [Math.round(result.score), result];
  const fixes = fixesFor(result);
  const standing = [changeSince(earlier, score, offers), meaningOf(result)].filter(Boolean);
  const heading = line(strong(`Score: ${score}/100`), ` · ${standing.join(' · ')}`);
  const lead = offers.free ? [line(offers.free.lead)] : [];
  const above = (rest: Paragraph[]): [Quotation, ...Paragraph[]] => {
    const kept = fitting([...lead, ...rest], ROOM_FOR_TEXT).slice(lead.length);
    return [quotation(text, [heading, ...lead, ...kept], words.map(marked), added), ...kept];
  };
  const rest = [
    ...legend(result), ...noticeLines(result), ...accountLines(result, BRIEF_ACCOUNT), ...adviceLines(fixes, result),
    ...offers.free?.lines ?? [], ...excusedLines(words), ...lineIfAny(describeUnjudged(words)),
  ];
  const inFull = above(rest);
  const alt = [
    `Pronunciation score ${score} of 100, with the expected and the heard sounds of its words.`,
    ...fixes.map(({ plain }) => write(plain)),
    `Text: ${displayText(text)}`,
  ].join(' ');
  const svg = renderSvg(result, { brief: true });
  return {
    paragraphs: [heading, ...lead, ...(inFull[0].whole ? inFull : above([...overview(words), ...rest]))],
    buttons: buttonsFor(text, fixes, offers),
    picture: { name: 'pronunciation.png', svg, alt: shorten(printable(alt), ALT_LENGTH) },
  };
}

/** The answer to "Why?". */
export function explanation(result: Scored, earlier: Earlier, offers: Offers): Message {
  const [score, meaning] = [Math.round(result.score), meaningOf(result)];
  const change = earlier.sameText === undefined || offers.free ? '' : `, ${changeSince(earlier, score, offers)}`;
  const heading = strong(`Your last score was ${score}${change}.`);
  const fixes = fixesFor(result, MOST_EXPLAINED);
  const parts = subScores(result).map(([label, score]) => `${label.toLowerCase()} ${Math.round(score)}`).join(', ');
  const omitted = quotedWords(result.words.filter((word) => word.omitted));
  return {
    paragraphs: fitting([
      line(heading, meaning ? ` ${meaning}.` : '', ` Its parts: ${parts}.`),
      ...accountLines(result),
      ...(omitted.length > 0 ? [line(`I did not hear ${listSome(omitted)}.`)] : []),
      ...noticeLines(result),
      ...adviceLines(fixes, result),
      ...lineIfAny(describeUnjudged(result.words)),
    ], 0),
    picture: fixes.map(mouthPicture).find(Boolean),
  };
}
