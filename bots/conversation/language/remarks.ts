// Tells what a learner says to the bot from what they want to read aloud.
import { BANK } from '../../practice/bridge.js';
import { inDictionary } from '../../../core/text/dictionary.js';
import type { Remark, Subject } from '../commands.js';
import { faultInText } from '../readable.js';
import { anyOf, bareWords, countWords, plainWords, respelt } from './words.js';

const LONGEST_REMARK = 80;
const VERY = '(?:(?:so|too|very|really|much|pretty|a bit) )*';
const REMARKS: [Remark, string][] = [
  ['goodbye', anyOf(`
    bye, goodbye, good ?night, (?:see|talk to) (?:you|ya)(?: later| soon| tomorrow| next \\w+)?, cya, gtg, brb,
    (?:i )?(?:gotta|have to|need to|must) go, (?:maybe )?(?:later|tomorrow), not (?:now|today), (?:im|i am) busy,
    have a (?:nice|good|great) (?:day|night|evening|weekend), adios, tchau, au revoir, tschüss, пока, 再见`)],
  ['thanks', anyOf(`
    (?:many )?thanks?(?: you)?(?: (?:so|very) much)?(?: for (?:(?:the|your) \\w+|helping(?: me)?|everything))?, thx,
    tnx, thanx, ty, tysm, cheers, (?:i )?appreciate it, you(?:re| are) (?:the best|${VERY}(?:great|helpful|kind)),
    (?:muchas )?gracias, merci(?: beaucoup)?, danke(?: schön)?, grazie(?: mille)?, (?:muito )?obrigad[oa], arigatou?,
    shukran, teşekkürler, terima kasih, cảm ơn, dziękuję, спасибо, дякую, 谢谢你?, ありがとう(?:ございます)?, 감사합니다, شكرا`)],
  ['greeting', anyOf(`
    hi+, hiya, hello+, hey+, yo, sup, howdy, greetings, start, test, testing, (?:good )?(?:morning|afternoon|evening),
    good day, gm, whats up,
    how are you(?: doing| today)?, (?:are you|anyone|anybody) (?:there|here), nice to meet you,
    (?:im|i am) (?:new|back)(?: here)?, hola, buen[oa]s(?: dias| tardes| noches)?, que tal, como estas?, bonjour,
    bonsoir, salut, ca va, hallo, guten (?:tag|morgen|abend), servus, moin, ciao, buongiorno, buonasera, salve, ola, oi,
    bom dia, boa (?:tarde|noite), tudo bem, merhaba, selam, salaa?m, marhaba, as?salamu? ?alaikum, namaste, ni ?hao,
    konnichiwa, annyeong(?:haseyo)?, xin chao, halo, selamat pagi, privet, czesc, dzien dobry, hej, hei, hoi, ahoj,
    szia, shalom, jambo, kumusta, sawasdee, привет, здравствуйте, привіт, 你好, 您好, こんにちは, 안녕(?:하세요)?,
    مرحبا, السلام عليكم, سلام, שלום, नमस्ते, สวัสดี, γεια`)],
  ['aside', anyOf(`
    ok+, okay, okey, oki, k+, alright, all right, sure, fine, yes, yeah, yea, yep, yup, si, no, nope, nah, wow, oh, ah,
    ugh, huh, np, nice one, (?:that|it) helps(?: a lot)?, (?:yes+ |i got )\\d+, oops, damn, omg,
    wtf, u?h?m+, lol, lmao, xd, (?:h[ae]|ja){2}\\w*, yay, finally, got it, i see, i know,
    i understand, understood, makes sense, sorry, my bad, never ?mind, no problem, of course, good to know, sounds good,
    i did it, i (?:like|love) (?:it|this)(?: bot| app)?, (?:good|great|nice) (?:job|bot|app), not bad, hold on,
    (?:wait |give me |one |just )(?:a )?(?:moment|second|sec|minute), wait, here(?: it is| you go| is mine)?,
    (?:(?:thats|that is|that was|this is|its|it is|it was) )?${VERY}(?:good|cool|nice|great|perfect|awesome|amazing),
    (?:thats|that is|that was|this is|its|it is|it was) ${VERY}(?:fun|helpful|useful|better|interesting),
    hows (?:this|that), (?:how|what) about (?:now|this|this one), how is (?:this|that|it), one more time,
    (?:my )?(?:first|second|third|last|another) (?:try|attempt), (?:let me|ill|i will) try(?: again| my best)?`)],
];
const FILLER = anyOf(`
  there, bot, accentor, teacher, friend, sir, man, guys, everyone, all, again, so much, very much, a lot, and, then,
  now, please`);
const ANY_REMARK = `(?:${REMARKS.map(([, pattern]) => pattern).join('|')})`;
const ONE_REMARK = new RegExp(`^(?:${ANY_REMARK}|${FILLER})$`, 'u');
const KINDS = REMARKS.map(([kind, pattern]) => [kind, new RegExp(`(?:^| )${pattern}(?: |$)`, 'u')] as const);
const IN_BANK = new Set(BANK.map(({ text }) => bareWords(text)));

/** A learner may type again what the bot gave them to read, though it sounds like a request. */
export const isInBank = (text: string): boolean => IN_BANK.has(bareWords(text));

/** Piece by piece: one pattern that repeated would try every way to split "ok ok ok …". */
function isAllRemarks(words: string[]): boolean {
  const ends = [0];
  for (let end = 1; end <= words.length; end++) {
    if (ends.some((start) => ONE_REMARK.test(words.slice(start, end).join(' ')))) ends.push(end);
  }
  return ends.at(-1) === words.length;
}

/** What kind of remark the whole of `text` is, if it is one. Emoji or a link alone are an aside. */
export function remarkIn(text: string): Remark | undefined {
  const words = bareWords(text.replace(/https?:\/\/\S+|(?<!\S)[:;]-?[DPp3](?!\S)/g, ''));
  if (words === '') return 'aside';
  if (words.length > LONGEST_REMARK || isInBank(words)) return undefined;
  const remarks = [words, plainWords(words)].find((one) => isAllRemarks(one.split(' ')));
  return remarks === undefined ? undefined : KINDS.find(([, pattern]) => pattern.test(remarks))?.[0];
}

const holding = (patterns: string): RegExp => new RegExp(`\\b${anyOf(patterns)}\\b`);
const MINE = anyOf('voice, recordings?, audios?, data, scores?, results, progress, history, account');
const LANGUAGE = anyOf(`
  spanish, french, portuguese, german, italian, chinese, japanese, korean, arabic, russian, turkish, hindi, vietnamese,
  (?:my|other|another) languages?`);
const THAT_IS = '(?:^|(?:thats|that is|that was|this is|this one is|its|it is|it was) )';

/** The first that fits counts. */
const SUBJECTS: [Subject, RegExp][] = [
  ['privacy', holding(`privacy, gdpr, is (?:this|it) (?:private|safe|anonymous),
    (?:do|will|are) you (?:save|saving|store|storing|keep|keeping|record|recording|share|sell|delete) (?:me|my),
    (?:who|teacher|others|people|anyone) .*(?:see|hear|listen)s?(?: to)? (?:my ${MINE}|this|me),
    what (?:data|do you (?:know|store|keep)), happens? to my ${MINE}`)],
  ['deletion', holding(`
    (?:delete|erase|remove|wipe|reset|clear|forget) (?:all |my |of )*(?:${MINE}|everything|me$|all$),
    forget about me, ^(?:reset|start over)$`)],
  ['reminders', holding('reminders?, remind me(?! (?:to|of|that)), notifications?, ^go away$')],
  ['recording', holding(`(?:how|where|cant|cannot) .*(?:record|(?:send|make|upload) .*(?:voice|audio|note|clip)),
    mic, microphone, record button, (?:can|do) you (?:not )?hear me`)],
  ['dispute', holding(`unfair, not fair, (?:score|you|thats|that|this|it|its|bot)(?: is| are|re)? (?:so )?wrong,
    i (?:said|did say|say|read|pronounced?) (?:it|that|this|\\w+ (?:right|correct|correctly)), i didnt say,
    you (?:dont|didnt|never|cant|not|no) (?:hear|understand), (?:misheard|not what i said), native speaker,
    i said \\w+ not, ^no i said, ^(?:it|that) was (?:correct|right)$, fuck\\w*, bullshit,
    (?:stupid|dumb|useless|bad|broken) (?:bot|app), (?:this|you|bot) (?:sucks?|is broken), scores? .*(?:low|bad)`)],
  ['parts', holding(`what .*(?:prosody|fluency|accuracy|completeness), what .*(?:scores?|\\d+) means?,
    meaning of \\d+`)],
  ['accent', holding('(?:british|american|australian|uk|us|which|what) accent, (?:british|american) (?:or|english)')],
  ['beyond', holding(`what (?:does |is )?.*means?, what .*meaning, translate, translation, grammar,
    how (?:do you|to) spell, (?:you speak|in|you teach|you know|you support) ${LANGUAGE}, what(?:s| is) your name,
    ^who made you, tell me a joke,
    are you (?:an? )?(?:real|human|person|robot|bot|ai|chatgpt), (?:write|correct|check) my (?:essay|homework)`)],
  ['too-hard', holding(`${THAT_IS}${VERY}(?:hard|difficult|impossible)(?= for me|$), too (?:hard|difficult|long$),
    i (?:cant|cannot) (?:do|say|read|pronounce) (?:it|this|that)`)],
  ['too-easy', holding(`${THAT_IS}${VERY}(?:easy|boring)(?= for me|$), too easy`)],
];

/** Words that belong to talk about the bot and its work, or to chat itself. */
const TALK = holding(`
  scores?, accent, pronunciation, pronounce, recording, audio, voice (?:note|message), bot, app, button, mistakes?,
  wrong, improve, understand, confused, i said, you said, try again, my try, doesnt work, not working, thanks?, drill,
  (?:this|that|the|same|last|previous) (?:word|sentence|phrase|sound)s?, (?:my|learn|practice|speak) english, idk, wdym,
  lol, omg, btw, ielts, toefl, not correct`);
/** In a line that was typed as chat is, without a capital or a full stop. */
const CHATTING = holding(`^i (?:dont|cant|didnt|want|need|am|just|will|tried), ^the (?:first|second|last|other) one,
  ^(?:im|ill|you|youre|your|this|that|it|its|thats|no|not|but|ok|sorry|please|hi|hello|hey|oh|wait|lets) \\w+,
  (?:show|give|send|tell|teach) me, \\w+ (?:you|that)$, ^(?:skip|next|stop|help|show) (?:my|skip|next|stop|help),
  voice, level, lesson, chat, streak, minimal pairs?, snooze, restart, ^\\d+ ?[ap]m$, ^\\w \\w$,
  ^(?:is|are|does|was) \\w+, ^(?:wow|nice|great|cool) \\w+, (?:next|round|question)$, ^pause$`);
const ASKS = holding(`^(?:why|how|what|whats|where|which), ^(?:can|could|do|did|should|am|are|will) (?:i|you|we),
  ^is (?:this|that|it|my)`);
const MOST_WORDS_IN_TALK = 20;
const MOST_WORDS_IN_CHAT = 8;

/** Braces and IPA between slashes belong to a prompt. */
export const isShort = (text: string): boolean => countWords(text) <= MOST_WORDS_IN_TALK && !/\{|\/\S+\//.test(text);

/** Set if `text` could be one to read, and could as well be meant for the bot. */
export function talkIn(text: string): { subject?: Subject } | undefined {
  if (!isShort(text) || isInBank(text)) return undefined;
  const words = plainWords(text);
  const subject = SUBJECTS.find(([, pattern]) => pattern.test(words))?.[0];
  if (subject) return { subject };
  const typed = text.match(/\p{L}+(?:['’]\p{L}+)*/gu) ?? [];
  const unknown = typed.filter((word) => !inDictionary(word.toLowerCase().replace('’', "'")));
  const isChat = typed.length <= MOST_WORDS_IN_CHAT && !/^\p{Lu}.*\.\s*$/su.test(text)
    && (CHATTING.test(words) || respelt(text) !== text || /\p{Extended_Pictographic}/u.test(text));
  const isTalk = isChat || 2 * unknown.length >= typed.length || TALK.test(words) || ASKS.test(words);
  return isTalk || /\?\s*$/.test(text) || faultInText(text) ? {} : undefined;
}
