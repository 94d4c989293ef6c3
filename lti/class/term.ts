// Progress over the term, for the accent score and for each sound that was taught.
import { groupBy } from '../../core/evaluation/agreement.js';
import type { Phone } from '../../core/phones.js';
import { settingsOf } from '../assignments/store.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { ACCENT, changeOf, classChange, soundMeasure } from './change.js';
import type { Findings } from './findings.js';
import { latestFindings } from './needs.js';
import type { ClassTerm, Student, Term } from './views.js';

/** In the order in which they were taught. */
export const taughtSounds = (assignments: AssignmentRow[]): Phone[] =>
  [...new Set(assignments.flatMap((row) => settingsOf(row).targets))];

export const termOf = (series: Findings[], taught: Phone[]): Term => ({
  accent: changeOf(series, ACCENT),
  targets: changeOf(series, soundMeasure(...taught)),
  sounds: taught.map((sound) => ({ sound, change: changeOf(series, soundMeasure(sound)) })),
  hasModelChanged: new Set(series.map(({ model }) => model)).size > 1,
});

/** The mean is of those students whom one model scored: the model that scored the most of them. */
function together(changes: Term['accent'][]): ClassTerm['accent'] {
  const byModel = groupBy(changes.filter((change) => change !== null), ({ model, scale }) => `${model} ${scale}`);
  const [alike] = [...byModel.values()].sort((a, b) => b.length - a.length);
  if (!alike) return null;
  const { model, scale } = alike[0];
  return { ...classChange(alike), model, scale, students: alike.length };
}

export async function classTerm(db: LtiDatabase, cohort: Student[], assignments: AssignmentRow[]): Promise<ClassTerm> {
  const [students, taught] = [cohort.filter(({ apart }) => !apart), taughtSounds(assignments)];
  const series = new Map(students.map(({ memberId }) => [memberId, [] as (Findings & { at: number })[]]));
  for (const { id } of assignments) {
    for (const [memberId, findings] of await latestFindings(db, id, students)) {
      const sounds = findings.sounds.filter(([sound]) => taught.includes(sound));
      series.get(memberId)!.push({ ...findings, sounds, substitutions: [] });
    }
  }
  const terms = students.map(({ memberId }) => termOf(series.get(memberId)!.sort((a, b) => a.at - b.at), taught));
  return {
    accent: together(terms.map(({ accent }) => accent)),
    targets: together(terms.map(({ targets }) => targets)),
    sounds: taught.map((sound, index) =>
      ({ sound, change: together(terms.map(({ sounds }) => sounds[index].change)) })),
    hasModelChanged: terms.some(({ hasModelChanged }) => hasModelChanged),
    students: students.map((student, index) => ({ ...student, ...terms[index] })),
  };
}
