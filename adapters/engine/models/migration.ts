// A model of format 1 or 2 keeps what a school can have trained, and takes the rest from this release's own.
import { z } from 'zod';
import { paperModelSchema } from '../../../core/paper/scores.js';
import type { StoredModel } from './folder.js';
import { tableSchema } from './schemas.js';

/** What both formats' `judges.json` have that still has a use. */
export const earlierJudgesSchema = z.object({ table: tableSchema, paper: paperModelSchema });

type Earlier = Pick<StoredModel, 'name' | 'acoustic'> & { judges: z.output<typeof earlierJudgesSchema> };

/** The digests of the models that earlier releases bundled. A school trained no part of these. */
const ONCE_BUNDLED = ['9feba60a', 'c10ef6a3', 'fb20f3e4', '3455fde3'];

export const wasBundled = (id: string): boolean => ONCE_BUNDLED.some((digest) => id.endsWith(`-${digest}`));

/** `bundled` is this release's model of the same kind. `accentor train` makes no acoustic model but a GMM. */
export const migrated = ({ name, acoustic, judges }: Earlier, bundled: StoredModel): StoredModel => ({
  name,
  acoustic: acoustic.kind === 'gmm' ? acoustic : bundled.acoustic,
  head: bundled.head,
  judges: { ...bundled.judges, ...judges },
});
