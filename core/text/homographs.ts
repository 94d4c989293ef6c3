import type { Accent } from '../reference.js';
import { ACCENT_RULES } from './accents.js';
import { mainStress, stressedVowel, withoutStress, type Phones } from './arpabet.js';
import { useOf, type Use } from './grammar.js';
import { inAccent } from './in-accent.js';
import { markedLetters } from './marked-stress.js';
import type { Token } from './tokens.js';

/** Which of a word's pronunciations each use has. A use that is not listed may have any. */
type Senses = Partial<Record<Use, RegExp>>;

const FIRST = /^\D*1/;
const LATER = /^\D*[02]/;
const asVerb = (sounds: RegExp): Senses => ({ verb: sounds, finite: sounds, past: sounds });
const asOther = (sounds: RegExp): Senses => ({ noun: sounds, modifier: sounds, adjective: sounds });
const each = (words: string, senses: Senses): [string, Senses][] =>
  words.split(/\s+/).flatMap((word) => [word, `${word}s`]).map((form) => [form, senses]);

/** Only words on which American dictionaries agree: "address", "research" and "detail" are said either way. */
const HOMOGRAPHS = new Map<string, Senses>([
  ...each(`record present object project produce conduct convert convict desert insult rebel reject subject suspect
    addict console construct extract incline insert progress refuse perfect`,
  { ...asVerb(LATER), ...asOther(FIRST) }),
  // These verbs may have the noun's stress too.
  ...each(`contract contest conflict contrast increase import export protest transfer transport discount survey
    upgrade escort attribute`, asOther(FIRST)),
  // And these nouns the verb's.
  ...each('permit defect recall compress digest converse', asVerb(LATER)),
  ...each(`advocate alternate appropriate approximate associate coordinate delegate deliberate duplicate elaborate
    graduate intimate moderate separate`, { ...asVerb(/EY\d T(?: S)?$/), ...asOther(/[AI]H0 T(?: S)?$/) }),
  ...each('estimate', asVerb(/EY\d T(?: S)?$/)),
  ...each('use excuse abuse misuse', { ...asVerb(/UW1 Z/), ...asOther(/UW1 S/) }),
  ['house', { ...asVerb(/Z/), ...asOther(/S/) }],
  ['mouth', asOther(/TH/)],
  ['close', { ...asVerb(/Z/), adjective: /S/, modifier: /S/ }],
  ['read', { verb: /IY/, past: /EH/, adjective: /EH/ }],
  ['live', { ...asVerb(/IH/), ...asOther(/AY/) }],
  ['lives', { ...asVerb(/IH/), ...asOther(/AY/) }],
  ['lead', asVerb(/IY/)],
  ...each('wind', { ...asVerb(/AY/), ...asOther(/IH/) }),
  ['wound', { verb: /UW/, past: /AW/, noun: /UW/ }],
  ...each('tear', asVerb(/E[HA]/)),
  ['dove', { finite: /OW/, past: /OW/, noun: /AH/, modifier: /AH/ }],
  ...each('sow', asVerb(/OW/)),
  ['minute', { noun: FIRST }],
  ['content', { ...asVerb(LATER), noun: FIRST, adjective: LATER }],
  ['contents', { noun: FIRST }],
  ['invalid', { adjective: LATER }],
  ['arithmetic', { noun: /^\D*0\D*1/ }],
]);

/** The commoner reading, where the dictionary lists it second. It is the one that the voice says when in doubt. */
const LIKELIEST = new Map(Object.entries({
  read: /IY/, live: /IH/, lead: /IY/, leads: /IY/, wind: /IH/, winds: /IH/, wound: /UW/, use: /UW1 Z/, uses: /UW1 Z/,
  record: FIRST, records: FIRST, object: FIRST, subject: FIRST, perfect: FIRST, bass: /EY/, excuse: /UW1 Z/,
  arithmetic: /^\D*0\D*1/, invalid: LATER, minute: FIRST, tears: /I[HA]/,
}));
/** "Arithmetic" is the noun, unless it stands before one of these. */
const AFTER_ADJECTIVE = /^(?:means?|progressions?|sequences?|series|operat\w+|averages?|expressions?|logic|units?)$/i;

/** Each side of a homograph, the tagger sees at most this many words. */
const REACH = 12;
const SENTENCE_END = /[.?!;:…]/;
const LABELS: Record<string, Use> = { n: 'noun', noun: 'noun', v: 'verb', verb: 'verb', adj: 'adjective' };

function useInSentence(tokens: Token[], index: number): Use | undefined {
  const label = tokens[index + 1]?.optional && /^ ?[([]$/.test(tokens[index].gap) && tokens[index + 1].spelling;
  if (label && Object.hasOwn(LABELS, label.replace('.', ''))) return LABELS[label.replace('.', '')];
  if (/^arithmetic$/i.test(tokens[index].spelling)) {
    return AFTER_ADJECTIVE.test(tokens[index + 1]?.spelling ?? '') ? undefined : 'noun';
  }
  const endsSentence = (at: number): boolean => SENTENCE_END.test(tokens[at].gap) || tokens[at].optional ||
    tokens[at + 1]?.optional !== false || (/\n/.test(tokens[at].gap) && /^[A-Z]/.test(tokens[at + 1].spelling));
  let [start, end] = [index, index];
  while (start > Math.max(0, index - REACH) && !endsSentence(start - 1)) start--;
  while (end < index + REACH && !endsSentence(end)) end++;
  // A blank may hold the word that decides.
  if (tokens[start - 1]?.kind === 'open' && start === index) return undefined;
  const use = useOf(tokens.slice(start, end + 1), index - start);
  return use === 'noun' && tokens[end + 1]?.kind === 'open' && end === index ? undefined : use;
}

/** The variants that have the stressed vowel and the last sound of an author's transcription. */
function likeGloss(variants: Phones[], gloss: Phones): Phones[] {
  const traits = (phones: Phones): string[] => [
    String(mainStress(phones)), stressedVowel(phones), withoutStress(phones).slice(-4),
  ];
  const likeness = (phones: Phones): number => traits(phones).filter((trait, at) => trait === traits(gloss)[at]).length;
  const best = Math.max(...variants.map(likeness));
  return variants.filter((phones) => likeness(phones) === best);
}

export function readingsFor(homograph: string, use: Use, accent: Accent): Phones[] {
  const variants = ACCENT_RULES[accent].lookUp(homograph);
  const own = variants.filter((phones) => HOMOGRAPHS.get(homograph)?.[use]?.test(phones));
  return own.length > 0 ? own : variants;
}

/** The readings of a homograph that its sentence leaves possible; null for another word, or where there is doubt. */
export function settleHomograph(tokens: Token[], index: number, accent: Accent): Phones[] | null {
  const { text, spelling, gloss } = tokens[index];
  const word = spelling.toLowerCase();
  if (!HOMOGRAPHS.has(word) || markedLetters(spelling) || text.length !== text.normalize('NFD').length) return null;
  if (gloss) return likeGloss(ACCENT_RULES[accent].lookUp(word), inAccent(gloss, accent, word));
  const use = useInSentence(tokens, index);
  // Eyes that tear up do so with the vowel of "here".
  return use && !(/^tear/.test(word) && tokens[index + 1]?.spelling === 'up') ? readingsFor(word, use, accent) : null;
}

export function likeliestFirst(word: string, variants: Phones[]): Phones[] {
  const usual = LIKELIEST.get(word);
  return usual ? variants.toSorted((a, b) => Number(usual.test(b)) - Number(usual.test(a))) : variants;
}

export const homographs = (): string[] => [...HOMOGRAPHS.keys()];
