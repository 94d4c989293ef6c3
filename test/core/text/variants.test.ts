import { expect, test } from 'vitest';
import { accepts } from './helpers.js';

test.each([
  ['can go', 0, 'K AH N'],
  ['to\nthe shop', 0, 'T UW'],
  ['go to\nthe shop', 1, 'T AH'],
  ['fish and chips', 1, 'AH N'],
  ['ask her', 1, 'ER'],
  ['the end', 0, 'DH IY'],
  ['last night', 0, 'L AE S'],
  ["don't know", 0, 'D OW N'],
  ['exactly', 0, 'IH G Z AE K L IY'],
  ['water', 0, 'W AA D ER'],
  ['party', 0, 'P AA R D IY'],
  ['ladder', 0, 'L AE T ER'],
  ['get it', 0, 'G EH D'],
  ['meet her', 0, 'M IY D'],
  ['did you', 0, 'D IH JH'],
  ['caught', 0, 'K AA T'],
  ['rabbit', 0, 'R AE B IH T'],
  ['near', 0, 'N IY R'],
  ['marry', 0, 'M AE R IY'],
  ['poor', 0, 'P AO R'],
  ['sing', 0, 'S IY NG'],
  ['these things', 0, 'DH IY S'],
  ['blue cheese.', 1, 'CH IY S'],
  ['Wednesday', 0, 'W EH N S D EY'],
  ['big toy', 0, 'B IH K'],
  ['cup of tea', 1, 'AH'],
  ['spoons of fresh', 1, 'AH F'],
  ['hot tea', 0, 'HH AA'],
  ['red bags', 0, 'R EH B'],
  ['It is not here', 2, 'AH N T'],
  ['It is here', 1, 'S'],
  ['I do not', 1, 'D OW'],
  ['I have to go', 1, 'HH AE F'],
  ['supposed to call', 0, 'S AH P OW S'],
  ['going to leave', 1, 'AH'],
])('%j, word %i, may be %s', (text, index, phones) => {
  expect(accepts(text, phones, index)).toBe(true);
});

test.each([
  ['ship', 'SH IY P'], ['sheep', 'SH IH P'], ['bed', 'B AE D'], ['bad', 'B EH D'], ['full', 'F UW L'],
  ['fool', 'F UH L'], ['think', 'S IH NG K'], ['light', 'R AY T'], ['far', 'F AO R'], ['sit', 'S AH T'],
  ['attack', 'AH D AE K'], ['get. It', 'G EH D'], ['sofa', 'S OW F IH'], ['button', 'B AH D AH N'],
  ['can', 'K AH N'], ['can\nfor', 'K AH N'], ['her book', 'ER'], ['last', 'L AE S'], ['last hour', 'L AE S'],
  ['street', 'S R IY T'], ['card game', 'K AA R'], ['nice', 'N IY S'], ['get', 'G IH T'], ['fine', 'F IH N AH'],
  ['us', 'Y UW EH S'], ['bag fell', 'B AE K'], ['bag came', 'B AE'], ['peas too', 'P IY S'], ['cheese', 'CH IY S'],
  ['these apples', 'DH IY S'], ['big apple', 'B IH K'], ['{big|B IH1 G} toy', 'B IH K'], ['of', 'AH'],
  ['has two', 'HH AE'], ['do now', 'D OW'],
])('%j may not be %s', (text, phones) => {
  expect(accepts(text, phones)).toBe(false);
});
