import { alternativesTable } from './tables.js';

/** Entries that replace CMUdict's. */
export const CORRECTIONS = alternativesTable({
  // CMUdict adds a name, an abbreviation or a regional form that would pass a learner's error as correct.
  am: 'AE1 M', us: 'AH1 S', cod: 'K AA1 D', ins: 'IH1 N Z', tv: 'T IY2 V IY1', fine: 'F AY1 N',
  nice: 'N AY1 S', job: 'JH AA1 B', good: 'G UH1 D', get: 'G EH1 T', gets: 'G EH1 T S', getting: 'G EH1 T IH0 NG',
  when: 'W EH1 N, HH W EH1 N', says: 'S EH1 Z', kept: 'K EH1 P T', won: 'W AH1 N', color: 'K AH1 L ER0',
  reading: 'R IY1 D IH0 NG', begun: 'B IH0 G AH1 N', lived: 'L IH1 V D', hanging: 'HH AE1 NG IH0 NG',
  going: 'G OW1 IH0 NG', rather: 'R AE1 DH ER0, R AA1 DH ER0', years: 'Y IH1 R Z', spring: 'S P R IH1 NG',
  most: 'M OW1 S T', last: 'L AE1 S T', next: 'N EH1 K S T', around: 'ER0 AW1 N D', weekend: 'W IY1 K EH2 N D',
  question: 'K W EH1 S CH AH0 N, K W EH1 SH CH AH0 N', hundred: 'HH AH1 N D R AH0 D, HH AH1 N D ER0 D',
  // CMUdict lists the weak form, which is wrong in a word read alone. Weak forms are added in context.
  and: 'AE1 N D', an: 'AE1 N', as: 'AE1 Z', are: 'AA1 R', can: 'K AE1 N', for: 'F AO1 R', has: 'HH AE1 Z',
  him: 'HH IH1 M', in: 'IH1 N', or: 'AO1 R', than: 'DH AE1 N', that: 'DH AE1 T', them: 'DH EH1 M', to: 'T UW1',
  was: 'W AA1 Z, W AH1 Z', will: 'W IH1 L', been: 'B IH1 N, B IY1 N', "i'm": 'AY1 M',
  // CMUdict puts a rarer reading first.
  read: 'R IY1 D, R EH1 D', live: 'L IH1 V, L AY1 V', lead: 'L IY1 D, L EH1 D', wind: 'W IH1 N D, W AY1 N D',
  use: 'Y UW1 Z, Y UW1 S', wound: 'W UW1 N D, W AW1 N D', tears: 'T IH1 R Z, T EH1 R Z',
  putting: 'P UH1 T IH0 NG, P AH1 T IH0 NG', perfect: 'P ER1 F IH0 K T, P ER0 F EH1 K T',
  thirty: 'TH ER1 T IY0', mph: 'M AY1 L Z P ER0 AW1 ER0, EH2 M P IY2 EY1 CH',
  // CMUdict lacks a common reading, or has it wrong.
  house: 'HH AW1 S, HH AW1 Z', mouth: 'M AW1 TH, M AW1 DH', houses: 'HH AW1 Z IH0 Z, HH AW1 S IH0 Z',
  invite: 'IH2 N V AY1 T, IH1 N V AY2 T', leads: 'L IY1 D Z', refuse: 'R IH0 F Y UW1 Z, R EH1 F Y UW2 S',
  used: 'Y UW1 Z D, Y UW1 S T', from: 'F R AH1 M, F R AA1 M', of: 'AH1 V, AA1 V',
  what: 'W AH1 T, W AA1 T, HH W AH1 T', want: 'W AA1 N T, W AH1 N T', aunt: 'AE1 N T, AA1 N T',
  with: 'W IH1 DH, W IH1 TH', poor: 'P UH1 R', sure: 'SH UH1 R, SH ER1', "shan't": 'SH AE1 N T',
  saturday: 'S AE1 T ER0 D EY2, S AE1 T ER0 D IY0', months: 'M AH1 N TH S, M AH1 N T S',
  comfortable: 'K AH1 M F T ER0 B AH0 L, K AH1 M F ER0 T AH0 B AH0 L, K AH1 M F T AH0 B AH0 L',
  mrs: 'M IH1 S IH0 Z, M IH1 S IH0 S', jfk: 'JH EY2 EH2 F K EY1', mgm: 'EH2 M JH IY2 EH1 M', gps: 'JH IY2 P IY2 EH1 S',
  't-shirt': 'T IY1 SH ER2 T', writhe: 'R AY1 DH', scythe: 'S AY1 DH',
  outdoes: 'AW2 T D AH1 Z', zeroth: 'Z IH1 R OW0 TH', covid: 'K OW1 V IH0 D',
  'x.': 'EH1 K S', 'z.': 'Z IY1, Z EH1 D',
});
