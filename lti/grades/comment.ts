// The comment that goes to the gradebook with a grade, in its student's language.
import { PASS_MARK } from '../../core/feedback/findings.js';
import { wentWell } from '../../core/feedback/messages/advice.js';
import { inTurn } from '../../core/feedback/messages/joining.js';
import { labelSound, nameSkill } from '../../core/feedback/messages/names.js';
import { choosePractice } from '../../core/feedback/practice.js';
import { summariseSkills } from '../../core/feedback/skills.js';
import { coded, type Coded } from '../../core/language/types.js';
import { isPhone, PHONES, targetOf } from '../../core/phones.js';
import type { Scored } from '../../core/result.js';
import { SKILLS } from '../../core/skills.js';
import { utcTime } from '../assignments/describe.js';
import { contentOf } from '../assignments/store.js';
import type { Assignment } from '../assignments/views.js';
import { memberById } from '../courses.js';
import { sayTo } from '../language.js';
import type { AssignmentRow, AttemptRow, LtiDatabase, RemarkRow } from '../schema.js';
import { shownResult } from './policy.js';
import { resultsOfAttempt } from './results.js';

const MOST_TO_PRACTISE = 3;

/** Platforms may show a comment as HTML or as text, so neither tags nor escapes would be right in both. */
const withoutTags = (text: string): string => text.replaceAll('<', '‹').replaceAll('>', '›');

/** What went well anywhere in the attempt. A student's own words never leave Accentor, so none of them is named. */
function praiseOf({ items, targets }: Assignment, results: Scored[]): Coded {
  const words = results.flatMap(({ words, transcript }) =>
    words.map((word) => (transcript === undefined ? word : { ...word, guessed: true })));
  const [worst] = results.toSorted((a, b) => a.score - b.score);
  const praise = wentWell({
    ...worst, words, skills: summariseSkills(words), losses: worst.losses.map(({ words, ...line }) => line),
    practice: results.flatMap(({ practice }) => practice), delivery: results.flatMap(({ delivery }) => delivery),
    transcript: results.find(({ transcript }) => transcript !== undefined)?.transcript,
  }, targets.filter(isPhone));
  const isOfAll = praise.code === 'well.all' || praise.code === 'well.whole';
  return isOfAll && results.length < items.length ? coded('well.tried') : praise;
}

function toPractise({ targets, reference }: Assignment, results: Scored[], score: number): Coded[] {
  const words = results.flatMap((result) => result.words).filter(({ omitted }) => !omitted);
  const focus = targets.length > 0 ? PHONES.filter((phone) => targets.includes(targetOf(phone, reference))) : undefined;
  const sounds = choosePractice(words, focus, score);
  const skills = SKILLS.filter((skill) => (targets.length === 0 || targets.includes(skill))
    && words.some((word) => (word.skills?.[skill] ?? 100) < PASS_MARK));
  return sounds.flatMap(({ expected }) => (expected ? labelSound(expected, reference) : []))
    .concat(skills.map(nameSkill)).slice(0, MOST_TO_PRACTISE);
}

/** `number` counts the attempts that were used. The scorer says nothing of what an instructor has graded by hand. */
export async function commentOn(
  db: LtiDatabase, row: AssignmentRow, attempt: AttemptRow, number: number, remark?: RemarkRow,
): Promise<string> {
  const [assignment, setGrade] = [await contentOf(db, row), remark?.percent ?? null];
  const results = (setGrade === null ? await resultsOfAttempt(db, attempt.id) : [])
    .filter(({ setMark }) => setMark === undefined).map(({ result }) => shownResult(assignment, result));
  const advice = toPractise(assignment, results, attempt.score!);
  const sentences = [
    results.length > 0 && praiseOf(assignment, results),
    // Moodle has no place for the time but here.
    coded('course.comment.grade', {
      grade: (setGrade ?? attempt.percent!) / 100, isSet: setGrade !== null, number,
      time: utcTime(attempt.submitted_at), isLate: attempt.is_late === 1,
    }),
    advice.length > 0 && coded('course.comment.practise', { advice }),
    remark?.comment && coded('course.comment.remark', { author: remark.author, text: remark.comment }),
    remark?.voice_id && coded('course.comment.voice'),
  ].filter((sentence) => !!sentence) as [Coded, ...Coded[]];
  const say = await sayTo(db, await memberById(db, attempt.member_id));
  return withoutTags(say('course.comment.whole', { text: inTurn(...sentences) }));
}
