import { describe, expect, it } from 'vitest';
import { pointsOf } from '../../core/feedback/account.js';
import { flagsOf, withoutDismissed, type FlagPlace } from '../../core/feedback/dismissals.js';
import { focusAccount } from '../../core/feedback/focus.js';
import { worded, type WordedAssessment } from '../../core/feedback/messages/worded.js';
import { sayIn } from '../../core/language/languages.js';
import { mean, round, sum } from '../../core/math/statistics.js';
import type { Phone } from '../../core/phones.js';
import type { Scored } from '../../core/result.js';
import { readResult, upgraded, type EarlierScored } from '../../core/stored-result.js';
import { scored, word } from '../helpers/results.js';
import { tempDir } from '../helpers/temp.js';
import { rowsIn, unpackFixture } from '../operations/stored.js';

const TARGETS: Phone[][] = [['TH'], ['IH', 'IY'], ['DH', 'R', 'S', 'Z', 'AH']];

/** The grades that the releases which wrote `stored` gave, with these flags dismissed. */
function gradesAsGiven({ words, score }: EarlierScored, dismissed: FlagPlace[]): (number | null)[] {
  const isDismissed = (word: number, place: number): boolean =>
    dismissed.some((flag) => flag.word === word && flag.place === place);
  const sayings = (sound: Phone): number[] => words.flatMap(({ phones, omitted, excused }, word) =>
    phones.flatMap(({ expected, said, score, verdict }, place) => (omitted || excused || expected !== sound ? []
      : isDismissed(word, place) ? 100 : said ?? (verdict === 'good' ? score : score / 5))));
  const returned = sum(dismissed.map(({ word, place }) =>
    (words[word].phones[place] ?? words[word].stress).cost?.score ?? 0));
  return [round(Math.min(100, score + returned), 1), ...TARGETS.map((targets) => {
    const read = targets.map(sayings).filter((each) => each.length > 0);
    const count = sum(read.map((each) => each.length));
    const all = count + words.flatMap(({ omitted, phones }) => (omitted ? phones : []))
      .filter(({ expected }) => targets.includes(expected!)).length;
    const means = read.map((each) => each.length * round(100 * (1 - mean(each.map((said) => 1 - said / 100))), 1));
    return all === 0 ? null : round((100 * Math.min(count, sum(means) / 90)) / all, 1);
  })];
}

describe.each(['bots1-lti6-service2-takes1', 'bots2-lti9-service3-takes2'])('the results of %s', (name) => {
  it('keep their grades, on the whole and on targets, with flags dismissed or not, and their accounts add up', () => {
    const takes = rowsIn(unpackFixture(`${name}.sqlite.gz`, tempDir())).takes
      .filter(({ status }) => status === 'scored');
    expect(takes.length).toBeGreaterThan(30);
    for (const json of takes.map(({ result }) => String(result))) {
      const result = readResult<Scored>(json);
      const flags = result.words.flatMap((each, word) => flagsOf(each).map(({ place }) => ({ word, place })));
      for (const dismissed of [[], flags.slice(0, 1), flags]) {
        const ruled = withoutDismissed(result, dismissed);
        const accounts = [ruled, ...TARGETS.map((targets) => focusAccount(ruled, targets))];
        expect(accounts.map((account) => account?.score ?? null)).toEqual(gradesAsGiven(JSON.parse(json), dismissed));
        for (const { score, losses } of accounts.filter((account) => account !== null)) {
          expect(score + pointsOf(losses)).toBeCloseTo(100, 6);
        }
      }
      expect(readResult(JSON.stringify(result))).toEqual(result);
    }
  });
});

it('names what the flags and the unread words cost, and leaves an excused word unjudged', () => {
  const { losses, added, sounds, notices, scores, ...earlier } = scored([
    word('Think', 'TH>S IH NG K'), word('of', 'AH> V>', 0, { omitted: true }),
    word('Zo', 'Z OW', 90, { excused: 'guessed' }),
  ], { score: 55 });
  const result = upgraded({ ...earlier, scores: { ...scores, completeness: 66.7 } });
  expect(result).toMatchObject({ score: 55, added: [], notices: [], sounds });
  expect(result.losses).toEqual([
    { kind: 'unread', points: 33.3, words: [1] }, { kind: 'overall', points: 8.7 },
    { kind: 'sound', phone: 'TH', points: 3, words: [0] },
  ]);
  expect(result.words[2].phones.map(({ verdict }) => verdict)).toEqual(['unjudged', 'unjudged']);
});

describe('the English sentences of an earlier release', () => {
  const spanish = (stored: object): WordedAssessment => worded(readResult(JSON.stringify(stored)), sayIn('es'));

  it('give way to tips and notices in any language', () => {
    const { reference, delivery, skills, ...earlier } = scored([word('Think', 'TH>S IH NG K', 40)]);
    Object.assign(earlier.words[0].phones[0], { tip: 'Bring your tongue tip forward.' });
    Object.assign(earlier.practice[0], { tip: 'Bring your tongue tip forward.' });
    const stored = {
      ...earlier, notices: [{ cause: 'clipped', message: 'Move back.' }],
      correctionFault: 'The correction was not used. The transcript has no words.',
    };
    expect(JSON.stringify(readResult(JSON.stringify(stored)))).not.toMatch(/Bring|Move back/);
    expect(spanish(stored)).toMatchObject({
      score: earlier.score,
      practice: [{ tip: expect.stringContaining('entre los dientes') }],
      notices: [{ message: expect.stringContaining('Aléjate del micrófono') }],
      correctionFault: expect.stringMatching(/^No se usó la corrección\. .* The transcript has no words\.$/),
    });
  });

  it('keep the times of an answer that was too short', () => {
    const reason = 'You spoke for 3 s, and the answer must last 20 to 60 seconds. Record a longer answer.';
    expect(spanish({ status: 'retake', cause: 'too-short', reason }))
      .toMatchObject({ reason: expect.stringMatching(/^Hablaste 3 s, .* entre 20 y 60 segundos\. Graba/) });
  });

  it('stand after their cause, where nothing else tells what the fault was', () => {
    const stored = { status: 'error', cause: 'audio', reason: 'The file has no sound track.' };
    expect(worded(readResult(JSON.stringify(stored)), sayIn('en'))).toMatchObject(stored);
    expect(spanish(stored))
      .toMatchObject({ reason: 'No se pudo abrir la grabación. Detalle en inglés: The file has no sound track.' });
  });
});
