// What a tab remembers through a reload: the text, the last recording's id, and where the learner was.
import { useState } from 'preact/hooks';
import { stored } from './stored.js';

const memory = stored<Record<string, unknown>>('sessionStorage', 'accentor-state');

export const forgetTabState = (): void => void memory.set(undefined);

/** Like `useState`. Setting it counts even once its component has left the page. */
export function useTabState<T>(key: string): [value: T | undefined, set: (value: T | undefined) => void] {
  const [, setChanges] = useState(0);
  function set(value: T | undefined): void {
    memory.set({ ...memory.get(), [key]: value });
    setChanges((count) => count + 1);
  }
  return [memory.get()?.[key] as T | undefined, set];
}
