import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SectionView, StaffView } from '../../class/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { useSectionNoun, useStaff } from './staff.js';

type Save = (path: string, body: object) => void;

function SectionName({ section: { id, name }, save }: { section: SectionView; save: Save }): VNode {
  const [typed, setTyped] = useState(name);
  function submit(event: Event): void {
    event.preventDefault();
    save(`/sections/${encodeURIComponent(id)}`, { name: typed, seen: name });
  }
  return (
    <form class="row ready-sets" onSubmit={submit}>
      <label class="field">
        Name of {useSectionNoun()} {id}
        <input type="text" required maxLength={100} value={typed} onInput={(e) => setTyped(e.currentTarget.value)} />
      </label>
      <button aria-disabled={typed.trim() === name}>
        Rename<span class="unseen"> {name}</span>
      </button>
    </form>
  );
}

/** What the LMS leaves unsaid: the names of its groups, and whether assistants keep to their own. */
export function SectionsPanel(): VNode | null {
  const { api } = useSession();
  const { isAssistant, sections, assistants, update } = useStaff();
  const { error, run } = useAction();
  const noun = useSectionNoun();
  const unnamed = sections.filter(({ isNamedByLms }) => !isNamedByLms);
  if (isAssistant || unnamed.length + assistants.length === 0) return null;
  const save: Save = (path, body) =>
    run(() => api.json<StaffView>(path, 'PUT', body).then(update).finally(() => update()));
  const namesOf = (ids: string[]): string =>
    sections.filter(({ id }) => ids.includes(id)).map(({ name }) => name).join(', ');
  return (
    <section class="card stack">
      <h2>
        {noun === 'group' ? 'Groups' : 'Sections'} and assistants
        <span class="hint">Your LMS gives only each {noun}’s number, and does not say who keeps to their own.</span>
      </h2>
      {unnamed.map((section) => (
        <SectionName key={section.id} section={section} save={save} />
      ))}
      {assistants.map(({ memberId, name, sections: own, seesAll }) => (
        <label class="check" key={memberId}>
          <input type="checkbox" checked={seesAll} onChange={() => save(`/staff/${memberId}`, { seesAll: !seesAll })} />
          {name} sees every {noun}, and not only {namesOf(own)}
        </label>
      ))}
      <Problem error={error} />
    </section>
  );
}
