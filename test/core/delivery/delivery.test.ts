import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../../adapters/engine/audio/decode.js';
import { createAssessor } from '../../../cli/library.js';
import { delivered } from '../../../core/delivery/delivered.js';
import { describeWords, findingsOf } from '../../../core/delivery/findings.js';
import { judgeDelivery } from '../../../core/delivery/points.js';
import { rateDelivery } from '../../../core/delivery/ratings.js';
import { placeOfFinding } from '../../../core/feedback/dismissals.js';
import { focusScore } from '../../../core/feedback/focus.js';
import { asRuled } from '../../../core/feedback/rulings.js';
import { Random } from '../../../core/math/random.js';
import { mean, range, sum } from '../../../core/math/statistics.js';
import { functionClassOf } from '../../../core/text/phrasing/function-words.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { corpusLines } from '../../helpers/cli.js';
import { describeWithData } from '../../helpers/data.js';
import { synthesise } from '../../helpers/speech.js';

describe('made-up beats', () => {
  const TEXT = 'The old man walked to the station. He bought a ticket for the train.';
  const glide = (from, to) => range(12).map((at) => from + ((to - from) * at) / 11);

  /** A lively reading, in which each word falls. */
  function reading(change = () => ({}), text = TEXT) {
    const words = parsePrompt(text);
    return delivered(words, words.map(({ text: word, stop }, index) => {
      const isSmall = functionClassOf(word) !== undefined;
      const beat = {
        index, seconds: isSmall ? 0.1 : 0.35, sounds: isSmall ? 2 : 4, stretch: isSmall ? -0.4 : 0, stumble: 0,
        isReduced: isSmall,
        vowels: [{ seconds: isSmall ? 0.04 : 0.12, loudness: isSmall ? -4 : 1, isStressed: !isSmall }],
        notes: isSmall ? [-1, -1, -1] : glide(4, -3), pause: stop ? 0.5 : 0,
      };
      return { ...beat, ...change(beat, word) };
    }));
  }
  const found = (said) => findingsOf(said, judgeDelivery(said), ({ chance }) => chance)
    .map(({ kind, word }) => `${kind} ${word}`);
  const rated = (said) => rateDelivery(said, judgeDelivery(said), [{ traits: [] }]);
  const at = (place, change) => (beat) => (beat.index === place ? change : {});

  it('finds nothing in a good reading, nor in a pause where a phrase may start', () => {
    expect([found(reading()), rated(reading())]).toEqual([[], { fluency: 1, prosody: 1 }]);
    expect(found(reading(at(3, { pause: 0.4 })))).toEqual([]);
  });

  it.each([
    ['break 5', 'fluency', at(5, { pause: 0.5 })],
    ['run-on 6', 'fluency', at(6, { pause: 0, stretch: -0.5, notes: glide(2, -1) })],
    ['flat 0', 'prosody', ({ notes }) => ({ notes: notes.map((note) => note / 10) })],
    ['tune 13', 'prosody', at(13, { notes: glide(-1, 7) })],
    ['strong 11', 'prosody', at(11, { stretch: 0.6, vowels: [{ seconds: 0.04, loudness: 5 }], notes: glide(5, 5) })],
    ['weak 6', 'prosody', at(6, { stretch: -0.9, vowels: [{ seconds: 0.03, loudness: -14, isStressed: true }] }),
      TEXT.replace('. He', ', and')],
  ])('finds %s, which lowers %s and not the other', (finding, score, change, text = TEXT) => {
    const { [score]: lowered, ...other } = rated(reading(change, text));
    expect([found(reading(change, text)), lowered < 0.97, Object.values(other)]).toEqual([[finding], true, [1]]);
  });

  it('lets a question of either kind rise or fall, and holds a mark to its tune', () => {
    const rising = at(3, { notes: glide(-1, 7) });
    const texts = ['Did the man come?', 'Where is the station?', 'Did the man ↗come?', 'Did the man ↘come?'];
    expect(texts.map((text) => [found(reading(rising, text)), found(reading(undefined, text))]))
      .toEqual([[[], []], [[], []], [[], ['tune 3']], [['tune 3'], []]]);
  });

  it('passes one full vowel in a weak word, and not a habit of them', () => {
    const text = 'I want to go to town for bread, and to look for shoes.';
    const full = { isReduced: false, stretch: 0 };
    expect(found(reading(at(2, full), text))).toEqual([]);
    expect(found(reading((_, word) => (/^(?:to|for)$/.test(word) ? full : {}), text)))
      .toEqual(Array(3).fill(expect.stringMatching(/^strong/)));
  });

  it('names only a few of a word-by-word reading’s pauses', () => {
    expect(found(reading(() => ({ pause: 0.6 })))).toHaveLength(3);
  });

  it('finds nothing in a list that is read slowly, level and a word at a time', () => {
    const said = reading(() => ({ pause: 0.7, seconds: 0.7, notes: glide(0, 0) }), 'ship sheep bit beat it eat');
    expect([found(said), rated(said)]).toEqual([[], { fluency: 1, prosody: 1 }]);
  });

  it('keeps the tries at weak forms and tune of words that were not read', () => {
    const said = reading();
    said.beats.fill(undefined, 7);
    const words = describeWords(said, judgeDelivery(said));
    expect([words[9].skills, words[13].skills]).toEqual([{ 'weak-forms': 0 }, { pauses: 0, tune: 0 }]);
  });

  it('gives a chance between 0 and 1, whatever was heard', () => {
    const random = new Random('beats');
    for (let trial = 0; trial < 100; trial++) {
      const said = reading(() => ({
        notes: range(random.below(8)).map(() => random.pick([0, 0, 9, -3])), pause: random.pick([undefined, 0, 9]),
        stretch: random.between(-2, 2),
      }), 'Is it ↗*HERS*? The old man | came, and left. You did it?');
      said.beats = said.beats.map((beat) => (random.next() < 0.2 ? undefined : beat));
      for (const chance of [...judgeDelivery(said).map((point) => point.chance), ...Object.values(rated(said))]) {
        expect(chance >= 0 && chance <= 1).toBe(true);
      }
    }
  });
});

it('grades the endings by their own sounds, and an ending in an unread word as lost', async () => {
  const { assess } = await createAssessor({ model: 'neural' });
  const text = 'She finished it and wanted apples';
  const right = await assess(synthesise(text), text, { focus: 'ed' });
  const wrong = await assess(synthesise("She [[f'InISId]] it and wanted apples"), text, { focus: '-ed' });
  expect([right.score, right.skills.find(({ skill }) => skill === 'ed').count]).toEqual([100, 2]);
  expect(wrong).toMatchObject({ focus: ['ed'], losses: [{ kind: 'sound', words: [1] }] });
  expect(wrong.score).toBeLessThan(75);
  expect((await assess(synthesise('She finished it and'), text, { focus: 'ed' })).score).toBe(50);
});

describeWithData('real readers', () => {
  let assess;
  beforeAll(async () => ({ assess } = await createAssessor({ model: 'neural' })));

  it('finds a pause put after an article, charges for it, and gives it back on appeal', async () => {
    const [{ audio, text }] = corpusLines('native-readers');
    const [samples, places] = [await decodeAudio(audio), [26, 42]];
    const plain = await assess(samples, text);
    const cuts = [0, ...places.map((place) => Math.round(plain.words[place].end * 16_000)), samples.length];
    const room = samples.subarray(0, 800);
    const pieces = cuts.slice(1).flatMap((end, at) =>
      [...samples.subarray(cuts[at], end), ...range(12).flatMap(() => [...room])]);
    const broken = await assess(Float32Array.from(pieces), text);

    expect(broken.delivery.filter(({ kind }) => kind === 'break').map(({ word }) => word)).toEqual(places);
    expect(broken.words[26]).toMatchObject({ pause: expect.closeTo(0.6, 0.5) });
    expect(plain.scores.fluency - broken.scores.fluency).toBeGreaterThan(4);
    expect(Math.abs(plain.scores.prosody - broken.scores.prosody)).toBeLessThan(2);
    expect(sum(broken.losses.map(({ points }) => points))).toBeCloseTo(100 - broken.score);
    expect(focusScore(broken, ['pauses'])).toBeLessThan(90);
    for (const rulings of [{ dismissed: broken.delivery.map(placeOfFinding) }, { waived: [{ kind: 'pauses' }] }]) {
      const ruled = asRuled(broken, rulings);
      expect([ruled.score > broken.score + 1, focusScore(ruled, ['pauses'])]).toEqual([true, 100]);
      expect(ruled.delivery.filter(({ kind }) => kind === 'break')).toEqual([]);
    }
  });

  it('hears a monotone and rising statements, which leave fluency alone', async () => {
    const lines = corpusLines('delivery').filter(({ speaker }) => speaker === 'english21');
    const [plain, flat, rising] = await Promise.all(['resynthesised', 'flat', 'rising']
      .map((change) => lines.find((line) => line.change === change)).map(({ audio, text }) => assess(audio, text)));
    expect(flat.delivery).toMatchObject([{ kind: 'flat' }]);
    expect(rising.delivery.filter(({ kind, wanted }) => kind === 'tune' && wanted === 'fall').length)
      .toBeGreaterThan(2);
    for (const faulty of [flat, rising]) {
      expect(plain.scores.prosody - faulty.scores.prosody).toBeGreaterThan(8);
      expect(plain.score - faulty.score).toBeGreaterThan(4);
      expect(focusScore(faulty, ['tune'])).toBeLessThan(50);
    }
    expect(mean([flat, rising].map(({ scores }) => Math.abs(scores.fluency - plain.scores.fluency)))).toBeLessThan(1);
  });
});
