// A stored result keeps the words that its text had when it was scored, and a later release may cut that text
// otherwise. So a place in one list of words is never used in another. Browsers import this file too.

interface Written {
  text: string;
}

const keyOf = ({ text }: Written): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || text;

/** For each word of `from`, its place in `to`, which lists the same text; undefined for one that `to` lacks. */
export function lineUp(from: readonly Written[], to: readonly Written[]): (number | undefined)[] {
  const [left, right] = [from.map(keyOf), to.map(keyOf)];
  if (left.length === right.length && left.every((key, at) => key === right[at])) return [...left.keys()];
  // The length of the longest run of words that the two lists share, from each pair of places on.
  const shared = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      shared[i][j] = left[i] === right[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
    }
  }
  let j = 0;
  return left.map((key, i) => {
    while (j < right.length && key !== right[j] && shared[i][j + 1] > shared[i + 1][j]) j++;
    return key === right[j] ? j++ : undefined;
  });
}
