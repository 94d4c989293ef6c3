// Typed sounds, and the tables of weak forms and endings, may hold any phone and any /r/. Each accent takes them its
// own way. Browsers import this file too.
import { commonPhone } from '../phones.js';
import type { Accent } from '../reference.js';
import type { Phones } from './arpabet.js';
import { withoutClosingR } from './british/closing-r.js';

/** British "near" and "tour" end as "idea" does. Only the spelling says that Americans have an /r/ there. */
function withCommonPhones(phones: Phones, spelling: string): Phones {
  const hasR = spelling === '' || /[aeiou]r/i.test(spelling);
  return phones.replace(/\bOH/g, 'AA').replace(/\b(IA|EA|UA)(\d?)( R\b)?/g, (_, vowel, stress, r) =>
    (r || hasR || vowel === 'EA' ? `${commonPhone(vowel)}${stress} R`
      : `${vowel === 'IA' ? 'IY' : 'UW'}${stress} AH0`));
}

const ADAPTERS: Record<Accent, (phones: Phones, spelling: string) => Phones> =
  { us: withCommonPhones, gb: withoutClosingR };

/** The nearest phones that the accent has. `spelling` is the word that they are of, if there is one. */
export const inAccent = (phones: Phones, accent: Accent, spelling = ''): Phones => ADAPTERS[accent](phones, spelling);
