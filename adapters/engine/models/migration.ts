// A model of format 1 or 2 keeps what a school can have trained, and takes the rest from this release's own.
import { z } from 'zod';
import { paperModelSchema } from '../../../core/paper/scores.js';
import type { StoredModel } from './folder.js';
import { tableSchema } from './schemas.js';

/** What both formats' `judges.json` have that still has a use. */
export const earlierJudgesSchema = z.object({ table: tableSchema, paper: paperModelSchema });

type Earlier = Pick<StoredModel, 'name' | 'acoustic'> & { judges: z.output<typeof earlierJudgesSchema> };

/** `bundled` is this release's model of the same kind. Only `accentor train` made acoustic models, and only GMMs. */
export const migrated = ({ name, acoustic, judges }: Earlier, bundled: StoredModel): StoredModel => ({
  name,
  acoustic: acoustic.kind === 'gmm' ? acoustic : bundled.acoustic,
  head: bundled.head,
  judges: { ...bundled.judges, ...judges },
});
