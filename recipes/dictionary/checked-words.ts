// Checks CMUdict against a second source and against its own stems, and adds the ordinary words that it lacks.
// Usage: tsx recipes/dictionary/checked-words.ts PATH/us_gold.json [--list]
import { americanSpellings, stemSpellings, withEnding } from '../../core/text/affixes.js';
import { lastPhone, mainStress, stressedVowel, type Phones } from '../../core/text/arpabet.js';
import { cmudictEntries, inCmudict } from '../../core/text/cmudict.js';
import { writtenEntries } from '../../core/text/dictionary.js';
import { wordSet } from '../../core/text/tables.js';
import { COMMON_ENGLISH } from '../../core/text/word-lists.js';
import { differsInSounds, fits, isAlike, losesY, misfit, newAmong, withoutNewStresses } from './comparison.js';
import { readSecondSource } from './second-source.js';
import { englishWords, writeList } from './sources.js';

const ENDINGS = ['s', 'es', 'ed', 'ing', 'ly', 'ness', 'er', 'est'];
const PREFIX = /^(?:un|im|in|dis|non|mis|pre|re)(.{5,})$/;
/** Outvoted, but right all the same, by a language model's reading of the list of replacements. */
const BOTH_RIGHT = wordSet(`almond analgesic apricot arbitraging blithely brazier buoying cliques coif drachma eighths
  entangling eschewed eschewing fillets hoodlum kilo loused luxuries luxury meson nauseating overseer pfennig pfennigs
  potshot prairies skied slavishly storehouses temptation temptations tournament tourneys transmitting untangling
  woof`);

const second = readSecondSource(process.argv[2], 'us');
const ordinary = englishWords(60);
const everyday = englishWords(50);

interface Derivation {
  stem: string;
  ending: string;
}

function stemOf(word: string): Derivation | undefined {
  const candidates = ENDINGS.filter((ending) => word.endsWith(ending))
    .flatMap((ending) => stemSpellings(word.slice(0, -ending.length), ending).map((stem) => ({ stem, ending })))
    .filter(({ stem }) => stem.length > 2 && ordinary.has(stem) && second.all(stem).length > 0);
  // "Pasted" and "ranged" are not from "past" and "rang". A bare stem must have the word's sounds, or take no "e".
  const isHeard = ({ stem, ending }: Derivation): boolean =>
    second.all(stem).some((phones) => isAlike(withEnding(phones, ending), cmudictEntries(word)));
  const mayTakeE = ({ stem }: Derivation): boolean => candidates.some((other) => other.stem === `${stem}e`);
  return candidates.find(isHeard) ?? candidates.find((one) => !mayTakeE(one) || /(.)\1$/.test(one.stem));
}

const trusted = (word: string): Phones[] => writtenEntries(word) ?? cmudictEntries(word);

/** What the second source says, of the word itself or else of its stem. */
function secondOpinion(word: string): Phones[] {
  const own = inCmudict(word) ? second.usual(word) : second.all(word);
  const found = own.length === 0 && stemOf(word);
  if (!found) return own;
  const stems = /^(?:ed|ing)$/.test(found.ending) ? second.asVerb(found.stem) : second.usual(found.stem);
  return (found.ending.endsWith('s') && found.ending !== 'ness' ? stems : stems.slice(0, 1))
    .map((phones) => withEnding(phones, found.ending));
}

/** How many of CMUdict's own entries for the word's stem and endings bear these phones out. */
function support(word: string, phones: Phones): number {
  const found = stemOf(word);
  const byStem = found ? isAlike(phones, trusted(found.stem).map((stem) => withEnding(stem, found.ending))) : false;
  const stems = [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.at(-1)];
  const byEndings = ENDINGS.filter((ending) => stems.some((stem) =>
    stemOf(stem + ending)?.stem === word && isAlike(withEnding(phones, ending), trusted(stem + ending))));
  return Number(byStem) + byEndings.length;
}

/** CMUdict often gives a word only one of its stem's variants: "matured", "immature". */
function variantsOfStem(word: string, entries: Phones[]): Phones[] {
  const stem = stemOf(word)?.stem ?? PREFIX.exec(word)?.[1];
  if (!stem || !ordinary.has(stem) || second.all(stem).length !== 1) return [];
  const variants = [...trusted(stem), ...second.all(stem)]
    .filter((one) => fits(stem, one) && !trusted(stem).some((entry) => losesY(entry, one)));
  return entries.flatMap((entry) => {
    const shared = variants.find((variant) => ` ${entry} `.includes(` ${variant} `));
    // Another stressed vowel or last sound is often another word: "lead", "use".
    const others = variants.filter((other) => shared && mainStress(other) === mainStress(shared) &&
      stressedVowel(other) === stressedVowel(shared) && lastPhone(other) === lastPhone(shared));
    return others.map((other) => entry.replace(shared!, other));
  });
}

/** Both its spelling and the second source speak against the entry, or both that source and its own family. */
function isOutvoted(word: string, entry: Phones, opinions: Phones[]): boolean {
  if (!opinions.every((opinion) => differsInSounds(entry, opinion))) return false;
  if (opinions.some((opinion) => misfit(word, opinion) < misfit(word, entry))) return true;
  return support(word, entry) === 0 && opinions.some((opinion) => support(word, opinion) > 0);
}

type Finding = 'replaced' | 'outranked' | 'widened' | 'added';

function check(word: string, heard: Phones[], isName: boolean): [Finding, Phones[]] | undefined {
  const entries = cmudictEntries(word);
  // The second source has slips of its own.
  const opinions = heard.filter((one) => fits(word, one) || !entries.some((entry) => fits(word, entry)))
    .filter((one) => !entries.some((entry) => losesY(entry, one)));
  const refused = newAmong(word, [...opinions, ...(isName ? [] : variantsOfStem(word, entries))], entries);
  if (refused.length === 0) return undefined;
  if (!isName && opinions.length > 0 && !BOTH_RIGHT.has(word)) {
    if (entries.every((entry) => isOutvoted(word, entry, opinions))) return ['replaced', opinions];
    const isBorneOut = entries.some((entry) => isAlike(entry, opinions) || support(word, entry) > 0);
    if (!isBorneOut && opinions.some((one) => support(word, one) > 0)) return ['outranked', [...opinions, ...entries]];
  }
  return ['widened', [...entries, ...refused.map((phones) => withoutNewStresses(phones, entries))]];
}

const findings = new Map<string, [Finding, Phones[]]>();
const names = second.words.filter((word) => /^[A-Z][a-z]{3,}$/.test(word) && !ordinary.has(word.toLowerCase()));
for (const written of [...ordinary, ...names]) {
  const word = written.toLowerCase();
  if (word.length < 3 || COMMON_ENGLISH.has(word) || writtenEntries(word)) continue;
  const opinions = written === word ? secondOpinion(word) : second.all(written);
  const isWanted = written === word && opinions.length > 0 && (everyday.has(word) || second.all(word).length > 0);
  const finding: [Finding, Phones[]] | undefined =
    inCmudict(word) ? check(word, opinions, written !== word) : isWanted ? ['added', opinions] : undefined;
  if (finding) findings.set(word, finding);
}
const checked = (word: string): Phones[] => findings.get(word)?.[1] ?? trusted(word);
// An added form has every variant of its stem.
for (const [word, [finding, opinions]] of findings) {
  const found = finding === 'added' && second.all(word).length === 0 && stemOf(word);
  const more = found ? checked(found.stem).map((stem) => withEnding(stem, found.ending)) : [];
  opinions.push(...newAmong(word, more, opinions));
}
for (const word of englishWords(60, 'british')) {
  const american = americanSpellings(word).find((spelling) => ordinary.has(spelling) && checked(spelling).length > 0);
  const entries = american ? checked(american) : ordinary.has(word) ? [] : secondOpinion(word);
  if (entries.length > 0 && checked(word).length === 0) findings.set(word, ['added', entries]);
}

const sorted = [...findings].sort(([a], [b]) => (a < b ? -1 : 1));
writeList('checked-words', sorted.map(([word, [, variants]]) => `${word} ${variants.join(', ')}`));
for (const kind of ['replaced', 'outranked', 'widened', 'added']) {
  const own = sorted.filter(([, [finding]]) => finding === kind);
  console.log(`${kind}: ${own.length}`);
  if (!process.argv.includes('--list')) continue;
  for (const [word, [, variants]] of own) console.log(`${kind}\t${word}\t${cmudictEntries(word)}\t${variants}`);
}
