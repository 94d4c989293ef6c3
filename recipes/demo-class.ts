// Makes the demo's synthetic class: `npx tsx recipes/demo-class.ts samples/demo`.
// Each student is one of Kokoro's voices, with the usual errors of one first language. They are rarer once taught.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeWav } from '../adapters/engine/audio/wav.js';
import { openKokoro, VOICE_SAMPLE_RATE } from '../adapters/engine/voice/kokoro.js';
import { Random } from '../core/math/random.js';
import type { Phone } from '../core/phones.js';
import { parsePrompt } from '../core/text/prompt.js';

interface Student {
  letter: string;
  voice: string;
  speed: number;
  /** An empty replacement drops the sound. */
  habits: Partial<Record<Phone, Phone | ''>>;
  /** How often a habit shows once its sound has been taught. */
  afterTeaching: number;
}

const WEEKS: { title: string; targets: Phone[]; texts: string[] }[] = [
  {
    title: 'Week 1: where we start',
    targets: [],
    texts: [
      'Think of three things.',
      'My brother lives in a very big village near the river, and drives there every Thursday.',
    ],
  },
  {
    title: 'Week 2: “think” and “ship”',
    targets: ['TH', 'IH'],
    texts: ['I think the thin fish is in the bath.', 'Both kids sit with Keith, and thank him for the birthday gift.'],
  },
  {
    title: 'Week 3: “van” and “red”',
    targets: ['V', 'R'],
    texts: [
      'Vera drove the red van through the valley this month.',
      'We have never had so little rain, but the north road is worth the trip.',
    ],
  },
];

const STUDENTS: Student[] = [
  // Nearly native.
  { letter: 'A', voice: 'af_heart', speed: 1, habits: {}, afterTeaching: 0 },
  // Spanish, German, Japanese, French, Mandarin, Hindi and Korean.
  { letter: 'B', voice: 'am_michael', speed: 0.92, habits: { IH: 'IY', V: 'B', DH: 'D', Z: 'S' }, afterTeaching: 0.2 },
  { letter: 'C', voice: 'af_kore', speed: 0.95, habits: { TH: 'S', DH: 'Z', W: 'V' }, afterTeaching: 0 },
  { letter: 'D', voice: 'am_fenrir', speed: 0.8, habits: { TH: 'S', R: 'L', V: 'B', DH: 'Z' }, afterTeaching: 0.4 },
  { letter: 'E', voice: 'af_heart', speed: 0.88, habits: { TH: 'S', DH: 'Z', IH: 'IY', HH: '' }, afterTeaching: 0.1 },
  { letter: 'F', voice: 'am_fenrir', speed: 0.85, habits: { TH: 'S', V: 'W', IH: 'IY', DH: 'D' }, afterTeaching: 0.9 },
  { letter: 'G', voice: 'af_kore', speed: 1.02, habits: { TH: 'T', DH: 'D', V: 'W' }, afterTeaching: 0.1 },
  { letter: 'H', voice: 'am_michael', speed: 0.82, habits: { F: 'P', V: 'B', R: 'L', TH: 'S' }, afterTeaching: 0.3 },
];
const BEFORE_TEACHING = 0.9;
const ABSENT = ['H3'];

const [folder] = process.argv.slice(2);
const [say, random] = [await openKokoro(), new Random('demo class')];

function accented(text: string, { habits, afterTeaching }: Student, week: number):
{ words: string[]; swapped: number } {
  const rateOf = (phone: Phone): number => {
    const taughtIn = WEEKS.findIndex(({ targets }) => targets.includes(phone));
    return taughtIn >= 0 && week >= taughtIn ? afterTeaching : BEFORE_TEACHING;
  };
  let swapped = 0;
  const marks = text.split(' ').map((word) => /[,.]$/.exec(word)?.[0] ?? '');
  const words = parsePrompt(text).map(({ pronunciations: [usual] }, index) => usual.map(({ phone, stress }) => {
    const said = random.between(0, 1) < rateOf(phone) ? habits[phone] ?? phone : phone;
    if (said !== phone) swapped++;
    return `${said}${stress ?? ''}`;
  }).join(' ') + marks[index]);
  return { words, swapped };
}

const recordings = [];
for (const student of STUDENTS) {
  const { letter, voice, speed } = student;
  for (const [week, { texts }] of WEEKS.entries()) {
    for (const [item, text] of ABSENT.includes(`${letter}${week + 1}`) ? [] : texts.entries()) {
      const { words, swapped } = accented(text, student, week);
      const file = `synthetic-${letter.toLowerCase()}-${week + 1}-${item + 1}.ogg`;
      execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', '-', '-c:a', 'libopus', '-b:a', '24k', join(folder, file)],
        { input: encodeWav(await say(words, voice, speed), VOICE_SAMPLE_RATE) });
      recordings.push({ student: letter, week, item, file, swapped });
    }
  }
}
const lines = (rows: object[]): string => rows.map((row) => `  ${JSON.stringify(row)}`).join(',\n');
writeFileSync(join(folder, 'class.json'),
  `{"weeks": [\n${lines(WEEKS)}\n], "recordings": [\n${lines(recordings)}\n]}\n`);
