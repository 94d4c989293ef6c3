// Checks an assignment as an instructor sends it.
import { z } from 'zod';
import { checked, HttpError } from '../../adapters/service/http/errors.js';
import { promptText } from '../../adapters/service/http/uploads.js';
import { plainText } from '../../core/take.js';
import { isModelReading, mayHear } from '../grades/access.js';
import type { Session } from '../sessions.js';
import type { Tool } from '../tool.js';
import { MAX_ITEMS, type Content } from '../views.js';
import { checkPrompts } from './prompts.js';

export const TOO_MANY_ITEMS = `An assignment may have at most ${MAX_ITEMS} items.`;
const POINTS = 'Points must be a number above 0, up to 1000.';
const ATTEMPTS = 'Attempts must be a whole number from 1 to 100.';
const LAST_DUE_DATE = Date.UTC(9999, 0);

export const countsSchema = z.enum(['best', 'latest']);
export const strictnessSchema = z.enum(['lenient', 'standard', 'strict']);

const contentSchema = z.object({
  title: z.string().trim().min(1, 'Give the assignment a title.').max(200, 'The title may have 200 characters.'),
  instructions: z.string().trim().max(2000, 'The instructions may have 2000 characters.').default(''),
  items: z.array(z.object({ text: promptText, readingId: z.string().nullable().default(null) }))
    .min(1, 'Add something to read.').max(MAX_ITEMS, TOO_MANY_ITEMS),
  points: z.number(POINTS).positive(POINTS).max(1000, POINTS),
  maxAttempts: z.int(ATTEMPTS).min(1, ATTEMPTS).max(100, ATTEMPTS).nullable().default(null),
  counts: countsSchema.default('best'),
  strictness: strictnessSchema.default('standard'),
  dueAt: z.int().min(0).max(LAST_DUE_DATE).nullable().default(null),
});

async function readingProblem(tool: Tool, session: Session, text: string, id: string): Promise<string | null> {
  const take = await tool.takes.find(id);
  const isUsable = take?.status === 'scored' && isModelReading(take) && await mayHear(tool.db, session, take);
  if (!isUsable) return 'Its model reading is missing. Record it again.';
  return plainText(take.text) === plainText(text) ? null : 'Its model reading is of another text. Record it again.';
}

export async function checkContent(tool: Tool, session: Session, body: unknown): Promise<Content> {
  const content = checked(contentSchema, body);
  const prompts = await checkPrompts(content.items.map(({ text }) => text));
  for (const [index, { text, readingId }] of content.items.entries()) {
    const problem =
      prompts[index].problem ?? (readingId !== null && (await readingProblem(tool, session, text, readingId)));
    if (problem) throw new HttpError(400, 'item', `Item ${index + 1}: ${problem}`);
  }
  return content;
}
