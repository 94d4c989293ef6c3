/**
 * Looks words up in lines of "word entry", sorted by word, with a line break at each end.
 * Searching the text in place costs no time or memory at start-up, as building a Map would.
 */
export function findEntry(table: string, word: string): string | undefined {
  let [low, high] = [0, table.length - 1];
  while (low < high) {
    const start = table.lastIndexOf('\n', (low + high) >> 1);
    const [space, end] = [table.indexOf(' ', start), table.indexOf('\n', start + 1)];
    const found = table.slice(start + 1, space);
    if (found === word) return table.slice(space + 1, end);
    if (found < word) low = end;
    else high = start;
  }
  return undefined;
}
