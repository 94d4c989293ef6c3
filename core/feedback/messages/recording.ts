// What to say of a recording rather than of its sounds.
import { inEnglish } from '../../errors.js';
import { coded, type Coded } from '../../language/types.js';
import type { Failed, Notice, Pace, Retake, Scored } from '../../result.js';

/** Why there is no score, and what to do about it. */
export const reasonOf = (result: Retake | Failed): Coded =>
  result.why ?? (result.status === 'retake' ? coded(`retake.${result.cause}`) : inEnglish(result.reason, result.cause));

export const noticeOf = ({ cause }: Notice): Coded => coded(`notice.${cause}`);

/** Why a correction of the transcript was not used, if it was not. */
export const correctionFaultOf = ({ correctionFault }: Scored): Coded | undefined =>
  (correctionFault === undefined ? undefined : inEnglish(correctionFault, 'text'));

export const describePace = ({ wordsPerMinute, pauses, longestPause }: Pace): Coded =>
  coded('pace.summary', { wordsPerMinute, pauses, longestPause });
