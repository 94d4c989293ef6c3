// What has been typed over a form's saved values. A field that was left alone always shows, and saves, the latest.

export interface Edits<T> {
  /** What was saved when the typing began. */
  base: T;
  /** Each field that differs from what it showed before. */
  fields: { [Key in keyof T]?: { from: T[Key]; to: T[Key] } };
}

const keysOf = <T extends object>(values: T): (keyof T)[] => Object.keys(values) as (keyof T)[];

export function valuesOf<T extends object>(saved: T, edits?: Edits<T>): T {
  const typed = keysOf(edits?.fields ?? {} as Edits<T>['fields']).map((key) => [key, edits!.fields[key]!.to]);
  return { ...saved, ...Object.fromEntries(typed) };
}

/** A field that is put back as it was is no longer an edit. Undefined when none is left. */
export function withTyped<T extends object>(saved: T, edits: Edits<T> | undefined, typed: Partial<T>):
Edits<T> | undefined {
  const fields: Edits<T>['fields'] = { ...edits?.fields };
  for (const key of keysOf(typed)) {
    const [from, to] = [fields[key] ? fields[key].from : saved[key], typed[key] as T[keyof T]];
    if (to === from) delete fields[key];
    else fields[key] = { from, to };
  }
  return keysOf(fields).length > 0 ? { base: edits?.base ?? saved, fields } : undefined;
}
