// A note's road through the database: crashes, deletion and expiry.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { dataSettings } from '../helpers/database.js';
import { hurryJobs } from '../helpers/jobs.js';
import { eventually } from '../helpers/wait.js';
import { scoreOf, think, THINK, useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';

const BOTH = { ...TOKENS.discord, ...TOKENS.slack };
const school = useSchool();
const { discord, slack } = school;
const sendWithText = (user: string, text = THINK.text): Promise<unknown> =>
  slack.post(user, slack.directChannel(user), { text, files: [slack.clip(user, think)] });

it('answers each accepted note once after the process is killed', async () => {
  const settings = JSON.stringify([school.urls, { ...BOTH, ...dataSettings(school.data) }]);
  const child = fork('test/bots/stand-ins/process.ts', [settings], { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.on('message', (line) => (school.log += line));
  await school.logged('The Discord bot is connected');
  await school.logged('The Slack bot is connected');

  // One note waits for its text, one is being downloaded, and two have a reply that was taken but never confirmed.
  const [waiting, downloading, answered] = [slack.newUser(), slack.newUser(), discord.newUser()];
  const pictured = slack.newUser();
  await slack.tell(pictured, 'phrase advanced');
  await slack.sendNote(waiting, think);
  await eventually(() => expect(slack.replies).toHaveLength(2));
  const download = slack.hold(/files-pri/);
  await sendWithText(downloading);
  await download;
  discord.intercept(/POST .*\/messages$/, (response, proceed) => {
    response.json = () => response;
    proceed();
  });
  discord.post(answered, discord.directChannel(answered), { text: THINK.text, file: think });
  await eventually(() => expect(discord.replies).toHaveLength(1));
  slack.intercept(/completeUploadExternal/, (response, proceed) => {
    response.json = () => response;
    proceed();
  });
  await sendWithText(pictured);
  await eventually(() => expect(slack.replies).toHaveLength(3));
  child.kill('SIGKILL');
  await once(child, 'exit');

  expect(await school.reply(() => school.open(BOTH)))
    .toMatchObject({ channel: slack.directChannel(downloading), text: scoreOf(THINK) });
  expect(discord.count(/POST .*\/messages$/)).toBeGreaterThan(1);
  expect(discord.replies).toMatchObject([{ text: scoreOf(THINK) }]);
  expect((await school.reply(() => slack.tell(waiting, THINK.text))).text).toEqual(scoreOf(THINK));
  expect(school.recordings).toEqual([]);
});

it('neither scores nor keeps a note whose sender is forgotten during its download', async () => {
  await school.open(TOKENS.slack);
  const user = slack.newUser();
  const download = slack.hold(/files-pri/);
  const reply = await school.reply(async () => {
    await sendWithText(user);
    const proceed = await download;
    await slack.tell(user, 'forget me');
    proceed();
  });
  expect(reply.text).toContain('I deleted');
  expect(school.recordings).toEqual([]);
});

it('keeps a note whose stated text is unreadable, and drops it if no other comes in a day', async () => {
  await school.open(TOKENS.slack);
  const user = slack.newUser();
  expect((await school.reply(() => sendWithText(user, 'text: {think|Q}'))).text).toMatch(/Q.*\n.*What did you read/);
  expect(school.recordings).toHaveLength(1);
  await hurryJobs(school.db, 24 * 60 * 60 * 1000);
  await eventually(() => expect(school.recordings).toEqual([]));
});

it('apologises when a note cannot be had after many tries', async () => {
  await school.open(TOKENS.slack);
  slack.intercept(/files-pri/, (response) => response.sendStatus(503), 10);
  await slack.sendNote(slack.newUser(), think);
  await eventually(async () => {
    await hurryJobs(school.db);
    expect(slack.replies.at(-1)!.text).toContain('something went wrong on my side');
    expect(await school.db.deleteFrom('jobs').where('set_aside_at', '>', 0).returning('id').execute()).toHaveLength(1);
  });
});

it('keeps scored audio only when told to, and deletes it on request', async () => {
  await school.open({ ...TOKENS.slack, ACCENTOR_BOT_KEEP_AUDIO: 'true' });
  const [user, before] = [slack.newUser(), school.recordings.length];
  expect((await school.reply(() => slack.tell(user, 'privacy'))).text)
    .toContain('I keep your scores and your recordings');
  await school.reply(() => sendWithText(user));
  expect(school.recordings).toHaveLength(before + 1);
  await school.reply(() => slack.tell(user, 'forget me'));
  expect(school.recordings).toHaveLength(before);
});
