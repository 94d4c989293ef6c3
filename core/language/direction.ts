// Unicode's isolates keep English and IPA in order inside right-to-left text, in HTML and in plain text alike.
export const FIRST_STRONG_ISOLATE = '\u2068';
export const POP_ISOLATE = '\u2069';

/** Latin letters, with what IPA adds to them. */
const LETTER = String.raw`[\p{Script=Latin}θβχˈˌː]\p{M}*`;
/** From a first letter to a last, with the slashes of IPA or of a command and the hyphen of an ending. */
const LATIN_RUN = new RegExp(String.raw`[/-]?${LETTER}(?:[ \d'’.,:/=-]*${LETTER})*(?:[ :]?\d+)*/?`, 'gu');

/** Lets `text` run in its own direction, whatever surrounds it. */
export const isolate = (text: string): string => FIRST_STRONG_ISOLATE + text + POP_ISOLATE;

export const isolateLatin = (text: string): string => text.replace(LATIN_RUN, isolate);

export const withoutIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');
