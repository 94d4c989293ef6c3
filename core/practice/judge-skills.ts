// Verdicts on what is not a single sound. Browsers import this file too.
import { PASS_MARK } from '../feedback/findings.js';
import { deliveryFault, deliveryMended } from '../feedback/messages/delivery.js';
import { endingFault, NO_SOUND, soundFault, stressFault, type Fault } from '../feedback/messages/faults.js';
import { explainSkill, nameSkill } from '../feedback/messages/names.js';
import type { Audience } from '../feedback/messages/tips.js';
import { coded } from '../language/types.js';
import { isVowel } from '../phones.js';
import { isFlagged, type Scored, type WordResult } from '../result.js';
import { SKILL_OF, type Skill } from '../skills.js';
import { isWeakWord } from '../text/weak-words.js';
import { failed, notMadeOut, passed, unjudged, unreadAmong, type Outcome } from './outcome.js';
import type { DrillSkill, PointTarget } from './profile.js';
import { nameOf } from './wording.js';

const tests = (skill: Skill) => ({ skills }: WordResult): boolean => skills?.[skill] !== undefined;
const fails = (skill: Skill) => ({ skills }: WordResult): boolean =>
  (skills?.[skill] ?? PASS_MARK) < PASS_MARK;

const verdictWithoutFault = (skill: DrillSkill, wasHeard: boolean): Outcome =>
  (wasHeard ? passed(coded(`practice.right.${skill}`)) : notMadeOut(nameOf({ kind: 'skill', skill })));

/** For a fault that the result does not list, since it names only the few that matter most. */
const unlistedFault = (skill: Skill): Fault =>
  ({ plain: coded('practice.verdict.notYet', { name: nameSkill(skill) }), tip: explainSkill(skill), ...NO_SOUND });

function judgeStress({ words }: Scored, audience: Audience): Outcome {
  const fault = words.map((word) => stressFault(word, audience)).find(Boolean);
  return unreadAmong(words) ?? (fault && failed(fault)) ?? (words.some(({ stress }) => stress?.verdict === 'good')
    ? passed(coded('practice.right.stress')) : unjudged(coded('practice.verdict.noStress')));
}

function judgeEnding(ending: 'ed' | 's', { words }: Scored, audience: Audience): Outcome {
  const wrong = words.find(fails(ending));
  return unreadAmong(words) ?? (wrong && failed(endingFault(wrong, ending, audience) ?? unlistedFault(ending)))
    ?? verdictWithoutFault(ending, words.some(tests(ending)));
}

function judgeDelivery(drill: DrillSkill, skill: Skill, { words, delivery }: Scored, audience: Audience): Outcome {
  const finding = delivery.find(({ kind }) => SKILL_OF[kind] === skill);
  const fault = finding ? deliveryFault(finding, words, audience) : words.some(fails(skill)) && unlistedFault(skill);
  // The small words around it say nothing of the word that was to stand out.
  const telling = drill === 'sentence-stress' ? words.filter(({ text }) => !isWeakWord(text)) : words;
  return unreadAmong(words) ?? (fault ? failed(fault) : verdictWithoutFault(drill, telling.some(tests(skill))));
}

export const EDGES = ['clusters', 'finals'] as const;
type Edge = (typeof EDGES)[number];

/** The places in `word.phones` of an s and the consonants after it, or of the last consonants, with what was added. */
function edgeOf({ text, phones }: WordResult, edge: Edge): number[] {
  const vowels = phones.map(({ expected }) => expected !== null && isVowel(expected));
  const places = [...phones.keys()]
    .filter((place) => (edge === 'clusters' ? place < vowels.indexOf(true) : place > vowels.lastIndexOf(true)));
  const consonants = places.flatMap((place) => phones[place].expected ?? []);
  const hasEdge = edge === 'clusters' ? consonants[0] === 'S' && consonants.length > 1 : consonants.length > 0;
  return hasEdge && !isWeakWord(text) ? places : [];
}

/** A vowel that was added there, or a sound that was dropped. One that is only wrong is another drill's matter. */
export const slipAtEdge = (word: WordResult, edge: Edge): number | undefined => edgeOf(word, edge).find((place) => {
  const { expected, heard } = word.phones[place];
  return isFlagged(word.phones[place]) && (!heard || (!expected && isVowel(heard)));
});

/** A vowel between two words is listed with the first, though it opens the second as much: "I-e-speak". */
function withVowelBefore(word: WordResult, place: number, words: WordResult[]): WordResult {
  const last = words[place - 1]?.phones.at(-1);
  const isBetween = last?.verdict === 'extra' && isVowel(last.heard!) && !words[place - 1].pause;
  return isBetween ? { ...word, phones: [last, ...word.phones] } : word;
}

function judgeEdge(edge: Edge, result: Scored, audience: Audience): Outcome {
  const words = result.words.map(withVowelBefore).filter((word) => edgeOf(word, edge).length > 0);
  const wrong = words.find((word) => slipAtEdge(word, edge) !== undefined);
  const wasHeard = words.some((word) => edgeOf(word, edge).some((place) => word.phones[place].verdict !== 'unjudged'));
  return unreadAmong(words) ?? (wrong && failed(soundFault(wrong, slipAtEdge(wrong, edge)!, audience)))
    ?? verdictWithoutFault(edge, wasHeard);
}

export function judgeSkill(skill: DrillSkill, result: Scored, audience: Audience): Outcome {
  switch (skill) {
    case 'stress': return judgeStress(result, audience);
    case 'ed': case 's': return judgeEnding(skill, result, audience);
    case 'clusters': case 'finals': return judgeEdge(skill, result, audience);
    case 'sentence-stress': return judgeDelivery(skill, 'weak-forms', result, audience);
    default: return judgeDelivery(skill, skill, result, audience);
  }
}

/** Another fault in the phrase, even one of the same kind, does not count. */
export function judgePoint({ fault: kind, word }: PointTarget, { words, delivery }: Scored, audience: Audience):
Outcome {
  const unread = unreadAmong(words);
  if (unread) return unread;
  const skill = SKILL_OF[kind];
  const ofSkill = delivery.filter((finding) => SKILL_OF[finding.kind] === skill);
  const again = ofSkill.find((finding) => finding.kind === kind && (kind === 'flat' || finding.word === word));
  if (again) return failed(deliveryFault(again, words, audience));
  const own = kind === 'flat' ? words : words.slice(word, word + 1);
  // A low chance that another finding explains says nothing of this point, but a monotone neither rises nor falls.
  const isExplained = kind !== 'tune' && ofSkill.some((finding) => own.includes(words[finding.word]));
  if (own.some(fails(skill)) && !isExplained) return failed(unlistedFault(skill));
  // A phrase with no break has its chance on its last word.
  const wasTested = (kind === 'break' ? words : own).some(tests(skill));
  return wasTested ? passed(deliveryMended({ kind })) : notMadeOut(nameSkill(skill));
}
