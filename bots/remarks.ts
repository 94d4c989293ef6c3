// Tells what a learner says to the bot from what they want to read aloud.
import { BANK } from '../core/bank/entries.js';

export type Remark = 'greeting' | 'thanks' | 'goodbye' | 'aside';

/** Small letters without accents, apostrophes, punctuation or emoji, between single spaces. */
export const bareWords = (text: string): string => text.toLowerCase().normalize('NFD')
  .replace(/[\p{M}'’]/gu, '').replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

/** Patterns between commas, for what `bareWords` gives. */
export const anyOf = (patterns: string): string =>
  `(?:${patterns.trim().split(/\s*,\s*/).map((one) => one.normalize('NFD').replace(/\p{M}/gu, '')).join('|')})`;

const LONGEST_REMARK = 80;
const REMARKS: [Remark, string][] = [
  ['goodbye', anyOf('bye, goodbye, good ?night, see (?:you|ya)(?: later| soon| tomorrow)?, gotta go')],
  ['thanks', anyOf(`
    (?:many )?thanks(?: for (?:the|your) help)?, thank (?:you|u)(?: for (?:the|your) help| for helping me)?, thx, ty,
    cheers, gracias, muchas gracias, merci, merci beaucoup, danke, grazie, obrigad[oa], спасибо, 谢谢, ありがとう`)],
  ['greeting', anyOf(`
    hi+, hiya, hello+, hey+, yo, howdy, greetings, start, good (?:morning|afternoon|evening|day), whats up,
    how are you(?: doing| today)?, hola, buen[oa]s(?: dias| tardes| noches)?, que tal, como estas?, bonjour, bonsoir,
    salut, ca va, hallo, guten (?:tag|morgen|abend), ciao, buongiorno, salve, ola, oi, bom dia, boa (?:tarde|noite),
    tudo bem, merhaba, selam, salaa?m, marhaba, as?salamu? ?alaikum, namaste, ni ?hao, konnichiwa, annyeong(?:haseyo)?,
    xin chao, halo, selamat pagi, privet, czesc, dzien dobry, hej, hei, ahoj, shalom, jambo, kumusta, sawasdee,
    привет, здравствуйте, привіт, 你好, 您好, こんにちは, 안녕(?:하세요)?, مرحبا, السلام عليكم, سلام, שלום, नमस्ते, สวัสดี, γεια`)],
  ['aside', anyOf(`
    ok+, okay, k, alright, all right, sure, yes, yeah, yep, no, nope, cool, nice, great, perfect, awesome, wow, oh,
    ah, oops, h?m+, lol, ha(?:ha)+, yay, got it, i see, i understand, understood, makes sense, sorry, never ?mind,
    good to know, sounds good, (?:wait|one|just) (?:a )?(?:moment|second|sec|minute), here (?:it is|you go|is mine),
    (?:thats|that is|that was|this is) (?:so |too |very |really )?(?:hard|difficult|easy|fun|great|helpful|better|good),
    is (?:this|that|it) (?:any )?(?:better|right|correct|ok|okay|good)(?: now)?, hows (?:this|that),
    (?:how|what) about (?:now|this|this one), how (?:is|was) (?:this|that|it), one more time,
    (?:my )?(?:first|second|third|last|another) (?:try|attempt), let me try again, i(?:ll| will) try again`)],
];
const FILLER = anyOf('there, bot, accentor, teacher, everyone, all, again, so much, very much, a lot, and, then, now');
const ANY_REMARK = `(?:${REMARKS.map(([, pattern]) => pattern).join('|')})`;
const ONLY_REMARKS = new RegExp(`^${ANY_REMARK}(?: (?:${ANY_REMARK}|${FILLER}))*$`, 'u');

/** Words that belong to talk about the bot and its scores, or to chat itself. */
const TALK = new RegExp(`\\b${anyOf(`
  scores?, accent, pronunciation, pronounce, recording, microphone, mic, bot, mistakes?, wrong, unfair, improve,
  understand, what do you mean, i said, i did say, you said, try again, my try,
  doesnt work, not working, thanks?`)}\\b`);
const ASKS = /^(?:why|how|what|can you|could you|can i|do you|did i|should i|am i|are you|is (?:this|that|it|my))\b/;
const MOST_WORDS_IN_TALK = 14;
const IN_BANK = new Set(BANK.map(({ text }) => bareWords(text)));

/** What kind of remark the whole of `text` is, if it is one. Emoji alone are an aside. */
export function remarkIn(text: string): Remark | undefined {
  const words = bareWords(text);
  if (words === '') return 'aside';
  if (words.length > LONGEST_REMARK || IN_BANK.has(words) || !ONLY_REMARKS.test(words)) return undefined;
  return REMARKS.find(([, pattern]) => new RegExp(`(?:^| )${pattern}(?: |$)`, 'u').test(words))![0];
}

/** It could be a text to read, and could as well be meant for the bot. */
export function mayBeTalk(text: string): boolean {
  const words = bareWords(text);
  if (IN_BANK.has(words) || words.split(' ').length > MOST_WORDS_IN_TALK || text.includes('{')) return false;
  return TALK.test(words) || ASKS.test(words) || /\?\s*$/.test(text);
}
