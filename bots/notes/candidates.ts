// The texts that a note may be a reading of, the likeliest first, and which of them it turns out to be.
import { currentStep } from '../../core/practice/loop.js';
import type { Reference } from '../../core/reference.js';
import type { Assessment } from '../../core/result.js';
import { upgradedAssessment } from '../../core/stored-result.js';
import { ifReadable } from '../conversation/readable.js';
import { understand, understandExactly } from '../conversation/understanding/understand.js';
import type { Replier } from '../delivery/replier.js';
import type { ChatMessage, Request } from '../platforms/transport.js';
import { practiceChannel } from '../store/channels.js';
import { isPrivate, isShownAt, latestShown, ownThreadPhrase, phraseIn, type Place } from '../store/phrases.js';
import type { NoteRow } from '../store/schema.js';

/** In place of a text, wherever one is stored. */
const FREE_SPEECH = '(free speech)';

export interface Candidate {
  text: string;
  /** Everyone at the note's place could already have read it. If not, the answer goes to the learner alone. */
  isShown: boolean;
  /** Tried only if no earlier text got a score. Any other is also tried after a low one. */
  isLastResort?: boolean;
  /** It may not have been meant as a text at all. If the note does not match it, the learner is asked for one. */
  isGuess?: boolean;
  /** The note is taken for free speech, and `text` only stands for that. */
  free?: { meant?: string; missedText?: boolean };
}

export const freeSpeech = (request: Place, free: Candidate['free'] = {}): Candidate =>
  ({ text: FREE_SPEECH, isShown: !isPrivate(request), isLastResort: true, free });

/** How far the search for a note's text has come. The first of `left` is being tried. */
export interface Search {
  place: Place;
  /** What the learner was being held to when they sent the note. */
  reference: Reference;
  left: Candidate[];
  /** The result to report so far: the best score, or else the first refusal. */
  best?: { candidate: Candidate; result: Assessment };
  /** It has been answered in private, so every later answer is private too. */
  wasPrivate?: boolean;
}

/**
 * Of a note that has no search stored, nothing says who has seen the text, so its answer is kept private.
 * One that has no reference is from when there was only the American.
 */
export function searchOf({ search, learner, channel, text }: NoteRow): Search {
  if (search === null) {
    const place = { learner, channel, room: channel, direct: false, interactive: false };
    return { place, reference: 'us', left: text === null ? [] : [{ text, isShown: false }] };
  }
  const { best, reference = 'us', ...stored } = JSON.parse(search) as Search;
  return { ...stored, reference, best: best && { ...best, result: upgradedAssessment(best.result) } };
}

/** Reading one text is not mistaken for reading another this well. */
const CONVINCING_SCORE = 70;
/** One word that also stands in an earlier phrase is no reading of that phrase. */
const LEAST_OF_A_LAST_RESORT = 60;

type Maybe = Candidate | undefined;

export async function candidatesFor(
  { db, learner: { state, profile } }: Replier, request: Request,
  { text: typed, quoted }: Pick<ChatMessage, 'text' | 'quoted'> = { text: '' },
): Promise<Candidate[]> {
  const inSight = (text?: string | null): Maybe => (text ? { text, isShown: !request.direct } : undefined);
  const written = (text?: string): Maybe => (text ? { text, isShown: !isPrivate(request) } : undefined);
  const own = async (text?: string | null): Promise<Maybe> =>
    (text ? { text, isShown: await isShownAt(db, request, text) } : undefined);
  const [posted, shown] = [await practiceChannel(db, request.channel), await latestShown(db, request)];
  const step = request.direct ? currentStep(profile) : undefined;
  const caption = understand(typed);
  const stated = caption.kind === 'text' || caption.kind === 'meant' ? written(ifReadable(caption.text)) : undefined;
  // Whatever else a caption seems to say, it may be what was read.
  const remark = stated || understandExactly(typed) ? undefined : written(ifReadable(typed));

  // A learner who moved on to another phrase in a thread no longer reads the one that began it.
  const pointedAt = inSight(await phraseIn(db, request.repliesTo)) ?? inSight(ifReadable(quoted)) ??
    await own((await ownThreadPhrase(db, request))?.text) ?? inSight(await phraseIn(db, request.thread));
  const asked = pointedAt ?? (step?.kind === 'say' ? await own(step.text) : undefined);
  const mine = await own(state.task?.text);
  const dated: [Maybe, number | null | undefined][] = [
    [inSight(posted?.phrase), posted?.phrase_at],
    [inSight(shown?.text), shown?.at],
    // A note for all to hear is more likely of what all have seen.
    [mine, isPrivate(request) || mine?.isShown ? state.task?.at : 0],
  ];
  const current = dated.sort(([, a], [, b]) => (b ?? 0) - (a ?? 0)).map(([candidate]) => candidate);
  const doubtful = [remark, await own(state.offered)].map((candidate) => candidate && { ...candidate, isGuess: true });
  const guesses = [stated, ...current, ...doubtful];
  const previous = isPrivate(request) ? await own(state.previous) : undefined;
  const lastResort = (candidate: Maybe): Maybe => candidate && { ...candidate, isLastResort: true };
  const all = [asked, ...(asked || step ? guesses.map(lastResort) : guesses), lastResort(previous)]
    .filter((candidate) => candidate !== undefined);
  return all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
}

export const isOtherText = (result: Assessment): boolean => result.status === 'retake' && result.cause === 'other-text';

const scoreOf = (result?: Assessment): number => (result?.status === 'scored' ? result.score : -1);

/** Takes in the result of the text that was being tried. The search is over when none is `left`. */
export function advance({ place, reference, left: [candidate, ...rest], best: before }: Search, found: Assessment):
Search & Required<Pick<Search, 'best'>> {
  const isScrap = candidate.isLastResort && found.status === 'scored'
    && (found.scores.completeness ?? 100) < LEAST_OF_A_LAST_RESORT;
  const result: Assessment = isScrap ? { status: 'retake', cause: 'other-text', model: found.model } : found;
  const best = before && scoreOf(before.result) >= scoreOf(result) ? before : { candidate, result };
  const score = scoreOf(best.result);
  // Silence or noise is the same whatever the text.
  const isOver = score >= CONVINCING_SCORE || (result.status !== 'scored' && !isOtherText(result));
  const left = isOver ? [] : rest.filter(({ isLastResort }) => score < 0 || !isLastResort);
  return { place, reference, left, best };
}
