// Whether a reading passes a step: on the step's target alone, whatever else was right or wrong.
// Browsers import this file too.
import { soundsOf } from '../feedback/evidence.js';
import { EXCUSES, flaggedPhones, OTHER_WORD, PASS_MARK } from '../feedback/findings.js';
import { unmarked } from '../feedback/letters.js';
import {
  capitalised, plainFaults, nameSound, nameSoundIn, describeInWords, type Fault, type Wording,
} from '../feedback/plain.js';
import { tipFor } from '../feedback/tips.js';
import { mean } from '../math/statistics.js';
import { isVowel, type Phone } from '../phones.js';
import type { Assessment, Scored, WordResult } from '../result.js';
import type { SayStep } from './profile.js';

export interface Outcome {
  /** `unjudged` is neither: nothing was heard, or too little to say. It costs no try. */
  verdict: 'passed' | 'failed' | 'unjudged';
  message: Wording;
  /** Of a failure: how to mend it, and the sounds for drawing the mouth. */
  fault?: Omit<Fault, 'plain'>;
}

const SOMETHING_ELSE = 'That sounded like something else. Say just what is shown, and nothing more.';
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

/** Each place where `sound` is expected, the worst said first. */
const placesOf = (sound: Phone, words: WordResult[]): { word: WordResult; place: number }[] => words
  .flatMap((word) => word.phones.flatMap(({ expected }, place) => (expected === sound ? [{ word, place }] : [])))
  .sort((a, b) => a.word.phones[a.place].score - b.word.phones[b.place].score);

/** The evidence may fail a sound that was too doubtful to flag. Then no other sound is named. */
function notClear(word: WordResult, place: number): Fault {
  const sound = word.phones[place].expected!;
  const plain = capitalised([...nameSoundIn(word, place), ' was not clear yet.']);
  return { plain, tip: tipFor(sound, sound), expected: sound, heard: sound };
}

function faultOf(sound: Phone, words: WordResult[]): Fault {
  const [{ word, place }] = placesOf(sound, words);
  return words.flatMap(plainFaults).find(({ expected }) => expected === sound) ?? notClear(word, place);
}

function judgeSounds(sounds: Phone[], result: Scored): Outcome {
  const unread = unreadAmong(result.words.filter((word) => sounds.some((sound) => placesOf(sound, [word]).length > 0)));
  if (unread) return unread;
  const scores = new Map(soundsOf(result).map(({ phone, score }) => [phone, score]));
  const read = result.words.filter(({ excused }) => !excused);
  const wrong = sounds.find((sound) => (scores.get(sound) ?? PASS_MARK) < PASS_MARK);
  if (wrong) return failed(faultOf(wrong, read));
  const absent = sounds.find((sound) => !scores.has(sound));
  if (absent) return unjudged(...nameSound(absent), ' could not be made out. Say it again, slowly.');
  if (sounds.length > 1) return passed(`${sounds.length === 2 ? 'Both' : 'All those'} sounds were right.`);
  const places = placesOf(sounds[0], read);
  const name = places.length === 1 ? nameSoundIn(places[0].word, places[0].place) : nameSound(sounds[0]);
  return passed(...name, ' was right.');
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
  const place = word.phones.findIndex(({ verdict }, index) => index >= startOfEnding(word) && verdict !== 'good');
  if (word.omitted || word.otherWord || place < 0) return undefined;
  const { expected, heard, tip = '' } = word.phones[place];
  const addsSyllable = !expected && heard && isVowel(heard);
  return {
    plain: describeInWords(word, place), expected, heard,
    tip: addsSyllable ? 'This ending adds no syllable. Join it straight on to the word.' : tip,
  };
}

function doubtfulEnding(word: WordResult): Fault | undefined {
  const place = word.phones.findIndex(({ said = PASS_MARK }, at) => at >= startOfEnding(word) && said < PASS_MARK);
  return place < 0 ? undefined : notClear(word, place);
}

function judgeFaults(faults: (Fault | undefined)[], ...praise: Wording): Outcome {
  const fault = faults.find(Boolean);
  return fault ? failed(fault) : passed(...praise);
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
      const faults = [...words.map(endingFault), ...words.map(doubtfulEnding)];
      return judgeFaults(faults, `The -${target.ending} ending was right.`);
    }
    case 'word': return judgeFaults(words.flatMap(plainFaults), unmarked(words[0].text), ' was right.');
  }
}
