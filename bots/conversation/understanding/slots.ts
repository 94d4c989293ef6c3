// What a message names, once its intent is known: English words, sounds, a level or a number.
import { contrastsOf, pairsOf } from '../../../core/bank/pairs.js';
import { LEVELS } from '../../../core/bank/phrases.js';
import { sum } from '../../../core/math/statistics.js';
import { soundsOf, type Phone } from '../../../core/phones.js';
import { DRILL_SKILLS, type DrillTarget } from '../../../core/practice/profile.js';
import { REFERENCES } from '../../../core/reference.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import type { PhraseWish } from '../commands.js';
import { examplesOf, inEveryLanguage, synonyms, Terms, VOCABULARY, type Intent } from './examples.js';
import { kindOf } from './intents.js';
import { isLatin, quotedIn, runsOf, SOUND, soundCalled, tokensOf, typedAs, WORDS, type Token } from './tokens.js';

const EDGE = '';
const LONGEST_NAMED = 12;
const LEVEL_NAMES = Terms.listed(LEVELS, (level) => `chat.words.${level}`);
const SKILL_NAMES = Terms.listed(DRILL_SKILLS, (skill) => `chat.words.skill.${skill}`);
const NUMBERS = Terms.paired('chat.words.numbers');
const PLACES = Terms.paired('chat.words.places');
const POLITE = inEveryLanguage('chat.words.polite').flatMap(tokensOf).map(({ plain }) => plain);
export const AND = synonyms('chat.words.and');
export const DURATIONS = synonyms('chat.words.durations');
export const NOT = synonyms('chat.words.not');

/** The words that an intent's examples have before and after what they name, and those that touch it. */
function surroundings(intent: Intent): Record<'before' | 'after' | 'justBefore' | 'justAfter', Set<string>> {
  const sides = examplesOf(intent).map((example) => [EDGE, ...tokensOf(example).map(({ plain }) => plain), EDGE])
    .filter((words) => words.includes(WORDS) || words.includes(SOUND))
    .map((words) => {
      const isSlot = (word: string): boolean => word === WORDS || word === SOUND;
      return [words.slice(0, words.findIndex(isSlot)), words.slice(words.findLastIndex(isSlot) + 1)];
    });
  return {
    before: new Set([...POLITE, ...sides.flatMap(([before]) => before)]),
    after: new Set([...POLITE, ...sides.flatMap(([, after]) => after)]),
    justBefore: new Set(sides.map(([before]) => before.at(-1)!)),
    justAfter: new Set([...POLITE, ...sides.map(([, after]) => after[0])]),
  };
}

/** The run of `tokens` that best fills the place of the words in the examples of `intent`. */
export function wordsNamed(intent: Intent, tokens: Token[], joiner?: Terms<true>): Token[] | undefined {
  const { before, after, justBefore, justAfter } = surroundings(intent);
  const words = tokens.map(({ plain }) => (inDictionary(plain) ? plain : kindOf(plain)));
  const fitOf = (run: Token[]): number => {
    const [from, to] = [tokens.indexOf(run[0]), tokens.indexOf(run.at(-1)!) + 1];
    const [left, right] = [words.slice(0, from), words.slice(to)];
    // A word that no example has is likely the one asked about, and a word that asks is not.
    const inside = sum(words.slice(from, to)
      .map((word) => (justBefore.has(word) ? -1 : VOCABULARY.has(word) ? 0 : 1.2)));
    return inside + left.filter((word) => before.has(word)).length + right.filter((word) => after.has(word)).length
      + (justBefore.has(left.at(-1) ?? EDGE) ? 1 : 0) + (justAfter.has(right[0] ?? EDGE) ? 0.6 : 0);
  };
  const isEnglish = (run: Token[]): boolean => (joiner ? splitAt(joiner, run)?.flat() ?? run : run).every(isLatin);
  return runsOf(tokens, LONGEST_NAMED).filter(isEnglish).map((run) => ({ run, fit: fitOf(run) }))
    .sort((a, b) => b.fit - a.fit)[0]?.run;
}

/** As they were typed. Quotation marks settle it. */
export function textNamed(intent: Intent, typed: string): string | undefined {
  const run = wordsNamed(intent, tokensOf(typed));
  return quotedIn(typed) ?? (run && typedAs(typed, run));
}

/** What stands on either side of a joining word. */
export function splitAt(joiner: Terms<true>, tokens: Token[]): [Token[], Token[]] | undefined {
  const joint = joiner.findIn(tokens.slice(1, -1))?.tokens;
  return joint && [tokens.slice(0, tokens.indexOf(joint[0])), tokens.slice(tokens.indexOf(joint.at(-1)!) + 1)];
}

/** "A", "y" and "oh" are words before they are sounds, unless they end the message or stand between marks. */
export function soundsIn(typed: string): Phone[] {
  const tokens = tokensOf(typed);
  const sounds = tokens.flatMap(({ plain, start, end }, place) => {
    const isMarked = /^[/["“].+[/\]"”]$/.test(typed.slice(Math.max(0, start - 1), end + 1));
    const name = typed[start - 1] === '/' && isMarked ? `/${typed.slice(start, end)}/` : typed.slice(start, end);
    const isWord = VOCABULARY.has(plain) && !isMarked && place < tokens.length - 1;
    return (!isWord && soundCalled(name)) || [];
  });
  return [...new Set(sounds)];
}

/** The two sounds of a minimal pair that the message names. */
function contrastOf(tokens: Token[]): Phone[] | undefined {
  const words = tokens.map(({ plain }) => plain);
  const isNamed = ([one, other]: string[]): boolean => words.includes(one) && words.indexOf(other) > words.indexOf(one);
  return REFERENCES.flatMap((reference) => soundsOf(reference).flatMap((sound) => contrastsOf(sound, reference)
    .filter((other) => pairsOf(sound, other, reference).some(isNamed)).map((other) => [sound, other]))).at(0);
}

/** Reads "th", "r and l", "stress" or "-ed" wherever it stands, and "ship sheep" where a drill is surely meant. */
export function drillIn(typed: string, mayBePair = true): DrillTarget | undefined {
  const tokens = tokensOf(typed);
  const skill = SKILL_NAMES.findIn(tokens)?.meaning;
  if (skill) return { kind: 'skill', skill };
  const named = soundsIn(typed);
  const [sound, other] = named.length > 0 || !mayBePair ? named : contrastOf(tokens) ?? [];
  return sound && { kind: 'sound', sound, other };
}

export const wishIn = (typed: string): PhraseWish =>
  ({ level: LEVEL_NAMES.findIn(tokensOf(typed))?.meaning, sound: soundsIn(typed).at(0) });

export function numberIn(tokens: Token[]): number | undefined {
  const named = tokens.find(({ plain }) => /^\d+$/.test(plain))?.plain ?? NUMBERS.findIn(tokens)?.meaning;
  return named === undefined ? undefined : Number(named);
}

/** More than this is a sentence that happens to hold one of the choices. */
const LONGEST_CHOICE = 6;

/** Which of a listening step's choices is named: by its word, its place or its number. */
export function choiceIn(choices: string[], typed: string): number | undefined {
  const tokens = tokensOf(typed);
  if (tokens.length > LONGEST_CHOICE) return undefined;
  // Choices of stress differ only in their capitals.
  if (choices.includes(typed.trim())) return choices.indexOf(typed.trim());
  const named = choices.filter((choice) => tokens.some(({ plain }) => plain === choice.toLowerCase()));
  if (named.length > 0) return named.length === 1 ? choices.indexOf(named[0]) : undefined;
  // "2 minutes" counts something else.
  if (DURATIONS.findIn(tokens)) return undefined;
  const place = Number(PLACES.findIn(tokens)?.meaning ?? (tokens.length <= 2 ? numberIn(tokens) : undefined)) - 1;
  return place in choices ? place : undefined;
}
