// What the server says to a student is in their language.
import { beforeAll, expect, it } from 'vitest';
import { withoutIsolates } from '../../core/language/direction.js';
import { sayIn } from '../../core/language/languages.js';
import type { Platform } from '../platform/platform.js';
import { classroom, handInFiles, MISREAD, registered, speech, startTool, type TestTool } from './world.js';

let tool: TestTool;
let platform: Platform;

beforeAll(async () => {
  tool = await startTool();
  platform = await registered(tool, 'moodle');
});

it('the gradebook’s comment follows the LMS, then the student, unless the course keeps to English', async () => {
  const { teacher, enter, gradeOf } = await classroom(platform, { items: [{ text: MISREAD }] });
  async function commentFor(locale: string, language?: string): Promise<string> {
    const student = { ...platform.addUser('student'), locale };
    if (language) await (await enter(student)).call('/language', 'PUT', { language });
    const learner = await enter(student);
    expect(learner.admission).toMatchObject({ locale, language: language ?? null });
    await handInFiles(learner, speech('sheep'));
    return withoutIsolates(gradeOf(student)!.comments[0]);
  }
  expect(await commentFor('en')).toMatch(/^Accentor: Good: .+\. [\d.]+% for attempt 1, .+ To practise: \/ɑ\/ as in/);
  expect(await commentFor('pt_br')).toContain('na entrega 1');
  expect(await commentFor('pt_br', 'ar')).toContain('التسليم 1');
  expect(await commentFor('en-XA')).not.toMatch(/attempt|practise|Good/);
  await (await enter(teacher)).call('/course', 'PUT', { isKeptInEnglish: true });
  expect(await commentFor('es', 'zh-Hans')).toContain('for attempt 1');
});

it('a refusal comes as a code, and a language that Accentor lacks is not stored', async () => {
  const { student, enter } = await classroom(platform, { opensAt: Date.now() + 3_600_000 });
  const learner = await enter(student);
  const { wording } = await (await learner.request('/items/0/start', 'POST')).json();
  expect(sayIn('es')(wording)).toBe('Esta tarea todavía no está abierta.');
  await expect(learner.call('/language', 'PUT', { language: 'tlh' })).rejects.toThrow('400');
});
