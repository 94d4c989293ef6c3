// results.jsonl is what release 0.1.0 gave with its two models. Assignments made then still score with them.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { packageFile } from '../../../../adapters/engine/package-files.js';
import { createAssessor } from '../../../../cli/library.js';
import { promptText } from '../../../../core/training/corpus.js';
import { corpusLines, jsonLines } from '../../../helpers/cli.js';
import { describeWithData } from '../../../helpers/data.js';

const FOLDER = packageFile('test/fixtures/format-1');
const RECORDED = jsonLines(readFileSync(`${FOLDER}/results.jsonl`, 'utf8'));

// ONNX Runtime rounds differently on different processors, and the encoder's quantising magnifies that.
describe.each([['classic', 0.11], ['neural', 1.5]])('the released %s', (name, tolerance) => {
  const own = RECORDED.filter(({ model }) => model.startsWith(name));
  let assess;
  beforeAll(async () => ({ assess } = await createAssessor({ model: `${FOLDER}/${name}` })));

  async function expectAsRecorded(recorded, audio, text) {
    const { model, status, score, scores, words, sounds } = await assess(audio, text);
    expect({ model, status }).toEqual({ model: recorded.model, status: recorded.status });
    if (status !== 'scored') return;
    const verdicts = words.map(({ phones, stress }) =>
      phones.map(({ verdict }) => verdict[0]).join('') + (stress ? `:${stress.verdict}` : ''));
    expect(verdicts.join(' ')).toBe(recorded.verdicts);
    const now = [
      ...Object.keys(recorded.scores).map((part) => ({ score, ...scores })[part]),
      ...words.map((word) => word.score),
      ...words.flatMap(({ phones }) => phones.map((phone) => phone.score)),
    ];
    const then = [...Object.values(recorded.scores), ...recorded.words, ...recorded.phones];
    expect(Math.max(...then.map((value, i) => Math.abs(now[i] - value)))).toBeLessThan(tolerance);
    expect(sounds.length).toBeGreaterThan(0);
    expect(scores.accent).toBeGreaterThanOrEqual(0);
  }

  it('scores synthetic speech as it did', async () => {
    for (const recorded of own.filter(({ audio }) => audio))
      await expectAsRecorded(recorded, packageFile(recorded.audio), recorded.text);
  });

  describeWithData('on real learners', () => {
    it('scores them as it did', async () => {
      const corpus = corpusLines('speechocean762');
      for (const recorded of own.filter(({ id }) => id)) {
        const utterance = corpus.find(({ id }) => id === recorded.id);
        await expectAsRecorded(recorded, utterance.audio, promptText(utterance));
      }
    });
  });
});
