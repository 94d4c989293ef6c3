// What the catalogues say that learners type. All languages count at once, whichever one a learner reads.
import { GOALS } from '../../../core/bank/phrases.js';
import { LANGUAGES, sayIn } from '../../../core/language/languages.js';
import type { Language, ListKey } from '../../../core/language/types.js';
import { PLAIN_COMMANDS, SUBJECTS } from '../commands.js';
import { plainWords, runsOf, SOUND, tokensOf, WORDS, type Token } from './tokens.js';

export const INTENTS = [
  ...PLAIN_COMMANDS, ...SUBJECTS, ...GOALS, 'phrase', 'level', 'harder', 'too-hard', 'simpler', 'again', 'minutes',
  'skip', 'stop', 'stop-round', 'stop-reminders', 'remind', 'why', 'details', 'listen', 'slowly', 'man', 'woman',
  'pronounce', 'mend', 'difference', 'drill', 'own-text', 'meant', 'accent', 'us', 'gb', 'language', 'english',
  'channel-on', 'channel-off',
] as const;
export type Intent = (typeof INTENTS)[number];

export const inEveryLanguage = (key: ListKey): string[] => LANGUAGES.flatMap(({ tag }) => sayIn(tag).all(key));

export const examplesOf = (intent: Intent): string[] => inEveryLanguage(`chat.examples.${intent}`);

const hasSlot = (example: string): boolean => example.includes(WORDS) || example.includes(SOUND);

/** Where two languages share a word, the first one's meaning counts. */
const BY_EXAMPLE = new Map(LANGUAGES.flatMap(({ tag }) => INTENTS.flatMap((intent) =>
  sayIn(tag).all(`chat.examples.${intent}`).filter((example) => !hasSlot(example))
    .map((example) => [plainWords(example), intent] as const))).reverse());

/** The intent that has this very message among its examples. */
export const exactIntent = (typed: string): Intent | undefined => BY_EXAMPLE.get(plainWords(typed));

/** How often each word stands in the examples. */
export const VOCABULARY = new Map<string, number>();
for (const typed of [...INTENTS.flatMap(examplesOf), ...inEveryLanguage('chat.words.spellings')]) {
  for (const { plain } of tokensOf(typed)) VOCABULARY.set(plain, (VOCABULARY.get(plain) ?? 0) + 1);
}

const LONGEST_TERM = 4;

export interface Found<Meaning> {
  meaning: Meaning;
  tokens: Token[];
}

/** Words and short phrases, and what each stands for. */
export class Terms<Meaning> {
  private readonly meanings: Map<string, Meaning>;

  constructor(entries: (readonly [term: string, meaning: Meaning])[]) {
    this.meanings = new Map(entries.map(([term, meaning]) => [plainWords(term), meaning]));
  }

  /** From one list for each meaning. */
  static listed<Meaning>(meanings: readonly Meaning[], keyOf: (meaning: Meaning) => ListKey): Terms<Meaning> {
    return new Terms(meanings.flatMap((one) => inEveryLanguage(keyOf(one)).map((term) => [term, one] as const)));
  }

  /** From a list whose entries read "term=meaning". */
  static paired(key: ListKey): Terms<string> {
    return new Terms(inEveryLanguage(key).map((entry) => entry.split('=') as [string, string]));
  }

  get(tokens: Token[]): Meaning | undefined {
    return this.meanings.get(tokens.map(({ plain }) => plain).join(' '));
  }

  /** The longest term in the message, and of those the last. */
  findIn(message: Token[]): Found<Meaning> | undefined {
    const found = runsOf(message, LONGEST_TERM).filter((run) => this.get(run) !== undefined);
    const tokens = found.findLast(({ length }) => length === found[0].length);
    return tokens && { meaning: this.get(tokens)!, tokens };
  }
}

/** A list whose words all mean the same. */
export const synonyms = (key: ListKey): Terms<true> => Terms.listed([true] as const, () => key);

const WORDS_BY_LANGUAGE = LANGUAGES.map(({ tag }) => ({
  tag, words: new Set(INTENTS.flatMap((intent) => sayIn(tag).all(`chat.examples.${intent}`)).flatMap(tokensOf)
    .map(({ plain }) => plain)),
}));

/** The language whose examples have most of these words, if it is not English. Of two that tie, the first. */
export function languageOf(typed: string): Language | undefined {
  const tokens = tokensOf(typed);
  const [{ tag, count }] = WORDS_BY_LANGUAGE
    .map(({ tag, words }) => ({ tag, count: tokens.filter(({ plain }) => words.has(plain)).length }))
    .sort((a, b) => b.count - a.count);
  return tag !== 'en' && 2 * count > tokens.length ? tag : undefined;
}
