const SMALLEST_PIXELS = 14;
const GAP_PIXELS = 24;
/** A frame may be as tall as its page. About this share of the screen is left by a phone's own bars. */
const SHARE_OF_SCREEN = 0.8;

/**
 * Brings the `.prompt` of the recorder's section into view with the recorder, shrinking it if the two do not fit.
 * Gives the way to undo that.
 */
export function showPromptWith(recorder: HTMLElement): (() => void) | undefined {
  const prompt = recorder.closest('section')?.querySelector<HTMLElement>('.prompt');
  if (!prompt) return undefined;
  const room = window.parent === window ? innerHeight : Math.min(innerHeight, screen.availHeight * SHARE_OF_SCREEN);
  const needed = (): number => prompt.offsetHeight + recorder.offsetHeight + 2 * GAP_PIXELS;
  for (let size = parseFloat(getComputedStyle(prompt).fontSize); size >= SMALLEST_PIXELS && needed() > room; size--) {
    Object.assign(prompt.style, { fontSize: `${size}px`, lineHeight: '1.4' });
  }
  // The recorder sticks to the screen's lower edge, where it would cover the last lines.
  prompt.style.scrollMarginBottom = `${recorder.offsetHeight + GAP_PIXELS}px`;
  prompt.scrollIntoView({ block: needed() > room ? 'start' : 'nearest' });
  return () => prompt.removeAttribute('style');
}

/** Calls `onHidden` once `element` is no longer drawn, as in a panel that was left. Gives the way to stop watching. */
export function whenHidden(element: HTMLElement, onHidden: () => void): () => void {
  const check = (): void => void (element.offsetWidth === 0 && onHidden());
  const observer = new ResizeObserver(check);
  observer.observe(element);
  check();
  return () => observer.disconnect();
}

/** The text that is being read must not be moved away. */
export function showUnlessRecording(element: Element | null): void {
  if (!document.querySelector('.recorder .recording')) element?.scrollIntoView({ block: 'nearest' });
}
