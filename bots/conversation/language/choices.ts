import { bareWords, LONGEST_COMMAND } from './words.js';

const ORDINALS = ['1|first|1st|a', '2|second|2nd|b', '3|third|3rd', '4|fourth|4th', '5|fifth|5th'];
const OPENING = /^(?:(?:i think|i guess|maybe|i heard?|it is|it was|its|you said|number|option|the|word) )+/;
const CLOSING = /(?: (?:one|word|syllable|i think|maybe))+$/;

/** Which of a listening step's choices is named: by its word, its number or its place. */
export function choiceIn(choices: string[], typed: string): number | undefined {
  if (typed.length > LONGEST_COMMAND) return undefined;
  const said = bareWords(typed).replace(OPENING, '').replace(CLOSING, '');
  const named = choices.filter((choice) => [bareWords(typed), said].includes(bareWords(choice)));
  // Choices of stress differ only in their capitals.
  const places = [
    choices.indexOf(named.length > 1 ? typed.trim() : named[0]),
    said === 'last' ? choices.length - 1 : ORDINALS.findIndex((names) => names.split('|').includes(said)),
  ];
  return places.find((place) => place in choices);
}
