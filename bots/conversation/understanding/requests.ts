// The command that a message of a known intent makes, with whatever it names.
import { GOALS } from '../../../core/bank/phrases.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import { asSpelt } from '../../practice/spelling.js';
import { PLAIN_COMMANDS, SUBJECTS, type Command } from '../commands.js';
import { exactIntent, synonyms, Terms, VOCABULARY, type Intent } from './examples.js';
import { kindOf } from './intents.js';
import {
  AND, drillIn, DURATIONS, NOT, numberIn, soundsIn, splitAt, textNamed, wishIn, wordsNamed,
} from './slots.js';
import { isLatin, plainWords, quotedIn, soundCalled, tokensOf, typedAs, WORDS, type Token } from './tokens.js';
import { reminderIn } from './when.js';

const LONGEST_MENDED = 2;
const SLOWLY = synonyms('chat.words.slowly');
const LANGUAGE_NAMES = Terms.paired('chat.words.languages');

const isAmong = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  (names as readonly string[]).includes(name);

/** "Ship, not sheep" corrects one word. */
export function correction(text: string): Command {
  const sides = splitAt(NOT, tokensOf(text));
  return sides?.every(({ length }) => length === 1)
    ? { kind: 'meant', text: typedAs(text, sides[0]), instead: typedAs(text, sides[1]) } : { kind: 'meant', text };
}

/** An English word, one that is spelt as a learner says it, a name or a number. */
const isSayable = (word: string): boolean =>
  inDictionary(word.toLowerCase()) || asSpelt(word) !== undefined || /^[A-Z\d]|['’]/.test(word);

/** Undefined if it names no sound, and nothing that could be an English word or phrase. */
function hearing(intent: 'pronounce' | 'mend', typed: string): Command | undefined {
  // "Show the mouth" is about the last fault.
  if (exactIntent(typed)) return { kind: 'why' };
  const [text, [sound]] = [textNamed(intent, typed), soundsIn(typed)];
  const words = tokensOf(text ?? '').map(({ plain }) => plain);
  if (sound && words.every((word) => soundCalled(word) || VOCABULARY.has(word))) return { kind: 'mouth', sound };
  if (text === undefined) return undefined;
  if (!quotedIn(typed) && !tokensOf(text).every((word) => isSayable(typedAs(text, [word])))) return undefined;
  if (intent === 'mend') return words.length <= LONGEST_MENDED || quotedIn(typed) ? { kind: 'mend', text } : undefined;
  return { kind: 'hear', text, slow: Boolean(SLOWLY.findIn(tokensOf(typed.replace(text, '')))) };
}

function difference(typed: string): Command | undefined {
  const [sound, heard] = soundsIn(typed);
  if (heard) return { kind: 'mouth', sound, heard };
  const words = wordsNamed('difference', tokensOf(typed), AND);
  const sides = words && (splitAt(AND, words) ?? [words]);
  return sides && { kind: 'hear', text: sides.map((side) => typedAs(typed, side)).join(', ') };
}

/** A word after "drill" or "phrase" that is nothing else was meant for a sound. */
function unknownSound(typed: string): Command | undefined {
  const [verb, name, ...rest] = tokensOf(typed);
  const isNamed = name && rest.length === 0 && exactIntent(verb.plain) && isLatin(name) && !VOCABULARY.has(name.plain);
  return isNamed && !inDictionary(name.plain) ? { kind: 'unknown-sound', name: typedAs(typed, [name]) } : undefined;
}

function practice(intent: 'phrase' | 'level' | 'drill', typed: string): Command {
  const [wish, target] = [wishIn(typed), drillIn(typed, intent === 'drill')];
  const isPlainSound = target?.kind === 'sound' && !target.other;
  if (target && (intent === 'drill' || !isPlainSound)) return { kind: 'drill', target };
  if (wish.level || wish.sound) return { kind: 'phrase', ...wish };
  return unknownSound(typed) ?? (intent === 'level' ? { kind: 'ask', about: intent } : { kind: intent });
}

function minutesIn(tokens: Token[]): Command | undefined {
  const minutes = numberIn(tokens);
  if (!minutes) return { kind: 'ask', about: 'minutes' };
  // "I have 3 brothers" counts something else.
  const isPlainEnglish = tokens.every(({ plain }) => /\d/.test(plain) || inDictionary(plain));
  return isPlainEnglish && !DURATIONS.findIn(tokens) ? undefined : { kind: 'set', settings: { minutes } };
}

/** Undefined if the message lacks what the intent needs. */
export function commandFor(intent: Intent, typed: string): Command | undefined {
  if (isAmong(PLAIN_COMMANDS, intent)) return { kind: intent };
  if (isAmong(SUBJECTS, intent)) return { kind: 'remark', subject: intent, text: typed };
  if (isAmong(GOALS, intent)) return { kind: 'set', settings: { goal: intent } };
  const tokens = tokensOf(typed);
  switch (intent) {
    case 'again': case 'skip': case 'stop': case 'why': case 'details': case 'simpler': return { kind: intent };
    case 'stop-round': return { kind: 'stop', only: 'round' };
    case 'stop-reminders': return { kind: 'stop', only: 'reminders' };
    case 'channel-on': case 'channel-off': return { kind: 'channel', on: intent === 'channel-on' };
    case 'harder': return { kind: 'phrase', shift: 'harder' };
    case 'too-hard': return { kind: 'phrase', shift: 'easier' };
    case 'phrase': case 'level': case 'drill': return practice(intent, typed);
    case 'listen': return { kind: 'hear', slow: SLOWLY.findIn(tokens)?.meaning };
    case 'slowly': return { kind: 'hear', slow: true };
    case 'man': case 'woman': return { kind: 'hear', voice: intent };
    case 'pronounce': case 'mend': return hearing(intent, typed);
    case 'difference': return difference(typed);
    case 'remind': return { kind: 'remind', ...reminderIn(typed) };
    case 'accent': return { kind: 'ask', about: 'reference' };
    case 'us': case 'gb': return { kind: 'set', settings: { reference: intent } };
    case 'english': return { kind: 'set', settings: { language: 'en' } };
    case 'language': {
      const language = LANGUAGE_NAMES.findIn(tokens)?.meaning;
      return language ? { kind: 'set', settings: { language } } : { kind: 'ask', about: intent };
    }
    case 'minutes': return minutesIn(tokens);
    case 'own-text': {
      const text = textNamed(intent, typed);
      // Only marks tell where a longer text begins.
      const isClear = text && (quotedIn(typed) || (kindOf(plainWords(text)) === WORDS && !drillIn(text)));
      return isClear ? { kind: 'text', text } : undefined;
    }
    case 'meant': {
      const words = exactIntent(typed) ? undefined : wordsNamed(intent, tokens, NOT);
      return words ? correction(typedAs(typed, words)) : { kind: 'correct' };
    }
  }
}
