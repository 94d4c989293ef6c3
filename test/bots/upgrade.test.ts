import { expect, it } from 'vitest';
import { migrate } from '../../adapters/service/storage/migrate.js';
import { plainText } from '../../bots/delivery/message.js';
import { progressReply } from '../../bots/practice/replies/progress.js';
import { learnerRow, profileOf, recentTries } from '../../bots/store/learners.js';
import { BOT_MIGRATIONS } from '../../bots/store/migrations/index.js';
import type { BotTables } from '../../bots/store/schema.js';
import { DAY_MS } from '../../core/durations.js';
import { profileSchema } from '../../core/practice/profile.js';
import { dataSettings } from '../helpers/database.js';
import { storageFor } from '../helpers/storage.js';
import { tempDir } from '../helpers/temp.js';

it("keeps a learner's scores and weak sounds from before there was a profile", async () => {
  const storage = await storageFor(dataSettings(tempDir()));
  const db = await migrate<BotTables>(storage.db, 'bots', BOT_MIGRATIONS.slice(0, 1));
  const learner = 'slack:user:T1:U1';
  const sounds = JSON.stringify({
    TH: { said: 3, flagged: 2, heardAs: ['S', 'S'] }, IY: { said: 4, flagged: 0, heardAs: [] },
  });
  await db.insertInto('bot_learners').values({ learner, seen_at: DAY_MS }).execute();
  await db.insertInto('bot_tries').values([60, 70].map((score, day) =>
    ({ id: `try${day}`, learner, text: 'Think', model: 'old', score, sounds, at: day * DAY_MS,
      audio_kept: 0 as const })))
    .execute();

  await migrate(storage.db, 'bots', BOT_MIGRATIONS);
  const profile = profileSchema.parse(profileOf(await learnerRow(db, learner)));
  expect(profile.cards.map(({ target }) => target)).toEqual([{ kind: 'sound', sound: 'TH', other: 'S' }]);
  expect(plainText(progressReply(await recentTries(db, learner), profile, 2 * DAY_MS)))
    .toMatch(/latest score 70, average 65 [^]*• The “th” in “think”: 33\. Due now\.$/);
});
