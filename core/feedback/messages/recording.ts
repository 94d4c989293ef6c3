// What to say of a recording rather than of its sounds.
import { coded, type Coded } from '../../language/types.js';
import type { Failed, Notice, Pace, Retake, Scored } from '../../result.js';
import type { SpeakingTime } from '../../transcript/question.js';

/** Why there is no score, and what to do about it. */
export const reasonOf = (result: Retake | Failed): Coded =>
  (result.status === 'error' ? result.why : result.why ?? coded(`retake.${result.cause}`));

/** The `why` of an answer that was too short or too long. */
export const outOfTime = ({ cause }: Retake, spoken: number, { least, most }: SpeakingTime): Coded =>
  coded('retake.time', { spoken, least, most, advice: coded(`retake.${cause}`) });

export const noticeOf = ({ cause }: Notice): Coded => coded(`notice.${cause}`);

/** Why a correction of the transcript was not used, if it was not. */
export const correctionFaultOf = ({ whyUncorrected: why }: Scored): Coded | undefined =>
  why && coded('error.transcript.notUsed', { why });

export const describePace = ({ wordsPerMinute, pauses, longestPause }: Pace): Coded =>
  coded('pace.summary', { wordsPerMinute, pauses, longestPause });
