import { beforeAll, describe, expect, it } from 'vitest';
import { prepareRecogniser } from '../../adapters/engine/recogniser/files.js';
import { TOPICS } from '../../core/bank/topics.js';
import { HOUR_MS } from '../../core/durations.js';
import { hurryJobs, jobsIn } from '../helpers/jobs.js';
import { tempDir } from '../helpers/temp.js';
import { eventually } from '../helpers/wait.js';
import { scoreOf, sheep, SHEEP, think, THINK, upload, useSchool } from './school.js';
import { MENTION } from './stand-ins/discord.js';
import { TOKENS } from './stand-ins/service.js';

const school = useSchool();
const { discord, slack } = school;
const SETTINGS =
  { ...TOKENS.discord, ...TOKENS.slack, ACCENTOR_SLACK_TEACHERS: 'UTEACHER', ACCENTOR_FREE_SPEECH: 'true' };
const HEARD = /I heard:\nI saw a big sheep near the old house/i;

beforeAll(async () => {
  await prepareRecogniser();
  await school.open(SETTINGS);
}, 900_000);

async function everythingStored(): Promise<string> {
  const tables = (await school.db.introspection.getTables()).filter(({ name }) => name.startsWith('bot_'));
  const rows = await Promise.all(tables.map(({ name }) => school.db.selectFrom(name as never).selectAll().execute()));
  return JSON.stringify([rows, await jobsIn(school.db)]) + school.log;
}

describe.each([{ name: 'Discord', chat: discord }, { name: 'Slack', chat: slack }])('$name', ({ chat }) => {
  it('scores the answer to a topic, corrects it whole or by a word, and forgets the transcript with it', async () => {
    const user = chat.newUser();
    await school.reply(() => chat.tell(user, THINK.text));
    const asked = await school.reply(() => chat.tell(user, 'topic'));
    expect(TOPICS.filter((topic) => asked.text.includes(topic))).toHaveLength(1);

    const scored = await school.reply(() => chat.sendNote(user, sheep));
    expect(scored.text).toMatch(HEARD);
    expect(scored.text).toMatch(/\d+ words a minute/);
    expect(scored.text).not.toContain('not your phrase');
    const words = await school.reply(() => chat.press(user, scored, 'Correct a word'));
    await school.reply(() => chat.press(user, words, /^sheep$/));
    for (const [typed, quoted] of [
      ['ship', /^I saw a big ship near the old house/i], ['I said bag, not big', /^I saw a bag ship near/i],
      ['meant: sheep', /^I saw a bag sheep near/i],
      ['I meant: I saw a big ship near the old house @everyone', /big ship/i],
    ] as const) {
      expect(await school.reply(() => chat.tell(user, typed)))
        .toMatchObject({ text: expect.stringContaining('with your words:'), quoted: expect.stringMatching(quoted) });
    }
    expect((await school.db.selectFrom('bot_learners').select('profile').execute()).at(-1)!.profile).toContain('"SH"');

    expect(school.recordings).toHaveLength(1);
    await hurryJobs(school.db, HOUR_MS);
    await eventually(async () => expect(await everythingStored()).not.toMatch(/old house/));
    await school.settled();
    expect(school.recordings).toEqual([]);
    expect((await school.reply(() => chat.tell(user, 'meant: I saw it'))).text).toContain('nothing to correct');
  });
});

describe('a note', () => {
  it('that is not the phrase is free speech, and the phrase stays', async () => {
    const user = discord.newUser();
    await school.reply(() => discord.tell(user, THINK.text));
    const { text } = await school.reply(() => discord.sendNote(user, sheep));
    expect([text, text]).toEqual([expect.stringContaining('That was not your phrase'), expect.stringMatching(HEARD)]);
    expect((await school.reply(() => discord.sendNote(user, think))).text).toEqual(scoreOf(THINK));
  });

  it('of one word is kept until its text is given', async () => {
    const user = discord.newUser();
    const word = upload('test/fixtures/speech/synthetic-word.ogg');
    expect((await school.reply(() => discord.sendNote(user, word))).text)
      .toMatch(/too few words.*\n.*What did you read/);
    expect((await school.reply(() => discord.tell(user, 'text: Sheep.'))).text).toEqual(scoreOf({ text: 'Sheep.' }));
  });

  it('in a channel is written down only when its owner asks', async () => {
    const [user, other, channel] = [slack.newUser(), slack.newUser(), slack.newChannel()];
    const post = (text?: string) => slack.post(user, channel, { text, files: [slack.clip(user, sheep)] });
    await school.reply(() => slack.command('UTEACHER', channel, 'channel on'));
    await school.answers(() => slack.command(user, channel, 'topic'));
    expect((await school.reply(() => post())).buttons.map(({ label }) => label)).toContain('I was just talking');

    const byOther = await school.answers(() => slack.command(other, channel, 'talk'));
    expect(byOther.map(({ text }) => text).join()).not.toContain('sheep');
    expect((await school.answers(() => slack.command(user, channel, 'talk'))).filter(({ text }) => HEARD.test(text)))
      .toMatchObject([{ channel, ephemeral: true }]);
    expect(await school.reply(() => post('just talk'))).toMatchObject({ channel, text: expect.stringMatching(HEARD) });
  });

  it('that was scored in private stays so, however often it is corrected in a channel', async () => {
    const [user, channel] = [discord.newUser(), discord.newChannel()];
    await school.reply(() => discord.command(user, channel, 'score', { audio: sheep }));
    for (const words of ['a big ship', 'a big sheep']) {
      const text = `${MENTION} meant: I saw ${words} near the old house`;
      expect(await school.replies(2, () => discord.post(user, channel, { text })))
        .toMatchObject([{ channel: discord.directChannel(user) }, { text: expect.stringContaining('direct message') }]);
    }
  });

  it('is asked about, and not left waiting, where the recogniser cannot be had', async () => {
    await school.open({ ...SETTINGS, ACCENTOR_ENCODER: tempDir() });
    const user = discord.newUser();
    expect((await school.reply(() => discord.sendNote(user, sheep))).text)
      .toMatch(/cannot score free speech.*\n.*What did you read/);
    expect((await school.reply(() => discord.tell(user, SHEEP.text))).text).toEqual(scoreOf(SHEEP));
  });
});
