// Checks an assignment as an instructor sends it.
import { z } from 'zod';
import { HttpError } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { readyCourse } from '../../core/bank/course.js';
import { PHONES } from '../../core/phones.js';
import { REFERENCES } from '../../core/reference.js';
import { SKILLS } from '../../core/skills.js';
import { questionIn } from '../../core/transcript/question.js';
import { isModelReading, mayHear } from '../grades/access.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { MAX_ITEMS, targetsOf, type CheckedPrompt, type Content } from './views.js';
import { targetList } from './describe.js';
import { haveSameWords } from './edits.js';
import { checkPrompts } from './prompts.js';

export const TOO_MANY_ITEMS = `An assignment may have at most ${MAX_ITEMS} items.`;
const TARGETS = [...PHONES, ...SKILLS];
const POINTS = 'Points must be a number above 0, up to 1000.';
const LAST_DATE = Date.UTC(9999, 0);

export const dateSchema = z.int().min(0).max(LAST_DATE).nullable().default(null);
export const versionSchema = z.object({ version: z.int('Say which version this changes.') });

function limitSchema(name: string): z.ZodType<number | null> {
  const message = `${name} must be a whole number from 1 to 100.`;
  return z.int(message).min(1, message).max(100, message).nullable().default(null);
}

const itemSchema = z.object({
  id: z.int().optional(), text: promptText, readingId: z.string().nullable().default(null),
});

export const contentSchema = z.object({
  title: z.string().trim().min(1, 'Give the assignment a title.').max(200, 'The title may have 200 characters.'),
  instructions: z.string().trim().max(2000, 'The instructions may have 2000 characters.').default(''),
  unit: z.enum(readyCourse('us').map(({ id }) => id)).nullable().default(null),
  items: z.array(itemSchema).min(1, 'Add something to read.').max(MAX_ITEMS, TOO_MANY_ITEMS),
  points: z.number(POINTS).positive(POINTS).max(1000, POINTS),
  maxAttempts: limitSchema('Attempts'),
  counts: z.enum(['best', 'latest']).default('best'),
  strictness: z.enum(['lenient', 'standard', 'strict']).default('standard'),
  reference: z.enum(REFERENCES).default('us'),
  gradedOn: z.enum(['reading', 'sounds', 'completion']).default('reading'),
  targets: z.array(z.enum(TARGETS)).default([]),
  opensAt: dateSchema,
  dueAt: dateSchema,
  closesAt: dateSchema,
  maxTries: limitSchema('Tries'),
  feedback: z.enum(['at-once', 'hand-in', 'close']).default('at-once'),
  allowsUploads: z.boolean().default(true),
  hidesText: z.boolean().default(false),
}).transform((content) => ({
  ...content, targets: TARGETS.filter((target) => content.gradedOn === 'sounds' && content.targets.includes(target)),
}));

export const editSchema = contentSchema.and(versionSchema);

async function readingProblem(tool: Tool, session: Session, text: string, id: string): Promise<string | null> {
  const take = await tool.takes.find(id);
  const isUsable = take?.status === 'scored' && isModelReading(take) && await mayHear(tool.db, session, take);
  if (!isUsable) return 'Its model reading is missing. Record it again.';
  if (questionIn(text)) return 'A question has no model reading. Remove it.';
  return haveSameWords(take.text, text) ? null : 'Its model reading is of another text. Record it again.';
}

function questionProblem({ recogniser }: Tool, { gradedOn }: Content, text: string): string | undefined {
  if (!questionIn(text)) return undefined;
  if (!recogniser.isOn) return 'This server does not score free speech, so it cannot be a question.';
  if (gradedOn === 'sounds') return 'A question cannot be graded on targets, since an answer may have none.';
  return undefined;
}

function settingsProblem(content: Content, prompts: CheckedPrompt[]): string | undefined {
  const { reference, gradedOn, targets, opensAt, dueAt, closesAt, feedback } = content;
  const absent = targets.filter((target) => prompts.every(({ tested }) => !tested.includes(target)));
  const foreign = targets.filter((target) => !targetsOf(reference).includes(target));
  if (gradedOn === 'sounds' && targets.length === 0) return 'Choose the targets that it is graded on.';
  if (foreign.length > 0) return `${targetList(foreign, 'gb')} can be a target only in British English.`;
  if (absent.length > 0) return `No item has ${targetList(absent, reference)}. Add some that do, or change targets.`;
  if ((opensAt ?? -Infinity) >= (dueAt ?? closesAt ?? Infinity)) return 'It must open before it is due or closes.';
  if ((dueAt ?? -Infinity) > (closesAt ?? Infinity)) return 'It cannot close before it is due.';
  if (feedback === 'close' && closesAt === null) return 'Feedback waits for the close, so give it a closing date.';
  return undefined;
}

/** What a schema cannot check. */
export async function checkContent(tool: Tool, session: Session, content: Content): Promise<void> {
  const prompts = await checkPrompts(content.items.map(({ text }) => text), content.reference);
  for (const [index, { text, readingId }] of content.items.entries()) {
    const problem = prompts[index].problem ?? questionProblem(tool, content, text)
      ?? (readingId !== null && (await readingProblem(tool, session, text, readingId)));
    if (problem) throw new HttpError(400, 'item', `Item ${index + 1}: ${problem}`);
  }
  const problem = settingsProblem(content, prompts);
  if (problem) throw new HttpError(400, 'invalid', problem);
}
