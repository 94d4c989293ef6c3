// @ts-nocheck
// Requests that name a sound, a contrast or a level.
import { MINIMAL_PAIRS } from '../../practice/bridge.js';
import { LEVELS } from '../../../core/bank/phrases.js';
import { soundNamed } from '../../../core/bank/sounds.js';
import type { Phone } from '../../../core/phones.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import type { Command, PhraseWish } from '../commands.js';
import { anyOf } from './words.js';

const PATTERNS: [RegExp, DrillTarget][] = [
  [/^(?:word )?stress$/, { kind: 'stress' }],
  [/^(?:-?ed(?: endings?)?|past tense(?: endings?)?)$/, { kind: 'ending', ending: 'ed' }],
  [/^(?:-s|-?s endings?|plurals?(?: endings?)?)$/, { kind: 'ending', ending: 's' }],
];

/** 'the “th” sound' gives "th". */
export const withoutFiller = (name: string): string => name.toLowerCase().replace(/["“”]/g, '')
  .replace(/(?<!\S)(?:the|my|sounds?|letters?|difference between) | sounds?$/g, '').trim();

/** Reads "th", "r l", "r vs l", "r/l", "ship sheep", "stress", "-ed" or "-s". */
export function drillNamed(typed: string): DrillTarget | undefined {
  const name = withoutFiller(typed);
  const pattern = PATTERNS.find(([spelling]) => spelling.test(name));
  if (pattern) return pattern[1];
  const names = name.split(/ (?:vs\.?|versus|and|or|[&/-]) |[\s,]+|(?<=\p{L})[/-](?=\p{L})/u);
  if (names.length > 2) return undefined;
  const contrastWith = (words: string[]): Phone[] | undefined => Object.entries(MINIMAL_PAIRS)
    .find(([, pairs]) => pairs.split(' ').includes(words.join('/')))?.[0].split(' ') as Phone[] | undefined;
  const sounds = contrastWith(names) ?? contrastWith(names.toReversed())?.toReversed() ?? names.map(soundNamed);
  if (!sounds.every(Boolean)) return undefined;
  return { kind: 'sound', sound: sounds[0]!, other: sounds[1] === sounds[0] ? undefined : sounds[1] };
}

/** Reads a level and a sound, in either order. Undefined if a word is neither. */
function parseWish(typed: string): PhraseWish | undefined {
  const wish: PhraseWish = {};
  for (const word of withoutFiller(typed).split(' ').filter(Boolean)) {
    const [level, sound] = [LEVELS.find((name) => name === word), soundNamed(word, 'us')];
    if (level && !wish.level) wish.level = level;
    else if (sound && !wish.sound) wish.sound = sound;
    else return undefined;
  }
  return wish;
}

const WANTING = anyOf(`
  (?:can|could) (?:you|i|we), i (?:want|need|would like)(?: to)?, i['’]?d like(?: to)?, let['’]?s, let me, give me,
  start, do, an?, another, some, more`);
const asking = (verbs: string): RegExp =>
  new RegExp(`^(?:${WANTING} )*${anyOf(verbs)}(?::? (?:(?:with|on|for) )?(.+))?$`, 'i');
const POST = /^post(?: (.+))?$/i;
const PHRASE = asking('phrases?, sentences?, words');
const DRILL = asking('drills?');
const TROUBLE = asking(`practice, work, train, improve, teach me, help(?: me)?, exercises?, more,
  i (?:always )?(?:confuse|mix up), i have (?:an? )?(?:problems?|trouble|difficulty), i struggle`);
const NAME_FIRST = /^(.+?) (?:drills?|practice|(?:is|are) (?:so |very |too )?(?:hard|difficult))$/i;

/** `request` is as `requestIn` gives it. */
export function parsePractice(request: string): Command | undefined {
  const [post, phrase, drill, ...others] = [POST, PHRASE, DRILL, TROUBLE, NAME_FIRST].map((one) => one.exec(request));
  const name = [post, phrase, drill, ...others].find(Boolean)?.[1]?.replace(/ again$/i, '') ?? '';
  const [wish, target] = [parseWish(name), drillNamed(name)];
  if (post) return wish && { kind: 'post', ...wish };
  if (wish && (phrase || (name && /^practice/i.test(request)))) return { kind: 'phrase', ...wish };
  if (target) return { kind: 'drill', target };
  if (drill && wish) return { kind: 'drill', target: wish.sound && { kind: 'sound', sound: wish.sound } };
  const looksLikeSounds = /^(?:\S+|\S\S?(?: \S\S?)+)$/.test(name);
  const isAsked = /^(?:phrase|drill) /i.test(request) || /^(?:vowel|consonant)s?$/i.test(name);
  return looksLikeSounds && isAsked ? { kind: 'unknown-sound', name } : undefined;
}
