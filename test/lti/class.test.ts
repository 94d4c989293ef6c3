import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { deleteExpiredTakes } from '../../adapters/service/takes/expiry.js';
import { drillFor } from '../../core/bank/drill.js';
import { weakSounds } from '../../core/feedback/evidence.js';
import { Random } from '../../core/math/random.js';
import { range } from '../../core/math/statistics.js';
import { COMMON_PHONES } from '../../core/phones.js';
import { deleteAbandoned } from '../../lti/assignments/abandoned.js';
import { estimateAccent } from '../../lti/class/accent.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Fault, type Platform } from '../platform/platform.js';
import { deepLink, Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, handInFiles, MISREAD, registered, SHEEP, speech, startPlatform, startTool, type TestTool,
} from './world.js';

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

const namesIn = ({ rows }: Json): string[] => rows.map(({ name }: Json) => name);
const reread = (instructor: Visitor) => instructor.call('/roster', 'POST').then(() => classOf(instructor));

describe.each(MODES)('the roster from %s', (mode) => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, mode)));

  it('lists every active student, over all its pages, and nobody else', async () => {
    const { teacher, roster, enter } = await classroom(platform);
    roster.push(...range(230).map((i) => platform.addUser('student', `Learner ${i}`)));
    roster.push({ ...platform.addUser('student', 'Suspended'), isInactive: true });
    const others = mode === 'canvas' ? ['observer', 'designer', 'test-student'] as const : [];
    roster.push(...others.map((role) => platform.addUser(role)));
    const view = await classOf(await enter(teacher));
    expect(namesIn(view)).toEqual([...range(230).map((i) => `Learner ${i}`), 'Test student']);
    expect(view.rows[0]).toMatchObject({ attempts: [], grade: null });
    expect(platform.seen.rosterPages).toBe(mode === 'canvas' ? 5 : 2);
  });

  it('does not make a student of an assistant who has launched', async () => {
    const { roster, enter } = await classroom(platform);
    roster.push(platform.addUser('assistant'));
    const assistant = await enter(roster.at(-1)!);
    expect(namesIn(await classOf(assistant))).toEqual(['Test student']);
    expect(namesIn(await reread(assistant))).toEqual(['Test student']);
  });

  it('keeps the work of a student who has left, apart from the figures', async () => {
    const { teacher, student, roster, enter } = await classroom(platform);
    roster.push(platform.addUser('student', 'Never came'));
    const instructor = await enter(teacher);
    await handInFiles(await enter(student), speech('sheep'));
    expect((await instructor.call('/course')).assignments).toMatchObject([{ graded: 1 }]);
    await classOf(instructor);
    roster.splice(1);
    expect((await reread(instructor)).rows).toMatchObject([{ apart: 'left', grade: { state: 'sent' } }]);
    expect((await instructor.call('/course')).assignments).toMatchObject([{ graded: 0, mean: null }]);
    expect((await instructor.call('/needs')).students).toEqual([]);
  });

  it('says when it is withheld, and still shows those who have come', async () => {
    const narrowed = await registered(tool, mode);
    const { teacher, student, enter } = await classroom(narrowed);
    narrowed.tool!.scopes = narrowed.tool!.scopes.filter((scope) => !scope.includes('nrps'));
    await enter(student);
    const view = await classOf(await enter(teacher));
    expect(view.roster).toMatchObject({ state: 'failed', problem: 'withheld' });
    expect(namesIn(view)).toEqual(['Test student']);
  });
});

describe('a roster that goes wrong', () => {
  it('drops nobody, sends its token to no other origin, and rides out throttling', async () => {
    const [platform, elsewhere] = [await registered(tool, 'canvas'), await startPlatform('canvas')];
    const { teacher, enter } = await classroom(platform);
    const instructor = await enter(teacher);
    await classOf(instructor);
    const faults: [Fault, string | null][] = [
      [(response) => response.links({ next: `${elsewhere.url}/courses/1/members` }).json({ members: [] }), 'elsewhere'],
      [(response) => response.send('<html>Maintenance</html>'), 'unreadable'],
      [(response) => response.json({ members: [] }), 'empty'],
      [(response) => response.status(403).send('403 Forbidden (Rate Limit Exceeded)'), null],
    ];
    for (const [fault, problem] of faults) {
      platform.faults.roster.push(fault);
      const view = await reread(instructor);
      expect(view.roster.problem).toBe(problem);
      expect(namesIn(view)).toEqual(['Test student']);
    }
    expect(elsewhere.seen.rosterPages).toBe(0);
  });
});

describe('what to teach', () => {
  it('counts the latest attempt of each real student, and makes a drill that can be assigned', async () => {
    const platform = await registered(tool, 'canvas');
    const { teacher, student, link, enter } = await classroom(platform, { items: [{ text: MISREAD }] });
    const [instructor, learner] = [await enter(teacher), await enter(student)];
    await expect(instructor.call('/drills', 'POST')).rejects.toThrow('409 No sound is weak');
    await handInFiles(learner, speech('sheep'));
    const { takes } = await handInFiles(learner, speech('sheep'));
    await handInFiles(await enter(platform.addUser('student', 'Second')), speech('sheep'));
    await handInFiles(await enter(platform.addUser('test-student')), speech('sheep'));

    const { words } = (await learner.call(`/takes/${takes[1].id}`)).result;
    const needs = await instructor.call('/needs');
    expect(needs.students.map(({ name }: Json) => name)).toEqual(['Second', 'Test student']);
    expect(needs.sounds[0]).toMatchObject({ sound: 'AA', weakFor: 2 });
    expect(needs.drillSounds).toEqual(weakSounds([{ words }]).map(({ expected }) => expected));
    expect(needs.words[0]).toMatchObject({ word: 'big', readings: 2, flagged: 2 });
    const swap = needs.substitutions.find(({ examples }: Json) => examples[0].word === 'big');
    expect(swap).toMatchObject({ students: 2 });
    expect(swap.examples[1]).toMatchObject({ takeId: takes[1].id, start: words[3].start, end: words[3].end });

    await instructor.call('/drills', 'POST');
    const drill = await instructor.call('/drills', 'POST');
    expect(await instructor.call('/drills')).toEqual([drill]);
    expect((await deepLink(platform, teacher, link.course, drill.content)).title).toMatch(/^Drill: \//);

    await tool.db.updateTable('takes').set({ expires_at: 0 }).where('id', '=', takes[1].id).execute();
    await deleteExpiredTakes(tool.db as never, tool.recordings);
    expect(JSON.stringify(await instructor.call('/needs'))).not.toContain(takes[1].id);
  });

  it('has a drill for every sound, with the pairs that tell it from what was heard', () => {
    for (const sound of COMMON_PHONES) expect([sound, drillFor([{ sound }], 'gb').length >= 2]).toEqual([sound, true]);
    expect(drillFor([{ sound: 'TH', heardAs: 'T' }], 'us').slice(0, 2)).toEqual(['Three, tree.', 'Thin, tin.']);
  });
});

describe('an accent score', () => {
  it('is withheld for one word however often it is read, and given once there is enough speech', async () => {
    const platform = await registered(tool, 'moodle');
    const { teacher, student, link, enter } = await classroom(platform, { items: [{ text: 'Sheep.' }] });
    const learner = await enter(student);
    await handInFiles(learner, speech('word'));
    await handInFiles(learner, speech('word'));
    expect((await learner.call('/me')).accent).toEqual({ words: 1, scale: 'accent', estimate: null });

    const next = await deepLink(platform, teacher, link.course, { title: 'Next', points: 5, items: [{ text: SHEEP }] });
    await handInFiles(await Visitor.launch(platform, { user: student, link: next }), speech('sheep'));
    const own = await learner.call('/me');
    expect(own.history.map(({ accent }: Json) => accent.estimate !== null)).toEqual([false, false, true]);
    expect(own.accent.words).toBe(9);
    const instructor = await enter(teacher);
    expect(await instructor.call(`/students/${(await classOf(instructor)).rows[0].memberId}`)).toEqual(own);

    // The instructor may be trying out one that is not published yet.
    await Visitor.launch(platform, { user: teacher, link: platform.copyLink(next, link.course) });
    expect(await learner.call('/me')).toEqual(own);
  });

  it.each([8, 40])('from %i words has a range that holds the true score about 19 times in 20', (words) => {
    const random = new Random(words);
    const held = range(1000).filter(() => {
      const heard = 60 + 10 * random.normal();
      const { low, high } = estimateAccent(range(words).map(() => heard + 34 * random.normal())).estimate!;
      return low <= 60 && high >= 60;
    });
    expect(held.length).toBeGreaterThan(930);
    expect(held.length).toBeLessThan(990);
  });
});

describe('an assignment whose form was cancelled in the LMS', () => {
  it('goes with its model reading after a year, unless it has been opened or copied', async () => {
    const platform = await registered(tool, 'moodle');
    const { teacher, link: copied } = await classroom(platform, { title: 'Copied' });
    await Visitor.launch(platform, { user: teacher, link: platform.copyLink(copied) });
    const author = await Visitor.launch(platform, { user: teacher, course: copied.course });
    const reading = await author.call(`/readings/a?text=${SHEEP}`, 'PUT', readFileSync(speech('sheep')));
    await author.scored(reading.id);
    const items = [{ text: SHEEP, readingId: reading.id }];
    await author.call('/assignments', 'POST', { title: 'Cancelled', points: 1, items });

    const titlesAfter = async (days: number): Promise<string[]> => {
      await tool.db.updateTable('lti_assignments').set({ created_at: Date.now() - days * 86_400_000 }).execute();
      await deleteAbandoned(tool.db);
      const rows = await tool.db.selectFrom('lti_assignments').select('title')
        .where('title', 'in', ['Copied', 'Cancelled']).orderBy('title').execute();
      return rows.map(({ title }) => title);
    };
    expect(await titlesAfter(364)).toEqual(['Cancelled', 'Copied', 'Copied']);
    expect(await titlesAfter(366)).toEqual(['Copied', 'Copied']);
    await eventually(async () => {
      await deleteExpiredTakes(tool.db as never, tool.recordings);
      expect(await tool.takes.find(reading.id)).toBeUndefined();
    });
  });
});
