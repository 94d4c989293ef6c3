/** Cuts items into runs, each up to one that `ends` it. The last item ends a run too. */
export const runsOf = <T>(items: T[], ends: (item: T, place: number) => unknown): T[][] =>
  items.flatMap((item, place) => (ends(item, place) || place === items.length - 1 ? [place + 1] : []))
    .map((end, at, all) => items.slice(all[at - 1] ?? 0, end));
