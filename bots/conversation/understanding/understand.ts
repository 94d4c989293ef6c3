// How typed words become a command.
import { ALL_PHRASES } from '../../../core/bank/phrases.js';
import { withoutIsolates } from '../../../core/language/direction.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import type { Command } from '../commands.js';
import { ifReadable } from '../readable.js';
import { exactIntent, Terms, VOCABULARY, type Intent } from './examples.js';
import { isChatty, rankIntents } from './intents.js';
import { commandFor, correction } from './requests.js';
import { wishIn } from './slots.js';
import { isLatin, plainWords, quotedIn, tokensOf, WORDS } from './tokens.js';

/** Anything longer is a text to read. */
const MOST_WORDS_IN_TALK = 20;
const LONGEST_TALK = 200;
/** The chance at which an intent is acted on. */
const SURE_FROM = { hardToUndo: 0.3, other: 0.18 };
const HARD_TO_UNDO: Command['kind'][] = ['set', 'stop', 'skip', 'remind'];
/**
 * The chance at which words are a text: those with a capital and a full stop, and any others. Requests are seldom
 * written so, and those that are leave next to nothing for a text.
 */
const TEXT_FROM = { sentence: 0.05, other: 0.9 };
/** Of a passed-over intent's chance. Were it all, a question to read aloud would always pass for some request. */
const GIVEN_UP = 0.6;

const LABELS = Terms.listed(['text', 'say', 'meant', 'post'] as const, (label) => `chat.words.${label}`);
/** A slash command that was sent as a message, as Slack does in a thread. */
const SLASH = /^[/!](?:accentor\b|practi[cs]e (?=text:)|(?=\p{L}{3,}(?:\s|$)))/iu;
const IN_BANK = new Set(ALL_PHRASES.map(plainWords));
/** What cannot be undone, or is a moderator's, must be typed as one of its examples. */
const IF_INEXACT: Partial<Record<Intent, Intent>> =
  { 'forget': 'deletion', 'channel-on': 'help', 'channel-off': 'help' };

/** Braces, and IPA alone, belong to a prompt. */
export const isShort = (typed: string): boolean => typed.length <= LONGEST_TALK && !/\{|^\/\S+\/$/.test(typed)
  && tokensOf(typed).filter(isLatin).length <= MOST_WORDS_IN_TALK;

function labelled(label: ReturnType<typeof LABELS.get>, text: string): Command | undefined {
  if (label === 'say') return { kind: 'hear', text: text || undefined };
  if (label === 'meant') return text ? correction(text) : undefined;
  return label && { kind: label, text };
}

const splitAtColon = (typed: string): string[] => /^([^:：]{1,60})[:：](?!\d\d|\/\/)(.*)$/s.exec(typed)?.slice(1) ?? [];

/** "text: …", and the like. */
export function understandLabel(typed: string): Command | undefined {
  const [label, text] = splitAtColon(typed);
  return label ? labelled(LABELS.get(tokensOf(label)), text.trim()) : undefined;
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
  const stated = understandLabel(typed);
  if (stated || !isShort(typed)) return stated;
  const intent = exactIntent(typed);
  // A question deletes nothing.
  const isAsked = intent === 'forget' && /[?؟？]/.test(typed);
  return intent ? commandFor(isAsked ? 'deletion' : intent, typed) : posting(typed);
}

/** It is written as a sentence and has no label, so the learner may go on to read it aloud. */
export const mayBeText = (typed: string): boolean => /^\p{Lu}\S* \S+ /u.test(typed) && !understandLabel(typed);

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
  const hasWords = /\p{L}/u.test(typed.replace(/https?:\/\/\S+|(?<!\S)[:;]-?[DPp](?!\S)/g, ''));
  return hasWords ? guess(typed) : { kind: 'remark', subject: 'aside' };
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
