import { listSome, needsWork, shorten, weakest, withoutRepeats } from '../../core/feedback/findings.js';
import { renderSvg } from '../../adapters/render/picture.js';
import { toIpa } from '../../core/phones.js';
import type { Practice, Scored, WordResult } from '../../core/result.js';
import { againAction, drillAction, NEXT_ACTION } from '../commands.js';
import { digest } from '../digest.js';
import { line, singleLine, strong, type Button, type Message, type Paragraph, type Span } from '../message.js';
import { displayText, quotation, type Quotation } from './quotation.js';

const MOST_FIXES = 3;
const WORDS_A_FIX = 2;
const WEAKEST_WORDS = 8;
/** Discord allows 1,024 UTF-16 units and Slack 1,000. A character may take two. */
const ALT_LENGTH = 500;

/** The learner's latest scores from the same model. */
export interface Earlier {
  sameText?: number;
  anyText?: number;
}

interface Fix {
  words: string;
  fault: string;
  tip: string;
}

/** A sound that was only accented is not reported as another sound. */
function faultOf({ expected, heard, expectedIpa, heardIpa }: Practice, words: WordResult[]): string {
  if (expected === null) return `you added /${heardIpa}/`;
  if (heard === null) return `you left out /${expectedIpa}/`;
  if (expected === heard) return `your /${expectedIpa}/ was unclear`;
  const wasWrong = words.flatMap(({ phones }) => phones)
    .some((phone) => phone.expected === expected && phone.heard === heard && phone.verdict === 'wrong');
  return wasWrong ? `you said /${heardIpa}/ for /${expectedIpa}/` : `your /${expectedIpa}/ was close to /${heardIpa}/`;
}

function fixesFor({ practice, words }: Scored): Fix[] {
  const sounds = practice.map((sound) => ({
    words: listSome(sound.words.map((word) => shorten(word)), WORDS_A_FIX),
    fault: faultOf(sound, words),
    tip: sound.tip,
  }));
  const stresses = withoutRepeats(words.filter(({ stress, guessed }) => stress?.verdict === 'wrong' && !guessed))
    .map(({ text, stress }) => ({
      words: shorten(text),
      fault: 'the stress was on the wrong syllable',
      tip: `Make syllable ${stress!.expected + 1} longer and louder than the others.`,
    }));
  return [...sounds, ...stresses].slice(0, MOST_FIXES);
}

function changeSince({ sameText, anyText }: Earlier, score: number): string {
  if (anyText === undefined) return 'your first try';
  if (sameText === undefined) return `first try at this text (your last score: ${Math.round(anyText)})`;
  const change = score - Math.round(sameText);
  if (change === 0) return 'the same as your last try';
  return `${change > 0 ? 'up' : 'down'} ${Math.abs(change)} since your last try`;
}

const marked = (word: WordResult): Span =>
  ({ text: word.text, style: word.omitted ? 'omitted' : needsWork(word) ? 'weak' : undefined });

function legend(words: WordResult[]): Paragraph[] {
  const notes = [
    words.some(needsWork) && 'Words in bold need work.',
    words.some(({ omitted }) => omitted) && 'I did not hear the words that are struck out.',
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

export const retryButtons = (text: string): Button[] =>
  [{ label: 'Try again', action: againAction(digest(text)) }, { label: 'Next', action: NEXT_ACTION }];

function drillButtons({ practice }: Scored): Button[] {
  const { expected, heard } = practice.find((sound) => sound.expected) ?? {};
  return expected ? [{ label: `Drill /${toIpa(expected)}/`, action: drillAction(expected, heard ?? null) }] : [];
}

export function scoreReply(text: string, result: Scored, earlier: Earlier): Message {
  const score = Math.round(result.score);
  const fixes = fixesFor(result);
  const heading = line(strong(`Score: ${score}/100`), ` · ${changeSince(earlier, score)}`);
  const advice = fixes.length > 0
    ? fixes.map(({ words, fault, tip }) => line('• ', strong(words), `: ${fault}. ${tip}`))
    : [line('I found no single sound to fix.')];
  const above = (rest: Paragraph[]): [Quotation, ...Paragraph[]] =>
    [quotation(text, [heading, ...rest], result.words.map(marked)), ...rest];
  const inFull = above([...legend(result.words), ...advice]);
  const alt = [
    `Pronunciation score ${score} of 100, with the expected and the heard sounds of each word.`,
    ...fixes.map(({ words, fault }) => `${words}: ${fault}.`),
    `Text: ${displayText(text)}`,
  ].join(' ');
  // The message has the tips. Without them the picture is short enough that a chat app does not shrink it.
  const svg = renderSvg({ ...result, practice: [] });
  return {
    paragraphs: [heading, ...(inFull[0].whole ? inFull : above([...overview(result.words), ...inFull.slice(1)]))],
    buttons: [...retryButtons(text), ...drillButtons(result)],
    picture: { name: 'pronunciation.png', svg, alt: shorten(singleLine(alt), ALT_LENGTH) },
  };
}
