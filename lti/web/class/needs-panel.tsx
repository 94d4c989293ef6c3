import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countOf, Icon, Notice } from '../../../adapters/web/elements.js';
import { Player, usePlayback } from '../../../adapters/web/player.js';
import { shortName, targetList } from '../../assignments/describe.js';
import type { Drill, Example, Needs } from '../../class/views.js';
import { Problem, useAction, Waiting } from '../actions.js';
import { useSession } from '../context.js';
import { Table } from '../tables.js';
import { useFreshRemote } from '../use-fresh.js';
import { HeatMap } from './heat-map.js';
import { useStaff } from './staff.js';
import { labelTarget } from './term.js';

function Substitutions({ needs: { substitutions, reference } }: { needs: Needs }): VNode {
  const [chosen, choose] = useState<Example>();
  const playback = usePlayback(useSession().api, chosen?.takeId);
  const isLoaded = playback.loadedId === chosen?.takeId;
  useEffect(() => {
    if (chosen && isLoaded) playback.playSpan(chosen);
  }, [chosen, isLoaded]);
  return (
    <section class="card stack">
      <h2>Commonest substitutions</h2>
      {substitutions.length === 0 && <p class="hint">No sound was heard as another.</p>}
      <ol class="swaps">
        {substitutions.map(({ expected, heard, count, students, examples }) => (
          <li>
            <p>
              <strong>
                {shortName(expected, reference)} as {shortName(heard, reference)}
              </strong>
              <span class="hint">
                {countOf(count, 'time')}, {countOf(students, 'student')}
              </span>
            </p>
            <div class="row">
              {examples.map((example) => (
                <button type="button" class="small" onClick={() => choose({ ...example })}>
                  <Icon name="play" />
                  <span class="unseen">Play </span>
                  {example.word}
                  <span class="unseen"> by {example.student}</span>
                </button>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {chosen && <Player playback={playback} name={chosen.student} span={chosen} />}
    </section>
  );
}

function DrillOffer({ needs, query }: { needs: Needs; query: string }): VNode {
  const { drillSounds: sounds, weakSkills, reference } = needs;
  const { api } = useSession();
  const [drill, setDrill] = useState<Drill>();
  const { error, run } = useAction();
  return (
    <section class="card stack">
      <div class="row apart">
        <div>
          <h2>Weakest sounds</h2>
          <p>
            {sounds.map((sound) => labelTarget(sound, reference)).join(', ')
              || 'No sound is weak for enough students to need a drill.'}
          </p>
          {weakSkills.length > 0 && (
            <p>Also weak: {targetList(weakSkills, reference)}. The editor’s ready course has a unit on each.</p>
          )}
        </div>
        <button
          type="button"
          class="primary"
          disabled={sounds.length === 0}
          onClick={() => run(() => api.json<Drill>(`/drills${query}`, 'POST').then(setDrill))}
        >
          Make a drill
        </button>
      </div>
      <Problem error={error} />
      <div role="status">
        {drill && (
          <Notice tone="good">
            <p>
              <strong>“{drill.content.title}” is ready.</strong> Add an Accentor assignment in your LMS, and it will be
              offered at the top of the editor.
            </p>
            <p>{drill.content.items.map(({ text }) => text).join(' · ')}</p>
          </Notice>
        )}
      </div>
    </section>
  );
}

function Findings({ query }: { query: string }): VNode {
  const { value: needs, error } = useFreshRemote<Needs>(`/needs${query}`);
  if (!needs) return <Waiting error={error} />;
  if (needs.sounds.length === 0) return <p class="card hint">This fills in as students hand in.</p>;
  return (
    <>
      {needs.leftOut > 0 && (
        <p class="hint">
          Left out: {countOf(needs.leftOut, 'attempt')} that another model scored, or with another reference accent.
        </p>
      )}
      <DrillOffer needs={needs} query={query} />
      <HeatMap needs={needs} />
      <div class="halves">
        <Substitutions needs={needs} />
        <section class="card stack compact">
          <h2>Hardest words</h2>
          {needs.words.length === 0 ? (
            <p class="hint">No word was flagged.</p>
          ) : (
            <Table headings={['Word', 'Mean score', 'Flagged']}>
              {needs.words.map(({ word, score, flagged, readings }) => (
                <tr>
                  <th scope="row">{word}</th>
                  <td data-label="Mean score">{score}</td>
                  <td data-label="Flagged">
                    {flagged} of {readings}
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </section>
      </div>
    </>
  );
}

export function NeedsPanel({ id }: { id: string }): VNode {
  const [query, setQuery] = useState(`?assignment=${id}`);
  const narrowed = useStaff().inSection(query);
  return (
    <>
      <div class="row apart">
        <p class="hint">From each student’s latest attempt, without the flags that you have dismissed.</p>
        <div class="row filters">
          <select aria-label="Work to include" value={query} onChange={(event) => setQuery(event.currentTarget.value)}>
            <option value={`?assignment=${id}`}>This assignment</option>
            <option value="">The whole course</option>
          </select>
        </div>
      </div>
      <Findings key={narrowed} query={narrowed} />
    </>
  );
}
