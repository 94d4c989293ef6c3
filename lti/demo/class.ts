// The synthetic class does its homework. It takes a real student's road from the launch on, so the engine scores it.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../core/durations.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { flagsOf } from '../../core/feedback/dismissals.js';
import { Random } from '../../core/math/random.js';
import { clamp, round } from '../../core/math/statistics.js';
import { admit } from '../admission.js';
import { exceptionOf, saveException } from '../assignments/exceptions.js';
import { termsRowOf } from '../assignments/terms.js';
import { workOwner } from '../grades/access.js';
import { handIn } from '../grades/attempts.js';
import { attemptsOf } from '../grades/progress.js';
import { resultsOfAttempt } from '../grades/results.js';
import { workOf } from '../grades/work.js';
import { askAbout } from '../review/requests.js';
import { findSession, type Session } from '../sessions.js';
import { saveRating } from '../study/ratings.js';
import type { Tool } from '../tool.js';
import {
  ASSIGNMENTS, COURSE, DEPLOYMENT_ID, INSTRUCTOR, RECORDINGS, syntheticStudent, type Activity, type Person,
  type SyntheticRecording,
} from './course.js';
import { GRADE_SCOPES } from './platform.js';

const POLL_MS = 100;
/** Nobody listened. Each of these takes `harshness` points off for every sound that was changed, give or take. */
const SCRIPTED_RATERS = [{ name: 'Scripted Rater 1', harshness: 5 }, { name: 'Scripted Rater 2', harshness: 4 }];
const BEST_RATING = 85;
const RATER_NOISE = 5;
/** Who asks for a word to be heard, whose first grade is overridden in the gradebook, and who has an extension. */
const [ASKING, OVERRIDDEN, EXTENDED] = ['C', 'F', 'H'];

export class SyntheticClass {
  private readonly random = new Random('demo');
  private isStopped = false;

  constructor(
    private readonly tool: Tool,
    private readonly platform: { id: string; url: string },
    private readonly activities: Activity[],
  ) {}

  /** One hand-in at a time, so that whoever is trying the demo never queues behind the whole class. */
  start(): void {
    this.activities[0].overrides.set(syntheticStudent(OVERRIDDEN).id, 7);
    const working = (async () => {
      await this.extend(EXTENDED, ASSIGNMENTS.length - 1);
      for (const parts of groupBy(RECORDINGS.toSorted((a, b) => a.week - b.week), (r) => r.student + r.week).values()) {
        if (!this.isStopped) await this.doHomework(parts);
      }
    })().catch((err: unknown) => this.tool.log.error({ err }, 'The synthetic class could not hand in'));
    this.tool.onStop(() => {
      this.isStopped = true;
      return working;
    });
  }

  private async enter({ id, name, role, section }: Person, week: number): Promise<Session> {
    const { url } = this.platform;
    const { token } = await admit(this.tool, {
      platformId: this.platform.id, deploymentId: DEPLOYMENT_ID, family: 'other', type: 'LtiResourceLinkRequest',
      user: {
        id, name, role: role === 'Learner' ? 'learner' : 'instructor', isTest: false, isAssistant: false,
        sections: section && [section],
      },
      course: { ...COURSE, copiedFrom: [] }, terms: {},
      resourceLinkId: String(week), assignmentId: this.activities[week].assignmentId,
      grades: { scopes: GRADE_SCOPES, lineItemsUrl: `${url}/columns`, lineItemUrl: `${url}/columns/${week}` },
    });
    return findSession(this.tool.db, token);
  }

  /** So that the review has someone to put first. */
  private async askAboutAWord({ member, assignmentId }: Session): Promise<void> {
    await this.tool.db.transaction().execute(async (db) => {
      const [attempt] = await attemptsOf(db, assignmentId!, member.id);
      for (const { item, result } of await resultsOfAttempt(db, attempt.id)) {
        const word = result.words.findIndex((each) => flagsOf(each).length > 0);
        if (word >= 0) return askAbout(db, attempt, { item, word }, true);
      }
    });
  }

  private async extend(letter: string, week: number): Promise<void> {
    const { member, assignmentId } = await this.enter(syntheticStudent(letter), week);
    await saveException(this.tool, (await this.enter(INSTRUCTOR, week)).member, assignmentId!, member.id,
      { ...exceptionOf(await termsRowOf(this.tool.db, assignmentId!, member.id)), dueAt: Date.now() + 3 * DAY_MS });
  }

  private async doHomework(parts: SyntheticRecording[]): Promise<void> {
    const { db, models, takes } = this.tool;
    const [{ student, week }] = parts;
    const session = await this.enter(syntheticStudent(student), week);
    const [memberId, assignmentId] = [session.member.id, session.assignmentId!];
    const ids: string[] = [];
    for (const { item, file } of parts) {
      ids.push((await takes.receive({
        owner: workOwner(memberId, assignmentId), item, text: ASSIGNMENTS[week].items[item].text,
        model: models.current.id, uploadId: file, bytes: await readFile(packageFile('samples/demo', file)),
        reference: ASSIGNMENTS[week].reference, keepMs: DAY_MS,
      })).id);
    }
    const withStatus = async (status: string): Promise<string[]> =>
      (await Promise.all(ids.map((id) => takes.find(id)))).flatMap((take) => (take?.status === status ? take.id : []));
    while (!this.isStopped && (await withStatus('waiting')).length > 0) await sleep(POLL_MS);
    const scored = await withStatus('scored');
    if (scored.length === 0) return;
    const daysAgo = 7 * (ASSIGNMENTS.length - week) - this.random.between(2, 6);
    const { version } = await workOf(db, session);
    await handIn(this.tool, session, { takes: scored, version }, Date.now() - round(daysAgo * DAY_MS));
    if (student === ASKING && week === 0) await this.askAboutAWord(session);
    for (const { name, harshness } of SCRIPTED_RATERS) {
      const { member } = await this.enter({ id: name, name, role: 'Instructor' }, week);
      for (const id of scored) {
        const { swapped } = parts[ids.indexOf(id)];
        const rating = clamp(round(BEST_RATING - harshness * swapped + RATER_NOISE * this.random.normal()), 0, 100);
        await saveRating(db, member, id, rating);
      }
    }
  }
}
