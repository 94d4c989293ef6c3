// Every route, called by everyone who could try, about one student's work.
import { beforeAll, expect, it } from 'vitest';
import { allRoutes } from '../../lti/routes/index.js';
import { API, route, type Route } from '../../lti/routes/route.js';
import type { Rule } from '../../lti/routes/rules.js';
import type { User } from '../platform/platform.js';
import { Visitor } from '../platform/visitor.js';
import { classOf, classroom, handInFiles, registered, speech, startTool, unzipped } from './world.js';

const [MORNING, EVENING] = [{ id: '11', name: 'Morning' }, { id: '12', name: 'Evening' }];
const [NAME, COMMENT] = ['Ann Private', 'For Ann alone'];

const OUTSIDERS = ['otherStudent', 'otherTeacher'];
const LEARNERS = ['student', 'classmate', 'otherStudent'];
const LEADERS = ['eveningTeacher', 'otherTeacher', 'teacher'];
const INSTRUCTORS = [...LEADERS, 'assistant', 'eveningAssistant'];

/** Written out apart from the rules themselves. */
const ADMITTED: Record<Rule, string[]> = {
  attending: [...LEARNERS, ...INSTRUCTORS, 'designer'],
  learning: LEARNERS,
  authoring: [...INSTRUCTORS, 'designer'],
  editing: [...LEADERS, 'designer'],
  teaching: INSTRUCTORS,
  leading: LEADERS,
  overseeing: ['assistant', 'otherTeacher', 'teacher'],
  governing: ['otherTeacher', 'teacher'],
};

/** Those who have any business with the student. */
const CONCERNED = ['student', 'assistant', 'teacher'];
const IN_COURSE = ADMITTED.attending.filter((person) => !OUTSIDERS.includes(person));

/** Whom each part of a path is for. A route with a new kind of part fails until it is added here. */
const MAY_NAME: Record<string, string[]> = {
  assignment: IN_COURSE, source: IN_COURSE, attempt: CONCERNED, member: CONCERNED, take: CONCERNED, section: CONCERNED,
  item: ADMITTED.attending, word: ADMITTED.attending, uploadId: ADMITTED.attending,
};

/** Routes that are for fewer than their rule and their path allow. Nobody here came by the launch that some need. */
const NARROWER: Record<string, string[]> = {
  'PUT /takes/:take/transcript': ['student'], 'POST /assignments': [], 'GET /link': [], 'PUT /link': [],
};

/** Other bodies are refused as invalid, which shows that the caller got in, and changes nothing. */
const BODIES: Record<string, object> = { 'PUT /sections/:section': { name: 'Early', seen: 'Another name' } };

let routes: Route[];
let people: Record<string, Visitor>;
let values: Record<string, string>;

const lineOf = ({ method, path }: Route): string => `${method} ${path.replace(API, '')}`;

beforeAll(async () => {
  const tool = await startTool();
  const canvas = await registered(tool, 'canvas');
  const [room, other] = [await classroom(canvas), await classroom(canvas)];
  const enter = (role: User['role'], more: Partial<User> = {}): Promise<Visitor> => {
    room.roster.push(Object.assign(canvas.addUser(role), more));
    return room.enter(room.roster.at(-1)!);
  };
  const evening = { sections: [EVENING], isSectionLimited: true };
  // The teacher comes last, as the one who can delete the student.
  people = {
    stranger: new Visitor(tool.url, { token: 'unknown' }),
    student: await enter('student', { name: NAME, sections: [MORNING] }),
    classmate: await enter('student', { sections: [MORNING] }),
    otherStudent: await other.enter(other.student),
    otherTeacher: await other.enter(other.teacher),
    designer: await enter('designer'),
    eveningAssistant: await enter('assistant', evening),
    eveningTeacher: await enter('teacher', evening),
    assistant: await enter('assistant'),
    teacher: await room.enter(room.teacher),
  };
  const [{ id: attempt }] = (await handInFiles(people.student, speech('sheep'))).attempts;
  await people.teacher.call(`/attempts/${attempt}/remark`, 'PUT', { percent: null, comment: COMMENT });
  await classOf(people.teacher);
  const { memberId: member, takes: [{ id: take }] } = await people.teacher.call(`/attempts/${attempt}`);
  const assignment = people.teacher.admission.assignmentId;
  values = {
    assignment, source: assignment, attempt, member, take, section: MORNING.id, item: '0', word: '0', uploadId: 'a',
  };
  const isDeletion = (each: Route): number => Number(lineOf(each) === 'DELETE /students/:member');
  routes = allRoutes(tool).sort((a, b) => isDeletion(a) - isDeletion(b));
});

const textOf = async (response: Response): Promise<string> => (response.headers.get('Content-Type')?.includes('zip')
  ? Object.entries(await unzipped(Promise.resolve(response))).join()
  : response.text());

it('only the routes of launching and registering need no session', () => {
  expect(routes.filter(({ who }) => who === 'public').map(lineOf).sort()).toEqual([
    'GET /api/login/cookie', 'GET /lti/canvas.json', 'GET /lti/keys', 'GET /lti/launch', 'GET /lti/login',
    'GET /lti/page', 'GET /lti/register/:invitation', 'POST /api/login/confirm', 'POST /lti/launch',
    'POST /lti/login', 'POST /lti/window',
  ]);
});

it('every other lets in just those whom it is for, and tells nobody else of the student', async () => {
  // @ts-expect-error A route without a rule does not compile.
  route('GET', '/unruled', { handle: () => null });
  const secrets = [NAME, COMMENT, values.attempt, values.member, values.take];
  for (const each of routes) {
    if (each.who === 'public') continue;
    const line = lineOf(each);
    const parts = [...line.matchAll(/:(\w+)/g)].map(([, name]) => name);
    expect(Object.keys(MAY_NAME), line).toEqual(expect.arrayContaining(parts));
    const path = each.path.replace(API, '').replace(/:(\w+)/g, (_, name: string) => values[name]);
    const admitted = [];
    for (const [person, visitor] of Object.entries(people)) {
      const response = await visitor.request(path, each.method, each.method === 'GET' ? undefined : BODIES[line] ?? []);
      const text = await textOf(response);
      expect(response.status, `${line} as ${person}`).not.toBe(500);
      if (![401, 403, 404].includes(response.status)) admitted.push(person);
      if (CONCERNED.includes(person)) continue;
      expect(secrets.filter((secret) => text.includes(secret)), `${line} as ${person}`).toEqual([]);
    }
    const expected = NARROWER[line]
      ?? ADMITTED[each.who].filter((person) => parts.every((name) => MAY_NAME[name].includes(person)));
    expect.soft(admitted.sort(), line).toEqual(expected.toSorted());
  }
});

it('those that change what holds for a class, or that delete, are kept from assistants', () => {
  const linesFor = (...rules: Rule[]): string[] =>
    routes.filter(({ who }) => rules.includes(who as Rule)).map(lineOf);
  expect(linesFor('governing')).toEqual(expect.arrayContaining([
    'GET /assignments/:assignment/rescore', 'PUT /assignments/:assignment/rescore',
    'DELETE /assignments/:assignment/rescore', 'POST /assignments/:assignment/rescore/apply', 'PUT /accent-column',
    'PUT /retention', 'POST /study/refits', 'PUT /study/scorer',
  ]));
  expect(linesFor('leading', 'editing')).toEqual(expect.arrayContaining([
    'DELETE /students/:member', 'PUT /assignments/:assignment/exceptions/:member', 'PUT /staff/:member',
    'PUT /assignment', 'PUT /link',
  ]));
  // A student may name their own attempt, so only the rule keeps them from grading it.
  expect(linesFor('attending', 'learning').filter((line) => /^(?!GET).*:attempt/.test(line)))
    .toEqual(['PUT /attempts/:attempt/requests']);
});
