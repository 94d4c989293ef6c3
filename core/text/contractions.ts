import type { Phones } from './arpabet.js';
import { wordSet } from './tables.js';

/** Two words that natives run together, with the forms that each then takes. */
interface Pair {
  first: ReadonlySet<string>;
  second: string;
  firstForms: Phones[];
  secondForms: Phones[];
  /** "Yes, it is" is never "Yes, it's". */
  mayEndPhrase: boolean;
}

const forms = (list: string): Phones[] => (list ? list.split(', ') : []);
const pair = (first: string, second: string, firstForms: string, secondForms: string, mayEndPhrase = true): Pair =>
  ({ first: wordSet(first), second, firstForms: forms(firstForms), secondForms: forms(secondForms), mayEndPhrase });
const clitic = (hosts: string, verb: string, sounds: string): Pair => pair(hosts, verb, '', sounds, false);

const VOICED_HOSTS = 'he she there here who where how when';

const PAIRS: Pair[] = [
  pair('is was does did has have had could would should need might', 'not', '', 'AH0 N T, AH0 N'),
  pair('are were', 'not', '', 'N T'),
  pair('must', 'not', 'M AH1 S', 'AH0 N T, AH0 N'),
  pair('do', 'not', 'D OW1', 'N T'),
  pair('will', 'not', 'W OW1', 'N T'),
  pair('can', 'not', 'K AE1', 'N T'),
  clitic('i', 'am', 'M'),
  clitic('you we they', 'are', 'R'),
  ...['is', 'has'].flatMap((verb) => [clitic(VOICED_HOSTS, verb, 'Z'), clitic('it that what', verb, 'S')]),
  clitic('i you we they who', 'have', 'V'),
  ...['had', 'would'].map((verb) => clitic('i you he she we they who', verb, 'D')),
  clitic('i you he she we they who', 'will', 'L'),
  clitic('it that there what', 'will', 'AH0 L'),
  clitic('let', 'us', 'S'),
  pair('have', 'to', 'HH AE1 F', 'T AH0'),
  pair('has', 'to', 'HH AE1 S', 'T AH0'),
  pair('had', 'to', 'HH AE1', 'T AH0, D AH0'),
  pair('supposed', 'to', 'S AH0 P OW1 S, S AH0 P OW1 S T, S P OW1 S', 'T AH0'),
  pair('used', 'to', 'Y UW1 S', 'T AH0'),
  pair('want', 'to', 'W OH1 N, W AH1 N', 'AH0'),
  pair('going', 'to', 'G AH1 N, G OH1 N', 'AH0', false),
  ...['gonna', 'going'].map((verb) => pair("i'm", verb, 'AY1 NG, AY1 N', '')),
  pair('got ought', 'to', '', 'AH0'),
  pair('let', 'me', 'L EH1', ''),
  pair('give', 'me', 'G IH1', ''),
  pair("don't", 'know', 'D OW1, D AH0', ''),
];

const pairsOf = (first: string, second: string): Pair[] =>
  PAIRS.filter((candidate) => candidate.second === second && candidate.first.has(first));

/** A word's share of a contraction with the word before or after it: "is not" as "isn't", "have to" as "hafta". */
export function contractedForms(before: string, word: string, after: string): Phones[] {
  return [
    ...pairsOf(word, after).flatMap(({ firstForms }) => firstForms),
    ...pairsOf(before, word).flatMap(({ secondForms, mayEndPhrase }) => (mayEndPhrase || after ? secondForms : [])),
    ...(word === 'cannot' ? ['K AE1 N T'] : []),
  ];
}
