// Whether a reading passes a step: on the step's target alone, whatever else was right or wrong.
// Browsers import this file too.
import { describeExcuse, plainFaults, soundFault } from '../feedback/messages/faults.js';
import { nameSound, nameSoundIn } from '../feedback/messages/names.js';
import { reasonOf } from '../feedback/messages/recording.js';
import type { Audience, Learner } from '../feedback/messages/tips.js';
import { coded } from '../language/types.js';
import { mean } from '../math/statistics.js';
import { isVowel, targetOf, type Phone } from '../phones.js';
import {
  isFlagged, type Assessment, type DeliveryFinding, type PhoneResult, type Scored, type WordResult,
} from '../result.js';
import { judgePoint, judgeSkill } from './judge-skills.js';
import { failed, notMadeOut, passed, unjudged, unreadAmong, wasRight, type Outcome } from './outcome.js';
import type { PointTarget, SayStep, WordTarget } from './profile.js';
import { nameOf } from './wording.js';

/** Of the words of a reading with no target. A profile from less would lack sounds. */
const LEAST_READ = 0.75;

/** The sounds to say again in a word. None when the whole word is in question. */
export const failedSounds = (word: WordResult): Phone[] =>
  (word.omitted || word.otherWord ? []
    : [...new Set(word.phones.flatMap((phone, place) => (isFlagged(phone) && soundAt(word, place)) || []))]);

interface Place {
  word: WordResult;
  place: number;
  phone: PhoneResult;
}

/** The sound that a place counts for. An r that is added to a vowel, as in a British "cart", is that vowel's fault. */
export function soundAt({ phones }: WordResult, place: number): Phone | null {
  const [before, { expected, heard }] = [phones[place - 1]?.expected, phones[place]];
  return expected ?? (heard === 'R' && before && isVowel(before) ? before : null);
}

const placesOf = (sound: Phone, { words, reference }: Scored): Place[] => words
  .flatMap((word) => word.phones.map((phone, place) => ({ word, place, phone })))
  .filter(({ word, place }) => {
    const own = soundAt(word, place);
    return own && targetOf(own, reference) === targetOf(sound, reference);
  });

const isJudged = ({ verdict }: PhoneResult): boolean => verdict !== 'unjudged';

/** One `accented` saying among more that are good is a slip, of which the praise then tells. */
function failureAmong(places: Place[]): Place | undefined {
  const flags = places.filter(({ phone }) => isFlagged(phone)).sort((a, b) => a.phone.score - b.phone.score);
  const clear = flags.find(({ phone }) => phone.verdict !== 'accented');
  return clear ?? (2 * flags.length >= places.length ? flags[0] : undefined);
}

function judgeSounds(sounds: Phone[], result: Scored, audience: Audience): Outcome {
  const unread = unreadAmong(sounds.flatMap((sound) => placesOf(sound, result)).map(({ word }) => word));
  if (unread) return unread;
  const bySound = sounds.map((sound) => placesOf(sound, result).filter(({ phone }) => isJudged(phone)));
  const wrong = bySound.map(failureAmong).find(Boolean);
  if (wrong) return failed(soundFault(wrong.word, wrong.place, audience));
  const absent = sounds.find((_, index) => bySound[index].length === 0);
  if (absent) return notMadeOut(nameSound(absent));
  const places = bySound.flat();
  const right = places.filter(({ phone }) => !isFlagged(phone)).length;
  const name = sounds.length > 1 ? coded('practice.name.eachSound')
    : places.every(({ word }) => word === places[0].word) ? nameSoundIn(places[0].word, places[0].place)
      : nameSound(sounds[0]);
  return right === places.length ? wasRight(name)
    : passed(coded('practice.verdict.mostlyRight', { name, right, of: places.length }));
}

function judgeWord(target: WordTarget, result: Scored, audience: Audience): Outcome {
  // The word may have been read in another of its right ways, which lacks the sound.
  const sounds = target.sounds.filter((sound) => placesOf(sound, result).length > 0);
  if (sounds.length > 0) return judgeSounds(sounds, result, audience);
  const { words } = result;
  const unread = unreadAmong(words);
  if (unread) return unread;
  if (words.every(({ excused }) => excused)) return unjudged(describeExcuse(words[0].excused!, [words[0].text]));
  const [fault] = words.flatMap((word) => plainFaults(word, audience));
  if (fault) return failed(fault);
  return (words.some(({ phones }) => phones.some(isJudged)) ? wasRight : notMadeOut)(nameOf(target));
}

export function judgeStep({ target, form }: Pick<SayStep, 'target' | 'form'>, result: Assessment, learner?: Learner):
Outcome {
  if (result.status !== 'scored') {
    const isBrief = form === 'word' || form === 'pair';
    return unjudged(isBrief && result.cause === 'other-text' ? coded('practice.verdict.otherText') : reasonOf(result));
  }
  if (!target) {
    return mean(result.words.map(({ omitted }) => Number(!omitted))) < LEAST_READ
      ? unjudged(coded('practice.verdict.partRead')) : passed(coded('practice.verdict.measured'));
  }
  const audience = { ...learner, reference: result.reference };
  switch (target.kind) {
    case 'sound':
      return judgeSounds([target.sound, ...form === 'pair' && target.other ? [target.other] : []], result, audience);
    case 'word': return judgeWord(target, result, audience);
    case 'skill': return judgeSkill(target.skill, result, audience);
    case 'point': return judgePoint(target, result, audience);
  }
}

/** Where a finding of `first` stands in the prompt for saying its phrase again, which leaves out optional words. */
export const placeInPhrase = ({ word, phrase: [start] }: DeliveryFinding, first: Scored): number =>
  first.words.slice(start, word).filter(({ optional }) => !optional).length;

/** The verdict on a phrase that was said again for one finding of `first`, on that point alone. */
export function judgePhrase(finding: DeliveryFinding, first: Scored, retry: Assessment, learner?: Learner): Outcome {
  const target: PointTarget = { kind: 'point', text: '', fault: finding.kind, word: placeInPhrase(finding, first) };
  return judgeStep({ target, form: 'sentence' }, retry, learner);
}
