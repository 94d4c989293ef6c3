// The synthetic class does its homework. It takes a real student's road from the launch on, so the engine scores it.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../core/durations.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { groupBy } from '../../core/evaluation/agreement.js';
import { Random } from '../../core/math/random.js';
import { clamp, round } from '../../core/math/statistics.js';
import { admit } from '../admission.js';
import { workOwner } from '../grades/access.js';
import { handIn } from '../grades/attempts.js';
import { workOf } from '../grades/work.js';
import type { Launch } from '../protocol/launch.js';
import { SCOPE } from '../protocol/names.js';
import { findSession, type Session } from '../sessions.js';
import { saveRating } from '../study/ratings.js';
import type { Tool } from '../tool.js';
import {
  ASSIGNMENTS, COURSE, DEPLOYMENT_ID, RECORDINGS, syntheticStudent, type Activity, type SyntheticRecording,
} from './course.js';

const POLL_MS = 100;
/** Nobody listened. Each of these takes `harshness` points off for every sound that was changed, give or take. */
const SCRIPTED_RATERS = [{ name: 'Scripted Rater 1', harshness: 9 }, { name: 'Scripted Rater 2', harshness: 7 }];
const BEST_RATING = 85;
const RATER_NOISE = 5;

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
    const working = (async () => {
      for (const parts of groupBy(RECORDINGS.toSorted((a, b) => a.week - b.week), (r) => r.student + r.week).values()) {
        if (!this.isStopped) await this.doHomework(parts);
      }
    })().catch((err: unknown) => this.tool.log.error({ err }, 'The synthetic class could not hand in'));
    this.tool.onStop(() => {
      this.isStopped = true;
      return working;
    });
  }

  private async enter(person: { id: string; name: string }, role: Launch['user']['role'], week: number):
  Promise<Session> {
    const { id, url } = this.platform;
    const { token } = await admit(this.tool, {
      platformId: id, deploymentId: DEPLOYMENT_ID, family: 'other', type: 'LtiResourceLinkRequest',
      user: { ...person, role, isTest: false }, course: { ...COURSE, copiedFrom: [] },
      resourceLinkId: String(week), assignmentId: this.activities[week].assignmentId,
      grades: { scopes: [SCOPE.score], lineItemUrl: `${url}/columns/${week}` }, terms: {},
    });
    return findSession(this.tool.db, token);
  }

  private async doHomework(parts: SyntheticRecording[]): Promise<void> {
    const { db, models, takes } = this.tool;
    const [{ student, week }] = parts;
    const session = await this.enter(syntheticStudent(student), 'learner', week);
    const [memberId, assignmentId] = [session.member.id, session.assignmentId!];
    const ids: string[] = [];
    for (const { item, file } of parts) {
      ids.push((await takes.receive({
        owner: workOwner(memberId, assignmentId), item, text: ASSIGNMENTS[week].items[item].text,
        model: models.current.id, uploadId: file, bytes: await readFile(packageFile('samples/demo', file)),
        keepMs: DAY_MS,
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
    for (const { name, harshness } of SCRIPTED_RATERS) {
      const { member } = await this.enter({ id: name, name }, 'instructor', week);
      for (const id of scored) {
        const { swapped } = parts[ids.indexOf(id)];
        const rating = clamp(round(BEST_RATING - harshness * swapped + RATER_NOISE * this.random.normal()), 0, 100);
        await saveRating(db, member, id, rating);
      }
    }
  }
}
