// Finding how a voice speaks takes it a whole sentence, which is most of the cost of saying one word. So it is kept.
import { createHash, randomUUID } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';

const measuredSchema = z.object({
  hertz: z.number(),
  levels: z.record(z.string(), z.object({ dims: z.array(z.number()), data: z.array(z.number()) })),
});

export type Measured = z.infer<typeof measuredSchema>;

/** Beside the model. `inputs` is all that the measure depends on. A cache that cannot be used only costs time. */
export async function keptManner(modelFile: string, inputs: unknown, measure: () => Promise<Measured>):
Promise<Measured> {
  const key = createHash('sha256').update(JSON.stringify([basename(modelFile), inputs])).digest('hex').slice(0, 16);
  const path = join(dirname(modelFile), `manner-${key}.json`);
  const kept = await readFile(path, 'utf8').then((json) => measuredSchema.parse(JSON.parse(json))).catch(() => {});
  if (kept) return kept;
  const [measured, draft] = [await measure(), `${path}.${randomUUID()}`];
  await writeFile(draft, JSON.stringify(measured)).then(() => rename(draft, path))
    .catch(() => rm(draft, { force: true }).catch(() => {}));
  return measured;
}
