import { COMMON_ENGLISH } from './word-lists.js';
import { isCapitalised } from './spelling.js';
import { alternativesTable, wordSet } from './tables.js';
import { readUnit } from './units.js';

// Expansions are phrases of dictionary words, in which "b." is the name of a letter.

const ALWAYS = alternativesTable({
  mr: 'mister', mrs: 'mrs', ms: 'ms', dr: 'doctor, drive', st: 'saint, street', prof: 'professor, prof',
  mt: 'mount', jr: 'junior', sr: 'senior', sgt: 'sergeant', capt: 'captain', lt: 'lieutenant',
  ave: 'avenue, ave', rd: 'road', blvd: 'boulevard', dept: 'department', govt: 'government',
  inc: 'inc, incorporated', ltd: 'limited', corp: 'corp, corporation', approx: 'approximately',
  etc: 'etcetera', vs: 'versus, v. s.', 'e.g': 'e. g., for example', 'i.e': 'i. e., that is',
  'ph.d': 'p. h. d.', phd: 'p. h. d.', feb: 'february, feb', apr: 'april', aug: 'august', sept: 'september, sept',
  oct: 'october', nov: 'november', dec: 'december', tue: 'tuesday', tues: 'tuesday', thurs: 'thursday',
  fri: 'friday', thu: 'thursday', thur: 'thursday', weds: 'wednesday',
  sth: 'something', smth: 'something', sthg: 'something', sb: 'somebody, someone', smb: 'somebody, someone',
  sby: 'somebody, someone', 's.o': 'someone, somebody', 's.b': 'somebody, s. b.', "sb's": "somebody's, someone's",
  adj: 'adjective', adv: 'adverb', tel: 'telephone, tel, phone', ln: 'lane', hwy: 'highway', pkwy: 'parkway',
  sq: 'square', bldg: 'building', rm: 'room', nw: 'northwest, n. w.', sw: 'southwest, s. w.',
});

/** Also words or names, so they count as abbreviations only with a dot, and then keep the plain reading too. */
const WITH_DOT = alternativesTable({
  no: 'number', p: 'page', pp: 'pages', fig: 'figure', vol: 'volume', ch: 'chapter', apt: 'apartment',
  jan: 'january', mar: 'march', jun: 'june', jul: 'july', sep: 'september',
  mon: 'monday', wed: 'wednesday', sat: 'saturday', sun: 'sunday',
  gen: 'general', gov: 'governor', sen: 'senator', rep: 'representative', rev: 'reverend', col: 'colonel',
  co: 'company', ext: 'extension', ste: 'suite', pl: 'place, plural', ct: 'court',
});

const AFTER_NUMBER = alternativesTable({
  am: 'a. m.', pm: 'p. m.', ad: 'a. d., ad', k: 'k., thousand', bn: 'billion', x: 'times, by, x.', p: 'p., pence',
});

const STATES = alternativesTable({
  AL: 'alabama', AK: 'alaska', AZ: 'arizona', AR: 'arkansas', CA: 'california', CO: 'colorado', CT: 'connecticut',
  DE: 'delaware', FL: 'florida', GA: 'georgia', HI: 'hawaii', ID: 'idaho', IL: 'illinois', IN: 'indiana', IA: 'iowa',
  KS: 'kansas', KY: 'kentucky', LA: 'louisiana', ME: 'maine', MD: 'maryland', MA: 'massachusetts', MI: 'michigan',
  MN: 'minnesota', MS: 'mississippi', MO: 'missouri', MT: 'montana', NE: 'nebraska', NV: 'nevada',
  NH: 'new hampshire', NJ: 'new jersey', NM: 'new mexico', NY: 'new york', NC: 'north carolina', ND: 'north dakota',
  OH: 'ohio', OK: 'oklahoma', OR: 'oregon', PA: 'pennsylvania', RI: 'rhode island', SC: 'south carolina',
  SD: 'south dakota', TN: 'tennessee', TX: 'texas', UT: 'utah', VT: 'vermont', VA: 'virginia', WA: 'washington',
  WV: 'west virginia', WI: 'wisconsin', WY: 'wyoming',
});
const COMPASS = alternativesTable({ N: 'north', S: 'south', E: 'east', W: 'west', NE: 'northeast', SE: 'southeast' });

/** What capitals stand for in a street address: "12 N Main St, Austin, TX 78701". */
export function expandInAddress(capitals: string, previous: string, next: string): string[] {
  const isCompass = /^\d+$/.test(previous) || /^(?:St|Ave|Street|Avenue|Rd|Road)\.?$/.test(previous);
  const isState = /^[A-Z][a-z]/.test(previous) || /^\d{5}(?:-\d{4})?$/.test(next);
  return [...((isCompass && COMPASS.get(capitals)) || []), ...((isState && STATES.get(capitals)) || [])];
}

const TITLES = wordSet('mr mrs ms prof mt sgt capt lt gen gov sen rep rev col vs e.g i.e');
const NEEDS_NUMBER = wordSet('no p pp fig vol ch apt ext mar wed sat sun jan jun');
const CALENDAR_WORDS = wordSet('mar wed sat sun jan jun');
const DOTTED_LETTERS = /^(?:[a-z]\.)+[a-z]$/;

export const MONTHS = wordSet(`january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec`);

/** What a lower-case abbreviation, with its dot if it has one, stands for. Empty for any other word. */
export function expandAbbreviation(word: string, afterNumber: boolean): string[] {
  const bare = word.replace(/\.$/, '');
  const expansions = (afterNumber ? AFTER_NUMBER.get(bare) : undefined) ?? ALWAYS.get(bare);
  if (expansions) return expansions;
  const units = readUnit(bare, afterNumber);
  if (units.length > 0) return units;
  if (DOTTED_LETTERS.test(bare)) return [`${bare.replaceAll('.', '. ')}.`];
  return bare !== word && WITH_DOT.has(bare) ? [...WITH_DOT.get(bare)!, bare] : [];
}

function isAbbreviation(spelling: string, next: string): boolean {
  const word = spelling.toLowerCase();
  if (NEEDS_NUMBER.has(word)) return /^\d/.test(next) && (isCapitalised(spelling) || !CALENDAR_WORDS.has(word));
  if (WITH_DOT.has(word)) return isCapitalised(spelling);
  return ALWAYS.has(word) || (/^[a-z]+$/.test(word) && readUnit(word, false).length > 0) ||
    DOTTED_LETTERS.test(word.replace(/^[\d:.]+/, ''));
}

export interface DotRole {
  belongsToWord: boolean;
  endsSentence: boolean;
}

/** What the dot after a word does. The dot of a final "etc." has both roles; that of an initial has neither. */
export function dotRole(spelling: string, next: string | undefined): DotRole {
  const word = spelling.toLowerCase();
  const sentenceFollows = next === undefined || (isCapitalised(next) && COMMON_ENGLISH.has(next.toLowerCase()));
  if (isAbbreviation(spelling, next ?? '')) {
    return { belongsToWord: true, endsSentence: next === undefined || (sentenceFollows && !TITLES.has(word)) };
  }
  const isInitial = /^[A-HJ-Z]$/.test(spelling) && !sentenceFollows && isCapitalised(next);
  return { belongsToWord: false, endsSentence: !isInitial };
}
