// How typed words become a command.
import type { Command } from '../commands.js';
import { parseHearing } from './hearing.js';
import { keywordIn } from './keywords.js';
import { isInBank, remarkIn, talkIn } from './remarks.js';
import { reminderIn } from './reminders.js';
import { parsePractice } from './sounds.js';
import { anyOf, LONGEST_COMMAND, requestIn, unquoted } from './words.js';

const LABELLED = /^(?:i )?(text|post|say|meant|said):(.*)$/is;
/** A slash command that was sent as a message, as Slack does in a thread. */
const SLASH = /^[/!](?:accentor\b|practi[cs]e (?=text:)|(?=[a-z]{3}[a-z]*(?:\s|$)))/i;

const WILL = anyOf(`i (?:want|would like|am going|need) to, i['’]?d like to, i will, i['’]ll, let me, let['’]?s, i,
  can (?:i|we|you), please`);
const READ = `(?:${WILL} )?${anyOf('practi[cs]e, read, try, check, score')}`;
const THIS = '(?:this|these|the|my)(?: own)?(?: (?:words?|sentences?|text|phrase))?';
const OWN_TEXTS = [
  `(?:${READ}(?: ${THIS})?|(?:${THIS}|new|word|sentence|phrase)(?: is)?) ?:\\s*(\\S.*)`,
  `${READ}(?: ${THIS})? (["“][^"“”]+["”])[.?]?`,
  `(?:${WILL} )?practi[cs]e (?:saying |the word )?(?!(?:it|this|that|again|later|daily)\\b)([a-z'’-]+)[.?!]?`,
].map((pattern) => new RegExp(`^${pattern}$`, 'is'));

/** A text with words before it that say so: "I want to practise this: …". */
function ownTextIn(typed: string): Command | undefined {
  const text = OWN_TEXTS.map((pattern) => pattern.exec(typed)?.[1]).find(Boolean);
  return text === undefined ? undefined : { kind: 'text', text: unquoted(text) };
}

export function parseLabelled(typed: string): Command | undefined {
  const [, label, rest] = LABELLED.exec(typed) ?? [];
  if (!label) return undefined;
  const [kind, text] = [label.toLowerCase(), rest.trim()];
  if (kind === 'text' || kind === 'post') return { kind, text };
  if (kind === 'say') return { kind: 'hear', text: text || undefined };
  return text ? { kind: 'meant', text } : undefined;
}

function parseRequest(typed: string): Command | undefined {
  if (typed.length > LONGEST_COMMAND || isInBank(typed)) return undefined;
  const request = requestIn(typed);
  const reminder = reminderIn(request);
  if (reminder) return { kind: 'remind', ...reminder };
  return keywordIn(typed) ?? parseHearing(request) ?? parsePractice(request);
}

/** Only a whole message is a command, so "Next week we go" stays a text to read. */
export function parseCommand(message: string): Command | undefined {
  const typed = message.trim();
  if (SLASH.test(typed)) return parseAfterSlash(typed.replace(SLASH, '').trim());
  return parseLabelled(typed) ?? parseRequest(typed) ?? ownTextIn(typed);
}

/** What follows a slash is surely meant for the bot, so it needs less ceremony than a message. */
function parseAfterSlash(typed: string): Command | undefined {
  if (typed === '') return { kind: 'help' };
  if (/^forget$/i.test(typed)) return { kind: 'forget' };
  return parseCommand(typed.replace(/^remind\b(?! me)/i, 'remind me'))
    ?? parseLabelled(typed.replace(/^(text|post|say|meant)\s/i, '$1:'));
}

/** What a message that is no command means. */
export function parseTalk(text: string): Command {
  const remark = remarkIn(text);
  if (remark) return { kind: 'remark', remark, text };
  const talk = talkIn(text);
  return talk ? { kind: 'unclear', text, ...talk } : { kind: 'text', text };
}

/** What any message to the bot means. */
export const parseMessage = (text: string): Command =>
  (/^\?*$/.test(text.trim()) ? { kind: 'help' } : parseCommand(text) ?? parseTalk(text));

export const parseSlashText = (typed: string): Command => parseAfterSlash(typed.trim()) ?? parseMessage(typed.trim());
