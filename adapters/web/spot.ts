// A place in a reading that can be opened: a word, or a point of its delivery.
import type { Mend } from '../../core/feedback/messages/advice.js';
import type { DeliveryFinding, Scored } from '../../core/result.js';

/** A word's index, or the name of a finding. Either is also its address on the server, under `/takes/ID/words/`. */
export type Spot = number | string;

export const spotOfFinding = ({ word, kind }: DeliveryFinding): Spot => `${word}-${kind}`;

export const spotOfMend = ({ finding, word }: Mend, { words }: Scored): Spot | undefined =>
  (finding ? spotOfFinding(finding) : word && words.indexOf(word));
