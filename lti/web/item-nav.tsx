import type { VNode } from 'preact';
import { IN_ENGLISH, say } from '../../adapters/web/language.js';
import { bandOf } from '../../core/feedback/findings.js';
import { plainText, type TakeSummary } from '../../core/take.js';
import type { Item } from '../assignments/views.js';

function TakeTag({ take }: { take?: TakeSummary }): VNode {
  if (!take) return <span class="unseen">{say('pages.item.unrecorded')}</span>;
  if (take.status === 'waiting') return <span class="tag info">{say('pages.item.scoring')}</span>;
  if (take.status !== 'scored') return <span class="tag fair">{say('pages.item.retake')}</span>;
  if (take.score === null) return <span class="tag plain">{say('pages.item.recorded')}</span>;
  return (
    <span class={`tag ${bandOf(take.score)}`}>
      <span class="unseen">{say('pages.item.score')} </span>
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
    <nav class="card" aria-label={say('pages.item.list')}>
      <ol>
        {items.map(({ text }, item) => (
          <li>
            <button type="button" aria-current={item === current} onClick={() => onChoose(item)}>
              <span class="number">{item + 1}</span>
              {text ? <span class="text" {...IN_ENGLISH}>{plainText(text).slice(0, 60)}</span>
                : <span class="text">{say('pages.item.hidden')}</span>}
              {unsent?.[item] ? <span class="tag fair">{say('pages.item.unsent')}</span>
                : <TakeTag take={takes[item]} />}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
