import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import type { Drill } from '../../class/views.js';
import { BLANK_CONTENT, type Content } from '../../assignments/views.js';
import { useSession } from '../context.js';
import { postForm } from '../new-window.js';
import { Editor } from './editor.js';

export function ComposePage(): VNode {
  const { api, role } = useSession();
  const { value: drills = [] } = useRemote<Drill[]>(api, role === 'instructor' ? '/drills' : undefined);
  const [chosen, choose] = useState<Drill>();
  async function save(content: Content): Promise<void> {
    const { returnUrl, jwt } = await api.json<{ returnUrl: string; jwt: string }>('/assignments', 'POST', content);
    postForm(returnUrl, { JWT: jwt });
  }
  const offer = drills.length > 0 && (
    <Notice tone="info">
      <p>Start from a drill on the class’s weakest sounds:</p>
      <div class="row">
        {drills.map((drill) => (
          <button type="button" class="small" onClick={() => choose(drill)}>
            {drill.content.title}
          </button>
        ))}
      </div>
    </Notice>
  );
  const initial = chosen?.content ?? BLANK_CONTENT;
  return <Editor key={chosen?.id} initial={initial} isLocked={false} save={save} offer={offer} />;
}
