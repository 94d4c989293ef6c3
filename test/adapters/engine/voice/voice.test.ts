import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { assessRecording } from '../../../../adapters/engine/assess-recording.js';
import { decodeAudio } from '../../../../adapters/engine/audio/decode.js';
import { openModel, prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { joinSamples, ModelVoice } from '../../../../adapters/engine/voice/voice.js';
import { isModelVoice } from '../../../../adapters/engine/voice/watermark.js';
import { startService, type RunningService } from '../../../../cli/service.js';
import { startWeb } from '../../../../cli/web.js';
import { judgeStep } from '../../../../core/practice/judge.js';
import { VOICES_FOLDER } from '../../../../scripts/test-voices.mjs';
import { accentor, corpusLines, SAMPLE, spread } from '../../../helpers/cli.js';
import { describeWithData } from '../../../helpers/data.js';
import { dataSettings } from '../../../helpers/database.js';
import { transcode } from '../../../helpers/speech.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

const TEXT = 'Think of three things';
const whole = (samples: Float32Array) => [{ start: 0, end: samples.length / 16_000 }];

describe('in the service', () => {
  let service: RunningService;
  const ask = (query: Record<string, string>): Promise<Response> =>
    fetch(`${service.url}/api/practice/speech?${new URLSearchParams(query)}`);
  const heard = async (query: Record<string, string>): Promise<string> =>
    tempFile('speech.wav', Buffer.from(await (await ask(query)).arrayBuffer()));

  beforeAll(async () => {
    const settings = { ACCENTOR_PORT: '0', ACCENTOR_LOG_LEVEL: 'silent', ACCENTOR_MODEL: 'classic' };
    service =
      await startService({ ...dataSettings(tempDir()), ...settings, ACCENTOR_VOICES: VOICES_FOLDER }, [startWeb]);
  });
  afterAll(() => service.stop());

  it('speaks a word of a text, slowly too, and in either voice', async () => {
    const [plain, slow, man] = await Promise.all([{}, { slow: 'true' }, { voice: 'man' }]
      .map(async (manner) => decodeAudio(await heard({ text: TEXT, word: '3', ...manner }))));
    expect(plain.length / 16_000).toBeLessThan(1.5);
    expect(slow.length).toBeGreaterThan(1.1 * plain.length);
    expect(man.subarray(0, 8_000)).not.toEqual(plain.subarray(0, 8_000));
  });

  it.each(['walk', 'wash'])('says "%s" so that it is heard to lack an -ed', async (text) => {
    const { words } = await assessRecording(await heard({ text }), { text: `${text}ed` },
      await openModel(await prepareModel()));
    expect(words[0].phones.map(({ said }) => said < 50)).toEqual([false, false, false, true]);
  });

  it('says pairs that pass their drill, and fail it when swapped or merged', async () => {
    const model = await openModel(await prepareModel({ model: 'neural' }));
    const verdict = async (sounds: string, text: string, said: string, voice: string) => {
      const [sound, other] = sounds.split(' ');
      const result = await assessRecording(await heard({ text: said, voice }), { text }, model);
      return judgeStep({ target: { kind: 'sound', sound, other }, form: 'pair' }, result).verdict;
    };
    const pairs = [['DH Z', 'breathe', 'breeze', 'woman'], ['Z JH', 'ways', 'wage', 'man']];
    for (const [sounds, first, second, voice] of pairs) {
      const verdicts = [];
      for (const said of [[first, second], [second, first], [second, second]]) {
        verdicts.push(await verdict(sounds, `${first}, ${second}.`, said.join(', '), voice));
      }
      expect(verdicts).toEqual(['passed', 'failed', 'failed']);
    }
  });

  it.each([
    ['Are you ↗home?', 'Are you ↘home?', ['tune'], 'man'],
    ['When she eats | the cat runs.', 'When she eats the cat | runs.', ['break', 'run-on'], 'woman'],
    ['My *brother* has a yellow van.', 'My brother has a *yellow* van.', ['weak'], 'woman'],
  ])('obeys %j as the scorer asks of a learner, and so fails %j', async (text, other, kinds, voice) => {
    const [model, said] = [await openModel(await prepareModel({ model: 'classic' })), await heard({ text, voice })];
    expect((await assessRecording(said, { text }, model)).delivery).toEqual([]);
    expect((await assessRecording(said, { text: other }, model)).delivery.map(({ kind }) => kind)).toEqual(kinds);
  });

  it('names the fault in a bad request', async () => {
    const queries = [{ text: '' }, { text: 'Привет' }, { text: 'Go', word: '1' }, { text: 'Go', voice: '../af_heart' }];
    expect(await Promise.all(queries.map(async (query) => (await ask(query)).status))).toEqual([400, 400, 400, 400]);
  });

  it('turns back its own audio from a graded reading, however it was saved, and scores it otherwise', async () => {
    const [model, path] = [await openModel(await prepareModel({ model: 'classic' })), await heard({ text: TEXT })];
    expect((await assessRecording(path, { text: TEXT }, model)).status).toBe('scored');
    const copies = [
      transcode(path, 'note.opus', '-b:a', '24k'), transcode(path, 'phone.wav', '-ar', '8000'),
      transcode(path, 'cut.m4a', '-ss', '0.113', '-ar', '44100', '-ac', '2', '-af', 'volume=0.3'),
    ];
    for (const copy of copies) {
      expect(await assessRecording(copy, { text: TEXT, isGraded: true }, model))
        .toMatchObject({ status: 'retake', cause: 'model-voice' });
    }
  });

  it('does not turn back a learner who played the model first', async () => {
    const [model, own] = [await decodeAudio(await heard({ text: TEXT })), await decodeAudio(SAMPLE)];
    const both = joinSamples([model, own]);
    expect(isModelVoice(both, whole(model))).toBe(true);
    expect(isModelVoice(both, [{ start: model.length / 16_000, end: both.length / 16_000 }])).toBe(false);
  });

  it('lets a word pass a passage, and gives up what nobody waits for', async () => {
    const left = new AbortController();
    const passage = service.voice.speak({ text: 'One. Two. Three. Four.' }, { who: 'reader', signal: left.signal });
    await service.voice.speak({ text: 'Five' }, { who: 'other' });
    left.abort(new Error('They left.'));
    await expect(passage).rejects.toThrow('They left.');
  });

  it('limits new speech, and still gives what is cached', async () => {
    await service.db.updateTable('rate_limits').set({ uses: 60, resets_at: Date.now() + 60_000 }).execute();
    expect([(await ask({ text: 'Six' })).status, (await ask({ text: 'Five' })).status]).toEqual([429, 200]);
  });
});

it('accentor say writes a file that the scorer takes for the fixed pronunciation', async () => {
  const out = join(tempDir(), 'said.mp3');
  const said =
    await accentor(['say', 'I saw a big {sheep|SH AA1 P}', '--out', out], { ACCENTOR_VOICES: VOICES_FOLDER });
  expect(said.code).toBe(0);
  const { words } = JSON.parse((await accentor(['assess', out, '--text', 'I saw a big sheep', '--json'])).stdout);
  expect(words[4].phones.find(({ expected }) => expected === 'IY').verdict).not.toBe('good');
  expect(words[3].score).toBeGreaterThan(words[4].score);
});

it('says what is missing, and refuses a voice file that is not the published one', async () => {
  const voicesDir = tempDir();
  const voice = new ModelVoice({ voicesDir });
  writeFileSync(join(voicesDir, 'af_heart.bin'), readFileSync(join(VOICES_FOLDER, 'af_bella.bin')));
  expect(await voice.isAvailable()).toBe(false);
  await expect(voice.speak({ text: TEXT })).rejects.toThrow(/does not hold the af_heart.bin .* Set ACCENTOR_VOICES/);
  expect(await accentor(['say', TEXT, '--out', join(voicesDir, 'said.txt')]))
    .toMatchObject({ code: 1, stderr: expect.stringContaining('must end in .wav') });
});

it('finds no mark in silence, a hum or the same loop again and again', () => {
  const signals = [() => 0, (n: number) => Math.sin(n * 0.7), (n: number) => Math.sin((n % 2_048) ** 2)];
  const recordings = signals.map((signal) => Float32Array.from({ length: 32_000 }, (_, n) => signal(n)));
  expect(recordings.filter((samples) => isModelVoice(samples, whole(samples)))).toEqual([]);
});

describeWithData('on real speech', () => {
  it('takes nobody for the model voice', async () => {
    const lines = ['librispeech', 'speechocean762'].flatMap((corpus) => spread(corpusLines(corpus), 6));
    for (const { audio } of lines) {
      const samples = await decodeAudio(audio);
      expect([audio, isModelVoice(samples, whole(samples))]).toEqual([audio, false]);
    }
  });
});
