// Whether a reading passes a step: on the step's target alone, whatever else was right or wrong.
// Browsers import this file too.
import { EXCUSES, flaggedPhones, OTHER_WORD } from '../feedback/findings.js';
import { unmarked } from '../feedback/letters.js';
import {
  capitalised, plainFaults, nameSound, nameSoundIn, describeInWords, soundFault, type Fault, type Wording,
} from '../feedback/plain.js';
import { mean } from '../math/statistics.js';
import { isVowel, type Phone } from '../phones.js';
import { isFlagged, type Assessment, type PhoneResult, type Scored, type WordResult } from '../result.js';
import type { SayStep } from './profile.js';

export interface Outcome {
  /** `unjudged` is neither: nothing was heard, or too little to say. It costs no try. */
  verdict: 'passed' | 'failed' | 'unjudged';
  message: Wording;
  /** Of a failure: how to mend it, and the sounds for drawing the mouth. */
  fault?: Omit<Fault, 'plain'>;
}

const SOMETHING_ELSE = 'That sounded like something else. Say just what is shown, and nothing more.';
const NOT_MADE_OUT = ' could not be made out. Say it again, slowly.';
/** Of the words of a reading with no target. A profile from less would lack sounds. */
const LEAST_READ = 0.75;

const passed = (...message: Wording): Outcome => ({ verdict: 'passed', message: capitalised(message) });
const unjudged = (...message: Wording): Outcome => ({ verdict: 'unjudged', message: capitalised(message) });
const failed = ({ plain, ...fault }: Fault): Outcome => ({ verdict: 'failed', message: plain, fault });

/** The sounds to say again in a word. None when the whole word is in question. */
export const failedSounds = (word: WordResult): Phone[] =>
  (word.omitted || word.otherWord ? [] : [...new Set(flaggedPhones(word).flatMap(({ expected }) => expected ?? []))]);

/** Leaving out the hard word, or saying another, must not pass. */
function unreadAmong(words: WordResult[]): Outcome | undefined {
  const word = words.find(({ omitted, otherWord, excused }) => omitted || otherWord || excused === 'cut-off');
  const why = word?.omitted ? 'was not heard' : word?.otherWord ? OTHER_WORD : `was ${EXCUSES['cut-off']}`;
  return word && unjudged(unmarked(word.text), ` ${why}. Say it again.`);
}

interface Place {
  word: WordResult;
  place: number;
  phone: PhoneResult;
}

const placesOf = (sound: Phone, words: WordResult[]): Place[] => words
  .flatMap((word) => word.phones.flatMap((phone, place) => (phone.expected === sound ? [{ word, place, phone }] : [])));

const isJudged = ({ verdict }: PhoneResult): boolean => verdict !== 'unjudged';

/** One `accented` saying among more that are good is a slip, of which the praise then tells. */
function failureAmong(places: Place[]): Place | undefined {
  const flags = places.filter(({ phone }) => isFlagged(phone)).sort((a, b) => a.phone.score - b.phone.score);
  const clear = flags.find(({ phone }) => phone.verdict !== 'accented');
  return clear ?? (2 * flags.length >= places.length ? flags[0] : undefined);
}

function judgeSounds(sounds: Phone[], { words }: Scored): Outcome {
  const unread = unreadAmong(words.filter((word) => sounds.some((sound) => placesOf(sound, [word]).length > 0)));
  if (unread) return unread;
  const bySound = sounds.map((sound) => placesOf(sound, words).filter(({ phone }) => isJudged(phone)));
  const wrong = bySound.map(failureAmong).find(Boolean);
  if (wrong) return failed(soundFault(wrong.word, wrong.place));
  const absent = sounds.find((_, index) => bySound[index].length === 0);
  if (absent) return unjudged(...nameSound(absent), NOT_MADE_OUT);
  const places = bySound.flat();
  const right = places.filter(({ phone }) => !isFlagged(phone)).length;
  const ending = right < places.length ? ` right ${right} times out of ${places.length}.` : ' right.';
  if (sounds.length > 1) return passed(`${sounds.length === 2 ? 'Both' : 'All those'} sounds were${ending}`);
  const name = places.length === 1 ? nameSoundIn(places[0].word, places[0].place) : nameSound(sounds[0]);
  return passed(...name, ` was${ending}`);
}

function judgeStress(words: WordResult[]): Outcome {
  const wrong = words.find(({ stress }) => stress?.verdict === 'wrong');
  if (wrong) return failed(plainFaults(wrong).at(-1)!);
  return words.some(({ stress }) => stress?.verdict === 'good')
    ? passed('The stress was right.')
    : unjudged('No syllable stood out. Say it again, and make the strong one longer and louder.');
}

/** The place in `word.phones` at which its -ed or -s starts: its last sound, or a vowel that makes it a syllable. */
function startOfEnding(word: WordResult): number {
  const places = word.phones.flatMap(({ expected }, place) => (expected ? [place] : []));
  const [stem, vowel] = [-3, -2].map((back) => word.phones[places.at(back) ?? -1]?.expected);
  const isSyllable = (vowel === 'IH' || vowel === 'AH')
    && (/ed$/i.test(word.text) ? /^[TD]$/ : /^(?:[SZ]H?|CH|JH)$/).test(stem ?? '');
  return (places.at(isSyllable ? -3 : -2) ?? -1) + 1;
}

/** The first flag in a word's ending, or on a sound that was added to it. */
export function endingFault(word: WordResult): Fault | undefined {
  const place = word.phones.findIndex((phone, index) => index >= startOfEnding(word) && isFlagged(phone));
  if (word.omitted || word.otherWord || place < 0) return undefined;
  const { expected, heard, tip = '' } = word.phones[place];
  const addsSyllable = !expected && heard && isVowel(heard);
  return {
    plain: describeInWords(word, place), expected, heard,
    tip: addsSyllable ? 'This ending adds no syllable. Join it straight on to the word.' : tip,
  };
}

export function judgeStep({ target, form, judged }: Pick<SayStep, 'target' | 'form' | 'judged'>, result: Assessment):
Outcome {
  if (result.status !== 'scored') {
    const isBrief = form === 'word' || form === 'pair';
    return unjudged(isBrief && result.cause === 'other-text' ? SOMETHING_ELSE : result.reason);
  }
  if (!target) {
    return mean(result.words.map(({ omitted }) => Number(!omitted))) < LEAST_READ
      ? unjudged('Only part of that was heard. Read it to the end.')
      : passed('Thank you. That shows which sounds to practise.');
  }
  if (target.kind === 'sound') {
    return judgeSounds(form === 'pair' && target.other ? [target.sound, target.other] : [target.sound], result);
  }
  if (target.kind === 'word' && target.sounds.length > 0) {
    // The word may have been read in another of its right ways, which lacks the sound.
    const sounds = target.sounds.filter((sound) => placesOf(sound, result.words).length > 0);
    if (sounds.length > 0) return judgeSounds(sounds, result);
  }
  const words = result.words.filter((_, place) => judged?.includes(place) ?? true);
  const unread = unreadAmong(words);
  if (unread) return unread;
  if (words.every(({ excused }) => excused)) return unjudged(`This is ${EXCUSES[words[0]?.excused ?? 'unsure']}.`);
  switch (target.kind) {
    case 'stress': return judgeStress(words);
    case 'ending': {
      const [name, fault] = [`the -${target.ending} ending`, words.map(endingFault).find(Boolean)];
      const wasHeard = words.some((word) => word.phones.slice(startOfEnding(word)).some(isJudged));
      return fault ? failed(fault) : wasHeard ? passed(`${name} was right.`) : unjudged(name + NOT_MADE_OUT);
    }
    case 'word': {
      const [name, [fault]] = [unmarked(words[0].text), words.flatMap(plainFaults)];
      const wasHeard = words.some(({ phones }) => phones.some(isJudged));
      return fault ? failed(fault) : wasHeard ? passed(name, ' was right.') : unjudged(name, NOT_MADE_OUT);
    }
  }
}
