// The "gold" lexicons of misaki (Apache 2.0), in ARPAbet.
import { readFileSync } from 'node:fs';
import type { Accent } from '../../core/reference.js';
import type { Phones } from '../../core/text/arpabet.js';
import { inAccent } from '../../core/text/in-accent.js';
import { readIpa } from '../../core/text/ipa.js';

type Entry = string | Record<string, string | null>;

const DIPHTHONGS: Record<string, string> = { A: 'eɪ', I: 'aɪ', O: 'oʊ', Q: 'əʊ', W: 'aʊ', Y: 'ɔɪ' };

/** It writes one flap for T and D. The spelling says which, since each is one run of those letters. */
function withoutFlaps(ipa: string, word: string): string {
  const letters = word.toLowerCase().replace(/th|tch|dg|t(?=i[aou]|ur)/g, '').match(/t+|d+/g) ?? [];
  const sounds = ipa.match(/[tdɾʔ]/g) ?? [];
  let at = -1;
  return ipa.replace(/[tdɾʔ]/g, (sound) => {
    at++;
    if (sound !== 'ɾ') return sound;
    return letters.length === sounds.length ? letters[at][0] : /[aeiouyr]t+[aeiouyl]/i.test(word) ? 't' : 'd';
  });
}

/** From each lexicon's habits to those of learners' dictionaries. */
const RESPELLINGS: Record<Accent, (ipa: string, word: string) => string> = {
  us: (ipa, word) => withoutFlaps(ipa, word).replace(/əw(?=[ˈˌ]?[əaeiɪɛæAI])/g, 'u.').replace(/([ɪʊɛ])ə/g, '$1.ə'),
  gb: (ipa, word) => ipa.replaceAll('a', 'æ').replaceAll('ᵊ', 'ə').replace(/(?<=[ʃʒʧʤ])j/g, '')
    .replace(/(?<![ˈˌ])ɪə$/, /(?:ere|e[ae]r)$/.test(word) ? 'ˌɪə' : 'ɪə')
    // An unstressed ɪ or ʊ before a vowel is a syllable of its own: "area", "usual".
    .replace(/(?<![ˈˌ])ɪ(?=[ˈˌ]?[əæɛɪɒɑɔʌAIQ])(?!əɹ)/g, 'i.').replace(/(?<![ˈˌ])ʊ(?=[ˈˌ]?[əæɛɪɒAIQ])(?!əɹ[^i])/g, 'u.')
    // Our tables would take these for weak vowels if they had no stress.
    .replace(/(?<![ˈˌ])(?:ʌ|[iuɜə]ː)/g, 'ˌ$&'),
};

function toPhones(ipa: string, word: string, accent: Accent): Phones[] {
  const read = readIpa(RESPELLINGS[accent](ipa, word).replace(/[AIOQWY]/g, (vowel) => `${DIPHTHONGS[vowel]}.`));
  return 'phones' in read && read.phones.includes('1') ? [inAccent(read.phones, accent, word)] : [];
}

export interface SecondSource {
  /** Every sense of a word, in the letter case given. */
  all(word: string): Phones[];
  /** Without the rare senses, which would let "leader" rhyme with "header". Both forms in -ate are usual. */
  usual(word: string): Phones[];
  asVerb(word: string): Phones[];
  words: string[];
}

export function readSecondSource(path: string, accent: Accent): SecondSource {
  const entries = new Map(Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, Entry>));
  const senses = (word: string, pick: (entry: Exclude<Entry, string>) => (string | null)[]): Phones[] => {
    const entry = entries.get(word) ?? {};
    const spellings = typeof entry === 'string' ? [entry] : pick(entry);
    return [...new Set(spellings.flatMap((ipa) => (ipa ? toPhones(ipa, word, accent) : [])))];
  };
  return {
    all: (word) => senses(word, (entry) => [entry.DEFAULT, ...Object.values(entry)]),
    usual: (word) => senses(word, (entry) => (/ates?$/.test(word) ? Object.values(entry) : [entry.DEFAULT])),
    asVerb: (word) => senses(word, (entry) => [entry.VERB ?? entry.DEFAULT]),
    words: [...entries.keys()],
  };
}
