import { expect, it } from 'vitest';
import { faultRun } from './fault-run.js';

const DEADLINE_MS = 420_000;

it('loses no recording and no grade while processes, disks, the database and the LMS fail', async () => {
  const plan = {
    submissions: 40, kills: 2, restarts: 3, fullDisks: 1, databaseCrashes: 1, silenceMs: 1_000, deadlineMs: DEADLINE_MS,
  };
  const { found, expected, faults } = await faultRun(plan);
  expect(found).toEqual(expected);
  expect(faults).toMatchObject({
    'Workers killed': 1, 'Web processes killed': 1, 'Database crashes': 1,
    'Process groups sent SIGTERM': 3, 'Times that the disks were full': 1,
    'LMS answered 429': 1, 'LMS answered 500': 1, 'LMS answered nothing': 1, 'LMS took the grade and hung up': 1,
  });
}, DEADLINE_MS + 180_000);
