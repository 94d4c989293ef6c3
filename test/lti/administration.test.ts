import { beforeAll, describe, expect, it } from 'vitest';
import { isPublicAddress, send } from '../../adapters/service/http/outbound.js';
import { invite } from '../../lti/protocol/invitations.js';
import { canvasEndpoints } from '../../lti/protocol/platforms.js';
import { belongsToIssuer } from '../../lti/protocol/registration.js';
import { tempDir } from '../helpers/temp.js';
import type { Json } from '../platform/jwt.js';
import type { Platform } from '../platform/platform.js';
import { installCanvasJson, registrationUrl } from '../platform/registration.js';
import { runCommand } from '../platform/service-process.js';
import { launchPage, readPage } from '../platform/visitor.js';
import { classroom, registered, settings, settled, speech, startPlatform, startTool, type TestTool } from './world.js';

const visit = async (url: string) => readPage(await fetch(url));

describe('dynamic registration', () => {
  let tool: TestTool;
  beforeAll(async () => void (tool = await startTool()));

  it('takes an invitation once, and does not spend it on a failure', async () => {
    const [platform, invitation] = [await startPlatform('moodle'), await invite(tool.db, tool.url)];
    const url = registrationUrl(platform, invitation);
    expect((await visit(invitation)).text).toContain("Paste this address into your LMS's");
    expect((await visit(`${url}wrong`)).text).toContain('The platform answered 401');
    expect((await visit(url)).text).toContain('Moodle lists the tool as pending');
    expect((await visit(url)).cause).toBe('invitation');
  });

  it("answers Moodle's Update with what to do next, and lets it change no address", async () => {
    const platform = await registered(tool, 'moodle');
    const again = async () => visit(registrationUrl(platform, await invite(tool.db, tool.url)));
    expect(await again()).toMatchObject({ status: 200, text: expect.stringContaining('out of the activity chooser') });
    await tool.db.updateTable('lti_platforms').set({ keys_url: `${platform.url}/older` })
      .where('client_id', '=', platform.clientId).execute();
    expect(await again()).toMatchObject({ status: 400, text: expect.stringContaining('by other addresses') });
  });

  it("admits Canvas's first installation beside the one that registering made, with a roomy editor", async () => {
    const platform = Object.assign(await startPlatform('canvas'), { deploysOnRegistration: true });
    await visit(registrationUrl(platform, await invite(tool.db, tool.url)));
    expect(platform.tool!.editorSize).toEqual([1000, 800]);
    const { student, link } = await classroom(platform);
    expect((await launchPage(platform, { user: student, link })).status).toBe(200);
  });

  it('offers a logo that another site may show', async () => {
    const { extensions } = await (await fetch(`${tool.url}/lti/canvas.json`)).json() as Json;
    const { status, headers } = await fetch(extensions[0].settings.icon_url);
    expect([status, headers.get('Cross-Origin-Resource-Policy')]).toEqual([200, 'cross-origin']);
  });

  it('fetches nothing without a live invitation', async () => {
    const [platform, invitation] = [await startPlatform('moodle'), await invite(tool.db, tool.url)];
    await tool.db.updateTable('lti_invitations').set({ expires_at: 0 }).execute();
    for (const url of [invitation, `${invitation}x`])
      expect((await visit(registrationUrl(platform, url))).status).toBe(403);
    expect(platform.tool).toBeUndefined();
  });

  it("refuses a server that claims another's issuer", async () => {
    const platform = Object.assign(await startPlatform('moodle'), { issuer: 'https://lms.example' });
    const { text } = await visit(registrationUrl(platform, await invite(tool.db, tool.url)));
    expect([text.includes('does not come from its issuer'), platform.tool]).toEqual([true, undefined]);
  });

  it('needs HTTPS and a public address outside development', async () => {
    const [strict, platform] = [await startTool({ ACCENTOR_DEVELOPMENT: 'false' }), await startPlatform('moodle')];
    expect((await visit(registrationUrl(platform, await invite(strict.db, strict.url)))).text).toContain(
      'does not use HTTPS',
    );
    for (const host of ['127.0.0.1', 'localhost']) {
      await expect(send(`https://${host}:${new URL(platform.url).port}`, {}, 'public')).rejects.toThrow(
        'not at a public address',
      );
    }
    const addresses = [
      '10.0.0.1',
      '192.168.1.1',
      '169.254.0.1',
      '100.64.0.1',
      '0.0.0.0',
      '::1',
      'fd00::1',
      '::ffff:10.0.0.1',
    ];
    expect(addresses.filter(isPublicAddress)).toEqual([]);
  });

  it.each([
    ['https://lms.example/moodle/mod/lti/openid-configuration.php', 'https://lms.example/moodle', true],
    ['https://school.instructure.com/api/lti/security/openid-configuration', 'https://canvas.instructure.com', true],
    ['https://developer.blackboard.com/api/v1/configuration', 'https://blackboard.com', true],
    ['https://school.blackboard.com/files/configuration', 'https://blackboard.com', false],
    ['https://developer.blackboard.com/api/v1/configuration', 'https://canvas.instructure.com', false],
    ['https://lms.example/moodle2/x', 'https://lms.example/moodle', false],
    ['https://lms.example.other.example/x', 'https://lms.example', false],
    ['https://instructure.com.example/x', 'https://canvas.instructure.com', false],
  ])('finds whether %s belongs to %s', (url, issuer, belongs) => expect(belongsToIssuer(url, issuer)).toBe(belongs));
});

describe('the commands of a running service', () => {
  let tool: TestTool;
  let canvas: Platform;
  let platformId: string;
  const environment = settings();
  const accentor = (...args: string[]) => runCommand(environment, ...args);
  const publishedKeys = async (): Promise<string[]> =>
    ((await (await fetch(`${tool.url}/lti/keys`)).json()) as Json).keys.map(({ kid }: Json) => kid);

  beforeAll(async () => {
    tool = await startTool(environment);
    environment.ACCENTOR_PORT = String(tool.port);
    canvas = await startPlatform('canvas');
    installCanvasJson(canvas, JSON.parse((await accentor('platform', 'canvas-json')).stdout));
    platformId = (await accentor('platform', 'add', '--canvas', canvas.url, '--self-hosted', '--issuer', canvas.issuer,
      '--client-id', canvas.clientId, '--deployment', canvas.deploymentId)).stdout.trim();
  });

  it("register Canvas from its JSON, and rotate the key with the old one still published", async () => {
    const [old] = await publishedKeys();
    await accentor('keys', 'rotate');
    expect(await publishedKeys()).toEqual([expect.not.stringMatching(old), old]);
    const { student, enter } = await classroom(canvas);
    const visitor = await enter(student);
    await visitor.handIn(await visitor.upload(speech('sheep')));
    expect((await settled(visitor)).grade.state).toBe('sent');
  });

  it('list a refused deployment, allow it, and disable the platform', async () => {
    const intent = { user: canvas.addUser('teacher'), course: canvas.addCourse() };
    canvas.deploymentId = 'second';
    expect((await launchPage(canvas, intent)).cause).toBe('deployment');
    expect((await accentor('platform', 'list')).stdout).toContain('deployment second: refused');
    await accentor('platform', 'allow', platformId, 'second');
    const { student, enter } = await classroom(canvas);
    const visitor = await enter(student);
    await accentor('platform', 'disable', platformId);
    await expect(visitor.call('/work')).rejects.toThrow('401');
    await accentor('platform', 'enable', platformId);
    expect((await launchPage(canvas, intent)).status).toBe(200);
  });

  it('pass the doctor, who then names each thing that breaks', async () => {
    expect(await accentor('doctor')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('lets Accentor write grades'),
    });
    const moodle = Object.assign(await startPlatform('moodle'), { tool: canvas.tool });
    await accentor('platform', 'add', '--moodle', `${moodle.url}/`, '--client-id', 'mistyped');
    canvas.skew = 300;
    const { code, stdout } = await runCommand(
      { ...environment, PATH: tempDir(), ACCENTOR_MODEL: 'absent', ACCENTOR_PUBLIC_URL: canvas.url }, 'doctor');
    expect(code).toBe(1);
    const faults = [
      /FIX {2}ffmpeg/,
      /FIX {2}Model/,
      /FIX {2}Public address/,
      /clock.*differ/,
      /active there with client id mistyped/,
    ];
    for (const fault of faults) expect(stdout).toMatch(fault);
  });

  it('refuse a platform over plain HTTP outside development', async () => {
    const add = ['platform', 'add', '--moodle', canvas.url, '--client-id', 'a'];
    expect(await runCommand({ ...environment, ACCENTOR_DEVELOPMENT: '' }, ...add))
      .toMatchObject({ code: 1, stderr: expect.stringContaining('ACCENTOR_DEVELOPMENT=true') });
  });
});

describe("hosted Canvas's addresses", () => {
  it.each(['', 'beta.', 'test.'])('are those of the stage "%s"', (stage) => {
    expect(canvasEndpoints(`https://school.${stage}instructure.com/`, false)).toEqual({
      issuer: `https://canvas.${stage}instructure.com`,
      authorize_url: `https://sso.${stage}canvaslms.com/api/lti/authorize_redirect`,
      keys_url: `https://sso.${stage}canvaslms.com/api/lti/security/jwks`,
      token_url: `https://school.${stage}instructure.com/login/oauth2/token`,
    });
  });
});
