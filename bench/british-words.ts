// How often the British pronunciations accept those of Britfone, which they were not built from.
// Usage: tsx bench/british-words.ts PATH/britfone.main.3.0.1.csv [--list]
import { readFileSync } from 'node:fs';
import { groupBy } from '../core/evaluation/agreement.js';
import { mainStress, phoneOf, type Phones } from '../core/text/arpabet.js';
import { inDictionary } from '../core/text/dictionary.js';
import { inAccent } from '../core/text/in-accent.js';
import { readIpa } from '../core/text/ipa.js';
import { parsePrompt } from '../core/text/prompt.js';
import type { Pronunciation } from '../core/text/types.js';
import type { Accent } from '../core/reference.js';

const entries = readFileSync(process.argv[2], 'utf8').trim().split('\n').flatMap((line) => {
  const [word, ipa] = line.split(', ');
  const read = readIpa(ipa.trim().replaceAll(' ', '.').replaceAll('ɜː', 'ˌɜː').replace(/([ˈˌ])ˌ/g, '$1'));
  const spelling = word.replace(/\(\d\)/, '').toLowerCase();
  return 'phones' in read ? [{ word: spelling, phones: inAccent(read.phones, 'gb') }] : [];
}).filter(({ word }) => /^[a-z]{2,}$/.test(word));

function fits(said: Phones, expected: Pronunciation): boolean {
  const heard = said.split(' ').map(phoneOf);
  const stress = expected.filter((one) => one.stress !== null)[mainStress(said)]?.stress;
  return heard.length === expected.length && (stress !== 0 || mainStress(said) === 0 && heard.length < 4)
    && expected.every(({ phone, accepted }, at) => [phone, ...accepted].includes(heard[at]));
}

const words = [...groupBy(entries, ({ word }) => word)];
const known = words.filter(([word]) => inDictionary(word));
const refusedBy = (accent: Accent): typeof known => known.filter(([word, own]) => {
  const [{ pronunciations }] = parsePrompt(`{${word}|!}`, accent);
  return !own.some(({ phones }) => pronunciations.some((expected) => fits(phones, expected)));
});
const [american, british] = [refusedBy('us'), refusedBy('gb')];
const accepted = (refused: typeof known): string => `${(100 - (100 * refused.length) / known.length).toFixed(1)}%`;
console.log(`${known.length} of ${words.length} words are in the dictionary.`);
console.log(`Every phone and the stress are accepted in ${accepted(british)} by gb, and ${accepted(american)} by us.`);
for (const [word, own] of process.argv.includes('--list') ? british : []) {
  const ours = parsePrompt(`{${word}|!}`, 'gb')[0].pronunciations[0].map(({ phone, stress }) => phone + (stress ?? ''));
  console.log([word, own.map(({ phones }) => phones).join(', '), ours.join(' ')].join('\t'));
}
