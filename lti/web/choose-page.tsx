import type { VNode } from 'preact';
import { useRemote } from '../../adapters/web/use-remote.js';
import { plainText } from '../../core/take.js';
import { REFERENCE_NAMES } from '../assignments/describe.js';
import type { LinkChoice } from '../class/views.js';
import type { Admission } from '../views.js';
import { Problem, useAction } from './actions.js';
import { useSession } from './context.js';
import { factsOf, Header, Loading } from './layout.js';

/** Asks which assignment a copied activity stems from, where the LMS does not say. */
export function ChoosePage({ onChosen }: { onChosen(admission: Admission): void }): VNode {
  const { api } = useSession();
  const { value: choice, error, update } = useRemote<LinkChoice>(api, '/link');
  const action = useAction();
  if (!choice) return <Loading error={error} />;
  const choose = (sourceId: string): Promise<void> =>
    api.json<Admission>('/link', 'PUT', { sourceId }).then(onChosen).finally(() => update());
  return (
    <div class="page narrow">
      <Header
        title={`Which homework is ${choice.title ? `“${choice.title}”` : 'this activity'}?`}
        lead="It is a copy, and your LMS does not say of which of these. Students can open it once you have chosen."
      />
      <main class="stack">
        <Problem error={action.error} />
        {choice.sources.map(({ id, course, content }) => (
          <section class="card stack" key={id}>
            <h2>
              {content.title} <span class="hint">In {course}</span>
            </h2>
            <p class="hint">
              {[...factsOf(content), REFERENCE_NAMES[content.reference], `Graded as ${content.strictness}`].join(' · ')}
            </p>
            {content.instructions && <p>{content.instructions}</p>}
            <ol class="practice">
              {content.items.map(({ text }) => (
                <li>{plainText(text)}</li>
              ))}
            </ol>
            <p>
              <button type="button" class="primary" onClick={() => action.run(() => choose(id))}>
                Use this one<span class="unseen">: {content.title}</span>
              </button>
            </p>
          </section>
        ))}
      </main>
    </div>
  );
}
