// How typed words become a command.
import { ALL_PHRASES, GOALS } from '../../../core/bank/phrases.js';
import { withoutIsolates } from '../../../core/language/direction.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import { asSpelt } from '../../practice/spelling.js';
import { PLAIN_COMMANDS, SUBJECTS, type Command } from '../commands.js';
import { ifReadable } from '../readable.js';
import { exactIntent, synonyms, Terms, VOCABULARY, type Intent } from './examples.js';
import { isChatty, kindOf, rankIntents } from './intents.js';
import { AND, drillIn, NOT, numberIn, soundsIn, splitAt, textNamed, wishIn, wordsNamed } from './slots.js';
import { isLatin, plainWords, quotedIn, soundCalled, tokensOf, typedAs, WORDS } from './tokens.js';
import { reminderIn } from './when.js';

/** Anything longer is a text to read. */
const MOST_WORDS_IN_TALK = 20;
const LONGEST_TALK = 200;
/** The chance at which an intent is acted on. */
const SURE_FROM = { hardToUndo: 0.3, other: 0.18 };
const HARD_TO_UNDO: Command['kind'][] = ['set', 'stop', 'skip', 'remind'];
/** The chance at which words are a text: those with a capital and a full stop, and any others. */
const TEXT_FROM = { sentence: 0.15, other: 0.9 };
/** Not all of it, or a question to read aloud would always pass for some request. */
const GIVEN_UP = 0.75;
const LONGEST_MENDED = 2;

const LABELS = Terms.listed(['text', 'say', 'meant', 'post'] as const, (label) => `chat.words.${label}`);
const SLOWLY = synonyms('chat.words.slowly');
const LANGUAGE_NAMES = Terms.paired('chat.words.languages');
/** A slash command that was sent as a message, as Slack does in a thread. */
const SLASH = /^[/!](?:accentor\b|practi[cs]e (?=text:)|(?=\p{L}{3,}(?:\s|$)))/iu;
const IN_BANK = new Set(ALL_PHRASES.map(plainWords));
/** What cannot be undone, or is a moderator's, must be typed as one of its examples. */
const IF_INEXACT: Partial<Record<Intent, Intent>> = { 'forget': 'deletion', 'channel-on': 'help', 'channel-off': 'help' };

const isAmong = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  (names as readonly string[]).includes(name);

/** Braces, and IPA alone, belong to a prompt. */
export const isShort = (typed: string): boolean => typed.length <= LONGEST_TALK && !/\{|^\/\S+\/$/.test(typed)
  && tokensOf(typed).filter(isLatin).length <= MOST_WORDS_IN_TALK;

function labelled(label: ReturnType<typeof LABELS.get>, text: string): Command | undefined {
  if (label === 'say') return { kind: 'hear', text: text || undefined };
  return label === 'meant' && text ? correction(text) : label && label !== 'meant' ? { kind: label, text } : undefined;
}

const splitAtColon = (typed: string): string[] => /^([^:：]{1,60})[:：](?!\d\d|\/\/)(.*)$/s.exec(typed)?.slice(1) ?? [];

/** "text: …", and the like. */
export function understandLabel(typed: string): Command | undefined {
  const [label, text] = splitAtColon(typed);
  return label ? labelled(LABELS.get(tokensOf(label)), text.trim()) : undefined;
}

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
  if (text === undefined || !(quotedIn(typed) || tokensOf(text).every((word) => isSayable(typedAs(text, [word]))))) return undefined;
  if (intent === 'mend') return words.length <= LONGEST_MENDED || quotedIn(typed) ? { kind: 'mend', text } : undefined;
  return { kind: 'hear', text, slow: Boolean(SLOWLY.findIn(tokensOf(typed.replace(text, '')))) };
}

function difference(typed: string): Command | undefined {
  const [sound, heard] = soundsIn(typed);
  if (heard) return { kind: 'mouth', sound, heard };
  const words = wordsNamed('difference', tokensOf(typed), AND);
  return words && { kind: 'hear', text: (splitAt(AND, words) ?? [words]).map((side) => typedAs(typed, side)).join(', ') };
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

function commandFor(intent: Intent, typed: string): Command | undefined {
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
    case 'listen': return { kind: 'hear' };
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
    case 'minutes': {
      const minutes = numberIn(tokens);
      return minutes ? { kind: 'set', settings: { minutes } } : { kind: 'ask', about: intent };
    }
    case 'own-text': {
      const text = textNamed(intent, typed);
      // Only marks tell where a longer text begins.
      return text && (quotedIn(typed) || (kindOf(plainWords(text)) === WORDS && !drillIn(text))) ? { kind: 'text', text } : undefined;
    }
    case 'meant': {
      const words = exactIntent(typed) ? undefined : wordsNamed(intent, tokens, NOT);
      return words ? correction(typedAs(typed, words)) : { kind: 'correct' };
    }
  }
}

/** "I want to practise this: …", however long the rest. */
function ownText(typed: string): Command | undefined {
  const [lead, rest = ''] = splitAtColon(typed);
  const text = rest.trim();
  if (!text) return undefined;
  const [{ label, chance }] = rankIntents(`${lead} ${WORDS}`);
  const unquoted = quotedIn(text)?.length === text.length - 2 ? text.slice(1, -1) : text;
  return label === 'own-text' && chance >= SURE_FROM.hardToUndo ? { kind: 'text', text: unquoted } : undefined;
}

/** "post beginner th". */
function posting(typed: string): Command | undefined {
  const [[verb, ...rest], wish] = [tokensOf(typed), wishIn(typed)];
  const isWhole = verb && LABELS.get([verb]) === 'post' && rest.length === Object.values(wish).filter(Boolean).length;
  return isWhole ? { kind: 'post', ...wish } : undefined;
}

function isText(typed: string, chance: number): boolean {
  const words = tokensOf(typed).map(({ plain }) => plain);
  if (/[?¿]/.test(typed) || 2 * words.filter(inDictionary).length <= words.length || !ifReadable(typed)) return false;
  if (words.length === 1) return !VOCABULARY.has(words[0]);
  const isSentence = /^\p{Lu}.*\.$/su.test(typed);
  return isSentence ? chance >= TEXT_FROM.sentence : chance >= TEXT_FROM.other && !isChatty(typed);
}

/** The likeliest intent that finds in the message what it needs. Those that do not give up their share. */
function guess(typed: string): Command {
  const ranked = rankIntents(typed);
  if (isText(typed, ranked.find(({ label }) => label === 'text')!.chance)) return { kind: 'text', text: typed };
  let left = 1;
  for (const { label, chance } of ranked) {
    const command = label === 'text' ? undefined : commandFor(IF_INEXACT[label] ?? label, typed);
    if (command) {
      const needed = HARD_TO_UNDO.includes(command.kind) ? SURE_FROM.hardToUndo : SURE_FROM.other;
      return chance / left >= needed ? command : { kind: 'unclear', text: typed };
    }
    left -= GIVEN_UP * chance;
  }
  return { kind: 'unclear', text: typed };
}

/** Only what is typed just as the catalogues have it: a command beyond doubt. */
export function understandExactly(message: string): Command | undefined {
  const typed = message.trim();
  if (SLASH.test(typed)) return understandSlash(typed.replace(SLASH, ''));
  const intent = isShort(typed) ? exactIntent(typed) : undefined;
  // A question deletes nothing.
  const isAsked = intent === 'forget' && /[?؟？]/.test(typed);
  return understandLabel(typed) ?? (intent ? commandFor(isAsked ? 'deletion' : intent, typed) : isShort(typed) ? posting(typed) : undefined);
}

/** Its first word is a command by itself, or a label, as in "drill r l" and "text: …". */
export const beginsAsCommand = (message: string): boolean => {
  const [typed, [first]] = [message.trim(), message.trim().split(/\s/)];
  return SLASH.test(typed) || exactIntent(typed) === 'forget' || understandLabel(typed) !== undefined
    || !['remark', undefined].includes(understandExactly(first)?.kind);
};

/** What any message to the bot means. */
export function understand(message: string): Command {
  const typed = withoutIsolates(message).trim();
  if (/^[?؟？]+$/.test(typed)) return { kind: 'help' };
  const sure = understandExactly(typed) ?? ownText(typed);
  if (sure) return sure;
  if (!isShort(typed) || IN_BANK.has(plainWords(typed))) return { kind: 'text', text: typed };
  // Emoji, a smiley, a number or a link.
  return !/\p{L}/u.test(typed.replace(/https?:\/\/\S+|(?<!\S)[:;]-?[DPp](?!\S)/g, '')) ? { kind: 'remark', subject: 'aside' } : guess(typed);
}

/** What follows a slash is surely meant for the bot, so a label needs no colon, and `forget` no "me". */
export function understandSlash(words: string): Command {
  const typed = words.trim();
  if (typed === '') return { kind: 'help' };
  if (typed.toLowerCase() === 'forget') return { kind: 'forget' };
  const [, verb, rest] = /^(\S+)\s+(.*)$/s.exec(typed) ?? [];
  const label = verb && !/[:：]/.test(verb) ? LABELS.get(tokensOf(verb)) : undefined;
  return posting(typed) ?? (label && label !== 'say' ? labelled(label, rest) : undefined) ?? understand(typed);
}
