// The fault run: npm run bench:faults -- [--submissions 1000]
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { MINUTE_MS } from '../core/durations.js';
import { wholeNumber } from '../cli/options.js';
import { faultRun } from '../test/operations/fault-run.js';

const { values: flags } = parseArgs({ options: { submissions: { type: 'string', default: '1000' } } });
const submissions = wholeNumber(40, 10_000)(flags.submissions);
process.on('SIGINT', () => process.exit(1));

const start = performance.now();
const { found, expected, faults } = await faultRun({
  submissions, kills: Math.ceil(submissions / 33), restarts: Math.ceil(submissions / 50),
  fullDisks: Math.ceil(submissions / 100), databaseCrashes: Math.ceil(submissions / 250),
  silenceMs: 25_000, deadlineMs: 5 * MINUTE_MS + submissions * 1_500,
});
console.table(faults);
console.table(Object.fromEntries(Object.entries(found).map(([name, count]) =>
  [name, { found: count, expected: expected[name as keyof typeof expected] }])));
const passed = isDeepStrictEqual(found, expected);
console.log(`${passed ? 'Passed' : 'FAILED'} in ${Math.round((performance.now() - start) / 1000)} s`);
process.exitCode = passed ? 0 : 1;
