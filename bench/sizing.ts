// Turns what one worker was measured to do into what a school needs.
export interface Measured {
  /** With two workers running. */
  recordingsAMinuteAWorker: number;
  workerMegabytes: number;
  webMegabytes: number;
  /** Audio and database together. */
  bytesARecording: number;
}

const SCHOOLS = [100, 5_000, 100_000];
const RECORDINGS_A_WEEK = 20;
const WEEKS_A_YEAR = 30;
const SHARE_IN_BUSIEST_HOUR = 0.2;
/** So that the queue stays short. */
const UTILISATION = 0.7;

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en', { maximumFractionDigits: digits, minimumFractionDigits: digits });

export const markdownTable = ([head, ...rows]: string[][]): string =>
  [`| ${head.join(' | ')} |`, `|${'---|'.repeat(head.length)}`, ...rows.map((row) => `| ${row.join(' | ')} |`)]
    .join('\n');

export function sizing({ recordingsAMinuteAWorker, workerMegabytes, webMegabytes, bytesARecording }: Measured): string {
  const rows = SCHOOLS.map((students) => {
    const peak = (students * SHARE_IN_BUSIEST_HOUR * RECORDINGS_A_WEEK) / 60;
    const cores = Math.ceil(peak / (UTILISATION * recordingsAMinuteAWorker));
    // At worst, each is an `accentor worker` of its own, which takes as much as a web process.
    const gigabytes = (cores * (workerMegabytes + webMegabytes)) / 1024;
    const stored = (students * RECORDINGS_A_WEEK * WEEKS_A_YEAR * bytesARecording) / 2 ** 30;
    return [figure(students), figure(peak), figure(cores), `${figure(gigabytes, 1)} GB`, `${figure(stored, 1)} GB`];
  });
  const head = ['Students', 'Recordings a minute at the peak', 'Scoring cores', 'Their memory', 'Storage a year'];
  return `The next table is **extrapolated**, not measured. Each student makes ${RECORDINGS_A_WEEK} such recordings `
    + `a week, ${WEEKS_A_YEAR} weeks a year,\nand all are kept. `
    + `${100 * SHARE_IN_BUSIEST_HOUR}% of a week's come in one hour, `
    + `when the workers are to be ${100 * UTILISATION}% busy.\nScale it by your own recordings' length.\n\n`
    + markdownTable([head, ...rows]);
}
