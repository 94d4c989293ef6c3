// Lists the words that become another common word when their last sound loses its voice: "bag", "peas", "leave".
import { dictionary } from 'cmu-pronouncing-dictionary';
import { lastPhone, VOICELESS_TWIN, withoutStress } from '../../core/text/arpabet.js';
import { lookUp } from '../../core/text/dictionary.js';
import { englishWords, writeList } from './sources.js';

/** Many Americans say "dog" with the vowel of "dock". */
const asHeard = (phones: string): string => withoutStress(phones).replace(/AO(?! R)/g, 'AA');

const common = new Set([...englishWords(35)].flatMap(lookUp).map(asHeard));
const ordinary = englishWords(60);
const paired = Object.keys(dictionary).filter((word) => ordinary.has(word.replace("'", ''))).filter((word) =>
  lookUp(word).some((phones) => {
    const twin = VOICELESS_TWIN[lastPhone(phones)];
    return twin && common.has(asHeard(phones).replace(/\w+$/, twin));
  }));

writeList('voicing-pairs', paired);
console.log(`${paired.length} words`);
