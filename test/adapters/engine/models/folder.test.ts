import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readModel, writeModel } from '../../../../adapters/engine/models/folder.js';
import { BUNDLED_MODELS, openModel, prepareModel } from '../../../../adapters/engine/models/prepare.js';
import { packageFile } from '../../../../adapters/engine/package-files.js';
import { sum } from '../../../../core/math/statistics.js';
import { tempDir, tempFile } from '../../../helpers/temp.js';

function copyOf(name) {
  const dir = join(tempDir(), name);
  cpSync(packageFile('models', name), dir, { recursive: true });
  return dir;
}

it.each(BUNDLED_MODELS)('writes %s back as the same model', async (name) => {
  const model = await readModel(packageFile('models', name));
  const dir = join(tempDir(), 'again');
  await writeModel(dir, model, 'card');
  expect(await readModel(dir)).toMatchObject({ acoustic: model.acoustic, judges: model.judges });
});

it('bundles under 15 MB of models, each with a card that credits its data', () => {
  const dirs = BUNDLED_MODELS.map((name) => packageFile('models', name));
  expect(sum(dirs.flatMap((dir) => readdirSync(dir).map((file) => statSync(join(dir, file)).size)))).toBeLessThan(15e6);
  for (const dir of dirs) expect(readFileSync(join(dir, 'MODEL_CARD.md'), 'utf8')).toMatch(/speechocean762.*CC BY 4.0/);
});

it.each([
  ['a changed file', (dir) => writeFileSync(join(dir, 'judges.json'), '{}'), 'judges.json does not match its checksum'],
  ['a lost file', (dir) => rmSync(join(dir, 'acoustic.json')), 'acoustic.json cannot be read'],
  ['a broken manifest', (dir) => writeFileSync(join(dir, 'model.json'), '{'), 'model.json does not have the expected'],
  ['a later format', (dir) => writeFileSync(join(dir, 'model.json'), '{"format":99}'), 'Upgrade Accentor'],
])('names %s', async (_, damage, message) => {
  const dir = copyOf('classic');
  damage(dir);
  await expect(prepareModel({ model: dir })).rejects.toThrow(message);
});

it.each([
  ['an input that is not measured', ({ scorers }) => (scorers.sounds.inputs[0].name = 'charm'), 'reads "charm"'],
  ['an input of another width', ({ scorers }) => scorers.stress.inputs[1].width++, 'reads 2 numbers as "vowelLength"'],
  ['too few names', ({ scorers }) => scorers.stress.inputs.pop(), 'names 9 numbers but reads 10'],
  ['a measure from a later release', ({ grade }) => (grade.weights.charm = 1), 'does not have the expected contents'],
  ['a fault that earns points', ({ grade }) => (grade.weights.clear = -1), 'does not have the expected contents'],
])('refuses a model with %s', async (_, change, message) => {
  const model = await readModel(packageFile('models', 'classic'));
  change(model.judges);
  await expect(writeModel(join(tempDir(), 'changed'), model, 'card')).rejects.toThrow(message);
});

it('never writes over a folder with other files', async () => {
  const dir = tempDir();
  tempFile('thesis.txt', 'mine', dir);
  await expect(writeModel(dir, await readModel(copyOf('classic')), 'card')).rejects.toThrow('thesis.txt');
  expect(readdirSync(dir)).toEqual(['thesis.txt']);
});

it('does not score under the name of a model that was replaced', async () => {
  const dir = copyOf('classic');
  const prepared = await prepareModel({ model: dir });
  const model = await readModel(dir);
  model.judges.mostOtherText = 0.123;
  await writeModel(dir, model, 'card');
  await expect(openModel(prepared)).rejects.toThrow(`no longer ${prepared.id}`);
});

it('keeps the earlier model when the new one would not load', async () => {
  const dir = copyOf('classic');
  const model = await readModel(dir);
  model.judges.scorers.sounds.networks[0].centres[0] = NaN;
  await expect(writeModel(dir, model, 'card')).rejects.toThrow('judges.json');
  expect((await readModel(dir)).id).toBe(model.id);
});
