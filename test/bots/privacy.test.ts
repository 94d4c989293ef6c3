// What was said in private never appears in a channel.
import { beforeAll, describe, expect, it } from 'vitest';
import { scoreOf, sheep, SHEEP, think, THINK, useSchool } from './school.js';
import { MENTION } from './stand-ins/discord.js';
import { TOKENS } from './stand-ins/service.js';
import { SLACK_MENTION } from './stand-ins/slack.js';
import type { Reply, Upload } from './stand-ins/stand-in.js';

const school = useSchool();
const { discord, slack } = school;
const teachers = { discord: discord.newUser(), slack: 'UTEACHER' };
const SECRET = SHEEP.text;
const POINTER = 'I sent you the answer by direct message.';

beforeAll(() => {
  discord.allowsContent = true;
  discord.moderators.add(teachers.discord);
  return school.open({ ...TOKENS.discord, ...TOKENS.slack, ACCENTOR_SLACK_TEACHERS: teachers.slack });
});

const PLATFORMS = [{
  name: 'Discord', chat: discord,
  open: (channel: string) => discord.command(teachers.discord, channel, 'practice-channel', { on: true }),
  post: (channel: string, text: string) => discord.command(teachers.discord, channel, 'post', { text }),
  note: (user: string, channel: string, note: Upload) => discord.post(user, channel, { note }),
  mention: (user: string, channel: string, text: string) => discord.post(user, channel, { text: `${MENTION} ${text}` }),
}, {
  name: 'Slack', chat: slack,
  open: (channel: string) => slack.command(teachers.slack, channel, 'channel on'),
  post: (channel: string, text: string) => slack.command(teachers.slack, channel, `post ${text}`),
  note: (user: string, channel: string, note: Upload) => slack.post(user, channel, { files: [slack.clip(user, note)] }),
  mention: (user: string, channel: string, text: string) =>
    slack.post(user, channel, { text: `${SLACK_MENTION} ${text}` }),
}];

const inPublic = (replies: Reply[], channel: string): string[] =>
  replies.filter((reply) => reply.channel === channel && !reply.ephemeral).map(({ text }) => text);

describe.each(PLATFORMS)('$name', ({ chat, open, post, note, mention }) => {
  async function withSecret(): Promise<[user: string, channel: string]> {
    const [user, channel] = [chat.newUser(), chat.newChannel()];
    await school.reply(() => open(channel));
    await school.reply(() => chat.tell(user, SECRET));
    return [user, channel];
  }

  it('answers a public note of a private phrase in private, whether or not it fits', async () => {
    const [user, channel] = await withSecret();
    for (const recording of [sheep, think]) {
      const replies = await school.replies(2, () => note(user, channel, recording));
      expect(inPublic(replies, channel)).toEqual([POINTER]);
      expect(replies[0]).toMatchObject({ channel: chat.directChannel(user), text: expect.stringContaining(SECRET) });
    }
  });

  it("scores the channel's phrase in public, however new the private one, and tells of no private score", async () => {
    const [user, channel] = await withSecret();
    await school.replies(2, () => post(channel, THINK.text));
    await school.reply(() => chat.tell(user, THINK.text));
    await school.reply(() => chat.sendNote(user, think));
    await school.reply(() => chat.tell(user, SECRET));
    expect((await school.reply(() => note(user, channel, think))).text)
      .toMatch(/^Score: \d+\/100\n/);
    expect((await school.reply(() => note(user, channel, think))).text).toContain('the same as last time');
  });

  it('keeps to direct messages whatever a mention asks for that was earned or said there', async () => {
    const [user, channel] = await withSecret();
    await school.reply(() => chat.sendNote(user, sheep));
    for (const words of [
      'again', 'why?', 'my progress', 'export', 'drill r l', 'today', 'remind me at 9', 'stop', 'delete my account',
    ]) {
      expect([words, inPublic(await school.replies(2, () => mention(user, channel, words)), channel)])
        .toEqual([words, [POINTER]]);
    }
  });

  it('explains a public score to nobody but its learner', async () => {
    const [[user, channel], other] = [await withSecret(), chat.newUser()];
    await school.replies(2, () => post(channel, THINK.text));
    const score = await school.reply(() => note(user, channel, think));
    expect(await school.reply(() => chat.press(other, score, 'More')))
      .toMatchObject({ ephemeral: true, text: 'I can explain only your own latest scores.' });
  });

  it("does not carry one channel's phrase into another", async () => {
    const [user, staff, channel] = [chat.newUser(), chat.newChannel(), chat.newChannel()];
    await school.reply(() => open(channel));
    await school.reply(() => mention(user, staff, SECRET));
    expect(inPublic(await school.replies(2, () => note(user, channel, sheep)), channel)).toEqual([POINTER]);
    expect((await school.reply(() => mention(user, staff, 'again'))).text).toContain(SECRET);
  });
});

describe('in Discord alone', () => {
  it('does not post the text of a private score when its button is pressed in a practice channel', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    await school.reply(() => PLATFORMS[0].open(channel));
    const score = await school.reply(() => discord.command(user, channel, 'score', { audio: sheep, text: SECRET }));
    expect(await school.reply(() => discord.press(user, score, 'Try again'))).toMatchObject({ ephemeral: true });
  });

  it('says where it was asked that a direct message was refused', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    discord.denied.add(`${discord.directChannel(user)} SendMessages`);
    expect(await school.replies(2, () => discord.command(user, channel, 'drill', { sound: 'th' })))
      .toMatchObject([{ text: POINTER }, { ephemeral: true, text: expect.stringContaining('Allow direct messages') }]);
  });

  it("keeps a private thread's phrases from its channel", async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    await school.reply(() => PLATFORMS[0].open(channel));
    const thread = discord.newPrivateThread(channel);
    await school.replies(2, () => discord.command(teachers.discord, thread, 'post', { text: SECRET }));
    await school.reply(() => discord.post(user, thread, { text: `${MENTION} ${SECRET}` }));
    expect(await school.reply(() => discord.post(user, thread, { note: sheep })))
      .toMatchObject({ channel: thread, text: scoreOf(SHEEP) });
    expect(inPublic(await school.replies(2, () => discord.post(user, channel, { note: sheep })), channel))
      .toEqual([POINTER]);
  });
});

it("runs no round in a Slack conversation between two people, and posts in the bot's own", async () => {
  const user = slack.newUser();
  expect(await school.replies(2, () => slack.command(user, 'DFRIEND', 'drill th')))
    .toMatchObject([{ channel: slack.directChannel(user) }, { channel: 'DFRIEND', ephemeral: true, text: POINTER }]);
  expect(await school.reply(() => slack.command(user, slack.directChannel(user), 'skip')))
    .toMatchObject({ ephemeral: false, text: expect.stringContaining('2 of ') });
});

it("does not quote in a Slack channel a text that was given by slash command there", async () => {
  const [user, channel] = [slack.newUser(), slack.newChannel()];
  await school.reply(() => PLATFORMS[1].open(channel));
  await school.reply(() => slack.command(user, channel, `text ${SECRET}`));
  expect(inPublic(await school.replies(2, () => PLATFORMS[1].note(user, channel, sheep)), channel)).toEqual([POINTER]);
});
