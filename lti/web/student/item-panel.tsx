import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TakeSummary } from '../../../core/take.js';
import type { Recording } from '../../../adapters/web/api.js';
import { Icon } from '../../../adapters/web/elements.js';
import { TakeResult } from '../../../adapters/web/feedback.js';
import { useTake } from '../../../adapters/web/use-remote.js';
import type { Item } from '../../assignments/views.js';
import { CourseRecorder, useSession } from '../context.js';
import { Prompt } from '../layout.js';
import { useModelReading } from '../model-reading.js';

export const isGradable = ({ status }: TakeSummary): boolean => status === 'scored' || status === 'waiting';

interface TriesProps {
  tries: TakeSummary[];
  /** The try that would be handed in. */
  chosen?: TakeSummary;
  onPick(id: string): void;
}

function Tries({
  tries,
  chosen,
  onPick,
  shownId,
  onShow,
}: TriesProps & { shownId?: string; onShow(id: string): void }): VNode {
  const shown = tries.find(({ id }) => id === shownId);
  const outcome = ({ status, score }: TakeSummary): ComponentChildren =>
    score !== null ? Math.round(score) : status === 'waiting' ? 'scoring' : 'retake';
  return (
    <div class="tries row" role="group" aria-label="Your tries">
      {tries.map((take, index) => (
        <button type="button" class="small" aria-pressed={take === shown} onClick={() => onShow(take.id)}>
          Try {index + 1}: {outcome(take)}
          {take === chosen && tries.length > 1 && <span class="hint">to hand in</span>}
        </button>
      ))}
      {shown && shown !== chosen && isGradable(shown) && (
        <button type="button" class="small quiet" onClick={() => onPick(shown.id)}>
          Use this try instead
        </button>
      )}
    </div>
  );
}

interface ItemPanelProps extends TriesProps {
  item: Item;
  index: number;
  count: number;
  active: boolean;
  onUnsent(hasUnsent: boolean): void;
  /** A try has arrived at the server, or has been scored. */
  onChange(): void;
  onNext(): void;
}

export function ItemPanel({
  item,
  index,
  count,
  active,
  onUnsent,
  onChange,
  onNext,
  ...choice
}: ItemPanelProps): VNode {
  const { api } = useSession();
  const [viewedId, setViewedId] = useState<string>();
  const shownId = viewedId ?? (choice.chosen ?? choice.tries.at(-1))?.id;
  const remote = useTake(api, active ? shownId : undefined);
  const { player, model } = useModelReading(active ? item.readingId : null);
  const status = remote.value?.status;
  useEffect(() => {
    if (status && status !== choice.tries.find(({ id }) => id === shownId)?.status) onChange();
  }, [status, shownId]);

  async function send(recording: Recording): Promise<void> {
    setViewedId((await api.upload(`/items/${item.id}/takes`, recording, item.text)).id);
  }

  function next(): void {
    onNext();
    requestAnimationFrame(() => document.getElementById(`item-${index + 1}`)!.focus());
  }

  return (
    <section class="current card stack" hidden={!active}>
      <h2 class="eyebrow" id={`item-${index}`} tabIndex={-1}>
        Item {index + 1} of {count}. Read aloud:
      </h2>
      <Prompt text={item.text} />
      {player}
      <CourseRecorder
        send={send}
        active={active}
        onUnsent={onUnsent}
        recordLabel={choice.tries.length > 0 ? 'Record another try' : 'Record'}
      />
      {choice.tries.length > 0 && <Tries {...choice} shownId={shownId} onShow={setViewedId} />}
      <TakeResult api={api} remote={remote} model={model} />
      {choice.chosen && index + 1 < count && (
        <p>
          <button type="button" onClick={next}>
            Next item
            <Icon name="next" />
          </button>
        </p>
      )}
    </section>
  );
}
