// Compares two states of an assignment. Browsers import this file too.
import { plainText } from '../../core/take.js';
import { questionIn } from '../../core/transcript/question.js';
import { BLANK_CONTENT, NO_DATES, type Assignment, type Content, type ItemContent } from './views.js';

export type Setting = Exclude<keyof Content, 'items'>;
export const SETTINGS = Object.keys(BLANK_CONTENT).filter((key) => key !== 'items') as Setting[];

/** With the texts, these decide a grade. */
const RULES: Setting[] = ['reference', 'gradedOn', 'targets', 'strictness', 'counts'];

/** An edit that leaves the items in their places. It holds only what differs, so it undoes no other edit. */
export interface Patch extends Partial<Pick<Content, Setting>> {
  texts: string[];
  /** Model readings, by item id. */
  readings?: Record<number, string | null>;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A mark is part of a word only inside it, as in "we're" and "4.50". */
const WORD = /[\p{L}\p{M}\p{N}\p{S}%&#@]+(?:['./:,-][\p{L}\p{M}\p{N}]+)*/gu;

const wordsOf = (text: string): string[] =>
  plainText(text).normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '').replaceAll('’', "'")
    .toLowerCase().match(WORD) ?? [];

/** A recording of the one is then a recording of the other, whatever their punctuation and fixed pronunciations. */
export const haveSameWords = (a: string, b: string): boolean =>
  isSame(wordsOf(a), wordsOf(b)) && !questionIn(a) === !questionIn(b);

export const changedSettings = (before: Content, after: Content): Setting[] =>
  SETTINGS.filter((key) => !isSame(before[key], after[key]));

export function haveSameRules(a: Content, b: Content): boolean {
  const texts = ({ items }: Content): unknown => items.map(({ id, text }) => [id, text]);
  return isSame(texts(a), texts(b)) && !changedSettings(a, b).some((key) => RULES.includes(key));
}

const settingsChanged = (before: Content, after: Content): Partial<Pick<Content, Setting>> =>
  Object.fromEntries(changedSettings(before, after).map((key) => [key, after[key]]));

export const patchBetween = (before: Assignment, after: Content): Patch => ({
  ...settingsChanged(before, after),
  texts: after.items.map(({ text }) => text),
  readings: Object.fromEntries(before.items.flatMap(({ id, readingId }, place) =>
    (readingId === after.items[place].readingId ? [] : [[id, after.items[place].readingId]]))),
});

export const patched = (assignment: Assignment, { texts, readings = {}, ...settings }: Patch): Assignment => ({
  ...assignment,
  ...settings,
  items: assignment.items.map((item, place) =>
    ({ ...item, text: texts[place], readingId: item.id in readings ? readings[item.id] : item.readingId })),
});

/** Last term's dates would shut out the whole class. */
export const forCopy = (content: Content, isSameCourse: boolean): Content =>
  (isSameCourse ? content : { ...content, ...NO_DATES });

function mergedItem<T extends ItemContent>(base: T, mine: T, theirs: T): T {
  const changed = (Object.keys(mine) as (keyof T)[]).filter((key) => !isSame(base[key], mine[key]));
  const item = { ...theirs, ...Object.fromEntries(changed.map((key) => [key, mine[key]])) };
  const reader = changed.includes('readingId') ? mine : theirs;
  return haveSameWords(reader.text, item.text) ? item : { ...item, readingId: null };
}

function mergedItems<T extends ItemContent>(base: T[], mine: T[], theirs: T[]): T[] {
  const find = (items: T[], { id }: T): T | undefined => items.find((item) => item.id === id);
  const sharedOrder = (items: T[], others: T[]): unknown =>
    items.filter((item) => find(others, item)).map(({ id }) => id);
  const [leading, other] = isSame(sharedOrder(base, mine), sharedOrder(mine, base)) ? [theirs, mine] : [mine, theirs];
  const order = [...leading];
  for (const [place, item] of other.entries()) {
    if (!find(order, item)) order.splice(order.findIndex(({ id }) => id === other[place - 1]?.id) + 1, 0, item);
  }
  return order.flatMap((item) => {
    const [before, own, their] = [base, mine, theirs].map((items) => find(items, item));
    if (before && own && their) return mergedItem(before, own, their);
    // An item that one removed stays if the other changed it.
    return isSame(before, item) ? [] : item;
  });
}

/** Both edits of `base` together. Where both changed one thing, `mine` stands. Every item needs an id of its own. */
export const merged = (base: Assignment, mine: Assignment, theirs: Assignment): Assignment =>
  ({ ...theirs, ...settingsChanged(base, mine), items: mergedItems(base.items, mine.items, theirs.items) });
