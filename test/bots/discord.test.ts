import { PermissionsBitField } from 'discord.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { hurryJobs } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import { scoreOf, sheep, SHEEP, think, THINK, useSchool } from './school.js';
import { MESSAGE_CONTENT } from './stand-ins/discord-gateway.js';
import { MENTION, type MessagePayload } from './stand-ins/discord.js';
import { TOKENS } from './stand-ins/service.js';
import type { Reply } from './stand-ins/stand-in.js';

const school = useSchool(TOKENS.discord);
const { discord } = school;
const teacher = discord.newUser();
discord.moderators.add(teacher);

async function practiceChannel(): Promise<string> {
  const channel = discord.newChannel();
  await school.reply(() => discord.command(teacher, channel, 'practice-channel', { on: true }));
  return channel;
}

const postPhrase = async (channel: string, { text }: { text: string }): Promise<Reply> =>
  (await school.replies(2, () => discord.command(teacher, channel, 'post', { text }))).find((one) => !one.ephemeral)!;

async function learnerReading({ text }: { text: string }): Promise<string> {
  const user = discord.newUser();
  await school.reply(() => discord.tell(user, text));
  return user;
}

/** A beginner's scores come without a picture. */
async function advancedLearner(): Promise<string> {
  const user = discord.newUser();
  for (const text of ['advanced', THINK.text]) await school.reply(() => discord.tell(user, text));
  return user;
}

/** A learner's events are handled in order, so the help comes after any answer to `act`. */
async function expectIgnored(user: string, act: () => unknown): Promise<void> {
  const downloads = discord.count(/attachments/);
  const reply = await school.reply(() => [act(), discord.tell(user, 'help')]);
  expect(reply.text).toContain('I help you with English pronunciation');
  expect(discord.count(/attachments/)).toBe(downloads);
}

const withUrl = (url: (id: string) => string) => (payload: MessagePayload): MessagePayload =>
  ({ ...payload, attachments: payload.attachments.map((one) => ({ ...one, url: url(one.id) })) });

describe('without the Message Content intent', () => {
  it('registers its commands and prints an invite link with the least permissions', () => {
    expect(discord.gateway.intents & MESSAGE_CONTENT).toBe(0);
    expect(discord.commands.map(({ name }) => name)).toEqual([
      'practice', 'say', 'drill', 'placement', 'today', 'remind', 'stop', 'score', 'topic', 'meant',
      'progress', 'settings', 'export', 'forget', 'help', 'practice-channel', 'post', 'Score pronunciation',
    ]);
    expect(discord.commands[0]).toMatchObject({
      name_localizations: { 'es-419': 'practicar', 'pt-BR': 'praticar', 'zh-CN': '练习' },
      options: [{ name: 'text', name_localizations: { 'es-ES': 'texto' } }, {}, {}],
    });
    const link = new URL(/https:\/\/discord\.com\/oauth2[^"]+/.exec(school.log)![0]);
    expect(link.searchParams.get('scope')).toBe('bot applications.commands');
    expect(new PermissionsBitField(BigInt(link.searchParams.get('permissions')!)).toArray().sort())
      .toEqual(['AttachFiles', 'ReadMessageHistory', 'SendMessages', 'SendMessagesInThreads', 'ViewChannel']);
  });

  it('lets only moderators name channels and post, and only post in a practice channel', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    for (const act of [
      () => discord.command(user, channel, 'practice-channel', { on: true }),
      () => discord.post(user, channel, { text: `${MENTION} post: Hello there` }),
    ]) expect((await school.reply(act)).text).toContain('Only people with the Manage Messages permission');
    expect((await school.reply(() => discord.command(teacher, channel, 'post'))).text)
      .toContain('not a practice channel');
    const named = await school.reply(() => discord.post(teacher, channel, { text: `${MENTION} channel on` }));
    expect(named.text).toContain('now a practice channel');
    const long = await school.reply(() => discord.command(teacher, channel, 'post', { text: 'Go on. '.repeat(400) }));
    expect(long.text).toContain('does not fit in one message');
  });

  it("scores a reply to a teacher's phrase against that phrase, whatever was posted since", async () => {
    const [user, channel] = [await learnerReading(SHEEP), await practiceChannel()];
    const phrase = await postPhrase(channel, THINK);
    await postPhrase(channel, SHEEP);
    let note = '';
    const reply = await school.reply(() =>
      (note = discord.post(user, channel, { note: { ...think, name: 'voice', type: null }, repliesTo: phrase.id })));
    expect(reply).toMatchObject({ channel, under: note, ephemeral: false, text: scoreOf(THINK) });
  });

  it('posts a phrase as an ordinary message in a practice channel, and privately elsewhere', async () => {
    const [user, channel] = [discord.newUser(), await practiceChannel()];
    const replies = await school.replies(2, () => discord.command(user, channel, 'practice', { text: THINK.text }));
    const phrase = replies.find(({ ephemeral }) => !ephemeral)!;
    expect(phrase.text).toContain(`Asked for by <@${user}>`);
    const reply = await school.reply(() => discord.post(user, channel, { note: think, repliesTo: phrase.id }));
    expect(reply.text).toEqual(scoreOf(THINK));
    const elsewhere = await school.reply(() => discord.command(user, discord.newChannel(), 'practice', { sound: 'θ' }));
    expect(elsewhere).toMatchObject({ ephemeral: true, text: expect.stringContaining('the “th” in “think”') });
  });

  it('says how to reach a note that Discord hides, and scores it from the menu in private', async () => {
    const [user, channel] = [discord.newUser(), await practiceChannel()];
    const phrase = await postPhrase(channel, THINK);
    const hint = await school.reply(() =>
      discord.post(user, channel, { note: think, repliesTo: phrase.id, ping: false }));
    expect(hint.text).toContain('Apps → Score pronunciation');
    expect(await school.reply(() => discord.useMenu(user, hint.under!)))
      .toMatchObject({ ephemeral: true, text: scoreOf(THINK) });
  });

  it('asks in private for the text of a note chosen from the menu', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    const note = discord.post(user, channel, { note: think });
    expect(await school.reply(() => discord.useMenu(user, note)))
      .toMatchObject({ ephemeral: true, text: expect.stringContaining('/practice text:') });
    expect(await school.reply(() => discord.command(user, channel, 'practice', { text: THINK.text })))
      .toMatchObject({ ephemeral: true, text: scoreOf(THINK) });
  });

  it('scores a file that comes with a command or a mention, and shows progress in private', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    expect(await school.reply(() => discord.command(user, channel, 'score', { audio: think, text: THINK.text })))
      .toMatchObject({ ephemeral: true, text: scoreOf(THINK) });
    const mention = { text: `${MENTION} ${SHEEP.text}`, file: sheep };
    expect((await school.reply(() => discord.post(user, channel, mention))).text).toEqual(scoreOf(SHEEP));
    expect(await school.reply(() => discord.command(user, channel, 'progress')))
      .toMatchObject({ ephemeral: true, text: expect.stringContaining('practised on 1 day') });
    await school.reply(() => discord.command(user, channel, 'forget'));
    expect((await school.reply(() => discord.command(user, channel, 'progress'))).text).toContain('no scores yet');
  });

  it("does not score another person's note, from the menu or forwarded", async () => {
    const [user, channel] = [await learnerReading(THINK), discord.newChannel()];
    const note = discord.post(discord.newUser(), channel, { note: think });
    const downloads = discord.count(/attachments/);
    for (const act of [
      () => discord.useMenu(user, note),
      () => discord.useMenu(teacher, note),
      () => discord.post(user, discord.directChannel(user), { forwards: note }),
    ]) expect((await school.reply(act)).text).toContain('I only score your own recordings');
    expect(discord.count(/attachments/)).toBe(downloads);
    const remark = discord.post(user, channel, { text: 'No audio here' });
    expect((await school.reply(() => discord.useMenu(user, remark))).text).toContain('has no recording');
  });

  it("takes the phrase from the learner's earlier message that the note replies to", async () => {
    const user = discord.newUser();
    let typed = '';
    await school.reply(() => (typed = discord.tell(user, THINK.text)));
    await school.reply(() => discord.tell(user, SHEEP.text));
    const reply = await school.reply(() =>
      discord.post(user, discord.directChannel(user), { note: think, repliesTo: typed }));
    expect(reply.text).toEqual(scoreOf(THINK));
  });
});

describe('when things go wrong', () => {
  it('downloads nothing from another host, and renews an expired link', async () => {
    const user = await learnerReading(THINK);
    const send = (url: (id: string) => string): Promise<Reply> =>
      school.reply(() => discord.post(user, discord.directChannel(user), { note: think }, withUrl(url)));
    expect((await send((id) => `${school.slack.url}/attachments/${id}`)).text).toContain('kept on another site');
    expect(school.slack.requests).toEqual([]);
    expect((await send((id) => discord.signedUrl(id, 'attachments', -1))).text).toEqual(scoreOf(THINK));
  });

  it('gives one reply through 429s, a 502 whose message arrived, and a repeated event', async () => {
    const user = await advancedLearner();
    const sending = /POST .*\/messages$/;
    discord.intercept(/GET \/attachments/, (response) => response.sendStatus(429));
    discord.intercept(sending, (response) =>
      response.status(429).set('retry-after', '0.1').json({ retry_after: 0.1, global: false }), 2);
    discord.intercept(sending, (response, proceed) => {
      response.status(502);
      proceed();
    });
    const before = discord.count(sending);
    const reply = await school.reply(() => discord.repeat(discord.sendNote(user, think)));
    expect(reply).toMatchObject({ text: scoreOf(THINK), picture: expect.anything() });
    expect(discord.count(sending) - before).toBe(4);
  });

  it('answers a note that was sent while it was reconnecting', async () => {
    const user = await learnerReading(THINK);
    discord.gateway.askToReconnect();
    expect((await school.reply(() => discord.sendNote(user, think))).text).toEqual(scoreOf(THINK));
    expect([discord.gateway.sessions, discord.gateway.resumes]).toEqual([1, 1]);
  });

  it('sends the text without the picture, without the reference, or by direct message, as it is allowed', async () => {
    const [user, channel] = [await advancedLearner(), discord.newChannel()];
    const without = (permission: string): Promise<Reply> => {
      discord.denied.add(`${channel} ${permission}`);
      return school.reply(() => discord.post(user, channel, { text: `${MENTION} text: ${THINK.text}`, file: think }));
    };
    expect(await without('AttachFiles')).toMatchObject({ channel, text: scoreOf(THINK), picture: undefined });
    expect(await without('ReadMessageHistory')).toMatchObject({ channel, text: scoreOf(THINK), under: undefined });
    expect(await without('SendMessages'))
      .toMatchObject({ channel: discord.directChannel(user), picture: expect.anything() });
  });

  it('opens a direct message once, and tries again when told that it opens them too fast', async () => {
    const [user, channel, opening] = [discord.newUser(), discord.newChannel(), /POST .*@me\/channels/];
    const before = discord.count(opening);
    discord.intercept(opening, (response) => response.status(400).json({ code: 40003, message: 'Too fast' }));
    const replies = await school.replies(2, async () => {
      discord.command(user, channel, 'drill', { sound: 'th' });
      await eventually(async () => {
        await hurryJobs(school.db);
        expect(discord.count(opening) - before).toBe(2);
      });
    });
    expect(replies).toContainEqual(expect.objectContaining({ channel: discord.directChannel(user) }));
    await school.open(TOKENS.discord);
    await school.replies(2, () => discord.command(user, channel, 'today'));
    expect(discord.count(opening) - before).toBe(2);
  });

  it('answers by direct message when an interaction has expired', async () => {
    const user = await learnerReading(THINK);
    const download = discord.hold(/attachments/);
    const reply = await school.reply(async () => {
      const token = discord.command(user, discord.newChannel(), 'score', { audio: think });
      const proceed = await download;
      discord.interactions.delete(token);
      proceed();
    });
    expect(reply).toMatchObject({ channel: discord.directChannel(user), text: expect.stringContaining('Score: ') });
  });

  it('answers a note that was deleted meanwhile', async () => {
    const user = await learnerReading(THINK);
    const reply = await school.reply(() => discord.messages.delete(discord.sendNote(user, think)));
    expect(reply.text).toEqual(scoreOf(THINK));
  });
});

describe('with the Message Content intent', () => {
  beforeAll(() => {
    discord.allowsContent = true;
    return school.open(TOKENS.discord);
  });

  it("scores a bare note against the newer of the channel's phrase and the learner's own", async () => {
    const [user, channel] = [await learnerReading(SHEEP), await practiceChannel()];
    await postPhrase(channel, THINK);
    expect((await school.reply(() => discord.post(user, channel, { note: think }))).text).toEqual(scoreOf(THINK));
    await school.reply(() => discord.post(user, channel, { text: `${MENTION} ${SHEEP.text}` }));
    expect((await school.reply(() => discord.post(user, channel, { note: sheep }))).text).toEqual(scoreOf(SHEEP));
  });

  it("takes the phrase from a teacher's ordinary message that the note replies to", async () => {
    const [user, channel] = [await learnerReading(SHEEP), await practiceChannel()];
    const repliesTo = discord.post(teacher, channel, { text: THINK.text });
    const reply = await school.reply(() => discord.post(user, channel, { note: think, repliesTo }));
    expect(reply.text).toEqual(scoreOf(THINK));
  });

  it('takes the phrase from the thread', async () => {
    const [user, channel] = [discord.newUser(), await practiceChannel()];
    const thread = discord.newThread((await postPhrase(channel, THINK)).id);
    await postPhrase(channel, SHEEP);
    expect(await school.reply(() => discord.post(user, thread, { note: think })))
      .toMatchObject({ channel: thread, text: scoreOf(THINK) });
  });

  it('lets only its sender give a waiting note its text', async () => {
    const [user, classmate, channel] = [discord.newUser(), discord.newUser(), await practiceChannel()];
    const question = await school.reply(() => discord.post(user, channel, { note: think }));
    await expectIgnored(classmate, () =>
      discord.post(classmate, channel, { text: SHEEP.text, repliesTo: question.id }));
    await expectIgnored(user, () => discord.post(user, channel, { text: 'Wait a moment' }));
    expect(await school.reply(() => discord.post(user, channel, { text: THINK.text, repliesTo: question.id })))
      .toMatchObject({ under: question.under, text: scoreOf(THINK) });
  });

  it('touches no audio outside practice channels, and no pictures inside them', async () => {
    const [user, channel] = [await learnerReading(THINK), await practiceChannel()];
    const picture = { ...think, name: 'a.png', type: 'image/png' };
    await expectIgnored(user, () => discord.post(user, channel, { file: picture }));
    await school.reply(() => discord.command(teacher, channel, 'practice-channel', { on: false }));
    await expectIgnored(user, () => discord.post(user, channel, { note: think }));
    const thread = discord.newThread(discord.post(teacher, channel, { text: 'Chat here' }));
    await school.reply(() => discord.command(user, thread, 'practice'));
    await expectIgnored(user, () => discord.post(user, thread, { note: think }));
  });

  it('answers notes that were sent while it was off, and no others', async () => {
    const [user, channel] = [await learnerReading(THINK), discord.newChannel()];
    discord.post(user, channel, { note: sheep });
    await expectIgnored(user, () => {});
    await school.reply(() => discord.command(teacher, channel, 'practice-channel', { on: true }));
    await postPhrase(channel, THINK);
    await school.launch({});
    const notes = [discord.post(user, channel, { note: think }), discord.sendNote(user, think)];
    const replies = await school.replies(2, () => school.open(TOKENS.discord));
    expect(replies.map(({ under }) => under).sort()).toEqual(notes);
  });
});

describe('at start-up', () => {
  it('names a refused token, and leaves the service running', async () => {
    await school.launch({ ACCENTOR_DISCORD_TOKEN: 'mistyped' });
    await school.logged('The Discord bot is off. Discord refused ACCENTOR_DISCORD_TOKEN');
    expect(school.log).not.toContain('mistyped');
  });

  it('tries again after an outage, and holds back when few log-ins are left', async () => {
    const { sessions } = discord.gateway;
    discord.intercept(/applications\/@me/, (response) => response.sendStatus(503), 4);
    discord.logInsLeft = 100;
    await school.launch(TOKENS.discord);
    await eventually(() => expect(school.log).toMatch(/will try again[^]*only 100 more log-ins/));
    expect(discord.gateway.sessions).toBe(sessions);
  });
});
