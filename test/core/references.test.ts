import { beforeAll, describe, expect, it } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { openModel, prepareModel } from '../../adapters/engine/models/prepare.js';
import { createAssessor, createVoice } from '../../cli/library.js';
import { assessReading, findReading, listen, type Listened } from '../../core/assess.js';
import type { Reading } from '../../core/follow/reading.js';
import { REFERENCES, type Reference } from '../../core/reference.js';
import { isFlagged, type Scored } from '../../core/result.js';
import { parsePrompt } from '../../core/text/prompt.js';
import { VOICES_FOLDER } from '../../scripts/test-voices.mjs';
import { accentor, corpusLines, fixture, jsonLines } from '../helpers/cli.js';
import { describeWithData } from '../helpers/data.js';
import { tempFile } from '../helpers/temp.js';

const faultsOf = ({ words }: Scored): string[] => words.flatMap(({ text, phones }) =>
  phones.filter(isFlagged).map(({ expected, heard }) => `${text} ${expected}>${heard}`));

describeWithData('one paragraph, by a reader from England and one from America', () => {
  const results = {} as Record<'gb' | 'us', Record<Reference, Scored>>;
  const ipaOf = ({ words }: Scored, text: string): string =>
    words.find((word) => word.text === text)!.phones.map(({ expectedIpa }) => expectedIpa).join('');

  beforeAll(async () => {
    const model = await openModel(await prepareModel({}));
    for (const home of ['gb', 'us'] as const) {
      const { audio, text } = corpusLines('native-readers').find((line) => line.home === home);
      const listened = await listen(await decodeAudio(audio), model) as Listened;
      results[home] = Object.fromEntries(REFERENCES.map((reference) => {
        const prompt = parsePrompt(text, reference);
        return [reference, assessReading(findReading(prompt, listened, model) as Reading, prompt, listened, model)];
      })) as Record<Reference, Scored>;
    }
  });

  it.each([['gb', 'us'], ['us', 'gb']] as const)('%s passes under its own and either, and not %s', (home, other) => {
    for (const reference of [home, 'either'] as const) {
      expect(results[home][reference]).toMatchObject({ reference, practice: [] });
      expect(results[home][reference].score).toBeGreaterThan(Math.max(95, results[home][other].score + 2));
    }
  });

  it('names the American /r/ and the vowel of "Bob" under gb', () => {
    expect(faultsOf(results.us.gb)).toEqual(expect.arrayContaining(['store null>R', 'her ER>ER', 'Bob OH>AA']));
  });

  it('writes each word, under either, in the accent that it was said in', () => {
    expect([results.gb, results.us].map(({ either }) => ipaOf(either, 'store'))).toEqual(['stɔː', 'stɔɹ']);
  });

  it('does not take the British reader for a foreign one', () => {
    expect(results.gb.gb.scores.accent).toBeGreaterThan(Math.max(80, results.gb.us.scores.accent! + 10));
  });
});

describe('the British model voices', () => {
  it.each(['woman', 'man'])('say cot, caught and cart as three words: the %s', async (name) => {
    const [voice, { assess }] = [createVoice({ voicesDir: VOICES_FOLDER }), await createAssessor()];
    const said = tempFile('said.wav', await voice.say('Cot, caught, cart.', { voice: name, reference: 'gb' }));
    voice.close();
    const faults = async (text: string) => faultsOf(await assess(said, text, { reference: 'gb' }) as Scored);
    expect(await faults('Cot, caught, cart.')).toEqual([]);
    expect(await faults('Caught, cart, cot.')).toEqual(['Caught AO>OH', 'cart AA>AO', 'cot OH>AA']);
  });
});

it('takes --reference in a batch, with classic too, and refuses one that there is not', async () => {
  const row = { id: 1, audio: fixture('sheep'), text: 'I saw a big sheep near the old house.' };
  const batch = (reference: string) =>
    accentor(['batch', tempFile('rows.jsonl', JSON.stringify(row)), '--model', 'classic', '--reference', reference]);
  const [{ reference, words }] = jsonLines((await batch('gb')).stdout);
  expect([reference, words[5].phones[1].expectedIpa]).toEqual(['gb', 'ɪə']);
  expect(await batch('au')).toMatchObject({ code: 1, stderr: expect.stringMatching(/us, gb, either/) });
});
