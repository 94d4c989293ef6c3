import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it, onTestFinished } from 'vitest';
import { loopStateSchema } from '../../../adapters/service/http/loop.js';
import { english } from '../../../core/language/languages.js';
import { profileSchema } from '../../../core/practice/profile.js';
import { noteReading } from '../../../core/practice/readings.js';
import { keyOf } from '../../../core/practice/targets.js';
import { readProfile } from '../../../core/practice/upgrade.js';
import { viewOf } from '../../../core/practice/view.js';
import { playRound, reading } from './learner.js';

/** What release 0.2.0 kept in a browser after seven weeks, in the middle of a drill on -ed. */
const saved = () => JSON.parse(readFileSync('test/fixtures/practice-0.2.0.json', 'utf8'));
const { profile: old } = saved();
const NOW = old.round.startedAt;

it('opens a record of 0.2.0 whole, from a browser as from a database', () => {
  const { profile, noted } = loopStateSchema.parse(saved());
  expect(readProfile(saved().profile)).toEqual(profile);
  expect(loopStateSchema.parse({ profile, noted }).profile).toEqual(profile);
  const withoutTargets = (rows: object[]) => rows.map((row) => ({ ...row, target: expect.anything() }));
  expect({ ...profile, noted }).toMatchObject({
    noted: saved().noted, placedAt: old.placedAt, practisedAt: old.practisedAt, dealt: old.dealt,
    cards: withoutTargets(old.cards), mended: withoutTargets(old.mended),
    days: old.days.map(({ sounds, ...day }) => ({ ...day, reference: 'us', tallies: sounds })),
    round: { reference: 'us', marks: old.round.marks, steps: old.round.steps.map(({ text }) => ({ text })) },
  });
  expect(profile.cards.map(({ target }) => keyOf(target))).toEqual([
    'V', 'word five', 'word very', 'word never', 'T', 'ed', 'word {read|r eh1 d}', 'word that', 'word walked', 'stress',
  ]);
});

it('goes on from there: with the round, the progress and the readings that may yet change', () => {
  const profile = readProfile(saved().profile);
  const view = viewOf(profile, NOW);
  expect([view.daysPractised, view.mastered.map(keyOf), view.round!.number]).toEqual([7, ['TH', 'S', 's', 'Z'], 6]);
  expect(view.progress.find(({ target }) => target === 'S')!.points.length).toBeGreaterThan(3);
  expect(english(view.round!.title)).toMatch(/^Drill: .*-ed/);

  const text = 'I have read that she walked and stopped and washed.';
  const changed = structuredClone(profile);
  noteReading(changed, text, reading(text, {}, 'us'), NOW, { id: old.readings.at(-1).id, edition: 'dismissed' });
  expect(changed.cards.map(({ target }) => keyOf(target))).not.toContain('ed');
  expect(playRound(profile, NOW).at(-1)).toMatch(/^You did well with .*-ed/);
});

it('opens the records that the bots of 0.2.0 stored', () => {
  const folder = mkdtempSync(join(tmpdir(), 'accentor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'stored.sqlite');
  writeFileSync(path, gunzipSync(readFileSync('test/fixtures/stored/bots2-lti9-service3-takes2.sqlite.gz')));
  const db = new DatabaseSync(path);
  const records = db.prepare('select profile from bot_learners').all().map(({ profile }) => JSON.parse(profile));
  db.close();
  expect(records).toHaveLength(2);
  for (const record of records) {
    const { cards, days } = profileSchema.parse(readProfile(record));
    expect(cards).toMatchObject(record.cards);
    expect(days.map(({ tallies }) => tallies)).toEqual(record.days.map(({ sounds }) => sounds));
  }
});

it('refuses a damaged record without throwing', () => {
  for (const damage of [{ cards: 5 }, { days: [null] }, { round: {} }, { lastDrill: { kind: 'ending', ending: '' } }]) {
    expect(loopStateSchema.safeParse({ ...saved(), profile: { ...old, ...damage } }).success).toBe(false);
  }
});
