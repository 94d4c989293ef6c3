// The measurements by name, as the detectors are shown them.
import { OWN_VOWEL_FLAGS } from '../acoustic/realisations.js';
import type { Inputs } from '../math/scorer.js';
import { clamp, mean, sum } from '../math/statistics.js';
import { COMMON_PHONES, EAR_SOUNDS, isVowel, phoneIndex } from '../phones.js';
import { hasTwinBeside } from '../text/arpabet.js';
import { isWeakWord } from '../text/weak-words.js';
import { DROPPED } from './changes.js';
import { squash } from './measures.js';
import { bestReplacement, bestUsual } from './rivals.js';
import { TOUCHING_SECONDS, type ObservedWord, type Sound } from './sounds.js';
import { companyOf, type Voice } from './voice.js';

/** A word, and those that were read before and after it. */
export type InContext = [previous: ObservedWord | undefined, word: ObservedWord, next: ObservedWord | undefined];

export const inContext = (words: ObservedWord[], w: number): InContext => [words[w - 1], words[w], words[w + 1]];

const NO_RIVAL = -3;
/** A longer pause says no more. */
const FULL_PAUSE_SECONDS = 0.3;

const WHICH_PHONE = COMMON_PHONES.map((own) => COMMON_PHONES.map((phone) => Number(phone === own)));

const MANNERS = [/^[AEIOU]/, /^[PBTDKG]$/, /^(S|Z|SH|ZH|CH|JH)$/, /^(F|V|TH|DH|HH)$/, /^[MN]/, /^[LRWY]/];
const MANNER_OF = COMMON_PHONES.map((phone) => MANNERS.map((pattern) => Number(pattern.test(phone))));
const SILENT = [squash(NO_RIVAL), squash(NO_RIVAL), 0, 0, ...MANNERS.map(() => 0)];

const ownVowelOf = (sound?: Sound): number[] =>
  OWN_VOWEL_FLAGS[sound?.aligned.expected.accent ?? 'us'][sound?.aligned.expected.phone ?? 'T'];

/** The ear's vowels, and what it takes the end of some for. */
const COLOURS = [...EAR_SOUNDS.keys()].filter((sound) => /^(?:[AEIOU]|[RL]$)/.test(EAR_SOUNDS[sound]));

/** A vowel that the ear has no name for is known by the blend of those that it hears. */
function colourOf({ aligned }: Sound, odds: Float32Array): number[] {
  if (!isVowel(aligned.expected.phone)) return COLOURS.map(() => 0);
  const total = sum(odds.map(Math.exp));
  return COLOURS.map((sound) => Math.sqrt(Math.exp(odds[sound]) / total));
}

const asNeighbour = (sound?: Sound): number[] => (sound ? [
  squash(sound.rival.ratio), squash(sound.doubts[0]), sound.fit, sound.stretch,
  ...MANNER_OF[phoneIndex(sound.aligned.expected.phone)],
] : SILENT);

/** The word's sounds, between those of its neighbours that touch it. */
const withNeighbours = ([previous, { read, sounds, pauses }, next]: InContext): (Sound | undefined)[] => [
  pauses[0] < TOUCHING_SECONDS && previous?.read.index === read.index - 1 ? previous.sounds.at(-1) : undefined,
  ...sounds,
  pauses[1] < TOUCHING_SECONDS && next?.read.index === read.index + 1 ? next.sounds[0] : undefined,
];

const pausesOf = ({ pauses }: ObservedWord): number[] =>
  pauses.map((pause) => Math.min(1, pause / FULL_PAUSE_SECONDS));

/** For each expected sound. The word must be one of the voice's. */
export function soundInputs(context: InContext, voice: Voice): Inputs[] {
  const word = context[1];
  const { sounds, gaps } = word;
  const [beside, company, pauses] = [withNeighbours(context).map(asNeighbour), companyOf(word, voice), pausesOf(word)];
  const syllables = sounds.filter(({ aligned }) => isVowel(aligned.expected.phone)).length;
  const wordStretch = mean(sounds.map(({ stretch }) => stretch));
  return sounds.map(({ aligned: { expected, start, end }, instead, rival, suspect, odds, ...sound }, p) => {
    const edges = [Number(p === 0), Number(p === sounds.length - 1)];
    return {
      rival: [squash(rival.ratio), squash(rival.ratio / (end - start)), clamp(rival.ratio, 0, 25)],
      runnerUp: squash(bestReplacement(instead, expected, rival).ratio),
      usualRival: squash(bestUsual(instead, expected)),
      dropped: squash(instead[DROPPED]),
      suspect: [suspect.ratio, squash(instead[suspect.index])],
      gop: squash(sound.gop),
      fit: sound.fit,
      ear: [...sound.doubts, bestUsual(odds, expected), suspect.phone ? odds[suspect.index] : 0].map(squash),
      earLead: clamp(sound.doubts[0], 0, 10),
      networkRating: sound.rating,
      stretch: [sound.stretch, sound.stretch - wordStretch],
      loudness: sound.loudness,
      addedBeside: [squash(gaps[p].rival.ratio), squash(gaps[p + 1].rival.ratio)],
      before: beside[p],
      after: beside[p + 2],
      atWordEdges: edges,
      // Native speakers drop many a last consonant in running speech, and few before a pause.
      atPauses: [edges[0] * pauses[0], edges[1] * pauses[1]],
      isAlone: Math.min(...pauses),
      wordLength: Math.log(Math.min(sounds.length, 8)),
      isWeakWord: Number(isWeakWord(word.written.text)),
      weakOrStressed: [0, 1].map((stress) => Number(syllables > 1 && expected.stress === stress)),
      expectedPhone: WHICH_PHONE[phoneIndex(expected.phone)],
      ownVowel: ownVowelOf(sounds[p]),
      colour: colourOf(sounds[p], odds),
      lastColour: colourOf(sounds[p], sound.lastOdds),
      length: Math.log(end - start),
      wordTraits: word.traits.subarray(0, 1),
      ...company[p],
    };
  });
}

/** For each place where a sound may have been added. */
export function gapInputs(context: InContext, { traits }: Voice): Inputs[] {
  const [previous, word, next] = context;
  const [{ gaps }, sounds, pauses] = [word, withNeighbours(context), pausesOf(word)];
  const phones = [previous?.sounds.at(-1), ...word.sounds, next?.sounds[0]]
    .map((sound) => sound?.aligned.expected.phone);
  return gaps.map(({ rival, runnerUp }, p) => {
    const edges = [Number(p === 0), Number(p === gaps.length - 1)];
    return {
      rival: [squash(rival.ratio), clamp(rival.ratio, 0, 25)],
      runnerUp: squash(runnerUp.ratio),
      atWordEdges: edges,
      atPauses: [edges[0] * pauses[0], edges[1] * pauses[1]],
      addedBeside: [p - 1, p + 1].map((other) => squash(gaps[other]?.rival.ratio ?? NO_RIVAL)),
      before: asNeighbour(sounds[p]),
      after: asNeighbour(sounds[p + 1]),
      // The /s/ of "I sink" stands for the /θ/ of "think", and is not added to "I".
      insteadOfNeighbour: [sounds[p], sounds[p + 1]]
        .map((sound) => squash(sound ? sound.instead[rival.index] - rival.ratio : NO_RIVAL)),
      // The end of "peas" fades into an /s/, even across a pause.
      isTwin: Number(hasTwinBeside([phones[p], rival.phone!, phones[p + 1]], 1)),
      afterOwnVowel: ownVowelOf(sounds[p]),
      rivalPhone: WHICH_PHONE[rival.index],
      voiceTraits: traits,
    };
  });
}
