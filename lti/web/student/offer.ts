// What handing in now would send, and what it would be worth.
import { attemptScore, bestOf, gradeFor, offeredTries } from '../../grades/policy.js';
import type { ItemStanding, Try, Work } from '../../grades/views.js';

export interface ItemWork extends ItemStanding {
  /** Oldest first. */
  tries: Try[];
  /** Of several, the best counts. */
  offered: Try[];
}

export const itemWorkOf = ({ assignment, items, takes }: Work): ItemWork[] => items.map((standing, place) => {
  const tries = takes.filter(({ item }) => item === assignment.items[place].id);
  return { ...standing, tries, offered: offeredTries(tries, standing.pickedId) };
});

/** The grade lies between these, which are equal once every offered try has a mark. */
export function worthOf({ assignment }: Work, items: ItemWork[]): { least: number; most: number } {
  const gradeIf = (unknown: number): number => gradeFor(attemptScore(items.map(({ weight, offered }) =>
    ({ weight, mark: bestOf(offered.map(({ mark }) => ({ mark: mark ?? unknown })))?.mark ?? null }))), assignment);
  return { least: gradeIf(0), most: gradeIf(100) };
}
