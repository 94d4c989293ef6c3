// Recordings that the server has not acknowledged, kept in the browser's own database until it has.
import type { Recording } from './api.js';

/** Whose a recording is and what it is for. Only a recorder with the same `place` is ever handed it. */
export interface Keeping {
  /** Must name the person. Null where they could not be known again, and so nothing can be kept. */
  place: string | null;
  /** What is being read. */
  text: string;
  keepMs: number;
  /** False only offers it back. */
  sendsOnReturn: boolean;
}

/** Bytes and not a Blob, which Safari's private windows refuse to store. */
interface Stored {
  id: string;
  place: string;
  text: string;
  bytes: ArrayBuffer;
  type: string;
  name?: string;
  expiresAt: number;
}

const STORE = 'unsent';
/** Some browsers never answer in a frame whose storage they block. */
const OPEN_MS = 10_000;

const open = (): Promise<IDBDatabase> => new Promise((resolve, reject) => {
  const request = indexedDB.open('accentor', 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore(STORE, { keyPath: 'id' });
    for (const index of ['place', 'expiresAt']) store.createIndex(index, index);
  };
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error!);
  setTimeout(() => reject(new Error('The storage did not open.')), OPEN_MS);
});

/** Resolves once the change is committed. Undefined where there is no storage, or it is full. */
async function withStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  let db: IDBDatabase | undefined;
  try {
    db = await open();
    const transaction = db.transaction(STORE, 'readwrite');
    const request = use(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error!);
    });
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/** One at a time, so that forgetting a recording cannot overtake keeping it. */
let last: Promise<unknown> = Promise.resolve();
const inTurn = <T>(work: () => Promise<T>): Promise<T> => (last = last.then(work, work)) as Promise<T>;

/** False if it could not be kept. */
export const keepUnsent = ({ place, text, keepMs }: Keeping, { id, blob, readText }: Recording): Promise<boolean> =>
  inTurn(async () => {
    const name = blob instanceof File ? blob.name : undefined;
    const bytes = await blob.arrayBuffer().catch(() => undefined);
    if (!bytes || place === null) return false;
    const stored: Stored = {
      id, place, text: readText ?? text, bytes, type: blob.type, name, expiresAt: Date.now() + keepMs,
    };
    return (await withStore((store) => store.put(stored))) !== undefined;
  });

export const forgetUnsent = ({ id }: Recording): Promise<void> => inTurn(() => withStore((store) => store.delete(id)));

/** The oldest for `place`. Whatever has expired is deleted first, whoever made it. */
export const findUnsent = (place: string): Promise<Recording | undefined> => inTurn(async () => {
  await withStore((store) => {
    const expired = store.index('expiresAt').getAllKeys(IDBKeyRange.upperBound(Date.now()));
    expired.onsuccess = () => expired.result.forEach((id) => store.delete(id));
    return expired;
  });
  const kept = await withStore((store) => store.index('place').getAll(place) as IDBRequest<Stored[]>);
  const oldest = kept?.sort((a, b) => a.expiresAt - b.expiresAt).at(0);
  if (!oldest) return undefined;
  const { id, bytes, type, name, text } = oldest;
  return { id, readText: text, blob: name ? new File([bytes], name, { type }) : new Blob([bytes], { type }) };
});
