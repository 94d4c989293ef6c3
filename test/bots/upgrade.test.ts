import type { Kysely } from 'kysely';
import { expect, it } from 'vitest';
import { migrate } from '../../adapters/service/storage/migrate.js';
import { plainText } from '../../bots/delivery/message.js';
import { progressReply } from '../../bots/practice/replies/progress.js';
import { readLearner } from '../../bots/store/learners.js';
import { BOT_MIGRATIONS } from '../../bots/store/migrations/index.js';
import type { BotTables } from '../../bots/store/schema.js';
import { DAY_MS } from '../../core/durations.js';
import { profileSchema } from '../../core/practice/profile.js';
import { dataSettings } from '../helpers/database.js';
import { storageFor } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';
import { readerWith } from './reader.js';
import { scoreOf, think, THINK, useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';

type AnyTables = Record<string, Record<string, unknown>>;

const school = useSchool();

it("keeps a learner's weak sounds from before there was a profile", async () => {
  const storage = await storageFor(dataSettings(tempDir()));
  const old = await migrate<AnyTables>(storage.db, 'bots', BOT_MIGRATIONS.slice(0, 1));
  const learner = 'slack:user:T1:U1';
  const sounds = JSON.stringify({
    TH: { said: 3, flagged: 2, heardAs: ['S', 'S'] }, IY: { said: 4, flagged: 0, heardAs: [] },
  });
  await old.insertInto('bot_learners').values({ learner, seen_at: DAY_MS }).execute();
  await old.insertInto('bot_tries').values([60, 70].map((score, day) =>
    ({ id: `try${day}`, learner, text: 'Think', model: 'old', score, sounds, at: day * DAY_MS, audio_kept: 0 })))
    .execute();

  const db = await migrate<BotTables>(storage.db, 'bots', BOT_MIGRATIONS);
  const profile = profileSchema.parse((await readLearner(db, learner)).profile);
  expect(profile.cards.map(({ target }) => target)).toEqual([{ kind: 'sound', sound: 'TH', other: 'S' }]);
  expect(plainText(progressReply(readerWith(), profile, 2 * DAY_MS)))
    .toMatch(/practised on 2 days[^]*• The “th” in “think”: 33\. Next practice: now\.$/);
});

it('goes on with each conversation of 0.2.0 where it stood', async () => {
  const { slack } = school;
  const [reading, drilling, asked, waiting] = [1, 2, 3, 4].map(() => slack.newUser());
  const [keyOf, now] = [(user: string): string => `slack:user:T1:${user}`, Date.now()];
  const routeTo = (user: string): string => JSON.stringify({ kind: 'direct', user });
  const storage = await storageFor(dataSettings(school.data));
  const old: Kysely<AnyTables> = await migrate<AnyTables>(storage.db, 'bots', BOT_MIGRATIONS.slice(0, 2)) as never;
  const step = { kind: 'say', target: { kind: 'stress' }, form: 'word', instruction: 'Say it.', text: 'Banana.' };
  const round = { kind: 'drill', title: 'Drill', startedAt: now, steps: [step, step], marks: ['passed'], misses: 0 };
  for (const [user, row] of [
    [reading, {
      level: 'advanced', phrase: THINK.text, phrase_at: now, previous_phrase: 'The one before.', voice: 'man',
      explanation: JSON.stringify({ paragraphs: [{ spans: [{ text: 'Your last score was ' }, { text: '{61}.' }] }] }),
    }],
    [drilling, { profile: JSON.stringify({ version: 1, cards: [], mended: [], days: [], dealt: 1, round }) }],
    [asked, {}], [waiting, {}],
  ] as const) await old.insertInto('bot_learners').values({ learner: keyOf(user), seen_at: now, ...row }).execute();
  await old.insertInto('bot_reminders').values([
    { id: 'a', learner: keyOf(asked), route: routeTo(asked), minute: 450, zone: null, due_at: null },
    { id: 'b', learner: keyOf(reading), route: routeTo(reading), minute: 60, zone: 'Asia/Tokyo', due_at: now + DAY_MS },
  ]).execute();
  const note = { learner: keyOf(waiting), channel: `slack:channel:D${waiting}`, route: routeTo(waiting) };
  await old.insertInto('bot_notes')
    .values([{ ...note, id: 'chat-1', text: '', at: 1 }, { ...note, id: 'chat-2', text: null, at: 2 }])
    .execute();
  await storage.recordings.save('chat-2', think.bytes);

  await school.open(TOKENS.slack);
  const told = async (user: string, text: string): Promise<string> =>
    (await school.answers(() => slack.tell(user, text)))[0].text;
  expect(await told(reading, 'why')).toBe('Your last score was {61}.');
  expect(await readLearner(school.db, keyOf(reading))).toMatchObject({
    voice: 'man', state: { previous: 'The one before.' }, profile: { settings: { level: 'advanced', reference: 'us' } },
  });
  expect((await school.reply(() => slack.sendNote(reading, think))).text).toEqual(scoreOf(THINK));
  expect(await told(reading, 'remind me')).toMatch(/01:00.*Tokyo/);
  expect(await told(drilling, 'continue')).toMatch(/2 of 2\n.*\nBanana\./);
  expect(await told(asked, 'Lima')).toMatch(/07:30.*Lima/);
  expect(await told(waiting, THINK.text)).toEqual(scoreOf(THINK));
  expect(await school.db.selectFrom('bot_notes').select(['id', 'stage']).execute())
    .toEqual([{ id: 'chat-1', stage: 'answered' }]);
});
