// How a result's tries at each skill went. Browsers import this file too.
import { mean, round } from '../math/statistics.js';
import type { PhoneResult, SkillResult, WordResult } from '../result.js';
import { SKILLS, type Skill } from '../skills.js';

export type Ending = 'ed' | 's';

/** The last sounds of a stem after which each ending is a syllable. */
const TAKES_A_SYLLABLE: Record<Ending, RegExp> = { ed: /^[TD]$/, s: /^(?:[SZ]H?|CH|JH)$/ };

/** In British "ordered" and "teachers", and in "pizzas", the weak vowel is the stem's. */
const SPELT_AS_A_SYLLABLE = /(?:[td]ed|[sxzhcg](?:es|e?['’]s))['’]?$/i;

export const isEnding = (target: string): target is Ending => Object.hasOwn(TAKES_A_SYLLABLE, target);

const expectedIn = ({ phones }: WordResult): PhoneResult[] => phones.filter(({ expected }) => expected);

export function isSyllable(word: WordResult, ending: Ending): boolean {
  const [stem, vowel] = [-3, -2].map((back) => expectedIn(word).at(back)?.expected ?? '');
  return (vowel === 'IH' || vowel === 'AH') && TAKES_A_SYLLABLE[ending].test(stem)
    && SPELT_AS_A_SYLLABLE.test(word.text);
}

/** The sounds after the stem, with any added among them: the "i" of "finish-id", but not an American r in "cars". */
export const soundsOfEnding = (word: WordResult, ending: Ending): PhoneResult[] =>
  word.phones.slice(word.phones.indexOf(expectedIn(word).at(isSyllable(word, ending) ? -3 : -2)!) + 1)
    .filter(({ expected, heard }) => expected ?? heard !== 'R');

/** Undefined where readers may leave the ending out, as in "walked to", and this one did. */
function saidOfEnding(word: WordResult, skill: Ending): number | undefined {
  const ending = soundsOfEnding(word, skill);
  const last = ending.findLast(({ expected }) => expected);
  if (last?.said === undefined || !(skill === 'ed' ? /^[TD]$/ : /^[SZ]$/).test(last.expected!)) return undefined;
  return Math.min(...ending.map(({ said, verdict, score }) => (verdict === 'extra' ? score : said ?? 100)));
}

/** The word with its endings and its stress as its flags now have them. An unread word fails all that it tests. */
export function withSoundSkills({ skills = {}, ...word }: WordResult): WordResult {
  const tries = word.excused ? [] : SKILLS.filter((skill) => skill in skills).flatMap((skill) => {
    const said = word.omitted ? 0
      : skill === 'stress' ? { good: 100, wrong: 0, unsure: undefined }[word.stress?.verdict ?? 'unsure']
        : isEnding(skill) ? saidOfEnding(word, skill) : skills[skill];
    return said === undefined ? [] : [[skill, said]];
  });
  return tries.length > 0 ? { ...word, skills: Object.fromEntries(tries) } : word;
}

/** A listener has heard the word's tries at these skills go right. */
export function withPassed(word: WordResult, skills: readonly Skill[]): WordResult {
  const tried = word.omitted ? [] : skills.filter((skill) => word.skills?.[skill] !== undefined);
  return tried.reduce((sofar, skill) => ({ ...sofar, skills: { ...sofar.skills, [skill]: 100 } }), word);
}

export const summariseSkills = (words: WordResult[]): SkillResult[] => SKILLS.flatMap((skill) => {
  const tries = words.flatMap(({ skills, omitted }) => (omitted ? [] : skills?.[skill] ?? []));
  return tries.length > 0 ? { skill, count: tries.length, score: round(mean(tries), 1) } : [];
});
