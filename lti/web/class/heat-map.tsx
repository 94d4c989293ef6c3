import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../../adapters/web/elements.js';
import { KEY_WORDS } from '../../../core/bank/sounds.js';
import { toIpa } from '../../../core/phones.js';
import { isSkill } from '../../../core/skills.js';
import { SKILL_NAMES } from '../../assignments/describe.js';
import type { Needs, SoundStanding } from '../../class/views.js';
import { usePages } from '../tables.js';
import { StudentName } from './roster-status.js';

const FIRST_SOUNDS = 12;
const LEVELS = ['No sign of a habit', 'Weak, but mostly right', 'Weak', 'Mostly wrong'];

const levelOf = ({ score, isWeak }: Omit<SoundStanding, 'sound' | 'count'>): number =>
  !isWeak ? 0 : score >= 70 ? 1 : score >= 40 ? 2 : 3;

const Cell = ({ standing }: { standing?: SoundStanding }): VNode =>
  standing ? (
    <td class={`heat-${levelOf(standing)}`} title={`Read ${countOf(standing.count, 'time')}`}>
      {standing.isWeak ? <strong>{standing.score}</strong> : standing.score}
      {standing.isWeak && <span class="unseen">, weak</span>}
    </td>
  ) : (
    <td>
      <span class="unseen">not read</span>
    </td>
  );

export function HeatMap({ needs }: { needs: Needs }): VNode {
  const { reference } = needs;
  const [showsAll, setShowsAll] = useState(false);
  const { rows, search, pager } = usePages(needs.students);
  const sounds = showsAll ? needs.sounds : needs.sounds.slice(0, FIRST_SOUNDS);
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>
          Students by sounds and skills
          <span class="hint">How surely each went right, from 0 to 100. Colour marks a habit, not a slip.</span>
        </h2>
        <div class="row filters">{search}</div>
      </div>
      <div class="scrolls" role="group" tabIndex={0} aria-label="Heat map">
        <table class="heat">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {sounds.map(({ sound }) => (
                <th scope="col">
                  {isSkill(sound) ? SKILL_NAMES[sound]
                    : <><strong>{toIpa(sound, null, reference)}</strong> {KEY_WORDS[sound]}</>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="total">
              <th scope="row">Weak for</th>
              {sounds.map(({ weakFor }) => (
                <td class="heat-0">
                  {weakFor} of {needs.students.length}
                </td>
              ))}
            </tr>
            {rows.map((student) => (
              <tr key={student.memberId}>
                <StudentName student={student} />
                {sounds.map(({ sound }) => (
                  <Cell standing={student.sounds[sound]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
      <div class="row apart">
        <p class="heat-key" aria-hidden="true">
          {LEVELS.map((name, level) => (
            <span>
              <i class={`heat-${level}`} />
              {name}
            </span>
          ))}
        </p>
        {needs.sounds.length > FIRST_SOUNDS && (
          <label class="check">
            <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} />
            All {needs.sounds.length} columns
          </label>
        )}
      </div>
    </section>
  );
}
