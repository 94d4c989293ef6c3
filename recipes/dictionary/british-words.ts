// Lists the words whose British sounds do not follow by rule from their American ones.
// Usage: tsx recipes/dictionary/british-words.ts PATH/gb_gold.json
import { dictionary } from 'cmu-pronouncing-dictionary';
import { americanSpellings, stemSpellings, withEnding } from '../../core/text/affixes.js';
import { mainStress, stressedVowel, withoutStress, type Phones } from '../../core/text/arpabet.js';
import { takesLinkingR, withoutClosingR } from '../../core/text/british/closing-r.js';
import { BRITISH_CORRECTIONS } from '../../core/text/british/corrections.js';
import { derivedEntries } from '../../core/text/british/dictionary.js';
import { inDictionary, lookUp } from '../../core/text/dictionary.js';
import { homographs } from '../../core/text/homographs.js';
import { wordList } from '../../core/text/on-demand.js';
import { fits, isAlike, newAmong } from './comparison.js';
import { readSecondSource } from './second-source.js';
import { englishWords, writeList } from './sources.js';

const ENDINGS = ["'s", 's', 'es', 'ed', 'ing', 'ly', 'ness', 'er', 'est', 'y', 'ful', 'less', 'ment'];

const gold = readSecondSource(process.argv[2], 'gb');
const ordinary = new Set([...englishWords(70), ...englishWords(70, 'british')]);
const hasSenses = new Set(homographs());

/** Without the rare senses of a word, unless CMUdict has them too. */
function listed(word: string): Phones[] {
  const spellings = [word, word[0].toUpperCase() + word.slice(1), ...americanSpellings(word).filter(inDictionary)];
  const spelling = spellings.find((one) => gold.all(one).length > 0);
  if (!spelling) return [];
  const isKnown = (phones: Phones): boolean =>
    hasSenses.has(word) || derivedEntries(word).some((entry) => mainStress(entry) === mainStress(phones));
  // The list has slips of its own.
  return [...new Set([...gold.usual(spelling), ...gold.all(spelling).filter(isKnown)])]
    .filter((phones) => /[^a-z]/.test(word) || fits(word, phones) || !lookUp(word).some((entry) => fits(word, entry)));
}

/** An ending that starts with a vowel brings back the stem's /r/: "star", "starring". */
function inflect(stem: string, phones: Phones, ending: string): Phones {
  const hasR = /re?$/.test(stem) && takesLinkingR(phones);
  return withoutClosingR(withEnding(hasR ? `${phones} R` : phones, ending));
}

/** From a stem on which the American entry is built too, so that "pasted" is not from "past". */
function inflected(word: string): Phones[] {
  for (const ending of ENDINGS.filter((one) => word.endsWith(one))) {
    const bare = word.slice(0, -ending.length);
    for (const stem of ending === "'s" ? [bare] : stemSpellings(bare, ending)) {
      const [all, isVerb] = [stem.length > 1 && inDictionary(stem) ? lookUp(stem) : [], /^(?:ed|ing)$/.test(ending)];
      const used = all.filter((phones) => isAlike(withEnding(phones, ending), lookUp(word)));
      const stems = used.length > 0 ? entriesOf(stem) : [];
      // "Used" and "recorded" have only some of their stems' senses.
      const isOwn = (phones: Phones): boolean =>
        (isVerb && gold.asVerb(stem).includes(phones)) || used.some((one) => isAlike(phones, [withoutClosingR(one)]));
      const own = hasSenses.has(stem) || used.length < all.length ? stems.filter(isOwn) : stems;
      if (stems.length > 0) return own.map((phones) => inflect(stem, phones, ending));
    }
  }
  return [];
}

const skeleton = (phones: Phones): string =>
  [mainStress(phones), stressedVowel(phones), withoutStress(phones).replace(/\b[AEIOU]\w ?/g, '').trim()].join();

const isSame = (word: string, one: Phones, other: Phones): boolean =>
  withoutStress(one) === withoutStress(other.replaceAll('UH0', 'AH0'))
  && newAmong(word, [one], [other], 'gb').length === 0;

/** "Hwich", and "twenny" for "twenty". */
const isOnlyAmerican = (phones: Phones, entry: Phones): boolean =>
  phones.includes('HH W') || (/N [TD] /.test(entry) && !/N [TD] /.test(phones));

/** "Fertile" as "fertle", and "ceremony" with the vowel of "moan". Their stress and consonants are the British ones. */
const hasAmericanEnding = (phones: Phones, entry: Phones): boolean =>
  [/AY[02] L$/, /M AH0 N IY0$/].some((british) => british.test(entry) && !british.test(phones));

/**
 * The list gives only one way for each sense. Where that is the usual American way too, the other American ways are
 * taken to be ordinary in England ("again", "often"). Where it is not, the word is one that differs ("vitamin").
 */
function entriesOf(word: string): Phones[] {
  const corrected = BRITISH_CORRECTIONS.get(word);
  if (corrected) return corrected;
  const singular = ordinary.has(word) && [/s$/, /(?<=o)es$/].map((ending) => word.replace(ending, ''))
    .find((stem) => stem.length > 3 && BRITISH_CORRECTIONS.has(stem));
  if (singular) return entriesOf(singular).map((phones) => withEnding(phones, 's'));
  const [derived, own] = [derivedEntries(word), listed(word)];
  const found = own.length > 0 ? own : ordinary.has(word) || word.endsWith("'s") ? inflected(word) : [];
  if (found.length === 0) return derived;
  const agrees = (phones: Phones): boolean => found.some((entry) => skeleton(entry) === skeleton(phones));
  const shared = derived.filter((phones) => !hasAmericanEnding(phones, found[0]))
    .filter((phones) => agrees(phones) || (agrees(derived[0]) && !isOnlyAmerican(phones, found[0])));
  // Where CMUdict says the same, its order and its way of writing are kept, which keeps the list short.
  const spelt = found.map((entry) => derived.find((one) => isSame(word, one, entry)) ?? entry)
    .sort((a, b) => Number(skeleton(b) === skeleton(derived[0])) - Number(skeleton(a) === skeleton(derived[0])));
  return [...new Set([...spelt, ...newAmong(word, shared, spelt, 'gb')])];
}

const checked = wordList('checked-words')().match(/^\S+/gm)!;
const words = new Set([...Object.keys(dictionary), ...checked, ...ordinary]);
const lines = [...words].filter((word) => /^[a-z][a-z'-]+$/.test(word) && inDictionary(word)).flatMap((word) => {
  const entries = entriesOf(word).join(', ');
  return BRITISH_CORRECTIONS.has(word) || entries === derivedEntries(word).join(', ') ? [] : [`${word} ${entries}`];
});
writeList('british-words', lines);
console.log(`${lines.length} words`);
