// Which intent a message is likeliest to have, learnt from the catalogues' examples and the bank's phrases.
import { distance } from 'fastest-levenshtein';
import { ALL_PHRASES } from '../../../core/bank/phrases.js';
import { LANGUAGES, sayIn } from '../../../core/language/languages.js';
import type { Say } from '../../../core/language/say.js';
import { Random } from '../../../core/math/random.js';
import { range } from '../../../core/math/statistics.js';
import { inDictionary, isOrdinaryWord } from '../../../core/text/dictionary.js';
import { asSpelt } from '../../practice/spelling.js';
import { Classifier, type Features, type Lesson } from './classifier.js';
import { inEveryLanguage, INTENTS, synonyms, Terms, VOCABULARY, type Intent } from './examples.js';
import { quotedIn, runsOf, SOUND, soundCalled, tokensOf, WORDS } from './tokens.js';

/** `text`: it is nothing said to the bot, but words to read aloud. */
export type Label = Intent | 'text';

const NUMBER = '{number}';
const STRANGE = '{strange}';
/** From this many letters a word may have one slip of the finger, and from twice as many two. */
const LETTERS_A_SLIP = 4;
const SHORTEST_STEM = 3;
const STEM_SHARE = 0.6;
const LONGEST_WORD = 24;
const LONGEST_POLITENESS = 2;
const POLITE_WEIGHT = 1.5;
const PIECE_LENGTHS = [2, 3, 4];
const PAIR_WEIGHT = 0.7;
/** Of all the pieces of a word together, beside 1 for the word itself. */
const PIECES_WEIGHT = 2;
/** The whole bank would outweigh every intent. */
const ONE_PHRASE_IN = 3;

const sorted = (word: string): string => [...word].sort().join('');

function nearestKnown(word: string): string | undefined {
  const slips = Math.min(2, Math.floor(word.length / LETTERS_A_SLIP));
  let [nearest, least] = [undefined as string | undefined, slips + 1];
  for (const known of VOCABULARY.keys()) {
    if (Math.abs(known.length - word.length) > slips) continue;
    const edits = distance(word, known);
    // Two letters that changed places are one slip.
    const apart = edits === 2 && sorted(word) === sorted(known) ? 0.5 : edits;
    if (apart < least) [nearest, least] = [known, apart];
  }
  return nearest;
}

/** The longest known word that is most of this one, which may have endings and clitics about it. */
function knownStem(word: string): string | undefined {
  const letters = [...word];
  return runsOf(letters).map((run) => run.join(''))
    .find((stem) => stem.length >= Math.max(SHORTEST_STEM, STEM_SHARE * word.length) && VOCABULARY.has(stem));
}

/** The word of the examples that this one is or was meant to be, or else its kind. */
export function kindOf(word: string): string {
  if (/^\d/.test(word)) return NUMBER;
  if (VOCABULARY.has(word)) return word;
  if (soundCalled(word)) return SOUND;
  if (inDictionary(word)) return WORDS;
  return (word.length <= LONGEST_WORD && (nearestKnown(word) ?? knownStem(word))) || (asSpelt(word) ? WORDS : STRANGE);
}

/** Runs of letters carry a word's meaning across its endings, its clitics and its misspellings. */
function piecesOf(word: string): string[] {
  const padded = `<${word}>`;
  return /^[{\d]|^.$/u.test(word) ? []
    : PIECE_LENGTHS.flatMap((length) => [...padded.slice(length - 1)].map((_, at) => padded.slice(at, at + length)));
}

const SPELLINGS = Terms.paired('chat.words.spellings');
const POLITE = synonyms('chat.words.polite');

/** A message in the standard spelling. Politeness may stand around any request, so it counts for little. */
function featuresOf(typed: string): Features {
  const tokens = tokensOf(typed).flatMap((token) => tokensOf(SPELLINGS.get([token]) ?? token.plain));
  const polite = runsOf(tokens, LONGEST_POLITENESS).filter((run) => POLITE.get(run)).flat();
  const features: Features = new Map(polite.map(({ plain }) => [` ${plain}`, POLITE_WEIGHT]));
  const words = tokens.filter((token) => !polite.includes(token)).map(({ plain }) => plain);
  const kinds = ['^', ...words.map(kindOf), '$'];
  kinds.slice(1).forEach((kind, before) => features.set(`${kinds[before]} ${kind}`, PAIR_WEIGHT));
  words.forEach((word, place) => {
    features.set(` ${kinds[place + 1]}`, 1);
    const pieces = piecesOf(word);
    for (const piece of pieces) features.set(piece, PIECES_WEIGHT / Math.sqrt(pieces.length));
  });
  return features;
}

/** It has a "please", a "thanks" or a spelling of chat, as no text to read would. */
export const isChatty = (typed: string): boolean =>
  tokensOf(typed).some((token) => POLITE.get([token]) || (SPELLINGS.get([token]) && !inDictionary(token.plain)));

/** A request often comes with one of these, and is still that request: "I can't record, why?". */
const FRAMING: Intent[] = ['aside', 'greeting', 'help', 'why'];
const LONGEST_FRAME = 4;
const FILLINGS = 3;
const ENGLISH_WORDS = [...VOCABULARY.keys()].filter((word) => word.length > SHORTEST_STEM && isOrdinaryWord(word));

function lessonsIn(say: Say, random: Random): { label: Label; typed: string }[] {
  const examples = (intents: readonly Intent[]): { label: Intent; typed: string }[] =>
    intents.flatMap((label) => say.all(`chat.examples.${label}`).map((typed) => ({ label, typed })));
  const frames = examples(FRAMING).map(({ typed }) => typed).filter((typed) => tokensOf(typed).length <= LONGEST_FRAME);
  const framed = examples(INTENTS.filter((intent) => !FRAMING.includes(intent))).filter((_, at) => at % 2 === 0)
    .map(({ label, typed }) => ({ label, typed: random.shuffled([typed, random.pick(frames)]).join(' ') }));
  // The word that is asked about may well be one that some other intent has: "How do I say travel?".
  const filled = examples(['pronounce', 'mend']).filter(({ typed }) => typed.includes(WORDS))
    .flatMap(({ label, typed }) => range(FILLINGS)
      .map(() => ({ label, typed: typed.replace(WORDS, ` ${random.pick(ENGLISH_WORDS)} `) })));
  return [...examples(INTENTS), ...framed, ...filled];
}

function lessons(): Lesson<Label>[] {
  const random = new Random('frames');
  const texts = [...inEveryLanguage('chat.examples.text'), ...ALL_PHRASES.filter((_, at) => at % ONE_PHRASE_IN === 0)];
  return [
    ...LANGUAGES.flatMap(({ tag }) => lessonsIn(sayIn(tag), random)),
    ...texts.map((typed) => ({ label: 'text' as const, typed })),
  ].map(({ label, typed }) => ({ label, features: featuresOf(typed) }));
}

let trained: Classifier<Label> | undefined;

/** Takes about a second, once. A bot does it before it connects. */
export const learnExamples = (): Classifier<Label> => (trained ??= new Classifier(lessons()));

/** The likeliest first. What stands in quotation marks is only words, whatever it says. */
export function rankIntents(typed: string): { label: Label; chance: number }[] {
  const quoted = quotedIn(typed);
  const bare = quoted && !soundCalled(quoted) ? typed.replace(quoted, ` ${WORDS} `) : typed;
  return learnExamples().rank(featuresOf(bare));
}
