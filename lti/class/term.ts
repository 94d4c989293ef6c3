// Progress over the term, for the accent score and for each target that was set.
import { settingsOf } from '../assignments/store.js';
import type { AssignmentRow, LtiDatabase } from '../schema.js';
import { ACCENT, changeOf, classChange, soundMeasure } from './change.js';
import { commonest, type Findings } from './findings.js';
import { latestFindings } from './needs.js';
import { yardstickOf, type ClassTerm, type Student, type Taught, type Term } from './views.js';

/** In the order in which they were taught. */
export const taughtSounds = (assignments: AssignmentRow[]): Taught[] =>
  [...new Map(assignments.flatMap((row) => settingsOf(row).targets.map((sound) => [sound, row.reference] as const)))]
    .map(([sound, reference]) => ({ sound, reference }));

export const termOf = (series: Findings[], taught: Taught[]): Term => ({
  accent: changeOf(series, ACCENT),
  targets: changeOf(series, soundMeasure(...taught.map(({ sound }) => sound))),
  sounds: taught.map((target) => ({ ...target, change: changeOf(series, soundMeasure(target.sound)) })),
  hasModelChanged: new Set(series.map(({ model }) => model)).size > 1,
  hasReferenceChanged: new Set(series.map(({ reference }) => reference)).size > 1,
});

/** The mean is of those students who were measured alike: by the yardstick of the most of them. */
function together(changes: Term['accent'][]): ClassTerm['accent'] {
  const alike = commonest(changes.filter((change) => change !== null));
  return alike.length > 0 ? { ...classChange(alike), ...yardstickOf(alike[0]), students: alike.length } : null;
}

export async function classTerm(db: LtiDatabase, cohort: Student[], assignments: AssignmentRow[]): Promise<ClassTerm> {
  const [students, taught] = [cohort.filter(({ apart }) => !apart), taughtSounds(assignments)];
  const series = new Map(students.map(({ memberId }) => [memberId, [] as (Findings & { at: number })[]]));
  for (const { id } of assignments) {
    for (const [memberId, findings] of await latestFindings(db, id, students)) {
      const sounds = findings.sounds.filter(([sound]) => taught.some((target) => target.sound === sound));
      series.get(memberId)!.push({ ...findings, sounds, substitutions: [] });
    }
  }
  const terms = students.map(({ memberId }) => termOf(series.get(memberId)!.sort((a, b) => a.at - b.at), taught));
  return {
    accent: together(terms.map(({ accent }) => accent)),
    targets: together(terms.map(({ targets }) => targets)),
    sounds: taught.map((target, index) =>
      ({ ...target, change: together(terms.map(({ sounds }) => sounds[index].change)) })),
    hasModelChanged: terms.some(({ hasModelChanged }) => hasModelChanged),
    hasReferenceChanged: terms.some(({ hasReferenceChanged }) => hasReferenceChanged),
    students: students.map((student, index) => ({ ...student, ...terms[index] })),
  };
}
