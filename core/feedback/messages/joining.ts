// Messages made of others. Browsers import every file of this folder too.
import { coded, type Coded, type Item } from '../../language/types.js';

const MOST_LISTED = 6;

/** A name such as “the vowel in sit”, to stand alone as a heading or a label. */
export const capitalised = (text: Item): Coded => coded('text.capitalised', { text });

/** Sentences in a row, which not every language parts with a space. */
export const inTurn = (first: Coded, ...rest: Coded[]): Coded =>
  rest.reduce((before, after) => coded('text.inTurn', { before, after }), first);

/** For a list: the first few, and how many more there are. */
export const someOf = (items: Item[], most = MOST_LISTED): Item[] =>
  (items.length > most ? [...items.slice(0, most), coded('text.more', { count: items.length - most })] : items);
