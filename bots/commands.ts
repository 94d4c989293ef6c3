// What a learner can ask for, and how typed words become that.
import { MINIMAL_PAIRS } from '../core/bank/pairs.js';
import { LEVELS, type Level } from '../core/bank/phrases.js';
import { soundNamed } from '../core/bank/sounds.js';
import type { Phone } from '../core/phones.js';
import type { DrillTarget } from '../core/practice/profile.js';
import type { VoiceName } from '../core/speech.js';
import { anyOf, bareWords, mayBeTalk, remarkIn, type Remark } from './remarks.js';
import { leadingTime, zoneNamed } from './times.js';

export interface PhraseWish {
  level?: Level;
  sound?: Phone;
}

/** A button names its text by `textId`. With neither, the current one is meant. */
export interface Hearing {
  text?: string;
  textId?: string;
  slow?: boolean;
  voice?: VoiceName;
}

export interface ReminderWish {
  /** Of the day. */
  minute?: number;
  zone?: string;
  /** The platform's word for it, which the learner's own overrules. */
  accountZone?: string;
}

/** A button on a step names it, since the round may have moved on. */
export type RoundCommand =
  | { kind: 'today' | 'placement' }
  | { kind: 'drill'; target?: DrillTarget }
  | { kind: 'word'; textId: string; sounds: Phone[] }
  | { kind: 'choose'; step: string; choice: number }
  | { kind: 'skip'; step?: string };

export type Command =
  | { kind: 'help' | 'progress' | 'forget' | 'export' | 'why' | 'stop' | 'next' | 'another' | 'topic' | 'talk' }
  | { kind: 'meant'; text: string }
  | ({ kind: 'phrase' } & PhraseWish)
  | { kind: 'text'; text: string }
  | { kind: 'again'; textId?: string }
  | ({ kind: 'hear' } & Hearing)
  | ({ kind: 'remind' } & ReminderWish)
  | RoundCommand
  | { kind: 'remark'; remark: Remark; text: string }
  | { kind: 'unclear'; text: string }
  | { kind: 'channel'; on: boolean }
  | ({ kind: 'post'; text?: string } & PhraseWish)
  | { kind: 'unknown-sound'; name: string };

const HELP: Command = { kind: 'help' };
const FORGET: Command = { kind: 'forget' };
const LONGEST_COMMAND = 100;

const ASKING = anyOf(`
  please, ok, okay, hi, hello, hey, (?:can|could) (?:you|i), i (?:want|would like|need)(?: to)?, lets(?: do)?, show,
  give, tell, get, see, have, start, me, my, a, the`);
const keyword = (patterns: string, command: Command): [RegExp, Command] =>
  [new RegExp(`^(?:${ASKING} )*${anyOf(patterns)}(?: please)?$`), command];

const KEYWORDS = [
  keyword(`help(?: me)?, commands, how (?:does|do) (?:this|it|you|this bot) work, how (?:do i|to) (?:start|begin),
    how (?:do i|to) use (?:this|it|you|this bot), what (?:can|do|should) (?:you|i) do(?: here| now)?,
    what is this, whats this, (?:who|what) are you`, HELP),
  keyword('next(?: one)?', { kind: 'next' }),
  keyword('another(?: one)?, one more', { kind: 'another' }),
  keyword('(?:next|new|another) (?:phrase|sentence), phrase', { kind: 'phrase' }),
  keyword('again, try again', { kind: 'again' }),
  keyword('progress, stats, scores, weak sounds, how am i doing', { kind: 'progress' }),
  keyword('today, todays practi[cs]e, practi[cs]e today, daily practi[cs]e', { kind: 'today' }),
  keyword('placement(?: test)?, find my sounds', { kind: 'placement' }),
  keyword('(?:(?:next|new|another) )?topic, something to talk about', { kind: 'topic' }),
  keyword('(?:just )?talk, i was just talking, free speech', { kind: 'talk' }),
  keyword('skip(?: it| this| this one)?', { kind: 'skip' }),
  keyword('stop(?: it| reminders| reminding me)?, quit, cancel, unsubscribe, reminders? off, no more reminders',
    { kind: 'stop' }),
  keyword(`why(?: not| is that| so low)?, explain(?: it| that)?, what did i (?:do|say|get) wrong, what was wrong,
    whats wrong, why (?:is|was) (?:it|that|my score) (?:so )?(?:low|wrong|bad), how (?:can|do) i (?:improve|fix it)`,
  { kind: 'why' }),
  keyword(`hear(?: it)?, listen, (?:say|play|read|pronounce) it,
    how (?:do (?:i|you)|to) (?:say|pronounce) (?:it|this|that)`, { kind: 'hear' }),
  keyword('(?:say it )?(?:slow|slower|slowly)', { kind: 'hear', slow: true }),
  keyword('export(?: my data)?, download my data', { kind: 'export' }),
  // Not "forget" alone: that is a word someone may want to practise, and deleting cannot be undone.
  keyword('forget me, delete my data', FORGET),
  keyword('channel on', { kind: 'channel', on: true }),
  keyword('channel off', { kind: 'channel', on: false }),
];

const HOW_TO_SAY = [
  /^how (?:(?:do|can|should|would) (?:i|you|we)|to) (?:pronounce|say) (?:the word )?(.+)$/is,
  /^how is (?:the word )?(.+) pronounced$/is,
  /^(?:(?:can|could) you |please )*pronounce (?:the word )?(.+)$/is,
  /^(?:(?:can|could) you |please )*(?:say|hear) (?:the word )?(\S+|["“].+["”])$/is,
];

function parseHearing(typed: string): Command | undefined {
  const question = typed.replace(/[.!?]$/, '');
  const asked = HOW_TO_SAY.map((pattern) => pattern.exec(question)?.[1]).find(Boolean);
  return asked === undefined ? undefined : { kind: 'hear', text: asked.replace(/^["“'‘](.+)["”'’]$/s, '$1') };
}

/** Reads a time and a zone, either of which may be left out. An unknown zone after a time is left to be asked for. */
export function parseReminder(typed: string): ReminderWish | undefined {
  const when = typed.replace(/^\s*(?:(?:on|daily|every day|at)\b\s*)*/i, '').replace(/[.!]$/, '');
  const { minute, rest = when } = leadingTime(when) ?? {};
  const zone = zoneNamed(rest.replace(/^in /i, ''));
  return minute !== undefined || zone || rest === '' ? { minute, zone } : undefined;
}

const PATTERNS: [RegExp, DrillTarget][] = [
  [/^(?:word )?stress$/, { kind: 'stress' }],
  [/^(?:-?ed(?: endings?)?|past tense)$/, { kind: 'ending', ending: 'ed' }],
  [/^(?:-s|-?s endings?|plurals?)$/, { kind: 'ending', ending: 's' }],
];

/** Reads "th", "r l", "r vs l", "r/l", "ship sheep", "stress", "-ed" or "-s". */
export function drillNamed(typed: string): DrillTarget | undefined {
  const name = typed.trim().toLowerCase();
  const pattern = PATTERNS.find(([spelling]) => spelling.test(name));
  if (pattern) return pattern[1];
  const names = name.split(/ (?:vs\.?|versus|and|or) |[\s,]+|(?<=\p{L})[/-](?=\p{L})/u);
  if (names.length > 2) return undefined;
  const contrastWith = (words: string[]): Phone[] | undefined => Object.entries(MINIMAL_PAIRS)
    .find(([, pairs]) => pairs.split(' ').includes(words.join('/')))?.[0].split(' ') as Phone[] | undefined;
  const sounds = contrastWith(names) ?? contrastWith(names.toReversed())?.toReversed() ?? names.map(soundNamed);
  return sounds.every(Boolean) ? { kind: 'sound', sound: sounds[0]!, other: sounds[1] } : undefined;
}

/** Reads a level and a sound, in either order. Undefined if a word is neither. */
function parseWish(words: string[]): PhraseWish | undefined {
  const wish: PhraseWish = {};
  for (const word of words) {
    const [level, sound] = [LEVELS.find((name) => name === word), soundNamed(word)];
    if (level && !wish.level) wish.level = level;
    else if (sound && !wish.sound) wish.sound = sound;
    else return undefined;
  }
  return wish;
}

function parseVerb(typed: string): Command | undefined {
  const [verb, ...rest] = typed.toLowerCase().replace(/[.!?]$/, '').split(/\s+/);
  if (!['phrase', 'practice', 'practise', 'drill', 'post'].includes(verb)) return undefined;
  const wish = parseWish(rest);
  if (verb === 'post') return wish && { kind: 'post', ...wish };
  if (wish && verb !== 'drill') return { kind: 'phrase', ...wish };
  const target = drillNamed(rest.join(' ')) ?? (wish?.sound && { kind: 'sound' as const, sound: wish.sound });
  if (wish || target) return { kind: 'drill', target };
  const looksLikeSounds = rest.length === 1 || rest.every((word) => word.length <= 2);
  return looksLikeSounds && ['phrase', 'drill'].includes(verb)
    ? { kind: 'unknown-sound', name: rest.join(' ') } : undefined;
}

/** Only a whole message is a command, so "Next week we go" stays a text to read. */
export function parseCommand(message: string): Command | undefined {
  const typed = message.trim();
  const meant = /^(?:i )?(?:meant|said):(.*)$/is.exec(typed)?.[1].trim();
  if (meant) return { kind: 'meant', text: meant };
  const [, label, text] = /^(text|post|say):(.*)$/is.exec(typed) ?? [];
  if (label) {
    const kind = label.toLowerCase() as 'text' | 'post' | 'say';
    return kind === 'say' ? { kind: 'hear', text: text.trim() } : { kind, text: text.trim() };
  }
  if (typed.length > LONGEST_COMMAND) return undefined;
  const words = bareWords(typed);
  const known = KEYWORDS.find(([pattern]) => pattern.test(words));
  if (known) return known[1];
  const when = /^(?:please )?(?:remind me|reminders?)\b(.*)$/is.exec(typed)?.[1];
  const reminder = when === undefined ? undefined : parseReminder(when);
  return reminder ? { kind: 'remind', ...reminder } : parseHearing(typed) ?? parseVerb(typed);
}

/** What any message to the bot means. */
export function parseMessage(text: string): Command {
  if (/^\s*\?*\s*$/.test(text)) return HELP;
  const [command, remark] = [parseCommand(text), remarkIn(text)];
  if (command) return command;
  return remark ? { kind: 'remark', remark, text } : { kind: mayBeTalk(text) ? 'unclear' : 'text', text };
}

/** What follows a slash command is surely meant for the bot, so it needs less ceremony than a message. */
export function parseSlashText(typed: string): Command {
  const text = typed.trim();
  if (/^forget$/i.test(text)) return FORGET;
  const labelled = text.replace(/^remind\b(?! me)/i, 'remind me');
  return parseCommand(labelled) ?? parseCommand(text.replace(/^(text|post|say|meant)\s/i, '$1:')) ?? parseMessage(text);
}
