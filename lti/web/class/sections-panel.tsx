import type { VNode } from 'preact';
import type { SectionView } from '../../class/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { TheirChange, useForm } from '../form.js';
import { useSectionNoun, useStaff } from './staff.js';

function SectionName({ section: { id, name } }: { section: SectionView }): VNode {
  const [{ api }, { refresh }] = [useSession(), useStaff()];
  const form = useForm(`section/${id}`, { name }, (values) =>
    api.json(`/sections/${encodeURIComponent(id)}`, 'PUT', { ...values, seen: name }).finally(refresh));
  return (
    <form class="stack" onSubmit={form.submit}>
      <TheirChange form={form}>“{name}”</TheirChange>
      <div class="row ready-sets">
        <label class="field">
          Name of {useSectionNoun()} {id}
          <input
            type="text"
            required
            maxLength={100}
            value={form.values.name}
            onInput={(event) => form.edit({ name: event.currentTarget.value })}
          />
        </label>
        <button aria-disabled={!form.isEdited}>
          Rename<span class="unseen"> {name}</span>
        </button>
      </div>
      <Problem error={form.error} />
    </form>
  );
}

/** What the LMS leaves unsaid: the names of its groups, and whether assistants keep to their own. */
export function SectionsPanel(): VNode | null {
  const { api } = useSession();
  const { isAssistant, sections, assistants, refresh } = useStaff();
  const { error, run } = useAction();
  const noun = useSectionNoun();
  const unnamed = sections.filter(({ isNamedByLms }) => !isNamedByLms);
  if (isAssistant || unnamed.length + assistants.length === 0) return null;
  const save = (path: string, body: object): void => run(() => api.json(path, 'PUT', body).finally(refresh));
  const namesOf = (ids: string[]): string =>
    sections.filter(({ id }) => ids.includes(id)).map(({ name }) => name).join(', ');
  return (
    <section class="card stack">
      <h2>
        {noun === 'group' ? 'Groups' : 'Sections'} and assistants
        <span class="hint">Your LMS gives only each {noun}’s number, and does not say who keeps to their own.</span>
      </h2>
      {unnamed.map((section) => (
        <SectionName key={section.id} section={section} />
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
