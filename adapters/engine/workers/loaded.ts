/** The present model, and one that older assignments still use. */
const MOST_OF_A_KIND = 2;

/** ONNX Runtime's memory goes back to the system only with its process, so the pool then starts a fresh one. */
export class WorkerFull extends Error {
  override readonly name = 'WorkerFull';
}

const kinds = new Map<string, Map<string, unknown>>();

/** Opens something large, such as a model, once in this worker. Call it before doing the task's work. */
export async function loaded<T>(kind: string, id: string, open: () => Promise<T>): Promise<T> {
  const kept = kinds.get(kind) ?? new Map<string, unknown>();
  kinds.set(kind, kept);
  if (!kept.has(id)) {
    if (kept.size >= MOST_OF_A_KIND) throw new WorkerFull();
    kept.set(id, await open());
  }
  return kept.get(id) as T;
}
