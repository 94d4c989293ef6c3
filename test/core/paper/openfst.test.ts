import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXTENDED_TABLE } from '../../../core/paper/substitutions.js';
import { range } from '../../../core/math/statistics.js';
import { trainAlignmentModel } from '../../../core/training/alignment-em.js';
import { alignPhones, arcWeight, LABEL_COUNT, phoneLabel, stopWeight } from '../../../core/paper/alignment.js';
import { compose } from '../../../core/paper/compose.js';
import { forwardBackward } from '../../../core/paper/forward-backward.js';
import { sequenceAcceptor, type Transducer } from '../../../core/paper/transducer.js';
import { tempFile } from '../../helpers/temp.js';
import { phones, syntheticWords } from '../training/synthetic-words.js';
import { acyclicTransducers, expectSameMappings, mappings } from './brute-force.js';

const run = (tool: string, input: string | Buffer, ...args: string[]) => execFileSync(tool, args, { input });
const fields = (output: Buffer) => output.toString().trim().split('\n').map((line) => line.split('\t').map(Number));

/** OpenFst takes the state on the first line as the start, so the final weights go first. */
function compile({ arcs, finals }: Transducer, semiring: 'log' | 'standard') {
  const lines = [
    ...finals.map((weight, state) => `${state} ${weight}`),
    ...arcs.map(({ from, to, input, output, weight }) => `${from} ${to} ${input} ${output} ${weight}`),
  ];
  return run('fstarcsort', run('fstcompile', `${lines.join('\n')}\n`, `--arc_type=${semiring}`));
}

const composeAll = (semiring: 'log' | 'standard', ...transducers: Transducer[]) =>
  transducers
    .map((transducer) => compile(transducer, semiring))
    .reduce((left, right) => run('fstcompose', left, '-', tempFile('right.fst', right)));

const totalWeight = (compiled: Buffer) =>
  fields(run('fstshortestdistance', compiled, '--reverse', '--delta=1e-9'))[0][1];

function parse(compiled: Buffer): Transducer {
  const lines = fields(run('fstprint', compiled, '--show_weight_one'));
  const finals = new Map(lines.filter((line) => line.length === 2) as [number, number][]);
  const arcs = lines
    .filter((line) => line.length === 5)
    .map(([from, to, input, output, weight]) => ({ from, to, input, output, weight }));
  return { arcs, finals: range(Math.max(...finals.keys()) + arcs.length + 1).map((i) => finals.get(i) ?? Infinity) };
}

describe("against OpenFst's tools", () => {
  it('composes transducers with epsilons into the same paths and the same total weight', () => {
    const cases = fc
      .sample(fc.tuple(acyclicTransducers, acyclicTransducers), { seed: 5, numRuns: 400 })
      .filter(([left, right]) => left.arcs.some((arc) => !arc.output) && right.arcs.some((arc) => !arc.input))
      .filter(([left, right]) => mappings(compose(left, right)).length >= 5)
      .slice(0, 25);
    expect(cases).toHaveLength(25);

    for (const [left, right] of cases) {
      const [ours, theirs] = [compose(left, right), composeAll('log', left, right)];
      expectSameMappings(mappings(ours), mappings(parse(theirs)));
      expect(forwardBackward(ours).weight).toBeCloseTo(totalWeight(theirs), 4);
    }
  });

  it.each([
    ['D AW R G IH', 'T AA R G IH T'],
    ['S IH NG K AH', 'TH IH NG K'],
    ['', 'DH AH'],
    ['AH S AH T UW T AH N', 'S T UW D AH N T'],
  ])('aligns "%s" with "%s" as the whole one-state transducer does', (heard, written) => {
    const { model } = trainAlignmentModel(syntheticWords({ wordsEach: 20 }), EXTENDED_TABLE);
    const arcs = range(LABEL_COUNT)
      .flatMap((input) => range(LABEL_COUNT).map((output) => ({ input, output })))
      .filter(({ input, output }) => input + output > 0)
      .map(({ input, output }) => ({ from: 0, to: 0, input, output, weight: arcWeight(model, input, output) }));
    const [decoded, canonical] = [heard, written].map((text) => sequenceAcceptor(phones(text).map(phoneLabel)));

    const theirs = totalWeight(composeAll('standard', decoded, { arcs, finals: [stopWeight(model)] }, canonical));
    expect(alignPhones(model, phones(heard), phones(written)).logProbability).toBeCloseTo(-theirs, 3);
  });
});
