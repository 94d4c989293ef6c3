// Commands that take no argument, in the words that learners use for them.
import { LEVELS } from '../../../core/bank/phrases.js';
import type { Command } from '../commands.js';
import { anyOf, plainWords } from './words.js';

const ASKING = anyOf(`
  please, ok, okay, hi, hello, hey, so, and, now, yes, sorry, thanks, thank you, teacher, bot,
  (?:can|could|would|will) (?:you|i|we), may i, (?:i )?(?:want|need)(?: to)?, i(?: woul)?d like(?: to)?, lets, let me,
  how (?:do i|can i|to), where (?:is|are|can i), what (?:is|are), whats, hows, how is,
  show, give, send, tell, get, see, check, have, do, take, try, use, start, me, my, a, an, the, some`);
const THANKING = anyOf('please, now, thanks, thank you, for me');
const PHRASE = anyOf('phrases?, sentences?, texts?, words?, exercises?');
const ROUND = anyOf('drill, round, exercise, lesson, practice, practicing, test');
const IT = anyOf('it, this, that, this one, that one, (?:the|this|that) (?:word|sentence|phrase|text)');
const THIS_BOT = anyOf('this, it, you, (?:this|the) (?:bot|app|thing)');
const ENDING = anyOf('stop, end, cancel, quit, disable, delete, remove, turn off, switch off, no, no more');
const PESTERING = '(?:remind|messag|text|writ|send|ping|bother|spamm?|notify)(?:e|ing)?';

const keyword = (patterns: string, command: Command): [RegExp, Command] =>
  [new RegExp(`^(?:${ASKING} )*${anyOf(patterns)}(?: ${THANKING})*$`, 'u'), command];

const KEYWORDS = [
  keyword(`help(?: me)?, commands, menu, options, instructions, info, how (?:does |do )?${THIS_BOT} works?,
    how (?:do i |can i |to )?(?:start|begin|use ${THIS_BOT}), what (?:can |do |should )?(?:you|i) (?:can )?do(?: here)?,
    what to do, what (?:is this|this is)(?: for)?, whats this, (?:who|what) are you, what now,
    ayuda, ajuda, aide, aiuto, hilfe, pomoc, yardım, помощь, помоги(?:те)?, 帮助, ヘルプ, 도움말, مساعدة`, { kind: 'help' }),
  keyword('(?:go )?next(?: one)?, what next, move on', { kind: 'next' }),
  keyword('another(?: one| round| drill)?, one more(?: round)?, more, other(?: one)?, different one',
    { kind: 'another' }),
  keyword('continue, go on, keep going, resume, lets go, (?:im |i am )?ready, where was i', { kind: 'continue' }),
  keyword(`(?:next|new|another|other|different|one more|more|change(?: the)?) ${PHRASE}, phrase, sentence,
    (?:give|send) (?:me )?(?:an? |some )?${PHRASE}(?: to (?:read|practice|say))?, something (?:else|to (?:read|say)),
    practice(?: more)?(?: my)?(?: english)?(?: pronunciation| speaking)?,
    what (?:should|do|can) i (?:read|say)`, { kind: 'phrase' }),
  keyword(`(?:something |make it )?(?:harder|longer|more difficult|more advanced)(?: ones?| ${PHRASE}| level)?,
    (?:hard|difficult|longer) (?:one|${PHRASE}), level up`, { kind: 'phrase', shift: 'harder' }),
  keyword(`(?:something |make it )?(?:easier|simpler|shorter|more easy)(?: ones?| ${PHRASE}| level)?,
    (?:easy|simple|short|shorter) (?:one|${PHRASE})`, { kind: 'phrase', shift: 'easier' }),
  ...LEVELS.map((level) =>
    keyword(`(?:level |i am (?:an? )?|im (?:an? )?)?${level}(?: level| ${PHRASE})?`, { kind: 'phrase', level })),
  keyword('again, (?:try|read|do) (?:it )?again, retry, same (?:one|phrase|sentence)(?: again)?', { kind: 'again' }),
  keyword(`go back, previous(?: one| ${PHRASE})?, undo`, { kind: 'again', previous: true }),
  keyword(`progress, chart, graph, (?:hows|how is|is) my (?:accent|pronunciation|english)(?: good| ok| bad)?,
    stats, statistics, scores, results, history, (?:weak|weakest|worst|bad) sounds?, how am i doing,
    am i (?:improving|getting better), (?:did|have) i improved?, what (?:should|do) i (?:need to )?(?:practice|work on),
    (?:which|what) sounds? .*(?:weak|bad|practice|work on)`, { kind: 'progress' }),
  keyword(`today, todays (?:${ROUND}|homework), (?:${ROUND}|homework) (?:for |of )?today, daily ${ROUND}, review,
    due(?: today)?`, { kind: 'today' }),
  keyword(`placement(?: test)?, find my (?:weak )?sounds, (?:test|check|assess) my (?:level|accent|pronunciation),
    (?:test|assess) me, level test, my level`, { kind: 'placement' }),
  keyword('(?:(?:next|new|another) )?topic, something to talk about, ask me (?:a question|something)',
    { kind: 'topic' }),
  keyword('(?:just )?talk, i was just talking, just talking, free (?:speech|talk), speak freely', { kind: 'talk' }),
  keyword(`skip(?: ${IT}| this step)?, pass, i give up`, { kind: 'skip' }),
  keyword(`${ENDING} (?:the |my |all |these |daily |sending |me )*(?:reminders?|notifications?|messages),
    (?:turn )?(?:the |my )?(?:reminders?|notifications?) off, unsubscribe,
    (?:stop|dont|do not) ${PESTERING}(?: to)?(?: me(?: .+)?| this| these| messages)?,
    i (?:dont|do not) (?:want|need) (?:any |the |these |more )*(?:reminders?|notifications?)(?: any ?more)?`,
  { kind: 'stop', only: 'reminders' }),
  keyword(`(?:stop|end|cancel|quit|exit|leave|finish) (?:the |this )?${ROUND}, (?:im |i am )?(?:done|finished),
    (?:thats |that is )?(?:enough|all) for (?:today|now), (?:thats )?enough, exit, end, finish`,
  { kind: 'stop', only: 'round' }),
  keyword(`stop(?: it| this| that| stop)?, quit, cancel, leave me alone, shut up, basta, parar, pare, stopp,
    arrête, стоп, 停止`, { kind: 'stop' }),
  keyword(`(?:but )?why(?: not| is that| so (?:low|bad)| (?:only )?\\d+| wrong)?, explain(?: ${IT}| more| my score)?,
    mouth, where (?:do i put|to put|does|is) (?:my|the) tongue(?: go)?,
    score, details, feedback, (?:my )?(?:mistakes?|errors?), what (?:did )?i (?:do|did|say|said|get|got) wrong,
    what (?:was|is|went) wrong, whats wrong, why (?:is |was )?(?:it|that|my score) (?:is )?(?:so )?(?:low|wrong|bad),
    why (?:did )?i (?:get|got) (?:only )?\\d+, is \\d+ (?:a )?(?:good|bad|ok)(?: score)?,
    how (?:can i |do i |to )(?:improve|get better|fix)(?: ${IT})?, how (?:did i do|was (?:this|that|it|i)),
    (?:is|was) (?:this|that|it) (?:any )?(?:better|right|correct|ok|okay|good)`, { kind: 'why' }),
  keyword(`hear(?: ${IT})?(?: again)?, listen(?: to ${IT})?(?: again)?, repeat(?: ${IT})?, play(?: again)?, say again,
    (?:say|play|read|pronounce) ${IT}(?: again| one more time| to me| first| aloud)?, (?:how is )?${IT} pronounced,
    how (?:do )?(?:i |you )?(?:say|pronounce) ${IT}, how (?:does|should) ${IT} sound, i didnt hear(?: ${IT})?`,
  { kind: 'hear' }),
  keyword(`(?:(?:say|play|read|repeat|speak)(?: ${IT})? )?(?:more )?(?:slow|slower|slowly), slow down,
    (?:(?:the voice is|it is|its|thats) )?too fast`, { kind: 'hear', slow: true }),
  keyword('(?:male|man|mans) voice', { kind: 'hear', voice: 'man' }),
  keyword('(?:female|woman|womans) voice', { kind: 'hear', voice: 'woman' }),
  keyword('export(?: my data)?, download my data, (?:copy of )?my data', { kind: 'export' }),
  keyword('channel on', { kind: 'channel', on: true }),
  keyword('channel off', { kind: 'channel', on: false }),
];

/** Deleting cannot be undone, so no question about it counts, nor "forget" alone, which someone may want to say. */
const FORGET = /^(?:please )?(?:forget me|delete my data)(?: please)?$/;

export function keywordIn(typed: string): Command | undefined {
  const words = plainWords(typed);
  if (FORGET.test(words) && !typed.includes('?')) return { kind: 'forget' };
  return KEYWORDS.find(([pattern]) => pattern.test(words))?.[1];
}
