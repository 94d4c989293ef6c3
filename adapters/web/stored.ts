/** A value in the browser's storage, or only in the page's memory where that is blocked or full. */
export interface Stored<T> {
  get(): T | undefined;
  /** False if it will not outlast the page. */
  set(value: T | undefined): boolean;
}

/** Takes the storage by name, since even touching it throws where it is blocked. */
export function stored<T>(storage: 'localStorage' | 'sessionStorage', key: string): Stored<T> {
  let unsaved: { value?: T } | undefined;
  return {
    get() {
      try {
        return unsaved ? unsaved.value : (JSON.parse(window[storage].getItem(key)!) as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value) {
      try {
        if (value === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = { value };
      }
      return !unsaved;
    },
  };
}
