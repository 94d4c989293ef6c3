// How often a homograph's right reading is refused, and how often the wrong one is, in WordNet's example sentences.
// Usage: tsx bench/homographs.ts WORDNET/dict [--written-from] [--list]
import { readFileSync } from 'node:fs';
import { AccentorError } from '../core/errors.js';
import { lookUp } from '../core/text/dictionary.js';
import type { Use } from '../core/text/grammar.js';
import { homographs, readingsFor, settleHomograph } from '../core/text/homographs.js';
import { tokenize } from '../core/text/tokens.js';

const [folder, ...flags] = process.argv.slice(2);
/** The rules were written with the even synsets in view, and are measured on the odd ones. */
const half = flags.includes('--written-from') ? 0 : 1;
const USES: Record<string, Use[]> =
  { noun: ['noun', 'modifier'], verb: ['verb', 'finite'], adj: ['adjective', 'modifier'], adv: ['modifier'] };
const IRREGULAR: Record<string, string> = { lives: 'life', wound: 'wind', dove: 'dive' };
const known = new Set(homographs());

/** WordNet gives the part of speech and the headword, but not the tense. */
function rightReadings(word: string, part: string, headwords: string[]): string[] {
  if (part === 'verb' && headwords.includes(IRREGULAR[word])) return readingsFor(word, 'past');
  if (part === 'verb' && word === 'wound') return readingsFor(word, 'verb');
  const forms = [word, word.replace(/s$/, ''), IRREGULAR[word]];
  return forms.some((form) => headwords.includes(form)) ? USES[part].flatMap((use) => readingsFor(word, use)) : [];
}

function* examples(): Generator<{ sentence: string; part: string; headwords: string[] }> {
  for (const part of Object.keys(USES)) {
    const synsets = readFileSync(`${folder}/data.${part}`, 'utf8').split('\n').filter((line) => /^\d{8}/.test(line));
    for (const line of synsets.filter((_, place) => place % 2 === half)) {
      const fields = line.split(' ');
      const headwords = fields.slice(4, 4 + 2 * parseInt(fields[3], 16)).map((one) => one.replace(/\(.*/, ''));
      for (const [, sentence] of line.matchAll(/"([^"]+)"/g)) yield { sentence, part, headwords };
    }
  }
}

const counts = { tokens: 0, settled: 0, refused: 0 };
for (const { sentence, part, headwords } of examples()) {
  const found = sentence.toLowerCase().split(/[^a-z'-]+/).filter((word) => known.has(word));
  // Where a word comes twice, the synset does not say which is its own.
  for (const word of found.filter((one) => found.indexOf(one) === found.lastIndexOf(one))) {
    const right = rightReadings(word, part, headwords);
    if (right.length === 0 || right.length === lookUp(word).length * 2) continue;
    try {
      const { tokens } = tokenize(sentence);
      const index = tokens.findIndex(({ spelling }) => spelling.toLowerCase() === word);
      const accepted = index < 0 ? null : settleHomograph(tokens, index);
      const isRefused = accepted !== null && !accepted.some((phones) => right.includes(phones));
      counts.tokens++;
      counts.settled += Number(accepted !== null && accepted.length < lookUp(word).length);
      counts.refused += Number(isRefused);
      if (flags.includes('--list') && (isRefused || !accepted)) console.log(isRefused ? 'REFUSED' : 'open', part, sentence);
    } catch (error) {
      if (!(error instanceof AccentorError)) throw error;
    }
  }
}
const share = (count: number): string => `${count} (${((100 * count) / counts.tokens).toFixed(1)}%)`;
console.log(`${counts.tokens} homographs. Settled: ${share(counts.settled)}. Right reading refused: ${share(counts.refused)}.`);
