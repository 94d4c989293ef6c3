import { assessReading, listen, retake, type Listened } from '../assess.js';
import { isInvited } from '../follow/reading.js';
import { AccentorError } from '../errors.js';
import type { Model } from '../model.js';
import type { Reference } from '../reference.js';
import type { Retake, Scored } from '../result.js';
import { regraded } from '../feedback/account.js';
import { outOfTime, reasonOf } from '../feedback/messages/recording.js';
import { coded, type Coded } from '../language/types.js';
import { observeInBestAccent } from '../verdict/accents.js';
import { withRefusedCorrection } from './changes.js';
import { promptOf, transcriptOf, typedDraft, type TranscriptWord } from './draft.js';
import { find, LEAST_WORDS, recognise, type Found } from './found.js';
import { paceOf, speakingSeconds } from './pace.js';
import type { SpeakingTime } from './question.js';
import { stretchesOfSpeech } from './stretches.js';
import type { Transcriber } from './transcribe.js';

/** In one short sentence, the unsure words may outnumber the sure ones by this many and the score still hold. */
const UNSURE_BY_CHANCE = 2;
/** A recorder that stops itself at the greatest speaking time stops a little late. */
const GRACE_SECONDS = 2;
/** Before the words are known, coughs and music count as speech too. */
const SURELY_OVER = { times: 1.5, seconds: 10 };

const isSure = ({ unsure, source }: TranscriptWord): boolean => !unsure && source !== 'guessed';

const isMostlyUnsure = ({ words }: Found): boolean =>
  words.filter((word) => !isSure(word)).length > words.filter(isSure).length + UNSURE_BY_CHANCE;

/** Whether a correction leaves any recognised word's stretch of the recording with no word that counts. */
function leavesOut(corrected: Found, recognised: Found): boolean {
  const counted = corrected.reading.words.filter(({ index }) => isSure(corrected.words[index]));
  return recognised.reading.words.map(({ start, end }) => (start + end) / 2)
    .some((middle) => !counted.some(({ start, end }) => start <= middle && middle < end));
}

function cappedBy(result: Scored, cap: Scored | Retake): Scored {
  if (cap.status !== 'scored') return result;
  const [accuracy, accent] = (['accuracy', 'accent'] as const)
    .map((name) => Math.min(result.scores[name]!, cap.scores[name]!));
  return { ...regraded(result, Math.min(result.score, cap.score)), scores: { ...result.scores, accuracy, accent } };
}

/**
 * The words that a recogniser cannot make out are a speaker's worst, so leaving them out would raise the score.
 * It is therefore never more than it would be if they counted, each as the recogniser's best guess.
 */
function assessFound({ words, reading }: Found, listened: Listened, model: Model): Scored | Retake {
  const observed = observeInBestAccent(reading, words, listened.heard, model.scorers);
  const result = assessReading(reading, words, listened, model, observed);
  if (result.status !== 'scored' || !words.some(({ unsure }) => unsure)) return result;
  return cappedBy(result, assessReading(reading, words.map(({ unsure, ...word }) => word), listened, model, observed));
}

function refusalOfTime(spoken: number, { least, most }: SpeakingTime, model: Model): Retake {
  const refusal = retake(spoken < least ? 'too-short' : 'too-long', model);
  return { ...refusal, why: outOfTime(refusal, Math.round(spoken), { least, most }) };
}

function outsideTime(time: SpeakingTime, { reading }: Found, { heard }: Listened, model: Model): Retake | undefined {
  const { step } = heard.hearing;
  const spoken = speakingSeconds(reading.words.map(({ start, end }) => ({ start: start * step, end: end * step })));
  const isWithin = Math.round(spoken) >= time.least && spoken <= time.most + GRACE_SECONDS;
  return isWithin ? undefined : refusalOfTime(spoken, time, model);
}

/** By the sounds alone, which spares transcribing what would be refused. */
function surelyTooLong(time: SpeakingTime, { heard }: Listened, model: Model): Retake | undefined {
  const spoken = speakingSeconds(stretchesOfSpeech(heard.hearing));
  return spoken > SURELY_OVER.times * time.most + SURELY_OVER.seconds ? refusalOfTime(spoken, time, model) : undefined;
}

/** The words of a correction, or why it cannot be used. */
function findCorrected(meant: string, reference: Reference, listened: Listened, model: Model): Found | Coded {
  try {
    const found = find(promptOf(typedDraft(meant), reference), listened, model);
    return found && found.words.length >= LEAST_WORDS && !isMostlyUnsure(found) ? found
      : coded('error.transcript.otherWords');
  } catch (error) {
    if (error instanceof AccentorError) return error.why;
    throw error;
  }
}

function asFreeSpeech({ scores: { completeness, ...scores }, ...result }: Scored, found: Found): Scored {
  const { words, asides } = found.reading;
  const passedOver = asides.filter(isInvited);
  const pace = paceOf(result.words, words.map(({ end }, w) =>
    passedOver.some(({ start }) => start >= end && start < words[w + 1]?.start)));
  return { ...result, scores, transcript: transcriptOf(found.words), pace };
}

/** Says why not, where the correction cannot be used. */
function corrected(meant: string, recognised: Found, first: () => Scored | Retake, listened: Listened, model: Model):
Scored | Coded {
  const found = findCorrected(meant, recognised.words[0].reference, listened, model);
  if ('code' in found) return found;
  const second = assessFound(found, listened, model);
  if (second.status !== 'scored') return reasonOf(second);
  return asFreeSpeech(leavesOut(found, recognised) ? cappedBy(second, first()) : second, found);
}

/** What a result has to keep of what was heard, so that it can be corrected again. */
function firstHeard(result: Scored): Required<Pick<Scored, 'firstTranscript' | 'firstScore' | 'firstUnsure'>> {
  const { transcript, words, score, firstTranscript, firstScore = score, firstUnsure = [] } = result;
  if (firstTranscript !== undefined) return { firstTranscript, firstScore, firstUnsure };
  const unsure = [...words.keys()].filter((at) => words[at].excused === 'unsure');
  return { firstTranscript: transcript!, firstScore, firstUnsure: unsure };
}

const outcomeOf = (correction: Scored | Coded, earlier: Scored): Scored =>
  ('code' in correction ? withRefusedCorrection(earlier, correction)
    : { ...correction, ...firstHeard(earlier) });

export interface FreeSpeechTerms {
  /** The learner's correction of the transcript, to score against. Taking words out does not raise the score. */
  meant?: string;
  time?: SpeakingTime;
  reference?: Reference;
}

/** Assesses speech that came with no text. A correction that cannot be used never costs the score that there was. */
export async function assessFreeSpeech(
  samples: Float32Array,
  model: Model,
  transcribe: Transcriber,
  { meant, time, reference = 'us' }: FreeSpeechTerms = {},
): Promise<Scored | Retake> {
  const listened = await listen(samples, model);
  if ('status' in listened) return listened;
  const tooLong = time && surelyTooLong(time, listened, model);
  if (tooLong) return tooLong;
  const recognised = recognise(await transcribe(listened.signal), listened, model, reference);
  if (typeof recognised === 'string') return retake(recognised, model);
  if (isMostlyUnsure(recognised)) return retake('unclear', model);
  if (recognised.words.length < LEAST_WORDS) return retake('too-few-words', model);
  const first = (time && outsideTime(time, recognised, listened, model)) ?? assessFound(recognised, listened, model);
  if (first.status !== 'scored') return first;
  const heard = asFreeSpeech(first, recognised);
  return meant === undefined ? heard : outcomeOf(corrected(meant, recognised, () => first, listened, model), heard);
}

/** Scores free speech against a correction of its `earlier` result, with no recogniser. */
export async function assessCorrection(samples: Float32Array, model: Model, earlier: Scored, meant: string):
Promise<Scored | Retake> {
  const listened = await listen(samples, model);
  if ('status' in listened) return listened;
  const { firstTranscript, firstUnsure } = firstHeard(earlier);
  const draft = typedDraft(firstTranscript).map((word, at) => ({ ...word, unsure: firstUnsure.includes(at) }));
  const recognised = find(promptOf(draft, earlier.reference), listened, model);
  if (!recognised) return retake('unclear', model);
  const first = (): Scored | Retake => assessFound(recognised, listened, model);
  return outcomeOf(corrected(meant, recognised, first, listened, model), earlier);
}
