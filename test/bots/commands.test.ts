import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drillButton, parseAction } from '../../bots/conversation/buttons.js';
import { exactIntent, examplesOf, INTENTS } from '../../bots/conversation/understanding/examples.js';
import { choiceIn } from '../../bots/conversation/understanding/slots.js';
import { understand, understandSlash } from '../../bots/conversation/understanding/understand.js';
import { readBotSettings } from '../../bots/settings.js';
import { ALL_PHRASES } from '../../core/bank/phrases.js';
import { TOPICS } from '../../core/bank/topics.js';
import { english } from '../../core/language/languages.js';
import { PHONES } from '../../core/phones.js';
import { labelOf, rowsOf } from './labels.js';
import { MESSAGES } from './messages.js';

const meaningOf = (typed: string): string => labelOf(understand(typed), typed);

/** What the manual lists, and what must never be taken wrongly. */
const ALWAYS: Record<string, string> = {
  'help': '? | /help | !help | hlep | /accentor',
  'phrase': 'phrase | gimme another phrase',
  'next': 'next | nxt',
  'phrase advanced': 'phrase advanced | /phrase advanced',
  'phrase TH': 'phrase th',
  'phrase advanced TH': 'phrase TH advanced',
  'phrase harder': 'harder',
  'easier': 'easier',
  'phrase easier': 'This is too hard. | dame otra frase q esta es muy larga',
  'simpler': 'i dont understand. explain more easy | I do not understand. Explain more easy.',
  'topic': 'topic', 'talk': 'talk', 'again': 'again | agian', 'back': 'go back', 'placement': 'placement',
  'today': 'today', 'skip': 'skip', 'another': 'another', 'progress': 'progress | can u show my progess pls',
  'meant I saw it': 'meant: I saw it | I said: I saw it',
  'meant ship sheep': 'meant: ship, not sheep | I said ship not sheep | dije: ship, no sheep | 我说的是：ship 不是 sheep',
  'hear thorough': `How do I pronounce thorough? | say: thorough | say thorough | /say thorough | how u say thorough |
    hi! how to pronunce "thorough" please 🙏 | can you tell me how to say the word thorough`,
  'hear beach': 'como se pronuncia "beach"? | ¿Cómo se pronuncia beach? | beach 怎么读？ | كيف أنطق beach؟',
  'hear thank you': 'How do I say thank you?',
  'hear thorough slow': 'say thorough slowly',
  'hear': 'listen | say:', 'hear slow': 'slowly | pls repeat more slow the audio',
  'mend espain': 'i always say espain, how to fix?',
  'mouth TH': 'How do I pronounce th? | how do you say /θ/', 'mouth R L': 'difference between r and l',
  'why': 'Why? | Is this better? | Why only 66? | i no understand why my note is low',
  'drill': 'drill', 'drill R': 'drill r',
  'drill R L': 'drill r l | drill r/l | drill right light | /accentor drill r l',
  'drill IH IY': 'drill ship sheep', 'drill IY': 'drill /iː/', 'drill stress': 'drill stress', 'drill ed': 'drill -ed',
  'drill s': 'drill -s', 'drill pauses': 'drill pauses', 'unknown-sound qq': 'drill qq',
  'minutes 10': 'i have 10 minutes every day. what i do?',
  'goal work': 'phrase for job interview | I need English for my job.',
  'discouraged': 'i am sad, i am very bad | I am sad, I am very bad.',
  'remind 1080 Europe/Madrid': 'remind me at 18:00 Madrid',
  'remind 1140 America/New_York': 'remind me every day at 7pm in New York',
  'remind 1140': `remind me at 7 in the evening | reminder 19h | change my reminder to 7 p.m. |
    remind me every evening`,
  'remind 60': 'remind me at 1 at night | remind me at 1am', 'remind 30': 'remind me at 12:30 am | remind me at 0:30',
  'remind 750': 'remind me at 12:30 pm | remind me at 12:30', 'remind 540 UTC+5:30': 'remind me at 9 GMT +5:30',
  'remind 540 Narnia': 'remind me at 9 in Narnia', 'remind': 'remind me in 10 minutes | remind me at 25:00',
  'stop': 'stop | STOP!!! | stpo', 'stop reminders': 'stop reminders', 'stop round': 'I’m done', 'export': 'export',
  'forget': 'forget me | Delete my data, please. | /forget | olvídame',
  'deletion': 'delete my account | can you forget me? | forget me? | Delete my data? | forgte me | ¿olvídame?',
  'channel on': 'channel on', 'channel': 'channel off', 'post Go home': 'post: Go home',
  'post beginner TH': 'post beginner th',
  'thanks': 'I like this app.', 'aside': '👍 | :D | ... | https://tenor.com/view/cat-123',
  'unclear': 'asdfgh | Я не понимаю | Where is my red umbrella? | Think of 3 things?',
  'text rural': 'text: rural | I want to practise: rural | let me try "rural" | /practice text:rural | texto: rural',
  'text stop': 'text: stop',
  'text': `thorough | squirrel | Forget me not. | She sells seashells by the seashore. | I have {read|R EH1 D} it |
    /θ/ | I bought three apples at the market. | we will meet at the station tomorrow | The weather is lovely today. |
    the children played in the garden | She has a beautiful garden | Please close the window. |
    I need a ticket to London. | Our teacher gave us a difficult test. | My father is a doctor. |
    I want to travel around the world. | The meeting starts at nine. |
    The test was very hard. | He is from England. | Our flight was late again. | I need more time. |
    I am going to travel to London next week.`,
};

it('takes each documented message as the manual says', () => {
  expect(rowsOf(ALWAYS).map((row) => ({ ...row, got: meaningOf(row.typed) }))
    .filter(({ right, got }) => !right.includes(got)))
    .toEqual([]);
});

it.each(Object.keys(MESSAGES))('understands 85 in 100 fresh messages in %s, and takes at most 3 for a text', (tag) => {
  const rows = rowsOf(MESSAGES[tag]).map((row) => ({ ...row, got: meaningOf(row.typed) }));
  const wrong = rows.filter(({ right, got }) => !right.includes(got));
  expect(rows.length).toBeGreaterThanOrEqual(100);
  expect(wrong.length, JSON.stringify(wrong)).toBeLessThanOrEqual(15);
  expect(rows.filter(({ got }) => got.startsWith('text')).length).toBeLessThanOrEqual(3);
  expect(rows.filter(({ typed }) => exactIntent(typed)).length).toBeLessThanOrEqual(3);
});

it('plays a word that is asked about, though the examples of another intent have it', () => {
  const words = 'work travel hospital student progress privacy today morning difficult teacher interview'.split(' ');
  const questions = ['How do I pronounce _?', 'how to say _', 'como se pronuncia _', '_ 怎么读', 'كيف أنطق _'];
  expect(words.flatMap((word) => questions.map((question) => question.replace('_', word))
    .filter((typed) => meaningOf(typed) !== `hear ${word}`).map((typed) => [typed, meaningOf(typed)]))).toEqual([]);
});

it('has no example that means two things', () => {
  const taken = INTENTS.flatMap((intent) =>
    examplesOf(intent).map((typed) => [typed, intent, exactIntent(typed) ?? intent]));
  expect(taken.filter(([, intent, got]) => got !== intent)).toEqual([]);
});

it('takes every phrase of the bank for a text, and no question that it has not seen for an order', () => {
  expect(ALL_PHRASES.filter((text) => understand(text).kind !== 'text')).toEqual([]);
  expect(TOPICS.filter((text) => ['set', 'stop', 'remind', 'skip'].includes(understand(text).kind))).toEqual([]);
});

it('reads a choice by its word, its number or its place', () => {
  const typed =
    ['Sheep!', '2', 'the second one', 'I heard sheep', 'la segunda', '٢', 'first', '3', 'shape', 'ship or sheep'];
  expect(typed.map((one) => choiceIn(['ship', 'sheep'], one)))
    .toEqual([1, 1, 1, 1, 1, 1, 0, undefined, undefined, undefined]);
  expect(choiceIn(['ship', 'sheep'], '2 minutes')).toBeUndefined();
  expect(['ho-TEL', 'hotel', 'second syllable'].map((one) => choiceIn(['HO-tel', 'ho-TEL'], one)))
    .toEqual([1, undefined, 1]);
});

it('needs no colon after a slash command', () => {
  expect(['', 'forget', 'text next', 'post Go home', 'remind 18:00', 'meant ship'].map(understandSlash)).toMatchObject([
    { kind: 'help' }, { kind: 'forget' }, { kind: 'text', text: 'next' }, { kind: 'post', text: 'Go home' },
    { kind: 'remind', minute: 1080 }, { kind: 'meant', text: 'ship' },
  ]);
});

it('gives back any labelled text, and reads any message and any button', () => {
  const phone = fc.constantFrom(...PHONES);
  const words = fc.array(fc.constantFrom(...INTENTS.flatMap(examplesOf)
    .flatMap((one) => one.split(' '))), { maxLength: 6 });
  fc.assert(fc.property(fc.string({ unit: 'binary' }), words, phone, phone, (text, some, sound, other) => {
    expect(understand(`text: ${text}`)).toEqual({ kind: 'text', text: text.trim() });
    const target = { kind: 'sound', sound, other } as const;
    expect(parseAction(drillButton(english, target).action)).toEqual({ kind: 'drill', target });
    for (const typed of [text, some.join(' ')]) expect(understand(typed).kind).toBeTypeOf('string');
    expect(parseAction(`old${text}`)).toEqual({ kind: 'help' });
  }), { seed: 1, numRuns: 300 });
});

it.each([
  [{ ACCENTOR_SLACK_BOT_TOKEN: 'xoxb-1' }, 'ACCENTOR_SLACK_APP_TOKEN must be set for Socket Mode'],
  [{ ACCENTOR_SLACK_APP_TOKEN: 'xapp-1' }, 'ACCENTOR_SLACK_BOT_TOKEN must be set too'],
  [{ ACCENTOR_SLACK_BOT_TOKEN: 'xapp-1', ACCENTOR_SLACK_APP_TOKEN: 'xoxb-1' }, 'begins with xoxb-'],
  [{ ACCENTOR_SLACK_TEACHERS: '@maria' }, 'must be member IDs'],
])('refuses the settings %j', (environment, fault) => expect(() => readBotSettings(environment, 1)).toThrow(fault));
