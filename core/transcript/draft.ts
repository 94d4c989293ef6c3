// From what was written down, by the recogniser or by the learner, to the words that a recording is scored against.
import { codedError } from '../coded-error.js';
import { MAX_WORDS } from '../limits.js';
import { argMax, range } from '../math/statistics.js';
import type { Reference } from '../reference.js';
import { parsePrompt } from '../text/prompt.js';
import type { PromptWord } from '../text/types.js';
import { MAX_TRANSCRIPT_CHARACTERS } from './changes.js';
import type { WrittenWord } from './transcribe.js';

export interface DraftWord {
  text: string;
  /** The punctuation after it. */
  marks: string;
  unsure: boolean;
}

export type TranscriptWord = PromptWord & Pick<DraftWord, 'marks'>;

/** Under this, learners' words were wrong more often than right. */
const SURE = 0.6;
/** For a word and its near word together, once the sentence has chosen between them. */
const SURE_OF_PAIR = 0.4;
/** A near word must fit the sentence better by this much, as a log-likelihood ratio, to be considered at all. */
const BETTER_FIT = 1.5;
/** Within this of even odds, counting both the audio and the sentence, neither word is sure. */
const CLOSE = 1.5;

const FILLER = /^(?:u+h*m+|u+h+|e+r+m*|e+h+m*|a+h+|h*m+h*m*|em)$/i;
const BROKEN_OFF = /^ ?(?:-|\.\.)/;

function likeliestWord({ text, marks, confidence, near }: WrittenWord): DraftWord {
  const rivals = near.filter(({ fits }) => fits > BETTER_FIT);
  if (rivals.length === 0) return { text, marks, unsure: confidence < SURE };
  const rival = rivals[argMax(rivals.map(({ heard, fits }) => heard + fits))];
  const lead = rival.heard + rival.fits;
  if (lead < CLOSE) return { text, marks, unsure: lead > -CLOSE || confidence < SURE };
  // The recogniser's doubt between these two is settled, so only its doubt about both remains.
  return { text: rival.text, marks, unsure: confidence * (1 + Math.exp(rival.heard)) < SURE_OF_PAIR };
}

const isFalseStart = ({ text, marks }: DraftWord, next?: DraftWord): boolean =>
  BROKEN_OFF.test(marks) && next !== undefined && next.text.toLowerCase().startsWith(text.toLowerCase());

/** Hesitations are left out. The search for the words then passes over them, as over any aside. */
function withoutHesitations(words: DraftWord[]): DraftWord[] {
  // A letter's name, such as M, is written as a capital.
  const meant = words.filter(({ text }) => !FILLER.test(text) || /^[A-Z]+$/.test(text));
  return meant.filter((word, place) => !isFalseStart(word, meant[place + 1]));
}

export const draftOf = (written: WrittenWord[]): DraftWord[] => withoutHesitations(written.map(likeliestWord));

/**
 * A learner's own words. What a prompt would take as markup is only punctuation here, or it could choose its sounds.
 */
export function typedDraft(text: string): DraftWord[] {
  if (text.length > MAX_TRANSCRIPT_CHARACTERS)
    throw codedError('limit', 'error.transcript.tooLong', { most: MAX_TRANSCRIPT_CHARACTERS });
  const words = text.split(/[\s{}|[\]()/_*<>"“”]+/).flatMap((typed) => {
    const end = typed.split('').findLastIndex((character) => !'.,;:!?…-'.includes(character)) + 1;
    const [word, marks] = [typed.slice(0, end), typed.slice(end).replace(/[:;]/g, ',')];
    return /[\p{L}\p{N}]/u.test(word) ? [{ text: word, marks, unsure: false }] : [];
  });
  const meant = withoutHesitations(words);
  if (meant.length === 0) throw codedError('text', 'error.transcript.empty');
  return meant;
}

export const transcriptOf = (words: Pick<DraftWord, 'text' | 'marks'>[]): string =>
  words.map(({ text, marks }) => text + marks.replace(/^\./, text.endsWith('.') ? '' : '.')).join(' ');

const lettersOf = (text: string): number => text.normalize('NFC').replace(/[^\p{L}\p{N}]/gu, '').length;

/** A prompt may split or join words otherwise than the draft does, so the two are matched by counting letters. */
function pronounced(draft: DraftWord[], reference: Reference): TranscriptWord[] {
  const owners = draft.flatMap((word) => range(lettersOf(word.text)).map(() => word));
  let letters = 0;
  // Speech has no blanks, and no labels to pass over. What only looks optional was said, but is not graded.
  const words = parsePrompt(transcriptOf(draft), reference).filter(({ open, text }) => !open || lettersOf(text) > 0);
  return words.map(({ open: _open, marked: _marked, ...word }) => {
    const own = owners.slice(letters, letters += lettersOf(word.text));
    const marks = own.length > 0 && owners[letters] !== own.at(-1) ? own.at(-1)!.marks : '';
    const isUnsure = word.optional || own.some(({ unsure }) => unsure);
    return { ...word, optional: false, spontaneous: true, marks, ...(isUnsure && { unsure: true }) };
  });
}

/** Ten minutes of talk can have more words than a prompt may. Throws as `parsePrompt` does. */
export function promptOf(draft: DraftWord[], reference: Reference): TranscriptWord[] {
  const parts = Math.ceil((2 * draft.length) / MAX_WORDS);
  const cut = (part: number): number => Math.round((part * draft.length) / parts);
  return range(parts).flatMap((part) => pronounced(draft.slice(cut(part), cut(part + 1)), reference));
}
