export interface ReadySet {
  name: string;
  texts: string[];
}

const pairs = (name: string, words: string): ReadySet =>
  ({ name: `Minimal pairs: ${name}`, texts: words.split(', ').map((pair) => pair.replace(' ', ', ')) });

export const READY_SETS: ReadySet[] = [
  {
    // The isolated words of the CU-Accent corpus, as the P-WFST paper's listeners rated them.
    name: 'Accent check: 23 words',
    texts: ('aluminum bird boy bringing catch change communication feet hear line look pump root south student '
      + 'target teeth there thirty three voice white would').split(' '),
  },
  pairs('ship and sheep', 'ship sheep, sit seat, fill feel, chip cheap, bit beat, slip sleep'),
  pairs('bed and bad', 'bed bad, men man, pen pan, said sad, met mat, lend land'),
  pairs('full and fool', 'full fool, pull pool, look Luke, should shooed, wood wooed'),
  pairs('think and sink', 'think sink, thick sick, thumb some, path pass, mouth mouse, faith face'),
  pairs('they and day', 'they day, then den, those doze, there dare, breathe breed'),
  pairs('light and right', 'light right, lock rock, long wrong, glass grass, fly fry, collect correct'),
  pairs('light and night', 'light night, low no, line nine, lap nap, slow snow'),
  pairs('vest and west', 'vest west, vine wine, vet wet, veil whale, verse worse'),
  pairs('berry and very', 'berry very, boat vote, best vest, ban van, curb curve'),
];
