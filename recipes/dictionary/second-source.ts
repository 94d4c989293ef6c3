// The American "gold" lexicon of misaki (Apache 2.0), in ARPAbet.
import { readFileSync } from 'node:fs';
import type { Phones } from '../../core/text/arpabet.js';
import { readIpa } from '../../core/text/ipa.js';

type Entry = string | Record<string, string | null>;

const DIPHTHONGS: Record<string, string> = { A: 'eɪ', I: 'aɪ', O: 'oʊ', W: 'aʊ', Y: 'ɔɪ' };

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

function toPhones(ipa: string, word: string): Phones[] {
  const usual = withoutFlaps(ipa, word).replace(/[AIOWY]/g, (vowel) => `${DIPHTHONGS[vowel]}.`)
    .replace(/əw(?=[ˈˌ]?[əaeiɪɛæ])/g, 'u.').replace(/ɪə/g, 'ɪ.ə').replace(/ʊə/g, 'ʊ.ə').replace(/ɛə/g, 'ɛ.ə');
  const read = readIpa(usual, 'x');
  return 'phones' in read && read.phones.includes('1') ? [read.phones] : [];
}

export interface SecondSource {
  /** Every sense of a word, in the letter case given. */
  all(word: string): Phones[];
  /** Without the rare senses, which would let "leader" rhyme with "header". Both forms in -ate are usual. */
  usual(word: string): Phones[];
  asVerb(word: string): Phones[];
  words: string[];
}

export function readSecondSource(path: string): SecondSource {
  const entries = new Map(Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, Entry>));
  const senses = (word: string, pick: (entry: Exclude<Entry, string>) => (string | null)[]): Phones[] => {
    const entry = entries.get(word) ?? {};
    const spellings = typeof entry === 'string' ? [entry] : pick(entry);
    return [...new Set(spellings.flatMap((ipa) => (ipa ? toPhones(ipa, word) : [])))];
  };
  return {
    all: (word) => senses(word, (entry) => [entry.DEFAULT, ...Object.values(entry)]),
    usual: (word) => senses(word, (entry) => (/ates?$/.test(word) ? Object.values(entry) : [entry.DEFAULT])),
    asVerb: (word) => senses(word, (entry) => [entry.VERB ?? entry.DEFAULT]),
    words: [...entries.keys()],
  };
}
