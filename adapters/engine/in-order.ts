/** Yields `work`'s results in the order of `items`, keeping at most `ahead` of them under way or waiting. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  ahead: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is raised in its turn, not while earlier results are still awaited.
    result.catch(() => {});
    if (pending.push(result) >= ahead) yield await pending.shift()!;
  }
  for (const result of pending) yield await result;
}
