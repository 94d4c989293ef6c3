// "I want the RED one" marks a focus. "I work at NASA" and a heading do not.
import { countSyllables } from '../arpabet.js';
import { lookUp } from '../dictionary.js';
import { wordSet } from '../tables.js';
import type { Placed } from './marks.js';

/** Written in capitals whatever their stress, though the dictionary has them as words. Asterisks can mark these. */
const ACRONYMS = wordSet(`us it who am pm ok id ad un la pin ram rom sat act led nasa nato unesco unicef opec fifa uefa
  asean nafta aids sars covid ikea lego toefl ielts toeic gif jpeg sim lan laser radar scuba zip vat awol yolo ii iii
  iv vi vii viii ix xi xii`);
/** More words in a row are a sign's or a heading's. */
const MOST_IN_A_ROW = 2;

const isInCapitals = (word?: Placed): boolean => /^[A-Z][A-Z'’-]*[A-Z]$/.test(word?.text ?? '');

/** "PART ONE Listen", "TOM Hello" and "Unit 3 FOOD": capitals at a line's edge, and no running text beside them. */
function isHeading(words: Placed[], place: number): boolean {
  const endsLine = (at: number): boolean => !words[at] || !words[at + 1] || words[at].after.includes('\n');
  const first = isInCapitals(words[place - 1]) && !endsLine(place - 1) ? place - 1 : place;
  const last = isInCapitals(words[place + 1]) && !endsLine(place) ? place + 1 : place;
  if (/[.,!?]/.test(words[last].after)) return false;
  return endsLine(first - 1) ? /^(?:\d|[A-Z][a-z])/.test(words[last + 1]?.text ?? '')
    : endsLine(last) && /^\d/.test(words[first - 1].text);
}

/** Whether the word at a place is in capitals for emphasis. */
export function shoutedAmong(words: Placed[]): (place: number) => boolean {
  const inSentence = (place: number, way: 1 | -1, reach: number): Placed[] => {
    const [here, other] = [words[place], words[place + way]];
    if (reach === 0 || !other || /[\n.!?:]/.test(way > 0 ? here.after : here.before)) return [];
    return [other, ...(isInCapitals(other) || other.text.length === 1 ? inSentence(place + way, way, reach - 1) : [])];
  };
  return (place) => {
    if (!isInCapitals(words[place]) || words[place].optional) return false;
    const word = words[place].text.toLowerCase().replace('’', "'");
    const [phones] = lookUp(word);
    if (!phones || ACRONYMS.has(word) || countSyllables(phones) >= word.length) return false;
    if (isHeading(words, place)) return false;
    const around = [...inSentence(place, -1, MOST_IN_A_ROW + 1), ...inSentence(place, 1, MOST_IN_A_ROW + 1)];
    return around.some(({ text }) => /[a-z]/.test(text)) && around.filter(isInCapitals).length < MOST_IN_A_ROW;
  };
}
