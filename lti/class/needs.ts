// What to teach next, from each student's latest attempt at each assignment.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { round } from '../../core/math/statistics.js';
import type { Phone } from '../../core/phones.js';
import type { LtiDatabase } from '../schema.js';
import { added, weakestFirst, type Findings, type WordCount } from './findings.js';
import type { Example, Needs, SoundCount, Student, Substitution } from './views.js';

const MOST_SUBSTITUTIONS = 8;
const MOST_WORDS = 10;
const MOST_EXAMPLES = 3;
/** More than are shown, as the audio of some may have been deleted. */
const EXAMPLES_KEPT = 30;
const DRILL_SOUNDS = 3;
/** Below these, a sound's flags could all be the scorer's own false alarms. */
const LEAST_FLAGS = 2;
const LEAST_FLAGGED_SHARE = 0.1;

class ClassTotals {
  readonly sounds = new Map<Student, Map<Phone, SoundCount>>();
  readonly words = new Map<string, WordCount>();
  readonly substitutions = new Map<string, Omit<Substitution, 'students'> & { students: Set<Student> }>();

  add(student: Student, { sounds, words, substitutions }: Findings): void {
    this.sounds.set(student, added(sounds, this.sounds.get(student)));
    added(words, this.words);
    for (const { expected, heard, count, example } of substitutions) {
      const key = `${expected} ${heard}`;
      const total = this.substitutions.get(key) ?? { expected, heard, count: 0, students: new Set(), examples: [] };
      if (!total.students.has(student) && total.examples.length < EXAMPLES_KEPT) {
        total.examples.push({ ...example, student: student.name });
      }
      total.count += count;
      total.students.add(student);
      this.substitutions.set(key, total);
    }
  }
}

async function latestFindings(db: LtiDatabase, assignmentId: string): Promise<Map<string, string>> {
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_findings as digest', 'digest.attempt_id', 'attempt.id').select(['member_id', 'findings'])
    .where('assignment_id', '=', assignmentId).orderBy('sequence').execute();
  return new Map(rows.map(({ member_id, findings }) => [member_id, findings]));
}

async function playable(db: LtiDatabase, examples: Example[]): Promise<Example[]> {
  const kept = await db.selectFrom('takes').select('id')
    .where('id', 'in', examples.map(({ takeId }) => takeId)).where('has_audio', '=', 1).execute();
  return examples.filter(({ takeId }) => kept.some(({ id }) => id === takeId)).slice(0, MOST_EXAMPLES);
}

/** A word that few have read is drawn towards the top of the scale, so that one bad reading does not head the list. */
function hardestWords(words: Map<string, WordCount>): Needs['words'] {
  const ease = ([readings, total]: WordCount): number => (total + 100) / (readings + 1);
  return [...words].filter(([, [, , flagged]]) => flagged > 0).sort(([, a], [, b]) => ease(a) - ease(b))
    .slice(0, MOST_WORDS)
    .map(([word, [readings, total, flagged]]) => ({ word, readings, flagged, score: round(total / readings) }));
}

/** `assignmentIds` is oldest first. */
export async function needsOf(db: LtiDatabase, cohort: Student[], assignmentIds: string[]): Promise<Needs> {
  const students = cohort.filter(({ apart }) => !apart);
  const totals = new ClassTotals();
  for (const assignmentId of assignmentIds.toReversed()) {
    const latest = await latestFindings(db, assignmentId);
    for (const student of students) {
      if (latest.has(student.memberId)) totals.add(student, JSON.parse(latest.get(student.memberId)!) as Findings);
    }
    // Other requests are served between assignments.
    await nextTurn();
  }
  const sounds = weakestFirst(added([...totals.sounds.values()].flatMap((own) => [...own])));
  const commonest = [...totals.substitutions.values()].sort((a, b) => b.count - a.count).slice(0, MOST_SUBSTITUTIONS);
  return {
    sounds,
    students: students.filter((student) => totals.sounds.has(student))
      .map((student) => ({ ...student, sounds: Object.fromEntries(totals.sounds.get(student)!) })),
    substitutions: await Promise.all(commonest.map(async (each) =>
      ({ ...each, students: each.students.size, examples: await playable(db, each.examples) }))),
    words: hardestWords(totals.words),
    drillSounds: sounds
      .filter(({ count: [tried, flagged] }) => flagged >= Math.max(LEAST_FLAGS, LEAST_FLAGGED_SHARE * tried))
      .slice(0, DRILL_SOUNDS).map(({ sound }) => sound),
  };
}
