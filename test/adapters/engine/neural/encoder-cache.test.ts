import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sha256 } from '../../../../adapters/engine/models/folder.js';
import { prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { ensureEncoder } from '../../../../adapters/engine/neural/encoder-cache.js';
import { openEncoder } from '../../../../adapters/engine/neural/runtime.js';
import { zeros } from '../../../../core/math/matrix.js';
import { Random } from '../../../../core/math/random.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

/** A one-layer encoder with random weights, as a safetensors file. */
function tinyWhisper() {
  const shapes = { 'embed_positions.weight': [500, 64] };
  const add = (name, shape) => Object.assign(shapes, { [`${name}.weight`]: shape, [`${name}.bias`]: [shape[0]] });
  add('conv1', [64, 80, 3]);
  add('conv2', [64, 64, 3]);
  for (const name of ['self_attn_layer_norm', 'final_layer_norm']) add(`layers.0.${name}`, [64]);
  for (const name of ['q', 'k', 'v', 'out']) add(`layers.0.self_attn.${name}_proj`, [64, 64]);
  for (const name of ['fc1', 'fc2']) add(`layers.0.${name}`, [64, 64]);
  let end = 0;
  const header = Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [
    `model.encoder.${name}`,
    { dtype: 'F32', shape, data_offsets: [end, (end += 4 * shape.reduce((a, b) => a * b))] },
  ]))));
  const random = new Random(1);
  const parts = [
    BigUint64Array.of(BigInt(header.length)),
    header,
    new Float32Array(end / 4).map(() => 0.1 * random.normal()),
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength)));
}

const WEIGHTS = tinyWhisper();
const SOURCE = {
  repository: 'test/tiny', revision: 'abc', path: 'model.safetensors', sha256: sha256(WEIGHTS),
  ranges: [{ start: 0, end: 5_000 }, { start: 5_000, end: WEIGHTS.length }],
};

const ANSWERS = {
  ranges: (response, part) => response.writeHead(206).end(part),
  whole: (response) => response.end(WEIGHTS),
  signIn: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in'),
  altered: (response, part) => response.writeHead(206).end(Buffer.from(part).fill(1, 9, 10)),
  refusal: (response) => response.writeHead(403).end(),
};

async function hubThatSends(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    const [start, last] = request.headers.range.match(/\d+/g).map(Number);
    ANSWERS[answer](response, WEIGHTS.subarray(start, last + 1));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { paths, options: { hub: `http://127.0.0.1:${server.address().port}`, cacheDir: tempDir() } };
}

it.each(['ranges', 'whole'])('downloads the pinned revision once from a hub that sends %s', async (answer) => {
  const { paths, options } = await hubThatSends(answer);
  const progress = [];
  const file = await ensureEncoder(
    [1],
    { ...options, onDownload: (done, total) => progress.push(done / total) },
    SOURCE,
  );
  expect(await ensureEncoder([1], options, SOURCE)).toBe(file);
  expect(paths).toEqual(new Array(2).fill('/test/tiny/resolve/abc/model.safetensors'));
  expect(progress.at(-1)).toBe(1);
  expect(await (await openEncoder(file, 1))(zeros(30, 80))).toMatchObject({ rows: 15, columns: 64 });
});

it.each([
  ['signIn', 'sign-in page'], ['altered', 'does not match its checksum'], ['refusal', 'status 403'],
])('leaves nothing behind when the download is %s', async (answer, message) => {
  const { options } = await hubThatSends(answer);
  await expect(ensureEncoder([1], options, SOURCE)).rejects.toThrow(message);
  expect(readdirSync(options.cacheDir)).toEqual([]);
});

it('mends a cached graph that was damaged', async () => {
  const { options } = await hubThatSends('ranges');
  const file = await ensureEncoder([1], options, SOURCE);
  const digest = sha256(readFileSync(file));
  writeFileSync(file, 'damaged');
  expect(sha256(readFileSync(await ensureEncoder([1], options, SOURCE)))).toBe(digest);
});

it('takes the weights from a named folder, if they are the right ones', async () => {
  const { paths, options } = await hubThatSends('refusal');
  const from = (bytes) =>
    ensureEncoder([1], { ...options, encoderDir: dirname(tempFile('model.safetensors', bytes)) }, SOURCE);
  await expect(from('other')).rejects.toThrow('does not hold the model.safetensors of test/tiny');
  expect(await from(WEIGHTS)).toMatch(/\.onnx$/);
  expect(paths).toEqual([]);
});

it('starts with classic when the hub refuses and says so, but never swaps a model that was named', async () => {
  const { options } = await hubThatSends('refusal');
  const notices = [];
  expect((await prepareModel({ ...options, onNotice: (notice) => notices.push(notice) })).id).toMatch(/^classic-/);
  expect(notices).toEqual([expect.stringMatching(/status 403.*"classic"/)]);
  await expect(prepareModel({ ...options, model: 'neural' })).rejects.toThrow('could not be downloaded');
});
