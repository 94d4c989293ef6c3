import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { plotCategories, plotFeatures, plotWordCounts, plotWords } from '../../../adapters/render/experiment-plots.js';
import { writeExperiments } from '../../../adapters/render/experiments.js';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { type Experiments, runExperiments } from '../../../core/evaluation/experiments.js';
import { trainPaperModel } from '../../../core/training/paper-training.js';
import { syntheticWords } from '../../core/training/synthetic-words.js';
import { tempDir, tempFile } from '../../helpers/temp.js';

const table = EXTENDED_TABLE;
const training = syntheticWords({ wordsEach: 60 });
const model = trainPaperModel(training, { table, categories: 6 });
const full = runExperiments({ model, table, training, test: syntheticWords({ seed: 2, wordsEach: 30 }), seed: 1 });
const about = { model: 'classic 1', corpora: ['synthetic'] };

async function write(experiments: Experiments) {
  const dir = join(tempDir(), 'new', 'report');
  const terminal = await writeExperiments(experiments, dir, about);
  return { dir, terminal, report: readFileSync(join(dir, 'report.md'), 'utf8') };
}

describe('writeExperiments', () => {
  it('writes the report, the figures as JSON, and four plots that the report shows', async () => {
    const { dir, report } = await write(full);
    const plots = ['fig5.png', 'fig6.png', 'fig7.png', 'fig8.png'];
    expect(readdirSync(dir).sort()).toEqual(['experiments.json', ...plots, 'report.md']);
    for (const plot of plots) {
      expect(readFileSync(join(dir, plot)).toString('latin1', 1, 4)).toBe('PNG');
      expect(report).toContain(`](${plot})`);
    }
    expect(JSON.parse(readFileSync(join(dir, 'experiments.json'), 'utf8'))).toMatchObject({
      ...about,
      setB: { byMethod: { gop: { word: expect.closeTo(full.setB.byMethod.gop.word!, 3) } } },
    });
  });

  it("sets the paper's figures beside ours, with the caveats", async () => {
    const { terminal, report } = await write(full);
    const [a, b] = [full.setA!.byMethod.gop, full.setB.byMethod.gop];
    const ours = [a.word, b.word, a.speaker, b.speaker].map((value) => value!.toFixed(2));
    for (const output of [terminal, report]) {
      const cells = output.replace(/[ |]+/g, ' ');
      expect(cells).toContain(`GOP ${ours[0]} (0.47) ${ours[1]} (0.27) ${ours[2]} (0.89) ${ours[3]} (0.75)`);
      expect(cells).toContain('Human – (0.73)');
      expect(cells).toContain('The corpora differ');
      expect(cells).toContain('Unrated native words (120) count as rated 100, in Set A only');
    }
  });

  it('explains what a tiny corpus cannot show', async () => {
    const test = syntheticWords({ natives: 0, learners: 1, wordsEach: 2, raters: 1 });
    const tinyModel = trainPaperModel(test, { table, categories: 6, base: model });
    const tiny = runExperiments({ model: tinyModel, table, training: [], test, seed: 1 });
    const { terminal, report } = await write(tiny);
    for (const output of [terminal, report]) {
      expect(output).toMatch(/there is no Set A[^]*there is no Table VI/);
      expect(output).not.toMatch(/NaN|null/);
    }
    expect(plotCategories(tiny)).toContain('No training word has ratings');
    expect(plotWordCounts(tiny)).toContain('three or more speakers');
    expect(plotWords(tiny)).toContain('No word was rated often enough');
    expect(plotFeatures(tiny)).toContain('No feature was seen often enough');
  });

  it('keeps corpus words as text', async () => {
    const marked = { ...full, byWord: [{ ...full.byWord[0], text: '<b>|[a](b)\n&' }] };
    expect((await write(marked)).report).toContain(String.raw`| \<b\>\|\[a\](b) \& |`);
    expect(plotWords(marked)).toContain('&#60;b&#62;');
  });

  it('extends the axis for a negative correlation, and leaves out an undefined one', () => {
    const correlations = { human: null, wfst: -0.35, pwfstArgmax: null, pwfst: 0.5, gop: 0.1 };
    const svg = plotWords({ ...full, byWord: [{ text: 'a', readings: 12, correlations }] });
    expect(svg).toContain('>-0.4<');
    // Two circles in the legend, and one for the word.
    expect(svg.match(/<circle/g)).toHaveLength(3);
  });

  it('says when the folder cannot be written', async () => {
    await expect(writeExperiments(full, tempFile('taken', ''), about)).rejects.toMatchObject({
      code: 'usage',
      message: expect.stringMatching(/Cannot write the report to .*taken/),
    });
  });
});
