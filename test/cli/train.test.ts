import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { readModel } from '../../adapters/engine/models/folder.js';
import { packageFile } from '../../adapters/engine/package-files.js';
import { accentor, corpusLines, spread } from '../helpers/cli.js';
import { describeWithData } from '../helpers/data.js';
import { tempDir, tempFile } from '../helpers/temp.js';

const corpusOf = (lines) => dirname(tempFile('utterances.jsonl', lines.map((line) => JSON.stringify(line)).join('\n')));

describeWithData('training and evaluating', () => {
  const some = (corpus, count, measuring = false) =>
    spread(corpusLines(corpus).filter(({ fold }) => (fold === 0) === measuring), count);
  const train = async (corpora, ...flags) => {
    const out = join(tempDir(), 'school');
    return { out, ...await accentor(['train', ...corpora, '--out', out, ...flags]) };
  };

  it("builds a whole model by the paper's recipe, without opening fold 0", async () => {
    const unopened = { ...some('speechocean762', 1, true)[0], audio: tempFile('damaged.opus', 'no sound') };
    const corpora = [corpusOf([...some('speechocean762', 24), unopened]), corpusOf(some('librispeech', 24))];
    const { out, code, stderr } = await train(corpora, '--recipe', 'paper', '--mixtures', '2');
    expect([code, stderr]).toEqual([0, expect.stringContaining('1 in fold 0 are kept for measuring')]);
    const { acoustic, judges } = await readModel(out);
    expect([acoustic.frontEnd.step, acoustic.states.size, judges.table]).toEqual([0.015, 2, 'paper']);

    const [{ audio, text }] = some('librispeech', 1);
    const result = JSON.parse((await accentor(['assess', audio, '--text', text, '--model', out, '--json'])).stdout);
    expect(result).toMatchObject({ status: 'scored', model: expect.stringMatching(/^school-/) });
    expect(result.scores.completeness).toBeGreaterThan(80);
  });

  it("retrains only the learner transducer and the perceptual scorer, the same each time", async () => {
    const corpus = corpusOf(some('speechocean762', 12));
    const runs = await Promise.all([1, 2].map(() => train([corpus], '--base', 'neural')));
    const [base, first, second] = await Promise.all(
      [packageFile('models/neural'), ...runs.map(({ out }) => out)].map(readModel),
    );
    expect(first.id).toBe(second.id);
    expect(first.judges.paper.native).toEqual(base.judges.paper.native);
    expect([first.judges.scorers, first.judges.grade]).toEqual([base.judges.scorers, base.judges.grade]);
    expect(first.judges.paper.learner).not.toEqual(base.judges.paper.learner);
    expect(first.judges.paper.perceptual).not.toEqual(base.judges.paper.perceptual);
  });

  it('names the ratings that a corpus lacks before it starts', async () => {
    expect(await train([corpusOf(some('an4', 3))])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('phoneScores'),
    });
  });

  it("writes the paper's tables and plots", async () => {
    const out = tempDir();
    const corpus = corpusOf([...some('speechocean762', 40, true), ...some('speechocean762', 20)]);
    expect((await accentor(['evaluate', corpus, '--model', 'classic', '--out', out])).code).toBe(0);
    const report = readFileSync(join(out, readdirSync(out).find((file) => file.endsWith('.md'))), 'utf8');
    for (const part of ['Table VI', 'Table VII', 'Fig. 6', 'Fig. 7', 'Fig. 8']) expect(report).toContain(part);
  });
});
