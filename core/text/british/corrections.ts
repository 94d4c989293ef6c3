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
  adult: 'AE1 D AH2 L T, AH0 D AH1 L T', secretary: 'S EH1 K R AH0 T AH0 R IY0, S EH1 K R AH0 T EH2 R IY0',
  kilometre: 'K IH0 L OH1 M IH0 T AH0, K IH1 L AH0 M IY2 T AH0', weekend: 'W IY2 K EH1 N D, W IY1 K EH2 N D',
  kilometer: 'K IH0 L OH1 M IH0 T AH0, K IH1 L AH0 M IY2 T AH0', forehead: 'F AO1 HH EH2 D, F OH1 R IH0 D',
  controversy: 'K OH1 N T R AH0 V ER2 S IY0, K AH0 N T R OH1 V AH0 S IY0', harass: 'HH AE1 R AH0 S, HH AH0 R AE1 S',
  employee: 'IH0 M P L OY1 IY2, EH2 M P L OY0 IY1', patent: 'P EY1 T AH0 N T, P AE1 T AH0 N T',
  medicine: 'M EH1 D AH0 S AH0 N, M EH1 D S AH0 N', research: 'R IH0 S ER1 CH, R IY1 S ER2 CH',
  almond: 'AA1 M AH0 N D, AA1 L M AH0 N D', massage: 'M AE1 S AA2 ZH, M AE1 S AA2 JH', cliche: 'K L IY1 SH EY2',
  envelope: 'EH1 N V AH0 L OW2 P, OH1 N V AH0 L OW2 P', finance: 'F AY1 N AE2 N S, F AY0 N AE1 N S, F IH0 N AE1 N S',
  buffet: 'B UH1 F EY2, B AH1 F EY2, B AH1 F IH0 T', sandwich: 'S AE1 N W IH0 JH, S AE1 N W IH0 CH, S AE1 N D W IH0 CH',
  princess: 'P R IH2 N S EH1 S, P R IH1 N S EH2 S', cigarette: 'S IH2 G AH0 R EH1 T, S IH1 G AH0 R EH2 T',
  magazine: 'M AE2 G AH0 Z IY1 N, M AE1 G AH0 Z IY2 N', inquiry: 'IH0 N K W AY1 AH0 R IY0, IH0 N K W AY1 R IY0',
  premature: 'P R EH1 M AH0 CH AH0, P R EH1 M AH0 CH UA2, P R EH2 M AH0 CH UA1',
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
