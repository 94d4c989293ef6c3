import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readCorpora } from '../../../adapters/formats/corpus.js';
import { promptText } from '../../../core/training/corpus.js';
import { dataPath, describeWithData } from '../../helpers/data.js';
import { tempDir, tempFile } from '../../helpers/temp.js';

/** Each entry overrides a minimal valid line; a string is written as it is. */
function corpus(entries: (object | string)[], name = 'school') {
  const dir = join(tempDir(), name);
  tempFile('a.wav', '', dir);
  const lines = entries.map((entry, id) =>
    typeof entry === 'string' ? entry : JSON.stringify({ id, audio: 'a.wav', speaker: 'ana', text: 'We', ...entry }),
  );
  tempFile('utterances.jsonl', lines.join('\n'), dir);
  return dir;
}

describe("a school's own corpus", () => {
  it('needs only an id, audio, a speaker and a text', async () => {
    const dir = corpus([{ text: 'Yes, please!' }]);
    expect(await readCorpora([dir])).toEqual([{
      id: 'school/0',
      audio: join(dir, 'a.wav'),
      speaker: 'school/ana',
      text: 'Yes, please!',
      words: [{ text: 'Yes' }, { text: 'please' }],
      native: false,
      // Pinned: another hash would move speakers out of the fold that measures.
      fold: 4,
    }]);
  });

  it('keeps a pronunciation that the text fixes', async () => {
    const [utterance] = await readCorpora([corpus([{ text: 'I {read|R EH1 D} it' }])]);
    expect(promptText(utterance)).toBe('I {read|R EH1 D} it');
  });

  it('takes one rating or several, numbers in quotes, and null for none', async () => {
    const words = [{ text: 'We', phones: ['w', 'iy1'], phoneScores: [2, 1.5], accuracy: 9 }];
    const [utterance] = await readCorpora([corpus([{ total: '7.5', fluency: [8, 9], prosody: null, words }])]);
    expect(utterance).toMatchObject({ total: [7.5], fluency: [8, 9] });
    expect(utterance.words).toMatchObject([{ phones: ['W', 'IY1'], accuracy: [9] }]);
    expect(utterance.prosody).toBeUndefined();
  });

  it('spreads speakers over all folds, whatever the folder is called', async () => {
    const entries = Array.from({ length: 50 }, (_, speaker) => ({ speaker }));
    const folds = async (name: string) => (await readCorpora([corpus(entries, name)])).map(({ fold }) => fold);
    expect(new Set(await folds('one'))).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(await folds('other')).toEqual(await folds('one'));
  });

  it("gives a speaker's stated fold to all their recordings", async () => {
    const utterances = await readCorpora([corpus([{}, { fold: 0 }, {}])]);
    expect(utterances.map(({ fold }) => fold)).toEqual([0, 0, 0]);
  });

  it('tells apart folders of the same name, and reads a repeated folder once', async () => {
    const [first, second] = [corpus([{}]), corpus([{}])];
    expect(await readCorpora([first, second, `${first}/`])).toMatchObject([
      { id: 'school/0', speaker: 'school/ana' },
      { id: 'school-2/0', speaker: 'school-2/ana' },
    ]);
  });
});

describe('faults', () => {
  const refusal = (text: string) => ({ code: 'corpus', message: expect.stringContaining(text) });

  it.each<[object | string, string]>([
    ['{"id":', 'expected one JSON object'],
    [{ speaker: undefined }, '"speaker" is missing'],
    [{ id: 0 }, '"id" 0 is already used on line 1'],
    [{ total: [5, 85] }, '"total[1]" must be a number from 0 to 10'],
    [{ native: 'no' }, '"native" must be true or false'],
    [{ fold: 5 }, '"fold" must be a number from 0 to 4'],
    [{ fold: 1.5 }, '"fold" must be a whole number'],
    [{ fold: 2 }, '"fold" is 2, but speaker ana is already in fold 1'],
    [{ text: '...' }, '"text": '],
    [{ words: [{ text: 'We', phones: ['W', 'EE'] }] }, '"words[0].phones[1]" is EE, which is not an ARPAbet phone'],
    [{ words: [{ text: 'We', phones: ['W', 'IY'], phoneScores: [2] }] }, '"words[0].phoneScores" must have one score'],
    [{ words: [{ text: 'We', phoneScores: [2, 2] }] }, '"words[0].phoneScores" must have one score'],
  ])('names the file, line and field of %j', async (entry, fault) => {
    const dir = corpus([{ fold: 1 }, '', entry]);
    const message = `${join(dir, 'utterances.jsonl')}, line 3: ${fault}`;
    await expect(readCorpora([dir])).rejects.toMatchObject(refusal(message));
  });

  it('names a missing recording', async () => {
    const dir = corpus([{ audio: 'gone.wav' }]);
    await expect(readCorpora([dir])).rejects.toMatchObject(refusal(`${join(dir, 'gone.wav')}, which does not exist`));
  });

  it('refuses a folder without an index, or with an empty one', async () => {
    await expect(readCorpora([tempDir()])).rejects.toMatchObject(refusal('utterances.jsonl was not found'));
    await expect(readCorpora([corpus([])])).rejects.toMatchObject(refusal('lists no recordings'));
  });
});

describeWithData('the published corpora', () => {
  it('load together, with their ratings', async () => {
    const names = ['speechocean762', 'librispeech', 'an4', 'accent-archive', 'digits-8khz'];
    const utterances = await readCorpora(names.map((name) => dataPath(name)));
    expect(new Set(utterances.map(({ id }) => id)).size).toBe(5428);
    expect(utterances.filter(({ total }) => total?.length === 5)).toHaveLength(2500);
  });
});
