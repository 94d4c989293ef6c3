// Field checks shared by manifests and corpora. Every message is worded to follow the field's name.
import { z } from 'zod';

export const expecting = (what: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => (input === undefined || input === null ? 'is missing' : `must be ${what}`),
});

export const textField = z.string(expecting('text in quotes')).trim().min(1, 'is empty');

/** Text or a whole number. Other numbers are refused, because parsing may have changed their digits. */
export const nameField = z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), textField);

/** Lists written on Windows are used elsewhere too, and every system takes forward slashes. */
export const pathField = textField.transform((path) => path.replaceAll('\\', '/'));

/** The first fault, with its field written as in code: `words[2].phones`. */
export function describeIssue({ issues: [{ path, message }] }: z.ZodError): string {
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('').slice(1);
  return `"${field}" ${message}`;
}
