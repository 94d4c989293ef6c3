import { useLayoutEffect, useRef } from 'preact/hooks';

const DOUBLE_TAP_MS = 500;

interface Handlers {
  onPointerDownCapture(event: PointerEvent): void;
  onClickCapture(event: MouseEvent): void;
}

/** For an element whose buttons change with `shown`: the second half of a double tap must not press a new one. */
export function useSingleTaps(shown: string): Handlers {
  const last = useRef({ changedAt: -Infinity, isTouch: false });
  useLayoutEffect(() => void (last.current.changedAt = performance.now()), [shown]);
  return {
    onPointerDownCapture: ({ pointerType }) => void (last.current.isTouch = pointerType === 'touch'),
    onClickCapture(event) {
      const { changedAt, isTouch } = last.current;
      // A key's click has no count, and a phone may count each tap as the first.
      const isSecond = event.detail > (isTouch ? 0 : 1) && performance.now() - changedAt < DOUBLE_TAP_MS;
      if (!isSecond) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
