// Writes the usual class of each common content word, from the tagger's lexicon. Loading the tagger itself would take
// longer than all the rest of a reading's delivery.
import { writeFileSync } from 'node:fs';
import nlp from 'compromise/two';
import { functionClassOf } from '../../core/text/phrasing/function-words.js';

const TAGS = {
  adjective: ['Adjective', 'Comparative', 'Superlative', 'Demonym'],
  adverb: ['Adverb'],
  verb: ['Infinitive', 'PresentTense', 'PastTense', 'Participle'],
};

const { lexicon } = (nlp.model() as { one: { lexicon: Record<string, string | string[]> } }).one;
const words = Object.keys(lexicon).filter((word) => /^[a-z]+$/.test(word) && !functionClassOf(word)).sort();
// A regular ending tells the class by itself.
const listed = Object.entries(TAGS).map(([name, tags]) => [name, words
  .filter((word) => tags.includes([lexicon[word]].flat()[0]))
  .filter((word) => !(name === 'verb' && /...ed$/.test(word)) && !(name === 'adverb' && word.endsWith('ly')))
  .join(' ')]);
writeFileSync('core/text/data/word-classes.json', `${JSON.stringify(Object.fromEntries(listed), null, 2)}\n`);
