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
  /** Such as the attempt that is under way. A recording from another is never sent unasked. */
  occasion?: number | string;
}

/** A recording, or a part of one in progress. Bytes and not a Blob, which Safari's private windows refuse to store. */
interface Stored extends Pick<Recording, 'isCutShort' | 'occasion' | 'wasRefused'> {
  /** The recording's, and for a part then a slash and its number. */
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

/** Safari, and so every browser on an iPhone, forgets a framed page's storage when it closes. */
export const outlastsBrowser = (): boolean => window.parent === window || !navigator.vendor.startsWith('Apple');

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

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const recordingId = ({ id }: Stored): string => id.split('/')[0];

const deleteWhere = (index: keyof Stored, range: () => IDBKeyRange): Promise<unknown> => withStore((store) => {
  const found = store.index(index).getAllKeys(range());
  found.onsuccess = () => found.result.forEach((id) => store.delete(id));
  return found;
});

/** False if it could not be kept. A whole recording takes the place of its parts. */
export const keepUnsent = ({ place, text, keepMs, occasion: now }: Keeping, recording: Recording): Promise<boolean> =>
  inTurn(async () => {
    const { id, blob, readText, isCutShort, occasion = now, wasRefused } = recording;
    const name = blob instanceof File ? blob.name : undefined;
    const bytes = await blob.arrayBuffer().catch(() => undefined);
    if (!bytes || place === null) return false;
    const stored: Stored = {
      id, place, text: readText ?? text, bytes, type: blob.type, name, isCutShort, occasion, wasRefused,
      expiresAt: Date.now() + keepMs,
    };
    return undefined !== await withStore((store) => {
      store.delete(startingWith(`${id}/`));
      return store.put(stored);
    });
  });

/** `number` counts from 0. The keys are padded, since their order is that of the parts. */
export const keepPart = (keeping: Keeping, part: Recording, number: number): Promise<boolean> =>
  keepUnsent(keeping, { ...part, id: `${part.id}/${String(number).padStart(5, '0')}`, isCutShort: true });

/** Tells other tabs, until `ended`, that these parts are no leftovers. The browser lets go if this tab dies. */
export const claimUntil = (id: string, ended: Promise<unknown>): void =>
  void navigator.locks?.request(id, () => ended).catch(() => {});

export const forgetUnsent = (id: string): Promise<void> => inTurn(() => withStore((store) => {
  store.delete(startingWith(`${id}/`));
  return store.delete(id);
}));

export const forgetPlaces = (prefix: string): Promise<unknown> =>
  inTurn(() => deleteWhere('place', () => startingWith(prefix)));

/** The oldest for `place`. Whatever has expired is deleted first, whoever made it. */
export const findUnsent = (place: string): Promise<Recording | undefined> => inTurn(async () => {
  await deleteWhere('expiresAt', () => IDBKeyRange.upperBound(Date.now()));
  const locks = await navigator.locks?.query().catch(() => undefined);
  const kept = await withStore((store) => store.index('place').getAll(place) as IDBRequest<Stored[]>) ?? [];
  const oldest = kept.filter((each) => !locks?.held?.some(({ name }) => name === recordingId(each)))
    .sort((a, b) => a.expiresAt - b.expiresAt).at(0);
  if (!oldest) return undefined;
  const parts = kept.filter((each) => recordingId(each) === recordingId(oldest));
  const { type, name, text, isCutShort, occasion, wasRefused } = parts.at(-1)!;
  const bytes = parts.map((part) => part.bytes);
  const blob = name ? new File(bytes, name, { type }) : new Blob(bytes, { type });
  return { id: recordingId(oldest), readText: text, blob, isCutShort, occasion, wasRefused };
});
