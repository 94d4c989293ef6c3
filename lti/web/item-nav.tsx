import type { VNode } from 'preact';
import { bandOf } from '../../core/feedback/findings.js';
import { plainText, type TakeSummary } from '../../core/take.js';
import type { Item } from '../assignments/views.js';

function TakeTag({ take }: { take?: TakeSummary }): VNode {
  if (!take) return <span class="unseen">not recorded</span>;
  if (take.status === 'waiting') return <span class="tag info">Scoring</span>;
  if (take.status !== 'scored') return <span class="tag fair">Retake</span>;
  if (take.score === null) return <span class="tag plain">Recorded</span>;
  return (
    <span class={`tag ${bandOf(take.score)}`}>
      <span class="unseen">score </span>
      {Math.round(take.score)}
    </span>
  );
}

interface ItemNavProps {
  items: Item[];
  /** For each item, the take that stands for it. */
  takes: (TakeSummary | undefined)[];
  /** For each item, whether a recording of it is still only on this device. */
  unsent?: boolean[];
  current: number;
  onChoose(item: number): void;
}

export function ItemNav({ items, takes, unsent, current, onChoose }: ItemNavProps): VNode {
  return (
    <nav class="card" aria-label="Items">
      <ol>
        {items.map(({ text }, item) => (
          <li>
            <button type="button" aria-current={item === current} onClick={() => onChoose(item)}>
              <span class="number">{item + 1}</span>
              <span class="text">{plainText(text).slice(0, 60) || 'Hidden'}</span>
              {unsent?.[item] ? <span class="tag fair">Not sent</span> : <TakeTag take={takes[item]} />}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
