import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { AccentorError } from '../../core/errors.js';
import { isPhone } from '../../core/phones.js';
import { phoneNamed } from '../../core/text/ipa.js';
import { expectedWords } from '../../core/text/optional.js';
import { parsePrompt } from '../../core/text/prompt.js';
import type { CorpusWord, Utterance } from '../../core/training/corpus.js';
import { describeIssue, expecting, nameField, pathField, textField } from './fields.js';
import { readText } from './files.js';
import { parseJsonLines } from './json-lines.js';

const FOLDS = 5;
const MAX_INDEX_BYTES = 256 * 2 ** 20;

/** Exports from databases and data frames write null for an absent value. */
const optional = <T extends z.ZodType>(schema: T): z.ZodOptional<z.ZodType<z.output<T> | undefined>> =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional();

/** Files converted from a spreadsheet have their numbers in quotes. */
const upTo = (max: number): z.ZodType<number> => {
  const range = `a number from 0 to ${max}`;
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value),
    z.number(expecting(range)).min(0, `must be ${range}`).max(max, `must be ${range}`),
  );
};

const ratings = optional(
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(upTo(10)).min(1, 'is empty')),
);
const inArpabet = (symbol: string): string =>
  (/\d/.test(symbol) ? undefined : phoneNamed(symbol)) ?? symbol.toUpperCase();
const phone = textField.overwrite(inArpabet).refine((symbol) => isPhone(symbol.replace(/[012]$/, '')), {
  error: ({ input }) => `is ${String(input)}, which is not an ARPAbet phone, nor one sound in IPA`,
});

const wordSchema = z
  .object({
    text: textField.regex(/^[^{}|]*$/, 'must not hold {, } or |; give the sounds in "phones"'),
    phones: optional(z.array(phone, expecting('a list of ARPAbet phones')).min(1, 'is empty')),
    phoneScores: optional(z.array(upTo(2), expecting('a list of numbers'))),
    accuracy: ratings,
    stress: ratings,
    total: ratings,
  }, expecting('an object with "text"'))
  .refine(({ phones, phoneScores }) => !phoneScores || phoneScores.length === phones?.length, {
    path: ['phoneScores'],
    error: 'must have one score for each of "phones"',
  });

const utteranceSchema = z.object({
  id: nameField,
  audio: pathField,
  speaker: nameField,
  text: nameField,
  words: optional(z.array(wordSchema, expecting('a list of words')).min(1, 'is empty')),
  native: optional(z.boolean(expecting('true or false'))),
  age: optional(upTo(120)),
  fold: optional(upTo(FOLDS - 1).refine(Number.isInteger, 'must be a whole number')),
  accuracy: ratings,
  fluency: ratings,
  prosody: ratings,
  total: ratings,
});

type Entry = z.output<typeof utteranceSchema>;

/** Reads each folder's `utterances.jsonl`. Ids and speakers get the folder's name in front: `an4/fash`. */
export async function readCorpora(dirs: string[]): Promise<Utterance[]> {
  const corpora = new Map<string, Utterance[]>();
  // A folder named twice is read once, or its speakers would count double.
  for (const dir of new Set(dirs.map((dir) => resolve(dir)))) {
    let prefix = basename(dir);
    for (let copy = 2; corpora.has(prefix); copy++) prefix = `${basename(dir)}-${copy}`;
    corpora.set(prefix, await readCorpus(dir, prefix));
  }
  return [...corpora.values()].flat();
}

async function readCorpus(dir: string, prefix: string): Promise<Utterance[]> {
  const file = join(dir, 'utterances.jsonl');
  const lineOfId = new Map<string, number>();
  const foldOfSpeaker = new Map<string, number>();
  const entries: (Entry & { words: CorpusWord[] })[] = [];

  for (const row of parseJsonLines(await readText(file, 'corpus', 'corpus index', MAX_INDEX_BYTES))) {
    const fault = (problem: string): Error => new AccentorError('corpus', `${file}, line ${row.line}: ${problem}`);
    if ('problem' in row) throw fault(row.problem);
    const { data: entry, error } = utteranceSchema.safeParse(row.value);
    if (error) throw fault(describeIssue(error));

    if (lineOfId.has(entry.id)) throw fault(`"id" ${entry.id} is already used on line ${lineOfId.get(entry.id)}`);
    lineOfId.set(entry.id, row.line);
    if (entry.fold !== undefined) {
      const earlier = foldOfSpeaker.get(entry.speaker) ?? entry.fold;
      if (earlier !== entry.fold) {
        throw fault(`"fold" is ${entry.fold}, but speaker ${entry.speaker} is already in fold ${earlier}`);
      }
      foldOfSpeaker.set(entry.speaker, entry.fold);
    }
    const audio = resolve(dir, entry.audio);
    if (!existsSync(audio)) throw fault(`"audio" names ${audio}, which does not exist`);
    entries.push({ ...entry, audio, words: entry.words ?? wordsOf(entry.text, fault) });
  }
  if (entries.length === 0) throw new AccentorError('corpus', `${file} lists no recordings.`);

  return entries.map((entry) => ({
    ...entry,
    id: `${prefix}/${entry.id}`,
    speaker: `${prefix}/${entry.speaker}`,
    native: entry.native ?? false,
    fold: foldOfSpeaker.get(entry.speaker) ?? hashedFold(entry.speaker),
  }));
}

/** From the speaker's own name alone, so that renaming the folder moves nobody into the measuring fold. */
const hashedFold = (speaker: string): number => createHash('sha256').update(speaker).digest().readUInt32BE() % FOLDS;

function wordsOf(prompt: string, fault: (problem: string) => Error): CorpusWord[] {
  try {
    return expectedWords(parsePrompt(prompt)).map(({ text, source, pronunciations: [usual] }) =>
      source === 'fixed' ? { text, phones: usual.map(({ phone, stress }) => `${phone}${stress ?? ''}`) } : { text },
    );
  } catch (error) {
    throw error instanceof AccentorError ? fault(`"text": ${error.message}`) : error;
  }
}
