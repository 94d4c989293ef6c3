// Sections, what assistants may do, and what becomes of an open page when its role is taken away.
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../core/durations.js';
import { eventually } from '../helpers/wait.js';
import type { Json } from '../platform/jwt.js';
import { MODES, type Platform, type User } from '../platform/platform.js';
import { launchPage, Visitor } from '../platform/visitor.js';
import {
  classOf, classroom, edit, edited, handInFiles, MISREAD, registered, speech, startTool, type TestTool,
} from './world.js';

const MORNING = { id: '11', name: 'Morning' };
const EVENING = { id: '12', name: 'Evening, late' };

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));

const names = (rows: Json[]): string[] => rows.map(({ name }) => name);
const statusOf = async (visitor: Visitor, ...route: Parameters<Visitor['request']>) =>
  [route[0], (await visitor.request(...route)).status];
const csvOf = async (visitor: Visitor, path: string): Promise<Json[]> =>
  parse(Buffer.from(await (await visitor.request(path)).arrayBuffer()), { bom: true, columns: true });

describe.each(MODES)('in %s', (mode) => {
  let platform: Platform;
  let room: Awaited<ReturnType<typeof classroom>>;
  let instructor: Visitor;
  let path: string;
  const work = {} as Record<'Ann' | 'Ben', Json>;

  const enrol = (role: User['role'], name: string, more: Partial<User> = {}): User => {
    room.roster.push(Object.assign(platform.addUser(role, name), more));
    return room.roster.at(-1)!;
  };
  const limited = () => room.enter(enrol('assistant', 'Limited', { sections: [MORNING], isSectionLimited: true }));
  const comment = async (visitor: Visitor, text: string) => {
    const { remark } = await instructor.call(`/attempts/${work.Ann.attemptId}`);
    return visitor.call(`/attempts/${work.Ann.attemptId}/remark`, 'PUT',
      { percent: null, comment: text, seen: remark?.at });
  };
  const anHourPasses = ({ id }: User) => tool.db.updateTable('lti_members')
    .set({ confirmed_at: Date.now() - HOUR_MS - 1 }).where('user_id', '=', id).execute();

  beforeAll(async () => {
    platform = await registered(tool, mode);
    room = await classroom(platform, { items: [{ text: MISREAD }] });
    room.student.name = 'Never came';
    instructor = await room.enter(room.teacher);
    for (const [name, section] of [['Ann', MORNING], ['Ben', EVENING]] as const) {
      const learner = await room.enter(enrol('student', name, { sections: [section] }));
      const { attempts } = await handInFiles(learner, speech('sheep'));
      work[name] = await instructor.call(`/attempts/${attempts[0].id}`);
      await instructor.call(`/attempts/${attempts[0].id}/remark`, 'PUT', { percent: null, comment: `To ${name}` });
    }
    ({ path } = await classOf(instructor));
  });

  it('the class, the course, What to teach and the exports can be narrowed to a section', async () => {
    const { sections } = await instructor.call('/staff');
    expect(names(sections)).toEqual(mode === 'canvas' ? [EVENING.name, MORNING.name] : ['Group 11', 'Group 12']);
    const { name: seen } = sections.find(({ id }: Json) => id === '12');
    await instructor.call('/sections/12', 'PUT', { name: EVENING.name, seen });
    await expect(instructor.call('/sections/12', 'PUT', { name: 'From an older page', seen: 'Group 12' }))
      .rejects.toThrow('409 Someone has renamed');
    expect(names((await instructor.call(`${path}/class`)).rows)).toEqual(['Ann', 'Ben', 'Never came']);
    expect(names((await instructor.call(`${path}/class?section=,`)).rows)).toEqual(['Never came']);
    expect(names((await instructor.call(`${path}/class?section=12`)).rows)).toEqual(['Ben']);
    expect(await instructor.call('/course?section=12'))
      .toMatchObject({ students: [{ name: 'Ben' }], assignments: [{ graded: 1 }] });
    expect(names((await instructor.call('/needs?section=12')).students)).toEqual(['Ben']);
    expect(await csvOf(instructor, '/grades.csv?section=12'))
      .toMatchObject([{ Student: 'Ben', Section: EVENING.name }]);
    expect(await csvOf(instructor, '/changes.csv?section=12')).toMatchObject([{ Student: 'Ben' }]);
  });

  it('an assistant who is limited to a section finds no trace of another, from their first request on', async () => {
    const assistant = await limited();
    const lists = [
      `${path}/class`, `${path}/class?section=12`, `${path}/class?section=,`, '/course', '/needs', '/records',
      '/grades.csv', '/changes.csv', '/staff',
    ];
    for (const list of lists) {
      const response = await assistant.request(list);
      expect([list, response.status, /Ben|Never came|Evening/.test(await response.text())]).toEqual([list, 200, false]);
    }
    expect(names((await assistant.call(`${path}/class`)).rows)).toEqual(['Ann']);
    const routesTo = ({ attemptId, memberId, takes: [take] }: Json): Parameters<Visitor['request']>[] => [
      [`/attempts/${attemptId}`], [`/attempts/${attemptId}/praat.zip`], [`/takes/${take.id}/audio`],
      [`/students/${memberId}`], [`/students/${memberId}/data.zip`], [`${path}/send`, 'POST', { memberId }],
      [`/study/ratings/${take.id}`, 'PUT', { rating: 50 }],
    ];
    for (const route of routesTo(work.Ann)) expect(await statusOf(assistant, ...route)).toEqual([route[0], 200]);
    for (const route of routesTo(work.Ben)) expect(await statusOf(assistant, ...route)).toEqual([route[0], 404]);
    expect(await assistant.call('/study/next', 'POST')).toBeNull();
    for (const route of [`${path}/rescore`, '/study/ratings.zip']) {
      expect(await statusOf(assistant, route)).toEqual([route, 403]);
    }
    const [user, reviewOf] = [room.roster.at(-1)!, room.roster.find(({ name }) => name === 'Ben')];
    expect((await launchPage(platform, { user, link: room.link, reviewOf })).cause).toBe('attempt');
  });

  it('an instructor lets an assistant out of their group only where the platform has no say', async () => {
    const assistant = await limited();
    await assistant.call('/staff');
    const { id } = await tool.db.selectFrom('lti_members').select('id').where('user_id', '=', room.roster.at(-1)!.id)
      .executeTakeFirstOrThrow();
    expect((await assistant.request(`/staff/${id}`, 'PUT', { seesAll: true })).status).toBe(403);
    expect((await instructor.request(`/staff/${id}`, 'PUT', { seesAll: true })).ok).toBe(mode === 'moodle');
    expect((await assistant.call(`${path}/class`)).rows).toHaveLength(mode === 'moodle' ? 3 : 1);
  });

  it('an assistant grades and comments, and leaves all that holds for the class to the instructor', async () => {
    const assistant = await room.enter(enrol('assistant', 'Free'));
    const routes: Parameters<Visitor['request']>[] = [
      [`/students/${work.Ann.memberId}`, 'DELETE'], ['/retention', 'PUT', { days: 1 }], ['/study/refits', 'POST'],
      ['/study/scorer', 'PUT', { id: null }], ['/sections/11', 'PUT', { name: 'Mine' }],
      ['/assignment', 'PUT', await edited(assistant, { maxAttempts: 1 })], ['/link', 'PUT', { sourceId: 'any' }],
      [`${path}/rescore`, 'PUT', await edited(assistant, { strictness: 'strict' })],
    ];
    for (const route of routes) expect(await statusOf(assistant, ...route)).toEqual([route[0], 403]);
    await comment(assistant, 'From the assistant');
    expect(await assistant.call('/staff')).toMatchObject({ isAssistant: true, isLimited: false });
  });

  it('a roster without an assistant ends their open page', async () => {
    const assistant = await room.enter(enrol('assistant', 'Removed'));
    await classOf(assistant);
    room.roster.pop();
    await instructor.call('/roster', 'POST');
    await eventually(() => expect(assistant.call(`${path}/class`))
      .rejects.toThrow('your role in the course has changed'));
  });

  it('an assistant who is made a student loses their open page when an instructor updates the list', async () => {
    const user = enrol('assistant', 'Demoted');
    const assistant = await room.enter(user);
    await classOf(assistant);
    user.role = 'student';
    await instructor.call('/roster', 'POST');
    await classOf(instructor);
    await expect(comment(assistant, 'As a student')).rejects.toThrow('401');
    await expect(assistant.call(`${path}/class`)).rejects.toThrow('401');
  });

  it('one who is made a student cannot grade on in Moodle, where asking leaves their own grade alone', async () => {
    const user = enrol('assistant', 'Quietly demoted');
    const assistant = await room.enter(user);
    await comment(assistant, 'As an assistant');
    const own = { ...room.gradeOf(room.roster.find(({ name }) => name === 'Ann')!)! };
    room.link.column!.grades.set(user.id, { ...own });
    user.role = 'student';
    // Canvas's roster tells the two apart, and is read within the hour.
    if (mode === 'canvas') await anHourPasses(user);
    await expect(comment(assistant, 'As a student')).rejects.toThrow('401');
    await expect(assistant.call(`${path}/class`)).rejects.toThrow('401');
    expect(room.gradeOf(user)).toEqual(own);
  });

  it('a page changes no grade after an hour, unless the roster or a new launch vouches for it', async () => {
    const user = enrol('assistant', 'Slow');
    const assistant = await room.enter(user);
    await classOf(assistant);
    await anHourPasses(room.teacher);
    await comment(instructor, 'Still here');
    await anHourPasses(user);
    // Moodle's roster would list a student no differently, and Canvas's is made to fail.
    if (mode === 'canvas') platform.faults.roster.push((response) => response.status(404).end());
    await expect(comment(assistant, 'Too late')).rejects.toThrow('401 Your LMS has not confirmed your role');
    expect((await assistant.request(`/attempts/${work.Ann.attemptId}`)).status).toBe(mode === 'moodle' ? 401 : 200);
    await room.enter(user);
    await comment(assistant, 'Confirmed');

    await anHourPasses(user);
    room.roster.pop();
    await expect(comment(assistant, 'Removed')).rejects.toThrow('your role in the course has changed');
    expect((await instructor.call(`/attempts/${work.Ann.attemptId}`)).remark.comment).toBe('Confirmed');
  });
});

describe('in Canvas', () => {
  let platform: Platform;
  beforeAll(async () => void (platform = await registered(tool, 'canvas')));

  it('a launch that is refused to an assistant who is now an observer ends their open page', async () => {
    const { link, enter } = await classroom(platform);
    const user = platform.addUser('assistant');
    const assistant = await enter(user);
    user.role = 'observer';
    expect((await launchPage(platform, { user, link })).cause).toBe('role');
    await expect(assistant.call('/course')).rejects.toThrow('401');
  });

  it('a teacher who is limited to a section makes exceptions only there, and rules no other', async () => {
    const { teacher, student, enter } = await classroom(platform, { maxAttempts: 1 });
    await enter(Object.assign(student, { sections: [EVENING] }));
    const { path, rows: [{ memberId }] } = await classOf(await enter(teacher));
    const limited = await enter({ ...teacher, sections: [MORNING], isSectionLimited: true });
    expect(await limited.call(`${path}/exceptions`)).toEqual([]);
    await expect(limited.call(`${path}/exceptions/${memberId}`, 'PUT', { extraAttempts: 1, version: 0 }))
      .rejects.toThrow('404');
    await expect(limited.call('/retention', 'PUT', { days: 1, seen: 365 })).rejects.toThrow('403');
    await expect(limited.call('/study/scorer', 'PUT', { id: null })).rejects.toThrow('403');
  });

  it('a teacher whose course has concluded is told so', async () => {
    const { link, teacher } = await classroom(platform);
    link.course.isConcluded = true;
    expect((await launchPage(platform, { user: teacher, link })).text).toContain('has concluded');
  });
});

it('a Moodle assistant who is also enrolled as a student can grade', async () => {
  const platform = await registered(tool, 'moodle');
  const { enter } = await classroom(platform);
  const assistant = await enter(Object.assign(platform.addUser('assistant'), { isAlsoStudent: true }));
  const { path } = await classOf(assistant);
  expect(await assistant.call(`${path}/send`, 'POST')).toEqual({ sent: 0 });
  expect(platform.seen.statuses).toEqual([200]);
});

it('a Moodle administrator, whom no roster lists, can open a class', async () => {
  const platform = await registered(tool, 'moodle');
  const { link } = await classroom(platform);
  const administrator = await Visitor.launch(platform, { user: platform.addUser('admin'), link });
  expect((await classOf(administrator)).rows).toHaveLength(1);
  expect((await administrator.call('/staff')).isAssistant).toBe(false);

  const copy = platform.copyLink(link);
  platform.rosters.set(copy.course.id, []);
  const beforeAnyEnrolment = await Visitor.launch(platform, { user: platform.addUser('admin'), link: copy });
  expect((await edit(beforeAnyEnrolment, { title: 'Next term' })).assignment.title).toBe('Next term');
});
