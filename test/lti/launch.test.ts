import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { allowDeployment, canvasEndpoints, savePlatform } from '../../lti/protocol/platforms.js';
import { newKey, seconds } from '../platform/jwt.js';
import { loginFields } from '../platform/launch.js';
import { MODES, type Intent, type Platform } from '../platform/platform.js';
import { launchPage, post, readPage, signIn, Visitor } from '../platform/visitor.js';
import { classroom, registered, startPlatform, startTool, type TestTool } from './world.js';

const CLAIM = 'https://purl.imsglobal.org/spec/lti/claim';
type Tamper = NonNullable<Intent['tamper']>;
const setting = (changes: object): Tamper => ({ claims }) => void Object.assign(claims, changes);

let tool: TestTool;
beforeAll(async () => void (tool = await startTool()));
afterEach(() => void vi.useRealTimers());

describe.each(MODES)('a launch from %s', (mode) => {
  let platform: Platform;
  let intent: Intent;
  beforeAll(async () => {
    platform = await registered(tool, mode);
    const { student, link } = await classroom(platform);
    intent = { user: student, link };
  });

  it.each<[string, string, Tamper]>([
    ['signature', 'is signed with another key', (token) => void (token.key = { ...newKey(), kid: token.key.kid })],
    ['algorithm', 'is unsigned', (token) => void (token.alg = 'none')],
    ['algorithm', 'uses the public key as a secret', (token) => void (token.alg = 'HS256')],
    ['algorithm', 'uses RS512', (token) => void (token.alg = 'RS512')],
    ['issuer', 'has another issuer', setting({ iss: 'https://lms.example' })],
    ['audience', 'is for another tool', setting({ aud: 'another' })],
    ['audience', 'is for another tool as well', ({ claims }) => void (claims.aud = [claims.aud, 'another'])],
    ['audience', 'was issued to another party', setting({ azp: 'another' })],
    [
      'deployment',
      'is from an unknown deployment',
      setting({ [`${CLAIM}/deployment_id`]: 'unknown', [`${CLAIM}/context`]: { id: 'unknown' } }),
    ],
    ['deployment', 'names no deployment', setting({ [`${CLAIM}/deployment_id`]: '' })],
    ['expiry', 'has expired', setting({ exp: seconds() - 120 })],
    ['expiry', 'never expires', setting({ exp: undefined })],
    ['expiry', 'is from the future', setting({ iat: seconds() + 7200, exp: seconds() + 9000 })],
    ['nonce', 'has another nonce', setting({ nonce: 'another' })],
    ['anonymous', 'names no user', setting({ sub: undefined })],
    ['message', 'is of another version', setting({ [`${CLAIM}/version`]: '1.1' })],
    ['role', 'has no role', setting({ [`${CLAIM}/roles`]: [] })],
    [
      'no-assignment',
      'names no assignment',
      setting({ [`${CLAIM}/custom`]: {}, [`${CLAIM}/resource_link`]: { id: 'x' } }),
    ],
  ])('is refused for its %s when it %s', async (cause, _, tamper) => {
    const page = await launchPage(platform, { ...intent, tamper });
    expect(page).toMatchObject({ cause, start: undefined });
    expect(page.status).toBeGreaterThanOrEqual(400);
  });

  it.each<[string, Tamper]>([
    ['its audience in a list', ({ claims }) => void (claims.aud = [claims.aud])],
    ['a clock half a minute ahead', ({ claims }) => void (claims.iat += 30)],
    ['a token that ran out a moment ago', ({ claims }) => void (claims.exp = seconds())],
    ['empty claims', setting({ name: '', azp: '', [`${CLAIM}/for_user`]: '', [`${CLAIM}/target_link_uri`]: null })],
    ['short role names', setting({ [`${CLAIM}/roles`]: ['Learner'] })],
  ])('is let in with %s', async (_, tamper) => {
    expect((await Visitor.launch(platform, { ...intent, tamper })).admission.role).toBe('learner');
  });

  it('works once, even when posted twice at the same moment', async () => {
    const { form, cookie } = await signIn(platform, intent);
    const pages = await Promise.all([1, 2].map(async () => readPage(await post(form, { cookie }))));
    expect(pages.map(({ cause }) => cause).sort()).toEqual(['nonce', undefined]);
  });

  it('is refused with an unknown or an old state', async () => {
    const { form, cookie } = await signIn(platform, intent);
    const forged = { ...form, fields: { ...form.fields, state: 'unknown' } };
    expect(await readPage(await post(forged, { cookie }))).toMatchObject({ status: 401, cause: 'state' });
    await tool.db.updateTable('lti_logins').set({ expires_at: 0 }).execute();
    expect(await readPage(await post(form, { cookie }))).toMatchObject({ status: 401, cause: 'state' });
  });

  it("gives no session in a browser that has only another login's cookie", async () => {
    const [mine, theirs] = [await signIn(platform, intent), await signIn(platform, intent)];
    const { cause, start } = await readPage(await post(theirs.form, { cookie: mine.cookie }));
    expect([cause, start?.admission]).toEqual([mode === 'moodle' ? 'state' : undefined, undefined]);
  });

  it('can begin with GET, and without a client id or a deployment', async () => {
    const { iss, login_hint, lti_message_hint } = loginFields(platform, intent);
    const query = new URLSearchParams({
      iss,
      login_hint,
      lti_message_hint,
      target_link_uri: 'https://elsewhere.example',
    });
    const { headers } = await fetch(`${tool.url}/lti/login?${query}`, { redirect: 'manual' });
    expect(Object.fromEntries(new URL(headers.get('Location')!).searchParams)).toMatchObject({
      lti_message_hint, client_id: platform.clientId, redirect_uri: `${tool.url}/lti/launch`,
    });
    expect(headers.getSetCookie()[0]).toMatch(/HttpOnly; Secure; Partitioned; SameSite=None/);
  });

  it("follows the platform's change of key, without fetching keys for every unknown one", async () => {
    const before = platform.seen.keyFetches;
    platform.keys.unshift(newKey());
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 11_000 });
    expect((await launchPage(platform, intent)).status).toBe(200);
    const stranger: Tamper = (token) => void (token.key = { ...token.key, kid: 'unknown' });
    for (let i = 0; i < 3; i++)
      expect((await launchPage(platform, { ...intent, tamper: stranger })).cause).toBe('signature');
    expect(platform.seen.keyFetches - before).toBe(1);
  });
});

describe('a launch from Canvas', () => {
  let platform: Platform;
  let room: Awaited<ReturnType<typeof classroom>>;
  beforeAll(async () => void (room = await classroom(platform = await registered(tool, 'canvas'))));
  const asStudent = (): Intent => ({ user: room.student, link: room.link });

  it.each([
    ['student', 'learner'], ['test-student', 'learner'], ['teacher', 'instructor'], ['assistant', 'instructor'],
    ['designer', 'designer'], ['observer', undefined], ['admin', undefined],
  ] as const)('takes a %s, who teaches elsewhere, as %s', async (role, expected) => {
    const { start, cause } = await launchPage(platform, { user: platform.addUser(role), link: room.link });
    expect([start?.admission.role, cause]).toEqual([expected, expected ? undefined : 'role']);
  });

  it('does not let a student create an assignment', async () => {
    expect((await launchPage(platform, { user: room.student, course: room.link.course })).cause).toBe('role');
  });

  it('without a cookie, gives a session only for the secret in platform storage, once', async () => {
    const confirm = async (body: object) => (await fetch(`${tool.url}/api/login/confirm`, {
      method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body),
    })).status;
    const held = async () => {
      const { form, login } = await signIn(platform, asStudent());
      return { secret: login!.secret, ticket: (await readPage(await post(form))).start!.ticket };
    };
    expect(await confirm({ ...await held(), secret: 'another' })).toBe(401);
    const right = await held();
    expect([await confirm(right), await confirm(right)]).toEqual([200, 401]);
  });

  it('explains an error that comes in place of a token', async () => {
    const fields = loginFields(platform, asStudent());
    await signIn(platform, asStudent(), fields);
    const { form, cookie } = await signIn(platform, asStudent(), fields);
    expect((await readPage(await post(form, { cookie }))).text).toContain('has been used already');
  });

  it('admits the first deployment of a key, and another only once it is allowed', async () => {
    const tamper = setting({ [`${CLAIM}/deployment_id`]: 'second' });
    const inSecond = { user: room.teacher, course: platform.addCourse(), tamper };
    expect((await launchPage(platform, inSecond)).cause).toBe('deployment');
    const { id } = await tool.db.selectFrom('lti_platforms').select('id').where('client_id', '=', platform.clientId)
      .executeTakeFirstOrThrow();
    await allowDeployment(tool.db, id, 'second');
    expect((await launchPage(platform, inSecond)).status).toBe(200);
  });

  it('tells schools with one issuer apart by their client ids', async () => {
    const other = Object.assign(await startPlatform('canvas'), { issuer: platform.issuer, tool: platform.tool });
    await savePlatform(tool.db, {
      ...canvasEndpoints(other.url, true), authorize_url: other.signInUrl + other.paths.authorize, issuer: other.issuer,
      name: 'Other', client_id: other.clientId, token_audience: null, by_hand: 1, any_deployment: 0,
    }, []);
    const { link } = await classroom(other, { title: 'Theirs' });
    const visitor = await Visitor.launch(other, { user: other.addUser('student'), link });
    expect((await visitor.call('/work')).assignment.title).toBe('Theirs');
    // Nor does an assignment's id carry it from one school to the other.
    expect((await launchPage(platform, { user: room.teacher, link })).cause).toBe('no-assignment');

    const { client_id, ...ambiguous } = loginFields(platform, asStudent());
    for (const fields of [ambiguous, { ...ambiguous, client_id, iss: 'https://lms.example' }]) {
      expect((await readPage(await post({ action: `${tool.url}/lti/login`, fields }))).cause).toBe('issuer');
    }
  });

  it('opens a session in a new window only from its own pages', async () => {
    const form = {
      action: `${tool.url}/lti/window`,
      fields: { token: (await room.enter(room.student)).admission.token },
    };
    const statuses = [await post(form, { Origin: tool.url }), await post(form, { Origin: platform.url })];
    expect(statuses.map(({ status }) => status)).toEqual([200, 403]);
  });
});
