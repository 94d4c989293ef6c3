/** Recordings as they were uploaded. The caller chooses the id: letters, digits, `-` and `_`, such as a UUID. */
export interface RecordingStore {
  /** The recording is stored when this resolves: only then tell its sender that it arrived. */
  save(id: string, bytes: Uint8Array): Promise<void>;
  /** Lends the recording as a local file, until `use` settles. Rejects if there is no such recording. */
  withFile<T>(id: string, use: (path: string) => Promise<T>): Promise<T>;
  has(id: string): Promise<boolean>;
  /** Does nothing if it is already gone. */
  remove(id: string): Promise<void>;
  /** Deletes the copies that killed processes left behind. */
  tidy(): Promise<void>;
}

/** A leading dot is for the store's marker. */
export function checkedId(id: string): string {
  if (/^\.?[\w-]{1,200}$/.test(id)) return id;
  throw new TypeError('A recording id has only letters, digits, "-" and "_".');
}
