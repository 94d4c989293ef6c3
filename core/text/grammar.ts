// What a word does in its sentence. A tagger alone is wrong too often to mark a learner by, so its verdict counts only
// where the words on either side allow nothing else. Where they alone settle it, the tagger is not even loaded.
import { wordSet } from './tables.js';
import { tagWords } from './tagger.js';
import { COMMON_ENGLISH } from './word-lists.js';

/** `verb` is the plain or present form; `finite` may be the past too. A `modifier` stands before a noun. */
export type Use = 'verb' | 'past' | 'finite' | 'noun' | 'modifier' | 'adjective';

/** One word of a sentence. */
export interface Term {
  spelling: string;
  pauseAfter: boolean;
}

const DETERMINERS = wordSet('a an the my your its our their every another');
const OBJECTS = wordSet('a an the my your his her its our their me him us them it myself yourself himself themselves');
const SUBJECTS = wordSet('i you he she we they');
const MODALS = wordSet('will would can could shall should may might must do does did');
const BEFORE_PLAIN_VERB = wordSet(`please let's cannot don't doesn't didn't can't won't couldn't wouldn't shouldn't
  mustn't i'll you'll he'll she'll we'll they'll gonna wanna`);
const BE = wordSet(`am is are was were be been being isn't aren't wasn't weren't it's i'm you're we're they're that's
  he's she's`);
const HAVE = wordSet(`have has had having haven't hasn't hadn't i've you've we've they've`);
const ADVERBS = wordSet(`not never always often usually sometimes also just already still really ever only seldom rarely
  all both finally`);
const DEGREES = wordSet('very too quite pretty fairly extremely');
const PREPOSITIONS = wordSet('of for with without in on at by from into against under');
const PLACES = wordSet('in at on near with here there alone together nearby');
const BEFORE_INFINITIVE = wordSet(`want wants wanted like likes love loves need needs needed how able unable learn
  learned learning try tries tried trying have has had going ought decided began begin started not`);
const PAST_TIME = /\b(?:yesterday|ago|last (?:night|week|weekend|month|year|summer|winter|time)|in (?:1\d|20)\d\d)\b/;
const CLAUSE_START = /^(?:and|but|that|which|who|because|when|what|if|so|about|of|from)$/;

interface Context {
  /** In lower case, the nearest first, as far as there is no pause. Adverbs next to the word are left out. */
  before: string[];
  after: string[];
  isFirst: boolean;
}

function contextOf(sentence: Term[], at: number): Context {
  const words = sentence.map(({ spelling }) => spelling.toLowerCase());
  const start = sentence.findLastIndex(({ pauseAfter }, place) => place < at && pauseAfter) + 1;
  const end = sentence.findIndex(({ pauseAfter }, place) => place >= at && pauseAfter);
  const before = words.slice(start, at).reverse();
  while (ADVERBS.has(before[0]) && !DETERMINERS.has(before[1])) before.shift();
  return { before, after: words.slice(at + 1, end < 0 ? undefined : end + 1), isFirst: at === 0 };
}

const nominal = ({ after: [next] }: Context): Use =>
  (next === undefined || COMMON_ENGLISH.has(next) || /^(?:in|was|a|an|as|will)$/.test(next) ? 'noun' : 'modifier');

/** "She read it", "I read it yesterday"; but "I read it" may be either. */
function tenseAfter(subject: string, word: string, { before, after }: Context): Use {
  const ownClause = (words: string[]): string[] => {
    const edge = words.findIndex((other) => CLAUSE_START.test(other));
    return edge < 0 ? words : words.slice(0, edge);
  };
  const clause = [...ownClause(before).reverse(), ...ownClause(after)].join(' ');
  const isSingular = /^s?he$/.test(subject) && !before.includes('that') && !word.endsWith('s');
  return isSingular || (PAST_TIME.test(clause) && !/(?:night|week|year|day|month)'s/.test(clause)) ? 'past' : 'finite';
}

function useByNeighbours(word: string, context: Context): Use | undefined {
  const { before: [last = '', earlier = ''], before, after: [next = ''] } = context;
  if (DETERMINERS.has(last) || (last === 'his' && !OBJECTS.has(next))) return nominal(context);
  const isAsked = (verbs: ReadonlySet<string>): boolean => SUBJECTS.has(last) && verbs.has(earlier);
  const isAfterModal = MODALS.has(last) && SUBJECTS.has(earlier) && !/^d/.test(last);
  const isAskedInDoubt = isAsked(BEFORE_PLAIN_VERB) && earlier.endsWith("n't");
  if (BEFORE_PLAIN_VERB.has(last) || isAfterModal || isAskedInDoubt) return 'verb';
  // Not "What I did I read later".
  if (isAsked(MODALS)) return SUBJECTS.has(before[2]) ? undefined : 'verb';
  if (last === 'to' && BEFORE_INFINITIVE.has(earlier)) return 'verb';
  if (/^(?:read|wound)$/.test(word) && (isAsked(HAVE) || HAVE.has(last))) return word === 'read' ? 'past' : undefined;
  // Not "All you do is close it".
  if (BE.has(last) && !OBJECTS.has(next) && !before.some((other) => /^d(?:o|id|oes)$/.test(other))) return 'adjective';
  if (DEGREES.has(last) && !OBJECTS.has(next)) return 'adjective';
  const isSubject = SUBJECTS.has(last) && (last !== 'you' || earlier === '') && !BE.has(earlier);
  if (isSubject) return tenseAfter(last, word, context);
  return context.isFirst && OBJECTS.has(next) && !word.endsWith('s') ? 'verb' : undefined;
}

/** What the tagger must say for the word to have a use that its neighbours only suggest. */
function useByTags(sentence: Term[], at: number, context: Context): Use | undefined {
  const { before: [last, earlier], before, after: [next = ''] } = context;
  if (last === undefined) return undefined;
  const mayBeVerb = last === 'to' || MODALS.has(last) || OBJECTS.has(next);
  const mayBeNoun = !OBJECTS.has(next) && (PREPOSITIONS.has(last) || DETERMINERS.has(earlier));
  // "My sister lives in Leeds".
  const followsSubject = before.length <= 2 && (earlier === undefined || DETERMINERS.has(earlier)) && PLACES.has(next);
  if (!mayBeVerb && !mayBeNoun && !followsSubject) return undefined;
  const tags = tagWords(sentence.map(({ spelling, pauseAfter }) => spelling + (pauseAfter ? ',' : '')));
  const [own, previous] = [tags[at], tags[at - 1]];
  const agrees = previous.has('Noun') && previous.has('Plural') !== /s$/.test(sentence[at].spelling);
  if (own.has('Verb') && followsSubject && agrees) return 'finite';
  if (own.has('Verb') && mayBeVerb) {
    // Not "The man I spoke to read it".
    const isInfinitive = last === 'to' && OBJECTS.has(next) && !before.slice(0, -1).some((one) => SUBJECTS.has(one));
    const isAfterModal = MODALS.has(last) && earlier !== undefined && tags.slice(0, at).some((one) => one.has('Modal'));
    if ((isAfterModal && !/^d/.test(last)) || isInfinitive) return 'verb';
    return OBJECTS.has(next) && !previous.has('Adjective') && !PREPOSITIONS.has(last) ? 'finite' : undefined;
  }
  const isInNounPhrase = PREPOSITIONS.has(last) || (previous.has('Adjective') && DETERMINERS.has(earlier));
  return mayBeNoun && isInNounPhrase && !own.has('Verb') ? nominal(context) : undefined;
}

/** The use of the word at `at`, or undefined where it is in any doubt. */
export function useOf(sentence: Term[], at: number): Use | undefined {
  const context = contextOf(sentence, at);
  return useByNeighbours(sentence[at].spelling.toLowerCase(), context) ?? useByTags(sentence, at, context);
}
