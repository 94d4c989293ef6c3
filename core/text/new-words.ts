import { alternativesTable } from './tables.js';

/** Today's words and names that neither source has, or has only as another word. Written by a language model. */
export const NEW_WORDS = alternativesTable({
  // Tests and study
  ielts: 'AY1 EH0 L T S, AY1 EH2 L T S, AY1 EH0 L S', toefl: 'T OW1 F AH0 L', toeic: 'T OW1 IH0 K',
  esl: 'IY2 EH2 S EH1 L', efl: 'IY2 EH2 F EH1 L', esol: 'IY1 S AA0 L', tesol: 'T IY1 S AA0 L, T EH1 S AA0 L',
  tefl: 'T EH1 F AH0 L', cefr: 'S IY2 IY2 EH2 F AA1 R', gpa: 'JH IY2 P IY2 EY1', mba: 'EH2 M B IY2 EY1',
  moodle: 'M UW1 D AH0 L', duolingo: 'D UW2 OW0 L IH1 NG G OW0', quizlet: 'K W IH1 Z L AH0 T', kahoot: 'K AH0 HH UW1 T',
  flashcard: 'F L AE1 SH K AA2 R D', flashcards: 'F L AE1 SH K AA2 R D Z', webinar: 'W EH1 B AH0 N AA2 R',
  // The internet and its firms
  tiktok: 'T IH1 K T AA2 K', whatsapp: 'W AH1 T S AE2 P, W AA1 T S AE2 P', wechat: 'W IY1 CH AE2 T',
  instagram: 'IH1 N S T AH0 G R AE2 M', snapchat: 'S N AE1 P CH AE2 T', spotify: 'S P AA1 T AH0 F AY2',
  netflix: 'N EH1 T F L IH0 K S', youtube: 'Y UW1 T UW2 B, Y UW1 T Y UW2 B', youtuber: 'Y UW1 T UW2 B ER0',
  linkedin: 'L IH2 NG K T IH1 N', reddit: 'R EH1 D IH0 T', pinterest: 'P IH1 N T R AH0 S T, P IH1 N T ER0 AH0 S T',
  gmail: 'JH IY1 M EY2 L', hotmail: 'HH AA1 T M EY2 L', icloud: 'AY1 K L AW2 D', paypal: 'P EY1 P AE2 L',
  venmo: 'V EH1 N M OW0', uber: 'UW1 B ER0', lyft: 'L IH1 F T', airbnb: 'EH2 R B IY2 EH0 N B IY1',
  chatgpt: 'CH AE2 T JH IY2 P IY2 T IY1', ai: 'EY2 AY1', chatbot: 'CH AE1 T B AA2 T', siri: 'S IH1 R IY0',
  airpods: 'EH1 R P AA2 D Z', macbook: 'M AE1 K B UH2 K', ios: 'AY2 OW2 EH1 S', xbox: 'EH1 K S B AA2 K S',
  minecraft: 'M AY1 N K R AE2 F T', fortnite: 'F AO1 R T N AY2 T', roblox: 'R OW1 B L AA2 K S',
  pokemon: 'P OW1 K IY0 M AA2 N, P OW1 K EY0 M AA2 N, P OW1 K AH0 M AA2 N', huawei: 'W AA1 W EY2, HH W AA1 W EY2',
  xiaomi: 'SH AW1 M IY0', alibaba: 'AA2 L IY0 B AA1 B AH0, AE2 L IY0 B AA1 B AH0', ikea: 'AY0 K IY1 AH0, IH0 K EY1 AH0',
  facetime: 'F EY1 S T AY2 M', wifi: 'W AY1 F AY2', bluetooth: 'B L UW1 T UW2 TH', bitcoin: 'B IH1 T K OY2 N',
  crypto: 'K R IH1 P T OW0', cryptocurrency: 'K R IH1 P T OW0 K ER2 AH0 N S IY0', blockchain: 'B L AA1 K CH EY2 N',
  vlog: 'V L AA1 G', vlogs: 'V L AA1 G Z', vlogger: 'V L AA1 G ER0', livestream: 'L AY1 V S T R IY2 M',
  influencer: 'IH1 N F L UW0 AH0 N S ER0', influencers: 'IH1 N F L UW0 AH0 N S ER0 Z', unfollow: 'AH0 N F AA1 L OW0',
  smartwatch: 'S M AA1 R T W AA2 CH', ebook: 'IY1 B UH2 K', ebooks: 'IY1 B UH2 K S', esports: 'IY1 S P AO2 R T S',
  gif: 'G IH1 F, JH IH1 F', jpeg: 'JH EY1 P EH2 G', pdf: 'P IY2 D IY2 EH1 F', usb: 'Y UW2 EH2 S B IY1',
  url: 'Y UW2 AA2 R EH1 L', sms: 'EH2 S EH2 M EH1 S', vpn: 'V IY2 P IY2 EH1 N', qr: 'K Y UW2 AA1 R',
  faq: 'EH2 F EY2 K Y UW1, F AE1 K', diy: 'D IY2 AY2 W AY1', asap: 'EY2 EH2 S EY2 P IY1, EY1 S AE2 P',
  // Speech as it is written
  lemme: 'L EH1 M IY0', gimme: 'G IH1 M IY0', hafta: 'HH AE1 F T AH0', hasta: 'HH AE1 S T AH0, AA1 S T AH0',
  supposta: 'S AH0 P OW1 S T AH0', sposta: 'S P OW1 S T AH0', useta: 'Y UW1 S T AH0', oughta: 'AO1 T AH0',
  kinda: 'K AY1 N D AH0, K AY1 N AH0', sorta: 'S AO1 R T AH0', outta: 'AW1 T AH0', lotta: 'L AA1 T AH0',
  lotsa: 'L AA1 T S AH0', shoulda: 'SH UH1 D AH0', coulda: 'K UH1 D AH0', woulda: 'W UH1 D AH0', musta: 'M AH1 S T AH0',
  dunno: 'D AH0 N OW1', gotcha: 'G AA1 CH AH0', betcha: 'B EH1 CH AH0', whatcha: 'W AH1 CH AH0, W AA1 CH AH0',
  doncha: 'D OW1 N CH AH0', didja: 'D IH1 JH AH0', wouldja: 'W UH1 JH AH0', whaddya: 'W AH1 D AH0 Y AH0',
  tryna: 'T R AY1 N AH0', cuz: 'K AH1 Z', "c'mon": 'K AH0 M AA1 N', gonna: 'G AH1 N AH0, G AA1 N AH0',
  wanna: 'W AA1 N AH0, W AH1 N AH0', ya: 'Y AH0, Y AA1', omg: 'OW2 EH2 M JH IY1', lol: 'EH2 L OW2 EH1 L, L AA1 L',
  // Life and food
  coronavirus: 'K ER0 OW1 N AH0 V AY2 R AH0 S', brexit: 'B R EH1 G Z IH0 T, B R EH1 K S IH0 T',
  kpop: 'K EY1 P AA2 P', anime: 'AE1 N AH0 M EY2', cosplay: 'K AA1 Z P L EY2, K AA1 S P L EY2',
  matcha: 'M AA1 CH AH0, M AE1 CH AH0', boba: 'B OW1 B AH0', pho: 'F AH1, F OW1', ramen: 'R AA1 M AH0 N',
  quinoa: 'K IY1 N W AA2', acai: 'AA2 S AY0 IY1', kombucha: 'K AA0 M B UW1 CH AH0', keto: 'K IY1 T OW0',
  sriracha: 'S IH0 R AA1 CH AH0, S R IY0 R AA1 CH AH0', edamame: 'EH2 D AH0 M AA1 M EY0',
  // British words and spellings
  yoghurt: 'Y OW1 G ER0 T', yoghurts: 'Y OW1 G ER0 T S', aunty: 'AE1 N T IY0, AA1 N T IY0', annexe: 'AE1 N EH2 K S',
  carer: 'K EH1 R ER0', carers: 'K EH1 R ER0 Z', gaol: 'JH EY1 L', blackcurrant: 'B L AE2 K K ER1 AH0 N T',
  aeroplanes: 'EH1 R AH0 P L EY2 N Z', omelettes: 'AA1 M L AH0 T S', noughts: 'N AO1 T S',
  maths: 'M AE1 TH S', whizz: 'W IH1 Z', redcurrant: 'R EH2 D K ER1 AH0 N T',
  // Places and people
  kyiv: 'K IY1 V, K IY1 IH0 V', qatar: 'K AA1 T AA0 R, K AH0 T AA1 R', czechia: 'CH EH1 K IY0 AH0',
  shenzhen: 'SH EH2 N JH EH1 N, SH AH2 N JH AH1 N', wuhan: 'W UW2 HH AA1 N', chengdu: 'CH AH2 NG D UW1',
  nguyen: 'W IH1 N, N UW0 Y EH1 N, NG W IH1 N, N W IH1 N', priya: 'P R IY1 Y AH0',
  saoirse: 'S ER1 SH AH0, S IH1 R SH AH0',
  siobhan: 'SH AH0 V AO1 N', beyonce: 'B IY0 AA1 N S EY2', messi: 'M EH1 S IY0', ronaldo: 'R AH0 N AA1 L D OW0',
  // CMUdict puts "Mondy" first, or has only one of the two.
  ...Object.fromEntries(Object.entries({
    monday: 'M AH1 N', tuesday: 'T UW1 Z', wednesday: 'W EH1 N Z', thursday: 'TH ER1 Z', friday: 'F R AY1',
  }).map(([day, start]) => [day, `${start} D EY2, ${start} D IY0`])),
});
