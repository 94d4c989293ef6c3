import { splitLines } from './files.js';

/** A line's value, or what is wrong with it. Lines count from 1. */
export type JsonLine = { line: number; value: Record<string, unknown> } | { line: number; problem: string };

/** One entry for each line that is not blank. */
export function parseJsonLines(text: string): JsonLine[] {
  return splitLines(text).flatMap((source, index) => (source.trim() ? [parseLine(source, index + 1)] : []));
}

function parseLine(source: string, line: number): JsonLine {
  try {
    const value: unknown = JSON.parse(source.trim());
    if (typeof value === 'object' && value && !Array.isArray(value)) return { line, value: { ...value } };
    return { line, problem: 'expected one JSON object, {...}, on each line' };
  } catch (error) {
    return { line, problem: `expected one JSON object on each line (${(error as SyntaxError).message})` };
  }
}
