import { isVowel, type Phone } from '../phones.js';

const HOW_TO_SAY: Record<Phone, string> = {
  AA: 'Drop your jaw, keep your tongue low and back, and relax your lips, as in “father”.',
  AE: 'Open your mouth wide and push your tongue low and forward, as in “cat”.',
  AH: 'Relax your tongue and lips, open your mouth a little and keep it short, as in “cup”.',
  AO: 'Lower your jaw, pull your tongue back and round your lips a little, as in “law”.',
  AW: 'Start with your mouth wide open, then close it into round lips, as in “now”.',
  AY: 'Start with your mouth wide open, then slide towards a smile, as in “my”.',
  B: 'Close both lips, then open them with your voice on and no puff of air, as in “boy”.',
  CH: 'Stop the air with your tongue as for “t”, then let it burst into “sh”, as in “chair”.',
  D: 'Tap your tongue tip just behind your top teeth with your voice on, as in “day”.',
  DH: 'Touch your tongue tip to the edge of your top teeth and let it buzz, as in “this”.',
  EH: 'Open your mouth halfway, tongue forward, and keep it short and steady, as in “bed”.',
  ER: 'Bunch your tongue in the middle of your mouth, tip touching nothing, and hold it, as in “bird”.',
  EY: 'Start with your mouth half open and slide up towards “ee”, as in “day”.',
  F: 'Rest your top teeth on your lower lip and blow, with no voice, as in “fan”.',
  G: 'Press the back of your tongue to the roof of your mouth and let go with voice, as in “go”.',
  HH: 'Breathe out gently through an open throat, as if warming your hands, as in “hat”.',
  IH: 'Keep it short, with relaxed lips and your tongue a little lower than for “ee”, as in “sit”.',
  IY: 'Spread your lips, lift your tongue high and forward, and hold the sound, as in “see”.',
  JH: 'Stop the air with your tongue as for “d”, then let it out with a buzz, as in “job”.',
  K: 'Press the back of your tongue to the roof of your mouth and let go with no voice, as in “key”.',
  L: 'Hold your tongue tip just behind your top teeth and let your voice flow around it, as in “leg”.',
  M: 'Close both lips and hum through your nose, as in “map”.',
  N: 'Press your tongue tip just behind your top teeth and hum through your nose, as in “no”.',
  NG: 'Lift the back of your tongue, keep the tip down and hum through your nose, as in “sing”.',
  OW: 'Start with loosely rounded lips and make the circle smaller as you go, as in “go”.',
  OY: 'Start with round lips, then slide towards a smile, as in “boy”.',
  P: 'Close both lips, then pop them open with no voice, as in “pen”.',
  R: 'Pull your tongue back without touching the roof of your mouth, lips a little round, as in “red”.',
  S: 'Hold your tongue tip close behind your top teeth and hiss, with no voice, as in “sun”.',
  SH: 'Push your lips forward, pull your tongue back a little and blow softly, as in “she”.',
  T: 'Press your tongue tip just behind your top teeth and let go sharply with no voice, as in “top”.',
  TH: 'Put your tongue tip lightly between your teeth and blow, with no voice, as in “think”.',
  UH: 'Round your lips only a little and keep it short and relaxed, as in “book”.',
  UW: 'Push your lips into a small circle, lift the back of your tongue and hold it, as in “food”.',
  V: 'Rest your top teeth on your lower lip and let it buzz with your voice, as in “van”.',
  W: 'Make a small circle with your lips, then open it quickly into the vowel, as in “we”.',
  Y: 'Start with your tongue high, as for “ee”, and slide quickly into the vowel, as in “yes”.',
  Z: 'Hold your tongue as for “s” and turn your voice on so that it buzzes, as in “zoo”.',
  ZH: 'Shape your mouth as for “sh” and turn your voice on, as in the middle of “measure”.',
  OH: 'Open your mouth, round your lips a little and keep it short, as in “lot”.',
  IA: 'Start with the vowel of “sit” and relax to the middle of your mouth, with no “r”, as in “near”.',
  EA: 'Say the vowel of “bed”, hold it and let it relax, with no “r”, as in “hair”.',
  UA: 'Start with the vowel of “book” and relax your lips, with no “r”, as in “cure”.',
};

/** Keyed by the expected phone, then the one heard. */
const CONTRASTS: Partial<Record<`${Phone} ${Phone}`, string>> = {
  'IY IH': 'Make it longer and tighter, with your lips spread in a smile: “sheep”, not “ship”.',
  'IH IY': 'Make it shorter, relax your lips and lower your tongue a little: “ship”, not “sheep”.',
  'IH EH': 'Close your mouth a little and lift your tongue: “bit”, not “bet”.',
  'EH IH': 'Open your mouth a little more and lower your tongue: “bet”, not “bit”.',
  'AE EH': 'Drop your jaw further and hold the vowel a little longer: “bad”, not “bed”.',
  'EH AE': 'Open your mouth less and keep the vowel short: “bed”, not “bad”.',
  'AE AH': 'Open wider and push your tongue forward: “cat”, not “cut”.',
  'AH AE': 'Open your mouth less and let your tongue rest in the middle: “cut”, not “cat”.',
  'AE AA': 'Push your tongue forward and spread your lips: “hat”, not “hot”.',
  'AA AH': 'Drop your jaw further and hold the vowel longer: “cop”, not “cup”.',
  'AH AA': 'Open your mouth less and keep the vowel short: “cup”, not “cop”.',
  'EY EH': 'Do not hold the vowel still; slide it up towards “ee”: “late”, not “let”.',
  'EH EY': 'Keep your tongue still and the vowel short: “let”, not “late”.',
  'UW UH': 'Round your lips more tightly and hold the vowel longer: “fool”, not “full”.',
  'UH UW': 'Loosen your lips and keep the vowel short: “full”, not “fool”.',
  'OW AO': 'Keep moving your lips into a smaller circle: “low”, not “law”.',
  'AO OW': 'Open your mouth wider and keep your lips still: “law”, not “low”.',
  'ER AH': 'Pull your tongue back and up so the whole vowel has an “r” in it: “bird”, not “bud”.',
  'TH S': 'Bring your tongue tip forward, between your teeth, and blow softly: “think”, not “sink”.',
  'TH T': 'Do not stop the air; let it flow between your tongue and teeth: “three”, not “tree”.',
  'TH F': 'Keep your lip away from your teeth and use your tongue tip: “three”, not “free”.',
  'S TH': 'Keep your tongue behind your teeth and make a sharp hiss: “sink”, not “think”.',
  'DH D': 'Put your tongue tip on the edge of your teeth and keep the air flowing: “they”, not “day”.',
  'DH Z': 'Bring your tongue tip forward until it touches your teeth: “breathe”, not “breeze”.',
  'D DH': 'Stop the air fully, with your tongue behind your teeth: “day”, not “they”.',
  'Z DH': 'Keep your tongue behind your teeth and make a sharp buzz: “breeze”, not “breathe”.',
  'L R': 'Press your tongue tip behind your top teeth and do not round your lips: “light”, not “right”.',
  'R L': 'Pull your tongue tip back so that it touches nothing: “right”, not “light”.',
  'L N': 'Let the air out around the sides of your tongue, not through your nose: “light”, not “night”.',
  'N L': 'Seal your mouth with your tongue and send the air through your nose: “night”, not “light”.',
  'R W': 'Round your lips less and pull your tongue up and back: “red”, not “wed”.',
  'V W': 'Touch your top teeth to your lower lip and do not round your lips: “vest”, not “west”.',
  'W V': 'Round your lips and keep your teeth away from them: “west”, not “vest”.',
  'V B': 'Do not close your lips; let the air buzz between teeth and lip: “vote”, not “boat”.',
  'B V': 'Close both lips fully and keep your teeth out of it: “boat”, not “vote”.',
  'V F': 'Turn your voice on, so that your lip tingles: “van”, not “fan”.',
  'F P': 'Do not close your lips; blow between your top teeth and lower lip: “fan”, not “pan”.',
  'P F': 'Close both lips fully, then pop them open: “pan”, not “fan”.',
  'F HH': 'Touch your top teeth to your lower lip as you blow: “feet”, not “heat”.',
  'P B': 'Keep your voice off and let out a puff of air: “pack”, not “back”.',
  'B P': 'Turn your voice on early and hold back the puff of air: “back”, not “pack”.',
  'T D': 'Keep your voice off and let out a puff of air: “time”, not “dime”.',
  'D T': 'Keep your voice on, and make a vowel before it longer: “bad”, not “bat”.',
  'K G': 'Keep your voice off and let out a puff of air: “coat”, not “goat”.',
  'G K': 'Keep your voice on, and make a vowel before it longer: “bag”, not “back”.',
  'Z S': 'Keep your voice buzzing, and make a vowel before it longer: “eyes”, not “ice”.',
  'S Z': 'Turn your voice off and just hiss: “ice”, not “eyes”.',
  'S SH': 'Spread your lips and move your tongue tip forward: “see”, not “she”.',
  'SH S': 'Push your lips forward and move your tongue back: “she”, not “see”.',
  'CH SH': 'Stop the air with your tongue first, then let it burst out: “chair”, not “share”.',
  'SH CH': 'Let the air flow from the start, with no stop: “share”, not “chair”.',
  'JH Y': 'Press your tongue to the roof of your mouth first, then let go: “jet”, not “yet”.',
  'Y JH': 'Keep your tongue from touching the roof of your mouth: “yet”, not “jet”.',
  'NG N': 'Keep your tongue tip down and lift the back of your tongue: “sing”, not “sin”.',
  'N NG': 'Lift the tip of your tongue, not the back: “sin”, not “sing”.',
  'M N': 'Close your lips fully while you hum: “some”, not “sun”.',
};

/** For a sound that was dropped. Shorter than HOW_TO_SAY, since the learner may well know how. */
function howToKeep(phone: Phone): string {
  if (isVowel(phone)) return 'Slow down and give this syllable its own beat.';
  switch (phone) {
    case 'HH': return 'Breathe out gently before the vowel: “hair”, not “air”.';
    case 'R': return 'Pull your tongue back and up, even after a vowel, as in “car”.';
    case 'L': return 'Lift your tongue tip to just behind your top teeth, even at the end of a word.';
    case 'W': return 'Start with your lips in a small, tight circle, as in “wood”.';
    case 'Y': return 'Start with your tongue high and slide into the vowel: “year”, not “ear”.';
    case 'M': case 'N': case 'NG': return 'Close off your mouth and hum through your nose for a moment.';
    case 'P': case 'B': return 'Close your lips fully, then let them open.';
    case 'T': case 'D': case 'CH': case 'JH': return 'Stop the air with your tongue tip, then let it go.';
    case 'K': case 'G': return 'Stop the air with the back of your tongue, then let it go.';
    default: return 'Keep the air flowing long enough to hear it, even at the end of a word.';
  }
}

function howToAvoid(added: Phone | null): string {
  if (added === null) return 'Say the word slowly, one sound at a time, then speed up.';
  if (isVowel(added)) return 'Go straight from one sound to the next, and stop at the last one.';
  if (added === 'HH') return 'Start the vowel with your voice straight away: “air”, not “hair”.';
  if (added === 'R') return 'Keep your tongue tip down and still until the vowel ends.';
  return 'Say the word slowly, with only its own sounds, and end it cleanly.';
}

/** One practical tip. A null `heard` is a dropped sound, a null `expected` an added one; equal phones mean "off". */
export function tipFor(expected: Phone | null, heard: Phone | null): string {
  if (expected === null) return howToAvoid(heard);
  if (heard === null) return howToKeep(expected);
  return CONTRASTS[`${expected} ${heard}`] ?? HOW_TO_SAY[expected];
}
