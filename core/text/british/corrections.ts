import { alternativesTable } from '../tables.js';

/** Entries that come before the British word list. Written by a language model. */
export const BRITISH_CORRECTIONS = alternativesTable({
  // The American form is not a British one, or the list has only one of two that are usual in England.
  'z.': 'Z EH1 D', tomato: 'T AH0 M AA1 T OW0', vase: 'V AA1 Z', route: 'R UW1 T', leisure: 'L EH1 ZH AH0',
  schedule: 'SH EH1 D Y UW2 L, S K EH1 D Y UW2 L', garage: 'G AE1 R AA0 ZH, G AE1 R AA0 JH, G AE1 R IH0 JH',
  herb: 'HH ER1 B', aunt: 'AA1 N T, AE1 N T', rather: 'R AA1 DH AH0', laboratory: 'L AH0 B OH1 R AH0 T AH0 R IY0',
  privacy: 'P R IH1 V AH0 S IY0, P R AY1 V AH0 S IY0', vitamin: 'V IH1 T AH0 M IH0 N', mobile: 'M OW1 B AY0 L',
  zebra: 'Z EH1 B R AH0, Z IY1 B R AH0', scone: 'S K OH1 N, S K OW1 N', lever: 'L IY1 V AH0', ate: 'EY1 T, EH1 T',
  advertisement: 'AH0 D V ER1 T IH0 S M AH0 N T, AH0 D V ER1 T IH0 Z M AH0 N T', missile: 'M IH1 S AY0 L',
  issue: 'IH1 SH UW2, IH1 S Y UW2', tissue: 'T IH1 SH UW2, T IH1 S Y UW2', data: 'D EY1 T AH0, D AA1 T AH0',
  lieutenant: 'L EH0 F T EH1 N AH0 N T', address: 'AH0 D R EH1 S', process: 'P R OW1 S EH0 S, P R AH0 S EH1 S',
  progress: 'P R OW1 G R EH0 S, P R AH0 G R EH1 S', shone: 'SH OH1 N', niche: 'N IY1 SH',
  poor: 'P AO1, P UA1', sure: 'SH UA1, SH AO1', year: 'Y IA1, Y ER1', one: 'W AH1 N, W OH1 N',
  once: 'W AH1 N S, W OH1 N S', none: 'N AH1 N, N OH1 N', nothing: 'N AH1 TH IH0 NG, N OH1 TH IH0 NG',
  february: 'F EH1 B R UW0 AH0 R IY0, F EH1 B R AH0 R IY0, F EH1 B Y AH0 R IY0', drawer: 'D R AO1, D R AO1 AH0',
  necessarily: 'N EH2 S AH0 S EH1 R AH0 L IY0, N EH1 S AH0 S AH0 R AH0 L IY0',
  either: 'AY1 DH AH0, IY1 DH AH0', neither: 'N AY1 DH AH0, N IY1 DH AH0', aunty: 'AA1 N T IY0, AE1 N T IY0',
  yoghurt: 'Y OH1 G AH0 T', yogurt: 'Y OH1 G AH0 T', blackcurrant: 'B L AE2 K K AH1 R AH0 N T',
  // Places that Americans say as they are spelt.
  birmingham: 'B ER1 M IH0 NG AH0 M', nottingham: 'N OH1 T IH0 NG AH0 M', buckingham: 'B AH1 K IH0 NG AH0 M',
  edinburgh: 'EH1 D IH0 N B AH0 R AH0', glasgow: 'G L AA1 Z G OW0, G L AE1 Z G OW0', derby: 'D AA1 B IY0',
  derbyshire: 'D AA1 B IY0 SH AH0', berkshire: 'B AA1 K SH AH0', yorkshire: 'Y AO1 K SH AH0, Y AO1 K SH IA2',
  greenwich: 'G R EH1 N IH0 CH, G R IH1 N IH0 JH', norwich: 'N OH1 R IH0 CH, N OH1 R IH0 JH', warwick: 'W OH1 R IH0 K',
  moscow: 'M OH1 S K OW0',
  // Short words, whose strong forms differ.
  of: 'OH1 V', from: 'F R OH1 M', was: 'W OH1 Z', what: 'W OH1 T', want: 'W OH1 N T', been: 'B IY1 N, B IH1 N',
  because: 'B IH0 K OH1 Z, B IH0 K AH0 Z', our: 'AW1 AH0, AA1', ours: 'AW1 AH0 Z, AA1 Z', your: 'Y AO1, Y UA1',
  "can't": 'K AA1 N T', "shan't": 'SH AA1 N T', "aren't": 'AA1 N T', "weren't": 'W ER1 N T',
  "wasn't": 'W OH1 Z AH0 N T', "what's": 'W OH1 T S', "you're": 'Y AO1, Y UA1', "we're": 'W IA1',
});
