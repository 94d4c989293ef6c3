// A reading's text with how it was delivered, for pages, chat and the terminal. Browsers import this file too.
import { coded, type Coded } from '../language/types.js';
import type { DeliveryFinding, DeliveryKind, Scored } from '../result.js';

/** What stands after a word: a pause that was right, wrong or missing, and the tune that was wanted. */
export const SIGNS = { pause: '|', break: '|✗', 'run-on': '|+', rise: '↗', fall: '↘' } as const;
export type Sign = keyof typeof SIGNS;

export interface DeliveredWord {
  text: string;
  /** It stood out, rightly or not. */
  isProminent: boolean;
  /** Those that are on this word, or on the place after it. */
  findings: DeliveryFinding[];
  signs: Sign[];
}

/** One for each of `result.words`. */
export const markedText = ({ words, delivery }: Pick<Scored, 'words' | 'delivery'>): DeliveredWord[] =>
  words.map(({ text, pause, prominent }, index) => {
    const findings = delivery.filter(({ word }) => word === index);
    const found = (kind: DeliveryKind): DeliveryFinding | undefined => findings.find((one) => one.kind === kind);
    const gap = found('break') ? 'break' : found('run-on') ? 'run-on' : pause ? 'pause' : undefined;
    const signs = ([found('tune')?.wanted, gap] as const).filter((sign) => sign !== undefined);
    return { text, isProminent: !found('weak') && (prominent ?? found('strong') !== undefined), findings, signs };
  });

/** Where there are no styles, a prominent word is in capitals, as course books write it. */
export const inCapitals = ({ text, isProminent }: DeliveredWord): string => (isProminent ? text.toUpperCase() : text);

/** Explains only the signs that appear. With `inCapitals`, add `mark.capitals`. */
export const keyToSigns = (words: DeliveredWord[]): Coded[] => (Object.keys(SIGNS) as Sign[])
  .filter((sign) => words.some(({ signs }) => signs.includes(sign)))
  .map((sign) => coded(`mark.sign.${sign}`, { sign: SIGNS[sign] }));
