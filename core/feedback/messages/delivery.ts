// What to say of pauses, rhythm and tune.
import { coded, type Coded } from '../../language/types.js';
import type { DeliveryFinding, WordResult } from '../../result.js';
import { unmarked } from '../letters.js';
import { NO_SOUND, type Fault } from './faults.js';
import type { Learner } from './tips.js';

type Finding = Pick<DeliveryFinding, 'kind' | 'word' | 'until' | 'wanted'>;

/** A finding and its tip, both naming its words. */
export function deliveryFault(finding: Finding, words: WordResult[], { easier }: Learner = {}): Fault {
  const { kind, word: place, until = place + 1, wanted } = finding;
  const next = words.find(({ omitted, optional }, index) => index >= until && !omitted && !optional);
  const params = { word: unmarked(words[place].text), next: unmarked(next?.text ?? '…') };
  const name = kind === 'tune' ? wanted ?? 'fall' : kind;
  const tip = coded(easier ? `easy.delivery.${name}` : `tip.delivery.${name}`, params);
  return { plain: coded(`fault.delivery.${name}`, params), tip, ...NO_SOUND };
}

/** For a point that was said again, and is now right. */
export const deliveryMended = ({ kind }: Pick<Finding, 'kind'>): Coded => coded(`well.mended.${kind}`);
