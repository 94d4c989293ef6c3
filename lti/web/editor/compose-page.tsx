import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import { readyCourse } from '../../../core/bank/course.js';
import type { Content, Reusable } from '../../assignments/views.js';
import type { Drill } from '../../class/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { dateAndTime } from '../layout.js';
import { postForm } from '../new-window.js';
import { Editor } from './editor.js';

interface OfferProps {
  onChoose(content: Content): void;
}

function Drills({ onChoose }: OfferProps): VNode | null {
  const { api, role } = useSession();
  const { value: drills = [] } = useRemote<Drill[]>(api, role === 'instructor' ? '/drills' : undefined);
  if (drills.length === 0) return null;
  return (
    <Notice tone="info">
      <p>Start from a drill on the weakest sounds:</p>
      <div class="row">
        {drills.map(({ content, madeFor = 'the whole class', madeAt }) => (
          <button type="button" class="small" onClick={() => onChoose(content)}>
            {content.title} <span class="hint">for {madeFor}, {dateAndTime(madeAt)}</span>
          </button>
        ))}
      </div>
    </Notice>
  );
}

/** A unit leaves alone what has been set already, such as dates. */
function ReadyCourse({ content, onChoose }: OfferProps & { content: Content }): VNode {
  const units = readyCourse(content.reference);
  const [place, setPlace] = useState(0);
  function choose(): void {
    const { id, title, targets, items } = units[place];
    onChoose({
      ...content, title: content.title || say(title), unit: id, gradedOn: 'sounds', targets,
      items: items.map((text) => ({ text, readingId: null })),
    });
  }
  return (
    <section class="card row ready-sets">
      <label class="field">
        Start from a unit of the ready course
        <select value={place} onChange={(event) => setPlace(Number(event.currentTarget.value))}>
          {units.map(({ title }, index) => (
            <option value={index}>{index + 1}. {say(title)}</option>
          ))}
        </select>
      </label>
      <button type="button" onClick={choose}>
        Use this unit
      </button>
    </section>
  );
}

function OwnAssignments({ onChoose }: OfferProps): VNode | null {
  const { api } = useSession();
  const { value: own = [] } = useRemote<Reusable[]>(api, '/reusable');
  const [chosenId, setChosenId] = useState<string>();
  const { error, run } = useAction();
  if (own.length === 0) return null;
  const id = chosenId ?? own[0].id;
  return (
    <section class="card stack">
      <div class="row ready-sets">
        <label class="field">
          Start from one of your own assignments
          <select value={id} onChange={(event) => setChosenId(event.currentTarget.value)}>
            {[...new Set(own.map(({ course }) => course))].map((course) => (
              <optgroup label={course || 'Untitled course'}>
                {own.filter((each) => each.course === course).map((each) => (
                  <option value={each.id}>{each.title}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => run(() => api.json<Content>(`/reusable/${id}`).then(onChoose))}>
          Copy it here
        </button>
      </div>
      <Problem error={error} />
    </section>
  );
}

export function ComposePage(): VNode {
  const { api } = useSession();
  async function save(content: Content): Promise<() => void> {
    const { returnUrl, jwt } = await api.json<{ returnUrl: string; jwt: string }>('/assignments', 'POST', content);
    return () => postForm(returnUrl, { JWT: jwt });
  }
  const offer = (content: Content, start: OfferProps['onChoose']): VNode => (
    <>
      <Drills onChoose={start} />
      <ReadyCourse content={content} onChoose={start} />
      <OwnAssignments onChoose={start} />
    </>
  );
  return <Editor save={save} offer={offer} />;
}
