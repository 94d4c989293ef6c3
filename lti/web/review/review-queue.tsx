import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Notice } from '../../../adapters/web/elements.js';
import { usePlace } from '../use-place.js';
import { ReviewPage } from './review-page.js';

const press = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();

function nextItem(): void {
  const items = Array.from(document.querySelectorAll<HTMLElement>('nav[aria-label=Items] button'));
  items[(items.findIndex((item) => item.getAttribute('aria-current') === 'true') + 1) % items.length]?.click();
}

interface ReviewQueueProps {
  attemptIds: string[];
  start: number;
  onBack(): void;
}

/** Attempts one after another. The order is fixed on entry, so that saving a grade does not move anyone. */
export function ReviewQueue({ attemptIds, start, onBack }: ReviewQueueProps): VNode {
  const [place, setPlace] = usePlace('queue', start);
  const [hasUnsaved, setUnsaved] = useState(false);
  const [isHeld, setHeld] = useState(false);
  // Single keys get in the way of speech input, so they can be turned off.
  const [usesKeys, setUsesKeys] = useState(true);
  const leave = (go: () => void): void => {
    setHeld(hasUnsaved);
    if (!hasUnsaved) go();
  };
  const move = (step: number): void => {
    if (attemptIds[place + step]) leave(() => setPlace(place + step));
  };
  const keys: [key: string, name: string, act: () => void][] = [
    ['N', 'next', () => move(1)],
    ['B', 'back', () => move(-1)],
    ['P', 'play', () => press('.feedback .player button')],
    ['I', 'next item', nextItem],
    ['G', 'grade', () => document.querySelector<HTMLElement>('.remark-form input')?.focus()],
  ];

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const isTyping = (target as Element).matches('textarea, input:not([type=checkbox])');
      if (isTyping && key === 'Escape') document.querySelector('h1')!.focus();
      const act = keys.find(([letter]) => letter === key.toUpperCase())?.[2];
      if (!act || !usesKeys || isTyping || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      act();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const stepButton = (label: string, step: number): VNode => (
    <button type="button" class="small" aria-disabled={!attemptIds[place + step]} onClick={() => move(step)}>
      {label}
    </button>
  );
  return (
    <ReviewPage key={place} attemptId={attemptIds[place]} onBack={() => leave(onBack)} onUnsaved={setUnsaved}>
      <nav class="queue row apart" aria-label="Students">
        <div class="row">
          {stepButton('Previous student', -1)}
          <span>
            {place + 1} of {attemptIds.length}
          </span>
          {stepButton('Next student', 1)}
        </div>
        <label class="check keys">
          <input type="checkbox" checked={usesKeys} onChange={() => setUsesKeys(!usesKeys)} />
          Keys:
          {keys.map(([key, name]) => (
            <span>
              <kbd>{key}</kbd> {name}
            </span>
          ))}
        </label>
      </nav>
      {isHeld && hasUnsaved && (
        <Notice tone="poor">
          <p>Your grade or comment is not saved. Save it or discard it first.</p>
        </Notice>
      )}
    </ReviewPage>
  );
}
