import { describe, expect, it } from 'vitest';
import { readyCourse } from '../../../core/bank/course.js';
import { DELIVERY_CHOICES, DELIVERY_SENTENCES } from '../../../core/bank/delivery.js';
import { phrasesHolding, timesHeld } from '../../../core/bank/holding.js';
import { CONTRASTS, contrastsOf, pairsOf } from '../../../core/bank/pairs.js';
import { EDGE_WORDS, ENDING_WORDS, PATTERN_SENTENCES, STRESS_WORDS } from '../../../core/bank/patterns.js';
import { ALL_PHRASES, GOALS, LEVELS, ownPhrases, phrasesFor } from '../../../core/bank/phrases.js';
import { placementSentences } from '../../../core/bank/placement.js';
import { KEY_WORDS, soundNamed } from '../../../core/bank/sounds.js';
import { FIRST_LANGUAGES, troubleSentence, troublesOf } from '../../../core/bank/troubles.js';
import { HARD_SOUNDS, replacementsOf } from '../../../core/contrasts.js';
import { isVowel, soundsOf, targetOf, toIpa, type Phone } from '../../../core/phones.js';
import { accentsOf, REFERENCES, type Reference } from '../../../core/reference.js';
import { isSkill } from '../../../core/skills.js';
import { skillsTested } from '../../../core/text/phrasing/skills.js';
import { parsePrompt, unreadMarks } from '../../../core/text/prompt.js';

const usual = (text: string, reference: Reference) =>
  parsePrompt(text, reference).flatMap(({ pronunciations }) => pronunciations[0]);

function timesTested(text: string, skill: string, reference: Reference): number {
  const prompt = parsePrompt(text, reference);
  const words = prompt.map(({ pronunciations }) => pronunciations[0].map(({ phone }) => phone));
  if (skill === 'clusters') return words.filter(([first, second]) => first === 'S' && !isVowel(second)).length;
  if (skill === 'finals') return words.filter((phones) => phones.length > 2 && !isVowel(phones.at(-1)!)).length;
  return skillsTested(prompt).flat().filter((each) => each === skill).length;
}

it('does not take the weak "are" for the vowel of "father"', () => {
  expect(timesHeld('Two blue shoes are new.', 'AA', 'us')).toBe(0);
  expect(REFERENCES.map((reference) => timesHeld('My father got a job.', 'AA', reference))).toEqual([3, 1, 3]);
});

it('has no phrase twice, and keeps a beginner’s short', () => {
  expect(ALL_PHRASES.filter((phrase, at) => ALL_PHRASES.indexOf(phrase) !== at)).toEqual([]);
  const beginners = GOALS.flatMap((goal) => ownPhrases('beginner', goal));
  expect(beginners.filter((phrase) => phrase.split(' ').length > 10)).toEqual([]);
});

describe.each(REFERENCES)('under %s', (reference) => {
  const accents = accentsOf(reference);
  const contrasts = CONTRASTS[reference];

  it('has two phrases that hold each sound twice, at every level and for every goal', () => {
    const lacking = LEVELS.flatMap((level) => GOALS.flatMap((goal) => soundsOf(reference)
      .filter((sound) => phrasesHolding(sound, phrasesFor(level, goal), reference).length < 2)
      .map((sound) => `${level} ${goal} ${sound}`)));
    expect(lacking).toEqual([]);
  });

  it('has a phrase of the goal’s own for each sound that most learners find hard', () => {
    const lacking = LEVELS.flatMap((level) => GOALS.flatMap((goal) => HARD_SOUNDS
      .filter((sound) => phrasesHolding(sound, ownPhrases(level, goal), reference).length === 0)
      .map((sound) => `${level} ${goal} ${sound}`)));
    expect(lacking).toEqual([]);
  });

  it('has eight pairs for each contrast, but for those of which English has fewer', () => {
    const scarce = contrasts.filter(({ pairs }) => pairs.length < 8).map(({ sounds }) => sounds.join(' '));
    expect(scarce).toEqual([...reference === 'gb' ? ['UA UW'] : [], 'TH DH', 'JH ZH', 'SH ZH', 'ZH Z']);
  });

  it('has pairs for every usual confusion that English contrasts, and for no sound that it lacks', () => {
    const lacking = soundsOf(reference).flatMap((sound) => replacementsOf(sound, reference)
      .filter((other) => sound < other && pairsOf(sound, other, reference).length === 0)
      .map((other) => `${sound} ${other}`));
    expect(lacking).toEqual([...reference === 'gb' ? ['ER UA'] : [], 'R ZH', 'Y ZH']);
    expect(new Set(contrasts.flatMap(({ sounds }) => sounds))).toEqual(new Set(soundsOf(reference)));
  });

  it.each(accents)('has pairs that differ in %s by their sounds alone, which neither word may exchange', (accent) => {
    const faulty = contrasts.flatMap(({ sounds, pairs }) => pairs.filter((pair) => {
      const ways = pair.map((word) => parsePrompt(word, accent)[0].pronunciations);
      const [first, second] = ways.map((each) => each.map((way) => way.map(({ phone }) => targetOf(phone, reference))));
      const at = first[0].indexOf(sounds[0]);
      const held = [...first[0], ...second[0]].filter((phone) => sounds.includes(phone));
      const mayBe = (word: number, sound: Phone) =>
        ways[word][0][at].accepted.some((phone) => targetOf(phone, reference) === sound);
      const isSecond = (way: Phone[]) => second.some((other) => `${way}` === `${other}`);
      return held.length !== 2 || !first.some((way) => isSecond(way.with(at, sounds[1]))) || first.some(isSecond)
        || mayBe(0, sounds[1]) || mayBe(1, sounds[0]);
    }).map((pair) => pair.join('/')));
    expect(faulty).toEqual([]);
  });

  it('has a key word and a name for every sound', () => {
    for (const sound of soundsOf(reference)) {
      for (const accent of accents) {
        expect(usual(KEY_WORDS[sound], accent).map(({ phone }) => phone)).toContain(sound);
      }
      expect(soundNamed(sound, reference)).toBe(sound);
      expect(soundNamed(`/${toIpa(sound, null, reference)}/`, reference)).toBe(sound);
    }
  });

  it('has a placement with every sound at least twice', () => {
    for (const accent of accents) {
      const phones = usual(placementSentences(reference).join(' '), accent)
        .map(({ phone }) => targetOf(phone, reference));
      expect(soundsOf(reference).filter((sound) => phones.filter((phone) => phone === sound).length < 2)).toEqual([]);
    }
  });

  it('opens it with each first language’s two main troubles, and can drill all of them', () => {
    const faulty = FIRST_LANGUAGES.flatMap((language) => troublesOf(language).filter((target, at) => {
      const sentence = troubleSentence(language)!;
      if (target.kind === 'skill') return at < 2 && timesTested(sentence, target.skill, reference) < 2;
      return (at < 2 && timesHeld(sentence, target.sound, reference) < 2)
        || (target.other && !contrastsOf(target.sound, reference).includes(target.other));
    }).map((target) => [language, target]));
    expect(faulty).toEqual([]);
  });

  it('has a course of twelve units, whose items are all about their targets', () => {
    const course = readyCourse(reference);
    expect(course).toHaveLength(12);
    const faulty = course.flatMap(({ id, targets, items }) => {
      const times = items.map((item) => targets.map((target) =>
        (isSkill(target) ? timesTested(item, target, reference) : timesHeld(item, target, reference))));
      const rare = targets.filter((_, at) => times.filter((each) => each[at] > 0).length < 3);
      return [...items.filter((_, at) => !times[at].some(Boolean)), ...rare].map((fault) => `${id}: ${fault}`);
    });
    expect(faulty).toEqual([]);
  });
});

describe.each(accentsOf('either'))('in %s', (accent) => {
  const marked = [...Object.values(DELIVERY_SENTENCES).flat(), ...Object.values(DELIVERY_CHOICES).flat(2)];

  it('has only words of the dictionary, and marks that are understood', () => {
    const texts = [
      ...ALL_PHRASES, ...marked, ...Object.values(PATTERN_SENTENCES).flat(), ...FIRST_LANGUAGES.map(troubleSentence),
      ...Object.values(EDGE_WORDS).map((pairs) => pairs.replaceAll('/', ' ')),
    ];
    const words = texts.flatMap((text) => parsePrompt(text!, accent));
    expect(words.filter(({ source, optional }) => source !== 'dictionary' || optional)).toEqual([]);
    expect(marked.flatMap((text) => unreadMarks(text))).toEqual([]);
  });

  it('tests a skill twice in each of its sentences, or marks its one place', () => {
    const twice = { ...PATTERN_SENTENCES, 'weak-forms': DELIVERY_SENTENCES['weak-forms'] };
    for (const [skill, texts] of Object.entries(twice)) {
      expect(texts.filter((text) => timesTested(text, skill, accent) < 2)).toEqual([]);
    }
    for (const [drill, mark] of [['pauses', 'pause'], ['sentence-stress', 'focus'], ['tune', 'tune']] as const) {
      const texts = [...DELIVERY_SENTENCES[drill], ...DELIVERY_CHOICES[drill].flat()];
      expect(texts.filter((text) => !parsePrompt(text, accent).some((word) => word.marked?.[mark]))).toEqual([]);
    }
  });

  it('marks the stress where the dictionary has it, on words with no other right stress', () => {
    const faulty = STRESS_WORDS.filter((split) => {
      const vowels = usual(split.replaceAll('-', '').toLowerCase(), accent).filter(({ phone }) => isVowel(phone));
      return vowels.map(({ stress }) => stress! > 0).join() !== split.split('-').map((s) => /[A-Z]/.test(s)).join();
    });
    expect(faulty).toEqual([]);
  });

  it('groups endings by how they sound, and knows each for an ending', () => {
    const sounds = (ending: 'ed' | 's') => Object.values(ENDING_WORDS[ending]).map((group) => [...new Set(
      group.split(' ').map((pair) => pair.split('/')).map(([stem, whole]) => {
        expect([whole, timesTested(`${stem}, ${whole}.`, ending, accent)]).toEqual([whole, 1]);
        const added = usual(whole, accent).slice(usual(stem, accent).length);
        return added.map(({ phone }) => (isVowel(phone) ? 'vowel' : phone)).join(' ');
      }))].join());
    expect([sounds('ed'), sounds('s')]).toEqual([['T', 'D', 'vowel D'], ['S', 'Z', 'vowel Z']]);
  });
});
