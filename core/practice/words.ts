// Taking one word or one phrase out of a reading, to hear it or to say it again.
import { AccentorError } from '../errors.js';
import type { Reference } from '../reference.js';
import type { DeliveryFinding, Scored, WordResult } from '../result.js';
import { lineUp } from '../text/line-up.js';
import { parsePrompt, skimPrompt } from '../text/prompt.js';
import type { Marked, PromptWord, Pronunciation } from '../text/types.js';
import { failedSounds, placeInPhrase } from './judge.js';
import type { PointTarget, WordTarget } from './profile.js';

const symbolsOf = (phones: Pronunciation): string =>
  phones.map(({ phone, stress }) => phone + (stress ?? '')).join(' ');

/** Nothing where it cannot be read: a foreign word passes only among English ones. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof AccentorError) return undefined;
    throw error;
  }
}

const soundsIn = (phones: Pronunciation): string => phones.map(({ phone }) => phone).join(' ');

/**
 * A prompt for one word that accepts nothing that its text would not. A fixed pronunciation stays fixed, and so does
 * one that the neighbours chose ("I live", "a record", "Dr."). A weak form ("to", "the") goes back to the word as it
 * is said alone.
 */
function promptForWord({ text, source, pronunciations }: PromptWord, read: WordResult, reference: Reference): string {
  const [usual, ...others] = pronunciations;
  const [alone, second] = ifReadable(() => parsePrompt(text, reference)) ?? [];
  const own = alone && !second && source !== 'fixed' ? alone.pronunciations.map(symbolsOf) : [];
  const allowed = pronunciations.map(symbolsOf);
  const isWeak = (usual.every(({ stress }) => !stress) || usual.length <= 2) && others.length > 0;
  // A number has more readings than are kept, so its two lists may differ by chance.
  const isPhrase = usual.some(({ startsPart }) => startsPart) && own[0] === allowed[0];
  if (own.length > 0 && (isWeak || isPhrase || own.every((symbols) => allowed.includes(symbols)))) return text;
  // Of the right ways, the one that this learner was aiming at.
  const aimedAt = read.phones.flatMap(({ expected }) => expected ?? []).join(' ');
  const held = pronunciations.find((phones) => soundsIn(phones) === aimedAt && own.includes(symbolsOf(phones)));
  return `{${text.replace(/[{|}]/g, '')}|${symbolsOf(held ?? usual)}}`;
}

/** The words at `places` of a reading of `text`: each as a prompt of its own, and as the text had it. */
function promptsOf(text: string, result: Scored, places: number[]): { alone: string; written?: PromptWord }[] {
  if (places.length === 0) return [];
  const { words, transcript, reference } = result;
  const prompt = ifReadable(() => skimPrompt(transcript ?? text, reference)) ?? [];
  const inPrompt = lineUp(words, prompt);
  return places.map((place) => {
    const [word, written] = [words[place], ifReadable(() => prompt[inPrompt[place] ?? -1]?.parse())];
    return { alone: written && !written.optional ? promptForWord(written, word, reference) : word.text, written };
  });
}

/** The words at `places` of a reading of `text`, each with the sounds that failed in it. */
export const wordTargets = (text: string, result: Scored, places: number[]): WordTarget[] =>
  promptsOf(text, result, places)
    .map(({ alone }, at) => ({ kind: 'word', text: alone, sounds: failedSounds(result.words[places[at]]) }));

const ARROWS = { rise: ' ↗', fall: ' ↘' };

const withMarks = (word: string, stop: string, { focus, tune, pause }: Marked): string =>
  `${focus ? `*${word}*` : word}${stop}${tune ? ARROWS[tune] : ''}${pause ? ' |' : ''}`;

/**
 * The words from `first` to `last` of a reading of `text` as a prompt, with their pronunciations, punctuation and
 * marks, and with `more` marks by place. Optional words are left out.
 */
export function promptOfPhrase(
  text: string, result: Scored, [first, last]: [number, number], more: Record<number, Marked> = {},
): string {
  const places = [...result.words.keys()].slice(first, last + 1).filter((place) => !result.words[place].optional);
  return promptsOf(text, result, places)
    .map(({ alone, written }, at) => withMarks(alone, written?.stop ?? '', { ...written?.marked, ...more[places[at]] }))
    .join(' ').replace(/ \|$/, '');
}

/** No mark says that a word is weak, or that a phrase has no pause: the phrase itself does. */
const markFor = ({ kind, wanted }: DeliveryFinding): Marked =>
  ({ ...kind === 'run-on' && { pause: true }, ...kind === 'weak' && { focus: true }, ...wanted && { tune: wanted } });

/** The phrase to say again for one finding, with the mark that holds the reader to that point. */
export function pointTarget(text: string, result: Scored, finding: DeliveryFinding): PointTarget {
  const prompt = promptOfPhrase(text, result, finding.phrase, { [finding.word]: markFor(finding) });
  return { kind: 'point', text: prompt, fault: finding.kind, word: placeInPhrase(finding, result) };
}
