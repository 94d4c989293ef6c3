// What a tab remembers through a reload: the text, the last recording's id, and where the learner was.
import { useState } from 'preact/hooks';
import { stored } from './stored.js';

const memory = stored<Record<string, unknown>>('sessionStorage', 'accentor-state');

let timesForgotten = 0;

export const tabState = <T>(key: string): T | undefined => memory.get()?.[key] as T | undefined;

export function forgetTabState(kept?: Record<string, unknown>): void {
  timesForgotten++;
  memory.set(kept);
}

/**
 * Like `useState`. Setting it counts even once its component has left the page, but not if the state was forgotten
 * since: an upload that ends after a guest has left must not be shown to the next person.
 */
export function useTabState<T>(key: string): [value: T | undefined, set: (value: T | undefined) => void] {
  const [, setChanges] = useState(0);
  const [forgottenBefore] = useState(timesForgotten);
  function set(value: T | undefined): void {
    if (timesForgotten !== forgottenBefore) return;
    memory.set({ ...memory.get(), [key]: value });
    setChanges((count) => count + 1);
  }
  return [tabState<T>(key), set];
}
