// A result as the library, the command line and the HTTP API give it, with its `tip`, `reason` and `message`.
import type { Say } from '../../language/say.js';
import {
  isFlagged, type Assessment, type DeliveryFinding, type Failed, type Notice, type PhoneResult, type Practice,
  type Retake, type Scored, type WordResult,
} from '../../result.js';
import { deliveryFault } from './delivery.js';
import { correctionFaultOf, noticeOf, reasonOf } from './recording.js';
import { tipFor, tipIn, type Audience } from './tips.js';

export interface WordedPhone extends PhoneResult {
  /** On every flagged sound of a word that was read, unless another word was said. */
  tip?: string;
}

export interface WordedWord extends WordResult {
  phones: WordedPhone[];
}

export type WordedPractice = Practice & { tip: string };
export type WordedFinding = DeliveryFinding & { tip: string };
export type WordedNotice = Notice & { message: string };

export interface WordedScored extends Scored {
  words: WordedWord[];
  practice: WordedPractice[];
  delivery: WordedFinding[];
  notices: WordedNotice[];
  correctionFault?: string;
}

export type WordedRetake = Retake & { reason: string };
export type WordedFailed = Failed & { reason: string };
export type WordedAssessment = WordedScored | WordedRetake | WordedFailed;

function withTips(word: WordResult, say: Say, audience: Audience): WordedWord {
  if (word.omitted || word.otherWord) return word;
  const phones = word.phones.map((phone, place) =>
    (isFlagged(phone) ? { ...phone, tip: say(tipIn(word, place, audience)) } : phone));
  return { ...word, phones };
}

/** Whoever reads a language other than English is taken to have it as their first. */
export function worded(result: Assessment, say: Say): WordedAssessment {
  if (result.status !== 'scored') return { ...result, reason: say(reasonOf(result)) };
  const { words, reference } = result;
  const [audience, fault] = [{ reference, firstLanguage: say.language }, correctionFaultOf(result)];
  return {
    ...result,
    words: words.map((word) => withTips(word, say, audience)),
    practice: result.practice.map((sound) => ({ ...sound, tip: say(tipFor(sound.expected, sound.heard, audience)) })),
    delivery: result.delivery.map((finding) => ({ ...finding, tip: say(deliveryFault(finding, words).tip) })),
    notices: result.notices.map((notice) => ({ ...notice, message: say(noticeOf(notice)) })),
    ...(fault && { correctionFault: say(fault) }),
  };
}
