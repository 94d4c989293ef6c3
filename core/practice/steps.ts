// The steps of a drill: by ear first, and then words, pairs and sentences.
import { DELIVERY_CHOICES, type DeliveryDrill } from '../bank/delivery.js';
import { listed, pairsOf } from '../bank/pairs.js';
import { EDGE_WORDS, ENDING_SOUNDS, ENDING_WORDS, STRESS_WORDS } from '../bank/patterns.js';
import { sum } from '../math/statistics.js';
import type { Phone } from '../phones.js';
import { sentencesFor, take } from './phrases.js';
import type { DrillTarget, ListenStep, Profile, SayStep, Step } from './profile.js';
import { settingsOf } from './settings.js';
import { partnerOf } from './targets.js';

/** What a learner needs for a step: to read it, hear the model, record, read the verdict, and at times try again. */
export const SECONDS = { listen: 20, word: 30, pair: 35, sentence: 45, passage: 90 };

export const secondsFor = (steps: Step[]): number =>
  sum(steps.map((step) => SECONDS[step.kind === 'listen' ? 'listen' : step.form]));

type Form = 'listen' | 'word' | 'pair' | 'sentence';

/** The longest first. Delivery cannot be drilled in single words. */
const SHAPES: Record<'words' | 'delivery', Form[][]> = {
  words: [
    ['listen', 'listen', 'listen', 'word', 'word', 'pair', 'pair', 'sentence'],
    ['listen', 'word', 'pair', 'sentence'],
    ['listen', 'word', 'sentence'],
    ['listen', 'word'],
  ],
  delivery: [
    ['listen', 'listen', 'sentence', 'sentence', 'sentence', 'sentence'],
    ['listen', 'sentence', 'sentence'],
    ['sentence'],
  ],
};

/** Makes a step of each form but the sentence, which all drills take in one way. */
type Material = (form: Exclude<Form, 'sentence'>) => Omit<ListenStep, 'target'> | Omit<SayStep, 'target'>;

function whichOf(choices: string[], random: () => number, asPrompt = (choice: string) => listed([choice])):
Omit<ListenStep, 'target'> {
  const answer = Math.floor(random() * choices.length);
  return { kind: 'listen', text: asPrompt(choices[answer]), choices, answer };
}

const takeWords = (profile: Profile, pairs: string[]): string[] => take(profile, pairs).split('/');

function soundMaterial(profile: Profile, sound: Phone, other: Phone, random: () => number): Material {
  const pairs = pairsOf(sound, other, settingsOf(profile).reference).map((pair) => pair.join('/'));
  return (form) => {
    const pair = takeWords(profile, pairs);
    if (form === 'listen') return whichOf(pair, random);
    return { kind: 'say', form, text: listed(form === 'word' ? [pair[0]] : pair) };
  };
}

const stressMaterial = (profile: Profile, random: () => number): Material => (form) => {
  // Not in turn, or the answers would alternate.
  const split = form === 'listen' ? STRESS_WORDS[Math.floor(random() * STRESS_WORDS.length)]
    : take(profile, STRESS_WORDS);
  const syllables = split.toLowerCase().split('-');
  const text = listed([syllables.join('')]);
  if (form !== 'listen') return { kind: 'say', form: 'word', text, syllables: split };
  const choices = syllables.map((syllable, strong) => syllables.with(strong, syllable.toUpperCase()).join('-'));
  return { kind: 'listen', text, choices, answer: choices.indexOf(split) };
};

function endingMaterial(profile: Profile, skill: 'ed' | 's', random: () => number): Material {
  let turn = profile.dealt;
  return (form) => {
    const ending = ENDING_SOUNDS[turn++ % ENDING_SOUNDS.length];
    const pair = takeWords(profile, ENDING_WORDS[skill][ending].split(' '));
    if (form === 'listen') return whichOf(pair, random);
    return { kind: 'say', form, text: listed(form === 'word' ? [pair[1]] : pair), ending };
  };
}

/** The first word of such a pair is the mistake, so it is heard and never said. */
const edgeMaterial = (profile: Profile, pairs: string, random: () => number): Material => (form) => {
  const pair = takeWords(profile, pairs.split(' '));
  return form === 'listen' ? whichOf(pair, random) : { kind: 'say', form: 'word', text: listed([pair[1]]) };
};

const deliveryMaterial = (profile: Profile, drill: DeliveryDrill, random: () => number): Material => () => {
  const first = take(profile, DELIVERY_CHOICES[drill].map(([text]) => text));
  return whichOf(DELIVERY_CHOICES[drill].find(([text]) => text === first)!, random, (text) => text);
};

function materialFor(profile: Profile, target: DrillTarget, random: () => number): Material {
  if (target.kind === 'sound') return soundMaterial(profile, target.sound, target.other!, random);
  switch (target.skill) {
    case 'stress': return stressMaterial(profile, random);
    case 'ed': case 's': return endingMaterial(profile, target.skill, random);
    case 'clusters': case 'finals': return edgeMaterial(profile, EDGE_WORDS[target.skill], random);
    default: return deliveryMaterial(profile, target.skill, random);
  }
}

/** The longest drill that fits in `seconds`, if any does. Its words and sentences then count as used. */
export function drillSteps(profile: Profile, wish: DrillTarget, seconds: number, random: () => number): Step[] {
  const target = wish.kind === 'sound'
    ? { ...wish, other: partnerOf(wish.sound, wish.other, settingsOf(profile).reference) } : wish;
  const shapes = SHAPES[target.kind === 'skill' && target.skill in DELIVERY_CHOICES ? 'delivery' : 'words'];
  const shape = shapes.find((forms) => sum(forms.map((form) => SECONDS[form])) <= seconds) ?? [];
  const material = materialFor(profile, target, random);
  return shape.map((form) => (form === 'sentence'
    ? { kind: 'say', target, form, text: take(profile, sentencesFor(profile, target)) }
    : { ...material(form), target }));
}
