// Which pronunciations of a word add nothing to those before them.
import { variesByAccent } from '../phones.js';
import type { Pronunciation } from './types.js';

/** Where the main stress falls tells "INsult" from "inSULT". Other differences of stress make no new pronunciation. */
function keyOf(pronunciation: Pronunciation): string {
  const stresses = pronunciation.map(({ stress }) => stress).filter((stress) => stress !== null);
  return `${pronunciation.map(({ phone }) => phone).join(' ')} ${Math.max(0, stresses.indexOf(1))}`;
}

export function withoutRepeats(pronunciations: Pronunciation[]): Pronunciation[] {
  const distinct = new Map<string, Pronunciation>();
  for (const pronunciation of pronunciations) {
    const key = keyOf(pronunciation);
    if (!distinct.has(key)) distinct.set(key, pronunciation);
  }
  return [...distinct.values()];
}

/** One accent's pronunciations, and then those of another that would pass something more. */
export function withOtherAccent(first: Pronunciation[], other: Pronunciation[]): Pronunciation[] {
  const byKey = new Map(first.map((pronunciation) => [keyOf(pronunciation), pronunciation]));
  return [...first, ...other.filter((phones) => {
    const twin = byKey.get(keyOf(phones));
    return !twin || phones.some(({ phone, accepted }, at) =>
      variesByAccent(phone) || accepted.some((one) => !twin[at].accepted.includes(one)));
  })];
}
