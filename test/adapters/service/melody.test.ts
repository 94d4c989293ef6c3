import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { VOICE_SAMPLE_RATE } from '../../../core/speech.js';
import { transcode } from '../../helpers/speech.js';
import { eventually } from '../../helpers/wait.js';
import { SHEEP, speech, startTool, type TestTool } from '../../lti/world.js';

const ask = (tool: TestTool, text = SHEEP): Promise<Response> =>
  fetch(`${tool.url}/api/practice/melody?${new URLSearchParams({ text })}`);

it('leaves the model’s melody to the queue’s workers, and measures a sentence once for all who ask', async () => {
  const tool = await startTool();
  // As with ACCENTOR_WORKERS=0, which itself needs PostgreSQL.
  Object.assign(tool.pool, { size: 0 });
  // A fixture stands in for the voice, which takes seconds to load.
  const said = readFileSync(transcode(speech('sheep'), 'said.f32', '-f', 'f32le', '-ar', String(VOICE_SAMPLE_RATE)));
  const speak = vi.spyOn(tool.voice, 'speak').mockResolvedValue(new Float32Array(Uint8Array.from(said).buffer));
  const run = vi.spyOn(tool.pool, 'run');
  expect([await (await ask(tool)).json(), await (await ask(tool)).json()]).toEqual([null, null]);
  expect((await ask(tool, '{question} What did you see?')).status).toBe(400);
  expect([speak.mock.calls.length, run.mock.calls.length]).toEqual([1, 0]);

  Object.assign(tool.pool, { size: 1 });
  const { words, pitch } = await eventually(async () => (await (await ask(tool)).json()) ?? Promise.reject());
  expect([words.length, pitch.hertz.some(Boolean)]).toEqual([9, true]);
  expect([speak.mock.calls.length, run.mock.calls.length]).toEqual([1, 1]);
});
