// What a result says of delivery: the findings, and what each word shows of pauses, prominence and skills.
import { round } from '../math/statistics.js';
import type { DeliveryFinding, WordResult } from '../result.js';
import { SKILL_OF, type Skill } from '../skills.js';
import { LEAST_MELODY_WORDS, skillsOf } from '../text/phrasing/skills.js';
import { isLikely, saidOf } from '../verdict/verdicts.js';
import { standsOut } from './cues/prominence.js';
import type { Delivered } from './delivered.js';
import type { Point } from './points.js';

/** A learner can take in few. The rest still stand in the account. */
const MOST_FINDINGS = { least: 3, aWord: 1 / 10, most: 12 };
/** A shorter silence is not heard as a pause. */
const SHOWN_PAUSE_SECONDS = 0.2;

/** The costliest, in the order of the text. Their places are among the expected words. */
export function findingsOf({ phrasing }: Delivered, points: Point[], costOf: (point: Point) => number):
DeliveryFinding[] {
  const { least, aWord, most } = MOST_FINDINGS;
  const faults = points.filter(isLikely).sort((a, b) => costOf(b) - costOf(a) || b.chance - a.chance);
  const isFirstOfKind = (point: Point): number => Number(faults.find(({ kind }) => kind === point.kind) === point);
  return faults.toSorted((a, b) => isFirstOfKind(b) - isFirstOfKind(a))
    .slice(0, Math.min(most, Math.max(least, Math.round(aWord * phrasing.length))))
    .sort((a, b) => a.word - b.word)
    .map((point) => {
      const { kind, word, until, chance } = point;
      const { phrase: [first, last], sentence, tune } = phrasing[word];
      // A missing pause can be said again only with what follows it, and a short phrase cannot be flat.
      const end = kind === 'run-on' ? phrasing[word + 1].phrase[1]
        : kind === 'flat' ? phrasing[Math.min(sentence[1], word + LEAST_MELODY_WORDS)].phrase[1] : last;
      const phrase: DeliveryFinding['phrase'] = [first, end];
      return {
        kind, word, ...(kind === 'flat' && { until }), phrase, said: saidOf(chance), cost: costOf(point),
        ...(kind === 'tune' && { wanted: tune }),
      };
    });
}

/** A fault is a try at its skill where it stands, and a monotone at each sentence's end. So is a faultless phrase. */
function triesAt(reading: Delivered, place: number, pointsAt: Point[][]): WordResult['skills'] {
  const [phrasing, own] = [reading.phrasing[place], pointsAt[place]];
  const bearing = (skill: Skill): Point[] => {
    const span = skill === 'pauses' ? pointsAt.slice(phrasing.phrase[0], place + 1).flat() : own;
    return span.filter(({ kind }) => SKILL_OF[kind] === skill);
  };
  const tries = skillsOf(reading.words[place], phrasing, place).flatMap((skill) => {
    // A word that was not read keeps its tries, which it then fails.
    if (!reading.beats[place]) return [[skill, 0]];
    const points = bearing(skill);
    const isUnheard = points.length === 0 && (skill === 'weak-forms' || skill === 'tune');
    const worst = Math.max(0, ...points.map(({ chance }) => chance));
    return isUnheard || points.some(isLikely) ? [] : [[skill, saidOf(worst)]];
  });
  const faults = own.filter((point) => isLikely(point) && (point.kind !== 'flat' || place === phrasing.sentence[1]))
    .sort((a, b) => a.chance - b.chance);
  return Object.fromEntries([...tries, ...faults.map(({ kind, chance }) => [SKILL_OF[kind], saidOf(chance)])]);
}

/** For each expected word. The skills that follow from its sounds are only named here. */
export function describeWords(reading: Delivered, points: Point[]):
Pick<WordResult, 'pause' | 'prominent' | 'skills'>[] {
  const pointsAt = reading.words.map((): Point[] => []);
  for (const point of points) for (let place = point.word; place <= point.until; place++) pointsAt[place].push(point);
  return reading.beats.map((beat, place) => {
    const { pause = 0 } = beat ?? {};
    const isTooStrong = pointsAt[place].some((point) => point.kind === 'strong' && isLikely(point));
    return {
      ...(pause >= SHOWN_PAUSE_SECONDS && { pause: round(pause, 2) }),
      ...(beat && (isTooStrong || standsOut(reading, place)) && { prominent: true }),
      skills: triesAt(reading, place, pointsAt),
    };
  });
}
