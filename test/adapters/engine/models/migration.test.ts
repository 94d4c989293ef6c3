// The fixtures are the released models' files, without the networks' weights, which a migration does not read.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readModel, sha256 } from '../../../../adapters/engine/models/folder.js';
import { encodeFloats } from '../../../../adapters/engine/models/schemas.js';
import { packageFile } from '../../../../adapters/engine/package-files.js';
import { createAssessor } from '../../../../cli/library.js';
import { SAMPLE } from '../../../helpers/cli.js';
import { tempDir } from '../../../helpers/temp.js';

const json = (dir, file) => JSON.parse(readFileSync(join(dir, file), 'utf8'));

/** A released model, as if a school had retrained its perceptual scorer. */
function retrained(released) {
  const dir = join(tempDir(), 'school');
  cpSync(released, dir, { recursive: true });
  const [judges, manifest] = [json(dir, 'judges.json'), json(dir, 'model.json')];
  judges.paper.perceptual.bias[0] += 0.5;
  writeFileSync(join(dir, 'judges.json'), JSON.stringify(judges));
  const files = { ...manifest.files, 'judges.json': sha256(JSON.stringify(judges)) };
  writeFileSync(join(dir, 'model.json'), JSON.stringify({ ...manifest, name: 'school', files }));
  return dir;
}

describe.each([[1, 'classic'], [1, 'neural'], [2, 'neural']])('format %i, %s', (format, name) => {
  const released = packageFile(`test/fixtures/format-${format}`, name);

  it("opens under its own id as this release's model, if it was the bundled one", async () => {
    const [earlier, bundled] = [await readModel(released), await readModel(packageFile('models', name))];
    expect(earlier.id).not.toBe(bundled.id);
    expect(earlier.scoredAs).toBe(bundled.id);
    expect(earlier.judges).toEqual(bundled.judges);
  });

  it('keeps what a school trained, takes the rest from this release, and scores under a new name', async () => {
    const dir = retrained(released);
    const [school, bundled] = [await readModel(dir), await readModel(packageFile('models', name))];
    expect(school.judges).toEqual({ ...bundled.judges, paper: json(dir, 'judges.json').paper });
    expect(JSON.parse(JSON.stringify(school.acoustic, encodeFloats)))
      .toEqual(json(name === 'classic' ? dir : packageFile('models', name), 'acoustic.json'));

    const result = await (await createAssessor({ model: dir })).assess(SAMPLE, 'Think of three things');
    expect(result.model).toMatch(/^school-/);
    expect(result.model).not.toBe(school.id);
    expect(result.words[0].phones[0]).toMatchObject({ expected: 'TH', heard: 'S' });
  });
});
