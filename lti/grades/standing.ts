// Where one person stands in one assignment: what they have recorded and handed in, and what they may still do.
import { digest } from '../../adapters/service/secrets.js';
import type { TakeRow } from '../../adapters/service/takes/schema.js';
import { contentOf } from '../assignments/store.js';
import { phaseOf, termsOf } from '../assignments/terms.js';
import type { Assignment, Phase } from '../assignments/views.js';
import type { AssignmentRow, AttemptRow, ItemStateRow, LtiDatabase, MemberRow } from '../schema.js';
import { workOwner } from './access.js';
import { isGradable } from './policy.js';
import { attemptsOf } from './progress.js';
import { itemStatesOf } from './secrecy.js';
import type { Try } from './views.js';

export type KeptTry = Omit<Try, 'mark'> & {
  /** How many attempts had been used when it arrived. */
  round: number;
};

export interface Standing {
  /** With this person's terms. */
  assignment: Assignment;
  phase: Phase;
  attempts: AttemptRow[];
  /** Those that were not returned. */
  used: AttemptRow[];
  /** Those that are still kept, and are of the texts as they stand now. Oldest first. */
  tries: KeptTry[];
  /** Takes of words that their items no longer have. */
  outdated: Pick<TakeRow, 'item'>[];
  states: ItemStateRow[];
}

/** Staff can try an assignment at any time, as often as they like. */
const FOR_STAFF = { maxTries: null, hidesText: false, feedback: 'at-once' } as const;

/** One that is still being scored counts, until it turns out to need a retake. */
const spent = (tries: KeptTry[], item: number, round: number): number =>
  tries.filter((each) => each.item === item && each.round === round && isGradable(each)).length;

export async function standingOf(db: LtiDatabase, row: AssignmentRow, member: MemberRow, now = Date.now()):
Promise<Standing> {
  const isStudent = member.role === 'learner';
  const assignment = { ...await contentOf(db, row), ...(isStudent ? await termsOf(db, row, member.id) : FOR_STAFF) };
  const attempts = await attemptsOf(db, row.id, member.id);
  const used = attempts.filter(({ state }) => state !== 'returned');
  const takes = await db.selectFrom('takes').select(['id', 'item', 'text', 'status', 'score', 'created_at'])
    .where('reference', '=', row.reference)
    .where('owner', '=', workOwner(member.id, row.id)).where('status', '!=', 'receiving')
    .where('expires_at', '>', Date.now()).orderBy('created_at').orderBy('id').execute();
  const [tries, outdated]: [KeptTry[], Standing['outdated']] = [[], []];
  for (const { id, item, text, status, score, created_at } of takes) {
    if (!assignment.items.some((each) => each.id === item && each.text === text)) {
      outdated.push({ item });
      continue;
    }
    const round = used.filter(({ submitted_at }) => submitted_at < created_at).length;
    // Uploads that overlap can each pass the check at the door.
    const isOverLimit = spent(tries, item, round) >= (assignment.maxTries ?? Infinity);
    tries.push({ id, item, status: status as Try['status'], score, round, isOverLimit });
  }
  return {
    assignment, attempts, used, tries, outdated, phase: isStudent ? phaseOf(assignment, now) : 'open',
    states: await itemStatesOf(db, row.id, member.id),
  };
}

/** Why nothing can be handed in now, if it cannot. */
export function barOf({ assignment, phase, used }: Standing): 'early' | 'closed' | 'attempts' | undefined {
  if (phase !== 'open') return phase;
  return used.length < (assignment.maxAttempts ?? Infinity) ? undefined : 'attempts';
}

/** Null is no limit. A test cannot be rehearsed while it cannot be handed in, since an exception may yet reopen it. */
export function triesLeft(standing: Standing, item: number): number | null {
  const { assignment: { maxTries, hidesText }, phase, tries, used } = standing;
  if (phase === 'early') return 0;
  if ((maxTries !== null || hidesText) && barOf(standing)) return 0;
  return maxTries === null ? null : Math.max(0, maxTries - spent(tries, item, used.length));
}

/** Scores are left out: one that arrives changes nothing that the student has agreed to. */
export const versionOf = ({ assignment: { items }, attempts, tries, states }: Standing): string =>
  digest(JSON.stringify([
    [items, attempts, tries].map((rows) => rows.map(({ id }) => id)),
    states.flatMap(({ picked_id }) => picked_id ?? []).sort(),
  ])).slice(0, 16);
