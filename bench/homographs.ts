// How often a homograph's right reading is refused, and how often its sentence narrows the readings, in the Brown
// Corpus.
// Usage: tsx bench/homographs.ts NLTK_DATA/corpora/brown_tei [--tuning] [--list]
import { readdirSync, readFileSync } from 'node:fs';
import { AccentorError } from '../core/errors.js';
import { lookUp } from '../core/text/dictionary.js';
import type { Use } from '../core/text/grammar.js';
import { homographs, readingsFor, settleHomograph } from '../core/text/homographs.js';
import { tokenize } from '../core/text/tokens.js';

const [folder, ...flags] = process.argv.slice(2);
/** The rules were tuned on the even samples, and are measured on the odd ones. */
const half = flags.includes('--tuning') ? 0 : 1;
const USES: [tag: RegExp, uses: Use[]][] = [
  [/^VB[DN]/, ['past']], [/^VBZ?\b/, ['verb']], [/^NN/, ['noun']], [/^(?:JJ|RB|QL)/, ['adjective', 'modifier']],
];
const known = new Set(homographs());

function* sentences(): Generator<{ tag: string; word: string }[]> {
  for (const file of readdirSync(folder).filter((name) => parseInt(name.slice(1)) % 2 === half)) {
    for (const [sentence] of readFileSync(`${folder}/${file}`, 'utf8').matchAll(/<s n=.*?<\/s>/gs))
      yield [...sentence.matchAll(/<[wc] type="([^"]*)"[^>]*>([^<]*)/g)].map(([, tag, word]) => ({ tag, word }));
  }
}

const counts = { tokens: 0, settled: 0, refused: 0 };
for (const tagged of sentences()) {
  const own = tagged.filter(({ word }) => known.has(word.toLowerCase()));
  if (own.length === 0) continue;
  const text = tagged.map(({ word }) => word).join(' ')
    .replace(/ (?=[.,;:?!)])|(?<=\() /g, '').replace(/`` ?| ?''/g, '"');
  try {
    const { tokens } = tokenize(text);
    const places = [...tokens.keys()].filter((at) => known.has(tokens[at].spelling.toLowerCase()));
    if (places.length !== own.length) continue;
    own.forEach(({ tag, word: written }, turn) => {
      const [word, at] = [written.toLowerCase(), places[turn]];
      const right = USES.find(([pattern]) => pattern.test(tag))?.[1].flatMap((use) => readingsFor(word, use, 'us'));
      if (!right) return;
      const accepted = settleHomograph(tokens, at, 'us') ?? lookUp(word);
      const isRefused = !accepted.some((phones) => right.includes(phones));
      counts.tokens++;
      counts.settled += Number(accepted.length < lookUp(word).length);
      counts.refused += Number(isRefused);
      const around = text.slice(Math.max(0, tokens[at].start - 35), tokens[at].end + 25);
      if (isRefused && flags.includes('--list')) console.log(`${word} ${tag}: ${around}`);
    });
  } catch (error) {
    if (!(error instanceof AccentorError)) throw error;
  }
}
const share = (count: number): string => `${count} (${((100 * count) / counts.tokens).toFixed(2)}%)`;
console.log(`${counts.tokens} homographs. Narrowed: ${share(counts.settled)}.`);
console.log(`Right reading refused: ${share(counts.refused)}.`);
