import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Privacy } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { LoopPanel } from '../../../adapters/web/loop/panel.js';
import { ReferenceChoice } from '../../../adapters/web/loop/plan.js';
import type { Loop } from '../../../adapters/web/loop/use-loop.js';
import { BackButton, Header } from '../layout.js';

export function PracticePage({ loop, onBack }: { loop: Loop; onBack(): void }): VNode {
  useEffect(() => () => loop.dismiss('summary'), []);
  return (
    <div class="page narrow">
      <Header title={say('pages.practice.title')} lead={say('pages.practice.lead')}>
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        <ReferenceChoice loop={loop} />
        <LoopPanel loop={loop} active />
      </main>
      <Privacy>{say('pages.practice.privacy')}</Privacy>
    </div>
  );
}
