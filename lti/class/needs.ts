// What to teach next, from each student's latest attempt at each assignment.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { round, sum } from '../../core/math/statistics.js';
import { isPhone } from '../../core/phones.js';
import type { Scored } from '../../core/result.js';
import { isSkill, type Target } from '../../core/skills.js';
import { readResult } from '../../core/stored-result.js';
import { readFindings } from '../grades/results.js';
import type { LtiDatabase } from '../schema.js';
import { wordKey } from './accent.js';
import { added, commonest, standingsOf, type Findings, type SoundCount, type WordCount } from './findings.js';
import { areComparable, type Example, type Needs, type Student, type Substitution, type Yardstick } from './views.js';

const MOST_SUBSTITUTIONS = 8;
const MOST_WORDS = 10;
const MOST_EXAMPLES = 3;
/** More than are shown, as the audio of some may have been deleted. */
const EXAMPLES_KEPT = 30;
const DRILL_SOUNDS = 3;
/** A sound that is weak for fewer of the class is no matter for a lesson. */
const LEAST_WEAK_SHARE = 0.1;

class ClassTotals {
  readonly sounds = new Map<Student, Map<Target, SoundCount>>();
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

/** By member, of those who are among `students`. */
export async function latestFindings(db: LtiDatabase, assignmentId: string, students: Student[]):
Promise<Map<string, Findings & { at: number }>> {
  const rows = await db.selectFrom('lti_attempts as attempt')
    .innerJoin('lti_findings as digest', 'digest.attempt_id', 'attempt.id')
    .select(['attempt.id', 'member_id', 'submitted_at', 'findings'])
    .where('assignment_id', '=', assignmentId).orderBy('sequence').execute();
  const latest = new Map(rows.map((row) => [row.member_id, row]));
  const found = new Map<string, Findings & { at: number }>();
  for (const { memberId } of students) {
    const row = latest.get(memberId);
    if (row) found.set(memberId, { ...await readFindings(db, row.id, row.findings), at: row.submitted_at });
  }
  // Other requests are served between assignments.
  await nextTurn();
  return found;
}

/** A word of free speech is kept only in its transcript. */
async function ownWord(db: LtiDatabase, { takeId, start }: Example): Promise<string> {
  const take = await db.selectFrom('takes').select('result').where('id', '=', takeId).executeTakeFirst();
  const result = take?.result ? readResult<Scored>(take.result) : null;
  return wordKey(result?.words.find((word) => word.start === start)?.text ?? '');
}

async function playable(db: LtiDatabase, examples: Example[]): Promise<Example[]> {
  const kept = await db.selectFrom('takes').select('id')
    .where('id', 'in', examples.map(({ takeId }) => takeId)).where('has_audio', '=', 1).execute();
  const shown = examples.filter(({ takeId }) => kept.some(({ id }) => id === takeId)).slice(0, MOST_EXAMPLES);
  return Promise.all(shown.map(async (example) => ({ ...example, word: example.word || await ownWord(db, example) })));
}

/** A word that few have read is drawn towards the top of the scale, so that one bad reading does not head the list. */
function hardestWords(words: Map<string, WordCount>): Needs['words'] {
  const ease = ([readings, total]: WordCount): number => (total + 100) / (readings + 1);
  return [...words].filter(([, [, , flagged]]) => flagged > 0).sort(([, a], [, b]) => ease(a) - ease(b))
    .slice(0, MOST_WORDS)
    .map(([word, [readings, total, flagged]]) => ({ word, readings, flagged, score: round(total / readings) }));
}

/** `assignmentIds` is oldest first. Only work that was measured as most of the newest assignment's was is counted. */
export async function needsOf(db: LtiDatabase, cohort: Student[], assignmentIds: string[]): Promise<Needs> {
  const students = cohort.filter(({ apart }) => !apart);
  const totals = new ClassTotals();
  let [yardstick, leftOut] = [undefined as Yardstick | undefined, 0];
  for (const assignmentId of assignmentIds.toReversed()) {
    const latest = await latestFindings(db, assignmentId, students);
    yardstick ??= commonest([...latest.values()]).at(0);
    for (const student of students) {
      const findings = latest.get(student.memberId);
      if (findings && areComparable(findings, yardstick!)) totals.add(student, findings);
      else if (findings) leftOut++;
    }
  }
  const rows = students.filter((student) => totals.sounds.has(student)).map((student) =>
    ({ ...student, sounds: Object.fromEntries(standingsOf(totals.sounds.get(student)!).map((s) => [s.sound, s])) }));
  // A habit belongs to a speaker, so the class's weakest sound is the one that is weak for the most of them.
  const sounds = [...added([...totals.sounds.values()].flatMap((own) => [...own]))]
    .map(([sound, [count, total]]) => ({
      sound, count, score: round(total / count),
      weakFor: sum(rows.map((row) => Number(row.sounds[sound]?.isWeak ?? 0))),
    }))
    .sort((a, b) => b.weakFor - a.weakFor || a.score - b.score);
  const weak = sounds.filter(({ weakFor }) => weakFor >= Math.max(1, LEAST_WEAK_SHARE * rows.length))
    .map(({ sound }) => sound);
  const usual = [...totals.substitutions.values()].sort((a, b) => b.count - a.count).slice(0, MOST_SUBSTITUTIONS);
  return {
    reference: yardstick?.reference ?? 'either',
    leftOut,
    sounds,
    students: rows,
    substitutions: await Promise.all(usual.map(async (each) =>
      ({ ...each, students: each.students.size, examples: await playable(db, each.examples) }))),
    words: hardestWords(totals.words),
    drillSounds: weak.filter(isPhone).slice(0, DRILL_SOUNDS),
    weakSkills: weak.filter(isSkill),
  };
}
