// The real speech from which the detectors learn British English. No corpus here says where its speakers are from.
import { groupBy } from '../../core/evaluation/agreement.js';
import type { Sound } from '../../core/evidence/sounds.js';
import { mean, sum } from '../../core/math/statistics.js';
import { EAR_SOUNDS, isVowel, type EarSound } from '../../core/phones.js';
import type { Pronunciation } from '../../core/text/types.js';
import type { Utterance } from '../../core/training/corpus.js';
import type { Lesson } from '../../core/training/lessons.js';
import { promptOf } from '../../core/training/material.js';
import type { Planted } from '../../core/training/planting.js';

/** The ear's mean chance of an /r/ where only Americans have one. */
const MOST_R = 0.3;
/** Its mean chance of [ɒ] in words like "stop", for a speaker who said no such /r/ word. */
const LEAST_ROUNDED = 0.15;
const LEAST_LOT_WORDS = 3;

const chanceOf = ({ odds }: Sound, ...sounds: EarSound[]): number =>
  sum(sounds.map((sound) => Math.exp(odds[EAR_SOUNDS.indexOf(sound)]))) / sum(odds.map(Math.exp));

function isBritish(lessons: Lesson[]): boolean {
  const sounds = lessons.map(({ words }) => words.flatMap((word) => word.sounds.map((sound) =>
    ({ sound, phone: sound.aligned.expected.phone, text: word.written.text }))));
  const rs = sounds.flatMap((own) => own.filter(({ phone }, at) =>
    /^E?R$/.test(phone) && !(own[at + 1] && isVowel(own[at + 1].phone))));
  if (rs.length > 0) return mean(rs.map(({ sound }) => chanceOf(sound, 'R', 'ER'))) < MOST_R;
  const lots = sounds.flat().filter(({ phone, text }) => /^A[AO]$/.test(phone) && /o/i.test(text));
  return lots.length >= LEAST_LOT_WORDS && mean(lots.map(({ sound }) => chanceOf(sound, 'OH'))) > LEAST_ROUNDED;
}

/** `lessons` were heard by models that had not learnt from their speakers, as these would take the /r/ on trust. */
export function findBritishSpeakers(lessons: Lesson[]): Set<string> {
  const real = lessons.filter(({ utterance: { native, made } }) => native && !made);
  return new Set([...groupBy(real, ({ utterance }) => utterance.speaker)]
    .filter(([, own]) => isBritish(own)).map(([speaker]) => speaker));
}

/** The corpus's own phones are American. */
export const asBritish = (utterance: Utterance): Utterance =>
  ({ ...utterance, accent: 'gb', words: utterance.words.map(({ text }) => ({ text })) });

/** The one fault that a British listener would find in these American phones, if there is just one. */
function faultIn(said: Pronunciation, phones: Pronunciation): Planted | undefined {
  const isSame = (at: number, shift = 0): boolean => said[at + shift]?.phone === phones[at].phone;
  const places = [...phones.keys()].filter((at) => !isSame(at) || phones[at].phone === 'ER');
  if (said.length === phones.length) {
    const changes = places.map((at) => `${said[at].phone}>${phones[at].phone}`).join();
    return /^(?:ER>ER|ER>AH|AA>OH)$/.test(changes) ? { kind: 'replaced', place: places[0], phones } : undefined;
  }
  const place = said.findIndex(({ phone }, at) => phone === 'R' && phones[at]?.phone !== 'R');
  const isOnlyR = place > 0 && said.length === phones.length + 1
    && phones.every((_, at) => at === place - 1 || isSame(at, Number(at >= place)));
  return isOnlyR ? { kind: 'added', place, phones } : undefined;
}

/** An American's recording, with each word that is wrong in one way marked so. Undefined if there is none. */
export function heldToBritish(utterance: Utterance): Utterance | undefined {
  const [american, british] = [promptOf(utterance), promptOf(asBritish(utterance))];
  const words = utterance.words.map((word, w) => {
    // A word that may be weak, or may be linked by an /r/, has other ways to be right.
    const [phones, ...others] = british[w].pronunciations;
    const isPlain = others.every((other) => other.length < phones.length) && british[w].source === 'dictionary';
    return { ...word, meant: isPlain ? faultIn(american[w].pronunciations[0], phones) : undefined };
  });
  return words.some(({ meant }) => meant) ? { ...utterance, words, made: 'relabelled' } : undefined;
}
