// The small words of grammar, which decide how a sentence falls into phrases. Browsers import this file too.
import { wordSet } from '../tables.js';

const FUNCTION_WORDS = {
  article: wordSet('a an the my your our their its every mr mrs ms dr'),
  /** These may also stand alone: "ask her", "I know that". */
  determiner: wordSet('this that these those his her some any each no another both many few several such'),
  number: wordSet(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand`),
  preposition: wordSet('of to for from with at into onto upon than as without within during among toward towards'),
  /** These may also close a verb: "come in". */
  particle: wordSet(`in on by about over under through up down out off around across along behind before after near
    between against above below`),
  subject: wordSet(`i he she we they i'm i'll i've i'd you're you'll you've you'd he's he'll he'd she's she'll she'd
    we're we'll we've we'd they're they'll they've they'd it's that's there's let's`),
  pronoun: wordSet('you it there'),
  object: wordSet('me him us them myself yourself himself herself itself ourselves themselves'),
  auxiliary: wordSet(`am is are was were be been being have has had do does did will would can could shall should may
    might must not cannot isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't won't wouldn't can't
    couldn't shouldn't mustn't`),
  conjunction: wordSet('and or but nor so because if although though while unless until since whether'),
  question: wordSet('what which who whom whose when where why how'),
};

export type FunctionClass = keyof typeof FUNCTION_WORDS;

const CLASSES = Object.keys(FUNCTION_WORDS) as FunctionClass[];

/** A word as the lists spell it. */
export const listedAs = (text: string): string => text.toLowerCase().replaceAll('’', "'").replace(/\.$/, '');

export function functionClassOf(text: string): FunctionClass | undefined {
  const word = listedAs(text);
  return /^\d/.test(word) ? 'number' : CLASSES.find((name) => FUNCTION_WORDS[name].has(word));
}

const LEANING: unknown[] = ['article', 'preposition', 'subject', 'conjunction'] satisfies FunctionClass[];
const OPENING: unknown[] = ['preposition', 'particle', 'conjunction', 'question', 'subject'] satisfies FunctionClass[];

/** The word cannot end a phrase, unless the sentence ends too. */
export const leansForward = (text: string): boolean => LEANING.includes(functionClassOf(text));

export const mayOpenPhrase = (text: string): boolean =>
  OPENING.includes(functionClassOf(text)) || listedAs(text) === 'that';
