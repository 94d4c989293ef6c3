import type { VNode } from 'preact';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import type { EarlierModel } from '../../review/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { useGo } from '../places.js';

export function EarlierModelNotice({ id }: { id: string }): VNode | null {
  const [{ api }, go, { error, run }] = [useSession(), useGo(), useAction()];
  const path = `/assignments/${id}/model`;
  const { attempts = 0, rescorable = 0 } = useRemote<EarlierModel>(api, path).value ?? {};
  if (attempts === 0) return null;
  const preview = (): Promise<void> => api.json(path, 'POST', {}).then(() => go({ page: 'rescore', id }));
  return (
    <Notice tone="info">
      <p>
        An earlier model scored {countOf(attempts, 'attempt')} here. Those grades stand, but new work may be scored
        differently.{' '}
        {rescorable > 0 ? 'You can see what the present model would give before anything changes.'
          : 'None can be scored again: the recordings are deleted, or are answers to questions.'}
      </p>
      {rescorable > 0 && (
        <button type="button" class="small" onClick={() => run(preview)}>
          Preview the rescore
        </button>
      )}
      <Problem error={error} />
    </Notice>
  );
}
