import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../adapters/web/api.js';
import { Icon } from '../../../adapters/web/elements.js';
import { TakeResult } from '../../../adapters/web/take-result.js';
import { useTake } from '../../../adapters/web/use-remote.js';
import type { ItemContent } from '../../assignments/views.js';
import { CourseRecorder, useSession } from '../context.js';
import { useModelReading } from '../model-reading.js';

interface ReadingEditorProps {
  item: ItemContent;
  number: number;
  onReading(id: string | null, text: string): void;
  onUnsaved(isUnsaved: boolean): void;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

/** A model reading goes through the engine like any other, which finds where each of its words is. */
export function ReadingEditor({ item, number, onReading, onUnsaved, children }: ReadingEditorProps): VNode {
  const { api } = useSession();
  const [isOpen, setOpen] = useState(false);
  const [sent, setSent] = useState<{ id: string; text: string }>();
  const remote = useTake(api, sent?.id);
  const { player } = useModelReading(item.readingId);
  const isAccepted = remote.value?.status === 'scored';

  function toggle(open: boolean): void {
    setOpen(open);
    setSent(undefined);
    onUnsaved(open);
  }

  async function send(recording: Recording): Promise<void> {
    setSent({ id: (await api.upload('/readings', recording, item.text)).id, text: item.text });
  }

  useEffect(() => {
    if (!isAccepted) return;
    onReading(sent!.id, sent!.text);
    toggle(false);
  }, [isAccepted]);

  return (
    <>
      {player}
      <div class="row apart">
        <button
          type="button"
          class="small quiet"
          onClick={() => (item.readingId ? onReading(null, item.text) : toggle(!isOpen))}
        >
          <Icon name="microphone" />
          {item.readingId ? 'Remove the' : isOpen ? 'Cancel the' : 'Add a'} model reading
          <span class="unseen"> of item {number}</span>
        </button>
        {children}
      </div>
      {isOpen && (
        <div class="panel stack">
          <CourseRecorder send={send} keptAs={[`reading/${item.text}`, item.text]} sendLabel="Use this reading" />
          {!isAccepted && <TakeResult api={api} remote={remote} />}
        </div>
      )}
    </>
  );
}
