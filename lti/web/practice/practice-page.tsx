import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Privacy } from '../../../adapters/web/elements.js';
import { LoopPanel } from '../../../adapters/web/loop/panel.js';
import type { Loop } from '../../../adapters/web/loop/use-loop.js';
import { BackButton, Header } from '../layout.js';

export function PracticePage({ loop, onBack }: { loop: Loop; onBack(): void }): VNode {
  useEffect(() => () => loop.dismiss('summary'), []);
  return (
    <div class="page narrow">
      <Header title="Practice" lead="Drills and what comes back from your homework. None of it is graded.">
        <BackButton onClick={onBack} />
      </Header>
      <main class="stack">
        <LoopPanel loop={loop} active />
      </main>
      <Privacy>
        Only you see this practice. Its recordings are deleted after an hour. Your list and your sounds’ history stay on
        your school’s Accentor server until you have them forgotten.
      </Privacy>
    </div>
  );
}
