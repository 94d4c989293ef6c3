// Opens a practice record of any release. Version 1 is that of 0.2.0, when every reading was held to `us`.
import { z } from 'zod';
import { newProfile, profileSchema, type Profile } from './profile.js';

const reference = z.literal('us').default('us');

const target = z.looseObject({ kind: z.string(), ending: z.string().optional() }).transform((old) =>
  (old.kind === 'stress' || old.kind === 'ending' ? { kind: 'skill', skill: old.ending ?? 'stress' } : old));

const withTallies = <Old extends { sounds: unknown }>({ sounds, ...rest }: Old): object =>
  ({ ...rest, tallies: sounds });
const day = z.looseObject({ reference, sounds: z.unknown() });
const cardKey = z.string().transform((key) => key.replace(/^-/, ''));

/** Its English wording goes, and so does the list of words to judge, which a result now tells. */
const step = z.looseObject({ target: target.nullable() }).transform(({ instruction, judged, ...rest }) => rest);
const round = z.looseObject({ reference, kind: z.string(), steps: z.array(step) })
  .transform(({ title, kind, ...rest }) => ({ ...rest, kind: kind === 'word' ? 'retry' : kind }));

/** Looks only at what has changed. */
const version1 = z.looseObject({
  version: z.literal(1),
  cards: z.array(z.looseObject({ target, reference })),
  mended: z.array(z.looseObject({ target })),
  days: z.array(day.transform(withTallies)),
  readings: z.array(day.extend({ listed: z.array(cardKey) }).transform(withTallies)).optional(),
  round: round.optional(),
  lastDrill: target.optional(),
}).transform(({ version, ...rest }): unknown => ({ ...newProfile(), ...rest }));

/** For a record that a browser lends, and that may thus be anything. */
export const lentProfileSchema = z.union([profileSchema, version1.pipe(profileSchema)]);

/** For a record from our own database. */
export const readProfile = (stored: { version: number }): Profile =>
  (stored.version === 1 ? version1.parse(stored) : stored) as Profile;
