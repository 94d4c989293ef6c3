import { expect, it } from 'vitest';
import { MINIMAL_PAIRS, pairsOf } from '../../../core/bank/pairs.js';
import { ENDING_WORDS, PLACEMENT_TEXT, STRESS_WORDS } from '../../../core/bank/patterns.js';
import { replacementsOf } from '../../../core/contrasts.js';
import { isVowel, COMMON_PHONES } from '../../../core/phones.js';
import { parsePrompt } from '../../../core/text/prompt.js';

const usual = (text: string) => parsePrompt(text).flatMap(({ pronunciations }) => pronunciations[0]);
const contrasts = Object.keys(MINIMAL_PAIRS).map((key) => key.split(' '));

it('has eight pairs for each contrast, but for those with fewer that the voice can say', () => {
  const scarce = contrasts.filter(([sound, other]) => pairsOf(sound, other).length < 8).map((pair) => pair.join(' '));
  expect(scarce).toEqual(['TH DH', 'JH ZH', 'SH ZH', 'ZH Z']);
});

it('has pairs for every usual confusion, but for two that English does not contrast', () => {
  const lacking = COMMON_PHONES.flatMap((sound) => replacementsOf(sound, 'us')
    .filter((other) => sound < other && pairsOf(sound, other).length === 0).map((other) => `${sound} ${other}`));
  expect(lacking).toEqual(['R ZH', 'Y ZH']);
});

it('has pairs in which each sound comes once, and neither word may be said like the other', () => {
  const faulty = contrasts.flatMap(([sound, other]) => pairsOf(sound, other).filter((pair) => {
    const [first, second] = pair.map(usual);
    const at = first.findIndex(({ phone }) => phone === sound);
    const held = [...first, ...second].filter(({ phone }) => phone === sound || phone === other);
    const ways = pair.map((word) =>
      parsePrompt(word)[0].pronunciations.map((way) => way.map(({ phone }) => phone).join()));
    return held.length !== 2 || second[at]?.phone !== other || ways[0].some((way) => ways[1].includes(way))
      || first[at].accepted.includes(other) || second[at].accepted.includes(sound);
  }).map((pair) => pair.join('/')));
  expect(faulty).toEqual([]);
});

it('has a placement text with every sound at least twice', () => {
  const phones = usual(PLACEMENT_TEXT).map(({ phone }) => phone);
  expect(COMMON_PHONES.filter((sound) => phones.filter((phone) => phone === sound).length < 2)).toEqual([]);
});

it('marks the stress where the dictionary has it, on words with no other right stress', () => {
  const faulty = STRESS_WORDS.filter((split) => {
    const stresses = usual(split.replaceAll('-', '').toLowerCase()).filter(({ phone }) => isVowel(phone));
    return stresses.map(({ stress }) => stress! > 0).join() !== split.split('-').map((s) => /[A-Z]/.test(s)).join();
  });
  expect(faulty).toEqual([]);
});

it('groups endings by how they sound', () => {
  const added = (pair: string) => {
    const [stem, whole] = pair.split('/').map(usual);
    return whole.slice(stem.length).map(({ phone }) => (isVowel(phone) ? 'vowel' : phone)).join(' ');
  };
  const sounds = (groups: string[]) => groups.map((group) => [...new Set(group.split(' ').map(added))].join());
  expect(sounds(ENDING_WORDS.ed)).toEqual(['T', 'D', 'vowel D']);
  expect(sounds(ENDING_WORDS.s)).toEqual(['S', 'Z', 'vowel Z']);
});
