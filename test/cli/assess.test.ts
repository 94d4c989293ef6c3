import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { accentor, fixture, jsonLines, SAMPLE } from '../helpers/cli.js';
import { ffmpegFile } from '../helpers/speech.js';
import { tempDir, tempFile } from '../helpers/temp.js';

const TEXT = 'Think of three things';
const assess = (audio, ...flags) => accentor(['assess', audio, '--text', TEXT, '--model', 'classic', ...flags]);

describe('assess', () => {
  it("shows the sample's mistake with the default model, and draws it", async () => {
    const image = join(tempDir(), 'result.png');
    const { code, stdout } = await accentor(['assess', SAMPLE, '--text', TEXT, '--image', image]);
    expect(code).toBe(0);
    expect(stdout).toContain('expected /θɪŋk/ heard /sɪŋk/');
    expect(stdout).toContain('neural-');
    expect(readFileSync(image).subarray(1, 4).toString()).toBe('PNG');
  });

  it('exits with 2 for a retake, and draws nothing', async () => {
    const image = join(tempDir(), 'result.svg');
    const { code, stdout } = await assess(
      ffmpegFile('quiet.wav', '-f', 'lavfi', '-i', 'anullsrc', '-t', '1'),
      '--json',
      '--image',
      image,
    );
    expect([code, JSON.parse(stdout).status, existsSync(image)]).toEqual([2, 'retake', false]);
  });

  it('words its reasons in the language asked for, and refuses one that it lacks', async () => {
    const empty = await assess(tempFile('empty.ogg', ''), '--json', '--language', 'es-MX');
    expect(JSON.parse(empty.stdout).reason).toBe('La grabación es un archivo vacío. Graba otra vez.');
    expect(await assess(SAMPLE, '--language', 'fr'))
      .toMatchObject({ code: 1, stderr: expect.stringContaining('no language "fr"') });
  });

  it('exits with 1 and names the cause for a bad file or model', async () => {
    const empty = await assess(tempFile('empty.ogg', ''), '--json');
    expect([empty.code, JSON.parse(empty.stdout).reason]).toEqual([1, expect.stringContaining('empty')]);
    expect(await assess(SAMPLE, '--model', 'best')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no model "best"'),
    });
  });
});

describe('batch', () => {
  it('prints what assess prints, in order, and goes on after bad rows', async () => {
    const rows = [
      `long,${fixture('passage')},${TEXT}`,
      `lost,nowhere.ogg,${TEXT}`,
      'short',
      `sample,${SAMPLE},${TEXT}`,
    ];
    const manifest = tempFile('class.csv', ['id,audio,text', ...rows].join('\n'));
    const { code, stdout, stderr } = await accentor(['batch', manifest, '--model', 'classic']);
    const results = jsonLines(stdout);
    expect(results.map(({ status }) => status)).toEqual(['retake', 'error', 'error', 'scored']);
    expect(results[3]).toEqual({ id: 'sample', ...JSON.parse((await assess(SAMPLE, '--json')).stdout) });
    expect([code, stderr]).toEqual([0, expect.stringContaining('1 scored, 1 to record again, 2 unreadable')]);
  });

  it('gives the neural result of assess, whatever the number of threads', async () => {
    const manifest = tempFile('one.jsonl', JSON.stringify({ id: 'a', audio: SAMPLE, text: TEXT }));
    const [many, one] = await Promise.all([
      accentor(['batch', manifest]),
      accentor(['assess', SAMPLE, '--text', TEXT, '--json']),
    ]);
    expect(JSON.parse(many.stdout)).toEqual({ id: 'a', ...JSON.parse(one.stdout) });
  });
});
