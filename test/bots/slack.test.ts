import type { webApi } from '@slack/bolt';
import { beforeAll, describe, expect, it } from 'vitest';
import { SCOPES } from '../../bots/platforms/slack/app-settings.js';
import { isSlackUrl } from '../../bots/platforms/slack/transport.js';
import { ffmpegFile, transcode } from '../helpers/speech.js';
import { scoreOf, sheep, SHEEP, think, THINK, upload, useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';
import { MANIFEST, SLACK_MENTION, type SlackMessage } from './stand-ins/slack.js';
import type { Reply } from './stand-ins/stand-in.js';
import { SLACK_TOKENS } from './stand-ins/tokens.js';

const TEACHER = 'UTEACHER';
const school = useSchool({ ...TOKENS.slack, ACCENTOR_SLACK_TEACHERS: TEACHER });
const { slack } = school;

async function practiceChannel(): Promise<string> {
  const channel = slack.newChannel();
  await school.reply(() => slack.command(TEACHER, channel, 'channel on'));
  return channel;
}

const postPhrase = async (channel: string, { text }: { text: string }): Promise<Reply> =>
  (await school.replies(2, () => slack.command(TEACHER, channel, `post ${text}`))).find((one) => !one.ephemeral)!;

/** They are no beginner, so their scores come with a picture. */
async function learnerReading({ text }: { text: string }): Promise<string> {
  const user = slack.newUser();
  await school.reply(() => slack.tell(user, 'advanced'));
  await school.reply(() => slack.tell(user, text));
  return user;
}

/** An event is acknowledged only after it has been handled. */
async function expectIgnored(act: () => Promise<unknown>): Promise<void> {
  const before = slack.count(/files-pri/);
  await school.replies(0, act);
  expect(slack.count(/files-pri/)).toBe(before);
}

describe('the app', () => {
  it('has a manifest with the scopes that the code needs, and an open Messages tab', () => {
    const { features, oauth_config, settings }: webApi.AppsManifestCreateArguments['manifest'] = MANIFEST;
    expect(oauth_config?.scopes?.bot).toEqual(Object.keys(SCOPES));
    expect(features?.app_home).toMatchObject({ messages_tab_enabled: true, messages_tab_read_only_enabled: false });
    expect(settings).toMatchObject({ socket_mode_enabled: true, interactivity: { is_enabled: true } });
  });

  it("trusts only Slack's hosts, over HTTPS", () => {
    const trusted = ['https://files.slack.com/a', 'https://slack.com/', 'https://files.slack-gov.com/a'];
    const others = ['http://files.slack.com/', 'https://files.slack.com.example/', 'https://notslack.com/',
      'https://files.slack.com:8443/', 'https://example.com/files.slack.com'];
    expect([...trusted, ...others].filter((url) => isSlackUrl(new URL(url)))).toEqual(trusted);
  });
});

describe('in channels', () => {
  it("lets only teachers and this workspace's admins name channels", async () => {
    const [member, admin, guest] = [slack.newUser(), slack.newUser(), slack.newUser()];
    slack.admins.set(admin, 'T1').set(guest, 'TOTHER');
    const answer = async (user: string): Promise<string> =>
      (await school.reply(() => slack.command(user, slack.newChannel(), 'channel on'))).text;
    expect(await answer(member)).toContain('Only workspace admins');
    expect(await answer(guest)).toContain('Only workspace admins');
    expect(await answer(admin)).toContain('now a practice channel');
  });

  it("scores a clip against its thread's phrase, until the learner moves on there", async () => {
    const [user, classmate, channel] = [await learnerReading(SHEEP), slack.newUser(), await practiceChannel()];
    const thread = (await postPhrase(channel, THINK)).id;
    await postPhrase(channel, SHEEP);
    const send = (who: string, note = think): Promise<Reply> =>
      school.reply(() => slack.post(who, channel, { thread, text: 'Here is mine!', files: [slack.clip(who, note)] }));
    const score = await send(user);
    expect(score).toMatchObject({ channel, under: thread, text: scoreOf(THINK), picture: expect.anything() });

    const next = await school.reply(() => slack.press(user, score, 'Next'));
    expect(next).toMatchObject({ ephemeral: true, under: thread });
    const silence = upload(ffmpegFile('silence.wav', '-f', 'lavfi', '-i', 'anullsrc', '-t', '1'));
    expect((await send(user, silence)).text).toContain(next.text.split('\n')[1]);
    expect((await send(classmate)).text).toEqual(scoreOf(THINK));
  });

  it('asks for the text in the thread, and takes it from there', async () => {
    const [user, channel] = [slack.newUser(), await practiceChannel()];
    const { under: thread } = await school.reply(() => slack.post(user, channel, { files: [slack.clip(user, think)] }));
    await expectIgnored(() => slack.post(slack.newUser(), channel, { thread, text: SHEEP.text }));
    expect(await school.reply(() => slack.post(user, channel, { thread, text: THINK.text })))
      .toMatchObject({ under: thread, text: scoreOf(THINK) });
  });

  it('touches no audio elsewhere unless mentioned, and then only that of whoever asked', async () => {
    const [user, other, channel] = [await learnerReading(THINK), await learnerReading(THINK), slack.newChannel()];
    const lookUps = slack.count(/files\.info/);
    await expectIgnored(() => slack.post(user, channel, { files: [slack.stub(slack.clip(user, think))] }));
    expect(slack.count(/files\.info/)).toBe(lookUps);

    const text = `${SLACK_MENTION} ${SHEEP.text}`;
    const { under: thread, ...score } =
      await school.reply(() => slack.post(user, channel, { text, files: [slack.clip(user, sheep)] }));
    expect(score.text).toEqual(scoreOf(SHEEP));
    await expectIgnored(() => slack.post(other, channel, { thread, files: [slack.clip(other, think)] }));
    await expectIgnored(() => slack.post(user, channel, { thread, text: 'That was hard' }));
    expect((await school.reply(() => slack.post(user, channel, { thread, files: [slack.clip(user, sheep)] }))).text)
      .toEqual(scoreOf(SHEEP));
  });

  it('looks up a Slack Connect stub before judging its type', async () => {
    const [user, channel] = [slack.newUser(), await practiceChannel()];
    await postPhrase(channel, THINK);
    const send = (file: Record<string, unknown>): Promise<unknown> =>
      slack.post(user, channel, { files: [slack.stub(file)] });
    await expectIgnored(() => send(slack.file(user, { ...think, type: 'image/png' })));
    const m4a = upload(transcode(THINK.path, 'clip.m4a'));
    expect((await school.reply(() => send(slack.clip(user, m4a)))).text).toEqual(scoreOf(THINK));
    const gone = await school.reply(() =>
      slack.post(user, slack.directChannel(user), { files: [slack.stub({ id: 'F0' })] }));
    expect(gone.text).toContain('can no longer open that file');
  });

  it('answers the shortcut and its details in private', async () => {
    const [user, channel] = [await learnerReading(THINK), slack.newChannel()];
    const clip = await slack.post(user, channel, { files: [slack.clip(user, think)] });
    const pointer = { channel, ephemeral: true, text: 'I sent you the answer by direct message.' };
    const direct = { channel: slack.directChannel(user), picture: expect.anything() };
    expect(await school.replies(2, () => slack.useShortcut(user, clip)))
      .toMatchObject([{ ...direct, text: scoreOf(THINK) }, pointer]);
    expect(await school.replies(2, () => slack.command(user, channel, 'details'))).toMatchObject([direct, pointer]);
  });

  it("does not score another person's clip: by shortcut, shared again or forwarded", async () => {
    const [user, owner, channel] = [await learnerReading(THINK), slack.newUser(), slack.newChannel()];
    const files = [slack.clip(owner, think)];
    const clip = await slack.post(owner, channel, { files });
    const direct = slack.directChannel(user);
    const downloads = slack.count(/files-pri/);
    for (const act of [
      () => slack.useShortcut(user, clip),
      () => slack.post(user, direct, { files }),
      () => slack.post(user, direct, { files: files.map(slack.stub) }),
      () => slack.deliver({ ...slack.compose(user, direct, {}), attachments: [{ is_share: true, files }] }),
    ]) expect((await school.reply(act)).text).toContain('I only score your own recordings');
    expect(slack.count(/files-pri/)).toBe(downloads);
  });

  it('reads entities as characters, and sends none back as markup', async () => {
    const user = slack.newUser();
    const reply = await school.reply(() =>
      slack.tell(user, 'text: Tom &amp; Jerry &lt;!channel&gt; <!here> :smile: _run_'));
    expect(reply.text.split('\n')[1]).toBe('Tom & Jerry <!channel> _run_');
  });
});

describe('when things go wrong', () => {
  it('gives one reply to a repeated event, and none to an edit', async () => {
    const user = await learnerReading(THINK);
    const event = slack.compose(user, slack.directChannel(user), { files: [slack.clip(user, think)] });
    await school.reply(() => Promise.all([slack.deliver(event), slack.deliver(event)]));
    await expectIgnored(() => slack.deliver(event));
    await expectIgnored(() => slack.deliver({ ...event, ts: '1.1', subtype: 'message_changed', message: event }));
  });

  it('sends the token to no other host, whether the file is external or a redirect leads there', async () => {
    const user = await learnerReading(THINK);
    const elsewhere = `${school.discord.url}/attachments/1`;
    slack.intercept(/files-pri/, (response) => response.redirect(elsewhere));
    for (const more of [{}, { mode: 'external', is_external: true }, { url_private_download: elsewhere }]) {
      const files = [slack.file(user, think, more)];
      const reply = await school.reply(() => slack.post(user, slack.directChannel(user), { files }));
      expect(reply.text).toContain('kept on another site');
    }
    expect(school.discord.requests).toEqual([]);
    expect(school.log).not.toContain(SLACK_TOKENS.bot);
  });

  it('does not take an uploaded web page for the sign-in page', async () => {
    const page = { bytes: Buffer.from('<!DOCTYPE html><p>My essay'), name: 'essay.html', type: 'text/html' };
    expect((await school.reply(() => slack.sendFile(slack.newUser(), page))).text).toContain('not a recording');
  });

  it('waits out 429s', async () => {
    const user = await learnerReading(THINK);
    for (const pattern of [/completeUploadExternal/, /respond/]) {
      slack.intercept(pattern, (response) => response.status(429).set('retry-after', '1').end());
    }
    expect(await school.reply(() => slack.sendNote(user, think)))
      .toMatchObject({ text: scoreOf(THINK), picture: expect.anything() });
    expect(await school.reply(() => slack.command(user, slack.newChannel(), ''))).toMatchObject({ ephemeral: true });
  });

  it('sends the text when the picture fails, and a direct message when the channel does', async () => {
    const [user, channel] = [await learnerReading(THINK), await practiceChannel()];
    await postPhrase(channel, THINK);
    const send = (): Promise<Reply> =>
      school.reply(() => slack.post(user, channel, { files: [slack.clip(user, think)] }));
    slack.intercept(/completeUploadExternal/, (response) => response.json({ ok: false, error: 'internal_error' }));
    const alone = await send();
    expect([alone.channel, alone.text, alone.picture]).toEqual([channel, scoreOf(THINK), undefined]);
    slack.left.add(channel);
    expect(await send()).toMatchObject({ channel: slack.directChannel(user), picture: expect.anything() });
  });

  it('does not repeat a reply whose confirmation was lost, with a picture or without', async () => {
    const [user, channel] = [await learnerReading(THINK), slack.newChannel()];
    for (const method of [/chat\.postMessage/, /completeUploadExternal/]) {
      slack.intercept(method, (response, proceed) => {
        response.json = () => response.sendStatus(504);
        proceed();
      });
    }
    const { under: thread } =
      await school.reply(() => slack.post(user, channel, { text: `${SLACK_MENTION} ${THINK.text}` }));
    expect(await school.reply(() => slack.post(user, channel, { thread, files: [slack.clip(user, think)] })))
      .toMatchObject({ text: scoreOf(THINK), picture: expect.anything() });
  });

  it('answers a clip that was sent while it was reconnecting', async () => {
    const user = await learnerReading(THINK);
    slack.askToReconnect();
    expect((await school.reply(() => slack.sendNote(user, think))).text).toEqual(scoreOf(THINK));
    expect(slack.connections).toBe(2);
  });

  it('outlives a token that is revoked, and names it at the next start', async () => {
    slack.appToken = 'xapp-replaced';
    slack.askToReconnect();
    await school.logged('The Slack bot could not reconnect');
    await school.launch(TOKENS.slack);
    await school.logged('The Slack bot is off. Slack refused ACCENTOR_SLACK_APP_TOKEN (invalid_auth)');
    slack.appToken = SLACK_TOKENS.app;
  });

  it('names a missing scope at start-up, and recognises the sign-in page that comes with status 200', async () => {
    slack.scopes = slack.scopes.filter((scope) => scope !== 'files:read');
    await school.open(TOKENS.slack);
    expect(school.log).toContain('lacks the scope files:read, and cannot download recordings');
    const reply = await school.reply(() => slack.sendNote(slack.newUser(), think));
    expect(reply.text).toMatch(/sign-in page.* files:read/);
    slack.scopes.push('files:read');
  });
});

describe('over HTTP', () => {
  const SECRET = 'stand-in-signing-secret';
  const send = (body: string, secret = SECRET, age = 0): Promise<Response> =>
    slack.sendSigned(`http://127.0.0.1:${school.service!.port}/slack/events`, body, secret, age);
  const clip = (user: string): SlackMessage =>
    slack.compose(user, slack.directChannel(user), { text: THINK.text, files: [slack.clip(user, think)] });

  beforeAll(async () => {
    await school.launch({ ACCENTOR_SLACK_BOT_TOKEN: SLACK_TOKENS.bot, ACCENTOR_SLACK_SIGNING_SECRET: SECRET });
    await school.logged('takes events at');
  });

  it("answers Slack's challenge, signed events and commands", async () => {
    expect(await (await send('{"type":"url_verification","challenge":"abc"}')).json()).toEqual({ challenge: 'abc' });
    const user = slack.newUser();
    expect((await school.reply(() => send(JSON.stringify(slack.callback(clip(user)))))).text).toEqual(scoreOf(THINK));
    const command = new URLSearchParams(slack.slashPayload(user, slack.newChannel(), 'forget'));
    expect((await school.reply(() => send(String(command)))).text).toContain('I deleted');
  });

  it('refuses a wrong signature and a stale request', async () => {
    const body = JSON.stringify(slack.callback(clip(slack.newUser())));
    await expectIgnored(async () =>
      expect([(await send(body, 'wrong')).status, (await send(body, SECRET, 301)).status]).toEqual([401, 401]));
  });

  it('does not acknowledge an event that it could not take in, so that Slack repeats it', async () => {
    const event = clip(slack.newUser());
    const body = JSON.stringify(slack.callback({ ...event, files: (event.files as SlackMessage[]).map(slack.stub) }));
    slack.intercept(/files\.info/, (response) => response.json({ ok: false, error: 'internal_error' }));
    expect((await send(body)).ok).toBe(false);
    expect((await school.reply(() => send(body))).text).toEqual(scoreOf(THINK));
  });
});
