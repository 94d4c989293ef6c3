// The verdict on one try. Browsers import this file too.
import { unmarked } from '../feedback/letters.js';
import type { Fault } from '../feedback/messages/faults.js';
import { coded, type Coded } from '../language/types.js';
import type { WordResult } from '../result.js';

export interface Outcome {
  /** `unjudged` is neither: nothing was heard, or too little to say. It costs no try. */
  verdict: 'passed' | 'failed' | 'unjudged';
  message: Coded;
  /** Of a failure: how to mend it, and the sounds for drawing the mouth. Its `plain` is the message. */
  fault?: Fault;
}

export const passed = (message: Coded): Outcome => ({ verdict: 'passed', message });
export const unjudged = (message: Coded): Outcome => ({ verdict: 'unjudged', message });
export const failed = (fault: Fault): Outcome => ({ verdict: 'failed', message: fault.plain, fault });

export const wasRight = (name: Coded): Outcome => passed(coded('practice.verdict.right', { name }));
export const notMadeOut = (name: Coded): Outcome => unjudged(coded('practice.verdict.notMadeOut', { name }));

/** Leaving out the hard word, or saying another, must not pass. */
export function unreadAmong(words: WordResult[]): Outcome | undefined {
  const word = words.find(({ omitted, otherWord, excused }) => omitted || otherWord || excused === 'cut-off');
  const why = word?.omitted ? 'omitted' : word?.otherWord ? 'otherWord' : 'cutOff';
  return word && unjudged(coded(`practice.verdict.${why}`, { word: unmarked(word.text) }));
}
