// Questions of how something is said.
import { soundNamed } from '../../../core/bank/sounds.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import type { Command } from '../commands.js';
import { withoutFiller } from './sounds.js';
import { unquoted } from './words.js';

const CAN_YOU = "(?:(?:can|could|would) (?:you|u|i) (?:please )?|i want to |i'?d like to |let me )?";
const TELL_ME = `(?:${CAN_YOU}(?:tell|show|teach) me |do (?:you|u) know |i (?:don['’]?t|do not) know )?`;
const HOW = 'how (?:(?:do|can|should|would|to|i|you|u|we|is|properly|correctly) )*';
/** After a common verb, more than this is a sentence of its own: "Say hello to Anna". */
const WORD_OR_QUOTATION = '((?:the word )?\\S+(?: slowly)?|["“\'‘].+["”\'’](?: slowly)?)';

const QUESTIONS = [
  `${TELL_ME}${HOW}(?:pronounced?|say|read):? (.+)`,
  `${TELL_ME}how (?:is |are )?(.+?) (?:is )?(?:pronounced|said)`,
  `${TELL_ME}${HOW}(?:make|do) (.+ sound)`,
  '(?!my |your |english |good |bad )(\\S+) pronunciation',
  `how (?:does|should) ${WORD_OR_QUOTATION} sound`,
  `what does ${WORD_OR_QUOTATION} sound like`,
  `(?:what(?: is|['’]?s) )?(?:the )?(?:(?:correct|right) )?pronunciation(?: of| for|:) (.+)`,
  `${CAN_YOU}pronounce:? (.+)`,
  `${CAN_YOU}(?:say|hear|listen to) ${WORD_OR_QUOTATION}`,
  `(?:can|could) (?:you|u) (?:please )?(?:say|read)(?: this)?:? (.+)`,
  `i (?:can['’]?t|cannot|can not) (?:say|pronounce) ${WORD_OR_QUOTATION}`,
].map((pattern) => new RegExp(`^${pattern}$`, 'i'));
const DIFFERENCE = /^(?:what(?: is|['’]?s) )?(?:the )?difference (?:between|of) (\S+) (?:and|vs\.?) (\S+)$/i;

/** "Oh" and "a" are words before they are the names of sounds. */
function soundIn(asked: string): ReturnType<typeof soundNamed> {
  const name = withoutFiller(asked);
  const isWord = /^(?:[ai]|[aeiou][a-z]+)$/.test(name) && inDictionary(name) && !/\bsound\b/i.test(asked);
  return isWord || name.includes(' ') ? undefined : soundNamed(name, 'us');
}

/** `request` is as `requestIn` gives it. */
export function parseHearing(request: string): Command | undefined {
  const pair = DIFFERENCE.exec(request)?.slice(1).map(unquoted);
  if (pair) {
    const [sound, heard] = pair.map(soundIn);
    return sound && heard ? { kind: 'mouth', sound, heard } : { kind: 'hear', text: pair.join(', ') };
  }
  const asked = QUESTIONS.map((pattern) => pattern.exec(request)?.[1]).find(Boolean);
  // "Can you hear me?"
  if (asked === undefined || /\b(?:hear|listen to) (?:me|you|anything)$/i.test(request)) return undefined;
  const sound = soundIn(asked);
  if (sound) return { kind: 'mouth', sound };
  const text = asked.replace(/^(?:the|this) (?:word|sentence|phrase):? /i, '')
    .replace(/(?: (?:in english|correctly|properly|slowly))+$/i, '');
  return { kind: 'hear', text: unquoted(text), ...(/ slowly$/i.test(asked) && { slow: true }) };
}
