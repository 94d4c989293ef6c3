import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainText, type Message } from '../../bots/delivery/message.js';
import { details, explanation } from '../../bots/notes/replies/explanations.js';
import { scoreReply } from '../../bots/notes/replies/score.js';
import { messageBody as forDiscord, spokenText as fromDiscord } from '../../bots/platforms/discord/format.js';
import { messageBody as forSlack, spokenText as fromSlack } from '../../bots/platforms/slack/format.js';
import { invitation } from '../../bots/practice/replies/invitation.js';
import { progressReply } from '../../bots/practice/replies/progress.js';
import type { Score } from '../../bots/store/tries.js';
import { DAY_MS } from '../../core/durations.js';
import { english, LANGUAGES } from '../../core/language/languages.js';
import { newProfile } from '../../core/practice/profile.js';
import { noteReading } from '../../core/practice/readings.js';
import type { Scored } from '../../core/result.js';
import { finding, longPassage, scored, variedWords, word } from '../helpers/results.js';
import { readerWith } from './reader.js';
import { messageRules as discordRules, readMarkdown, type MessageBody } from './stand-ins/discord-rules.js';
import { paragraphsOf, messageRules as slackRules } from './stand-ins/slack-rules.js';

const TEXT = 'Think of three things, about the {hotel|HH OW0 T EH1 L} in Zorbuk!';
const [BEGINNER, ADVANCED] = [readerWith({ reference: 'us' }), readerWith({ level: 'advanced' })];
const scoreOf = (text: string, result: Scored, earlier?: number): Score => ({ id: 'chat-1', text, result, earlier });
const discordBody = ({ paragraphs, buttons }: Message) =>
  forDiscord({ id: '1', say: english, paragraphs, buttons }, '1'.repeat(20));
const linesOf = (message: Message): string[] => plainText(message).split('\n');

function expectFaithful(message: Message): void {
  const [discord, slack] = [discordBody(message), forSlack({ id: '1', ...message })];
  const rules = { ...discordRules(discord as MessageBody, []), ...slackRules(slack.blocks, slack.text) };
  expect(Object.keys(rules).filter((rule) => !rules[rule])).toEqual([]);
  expect(readMarkdown(discord.content!).replace(/\nAsked for by .*$/, '')).toBe(plainText(message));
  expect(paragraphsOf(slack.blocks).map((spans) => spans.map(({ text }) => text).join('')).join('\n'))
    .toBe(plainText(message));
}

it('shows a beginner the marked sentence, one thing that went well and one to mend, with no symbols', () => {
  const reply = scoreReply(BEGINNER, scoreOf(TEXT, scored(variedWords()), 60.4));
  expect(discordBody(reply).content!.split('\n').slice(0, -1)).toEqual([
    '**Score: 72/100** · 12 more than last time for this text 🎉',
    '> __**Think**__ of __**three**__ __**things,**__ __**about**__ ~~the~~ __**hotel**__ in Zorbuk!',
    'Words in bold need work · I did not hear the words that are crossed out',
    expect.stringMatching(/^✅ /),
    expect.stringMatching(/^💡 .*“__\*\*Th\*\*__ink” sounded like “__\*\*s\*\*__ink”\. [^/]+$/),
  ]);
  expect(reply.buttons!.map(({ label }) => label))
    .toEqual(['Next phrase', 'Say “Think” again', 'Try again', 'Easier tip', 'Why this score?', 'More']);
  expect(reply.picture).toBeUndefined();
});

it('shows anyone else the symbols and the picture at once', () => {
  const reply = scoreReply(ADVANCED, scoreOf(TEXT, scored(variedWords())));
  expect(linesOf(reply).at(-1)).toContain('/θ/ sounded like /s/');
  expect(reply.picture!.alt).toContain('“Think” sounded like “sink”.');
});

it("marks the pauses and prominence that were at fault, all of them under More, and none of a teacher's", () => {
  const words = [
    word('Take', 'T EY K', 95, { pause: 0.4 }), word('the', 'DH AH', 95, { prominent: true }),
    word('red', 'R EH D', 95, { prominent: true, pause: 0.8 }), word('one', 'W AH N'),
  ];
  const delivery = [finding('strong', 1, { phrase: [0, 3] })];
  const score = scoreOf('Take the *red* | one ↘.', scored(words, { delivery }));
  expect([scoreReply(BEGINNER, score), details(BEGINNER, score)].map((reply) => linesOf(reply)[1]))
    .toEqual(['Take THE red one.', 'Take | THE RED | one.']);
  expect(explanation(BEGINNER, score, true).picture!.name).toBe('tune.png');
});

it('tells of a fault of the recording at once, and of words that were not graded under More', () => {
  const words = [word('Zorbuk', 'Z AO R B AH K', 90, { excused: 'guessed', guessed: true })];
  const score = scoreOf('Zorbuk', scored(words, { notices: [{ cause: 'clipped' }] as Scored['notices'] }));
  expect(linesOf(scoreReply(BEGINNER, score)).at(-1)).toBe(`⚠️ ${english('notice.clipped')}`);
  expect(plainText(details(BEGINNER, score))).toMatch(/not graded.*“Zorbuk”|“Zorbuk”.*not graded/i);
});

it('puts the words of free speech that were not understood first', () => {
  const words = [word('Think', 'TH>S IH NG K', 48), word('rural', 'R UH R AH L', 80, { excused: 'unsure' })];
  expect(linesOf(scoreReply(BEGINNER, scoreOf('Think rural', scored(words, { transcript: 'Think rural' })))).at(-1))
    .toMatch(/^💡 .*“rural”/);
});

it('compares a score only with one for the same text', () => {
  const result = scored([word('hotel', 'HH OW T EH L')]);
  expect([80, 71.6, undefined].map((earlier) => linesOf(scoreReply(BEGINNER, scoreOf('hotel', result, earlier)))[0]))
    .toEqual([' · 8 less than last time for this text', ' · the same as last time for this text', '']
      .map((change) => `Score: 72/100${change}`));
});

it.each(LANGUAGES)('fits 1,500 words in one message in $name, and names the weakest', ({ tag }) => {
  const [words, reader] = [longPassage(), readerWith({ level: 'advanced', language: tag }, tag)];
  const score = scoreOf(words.map(({ text }) => text).join(' '), scored(words));
  const replies = [scoreReply(reader, score), details(reader, score), explanation(reader, score, true)];
  replies.forEach(expectFaithful);
  expect(plainText(replies[0])).toMatch(/….*1[,.]?500[^]*Think0[^]*167/);
  expect(replies[0].picture!.alt.length).toBeLessThanOrEqual(1000);
  expect(Number(/height="(\d+)"/.exec(replies[0].picture!.svg)![1])).toBeLessThan(600);
});

it("keeps any learner's text plain, and within both platforms' limits", () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(
    '@everyone', '<@1>', '<!channel>', '**', '_', '```', '||', '\n# ', '-# ', '> ', '1. ', '- ', '\\',
    '[a](https://b.c)', ':smile:', '&amp;', ' ', 'word ', '*'.repeat(500),
  ));
  fc.assert(fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const text = `${pieces.join('')} go`;
    expectFaithful(invitation(BEGINNER, { text, where: 'direct' }));
    const result = scored([word(`${pieces.join('').slice(0, 58).trim()}go`, 'G>K OW', 40)]);
    expectFaithful(scoreReply(BEGINNER, scoreOf(text, result)));
  }), { seed: 1, numRuns: 200 });
});

it('drops mentions and emoji from what was typed, and keeps times', () => {
  expect(fromDiscord('<@1> Meet at 10:30:15<:wave:2><#3>')).toBe('Meet at 10:30:15');
  expect(fromSlack('<@U1> At 10:30:15, see <http://a.com|a.com> &amp;lt; :+1::skin-tone-2:'))
    .toBe('At 10:30:15, see a.com &lt;');
});

it('shows the days practised and the weak sounds, and shows no change of model as progress', () => {
  const profile = newProfile({ reference: 'us' });
  const habit = (sound: string, model: string) =>
    ({ ...scored(Array.from({ length: 8 }, () => word('think', `${sound} IH NG K`))), model });
  noteReading(profile, 'think '.repeat(8), habit('TH>S', 'old'), 0);
  noteReading(profile, 'think '.repeat(8), habit('TH', 'old'), DAY_MS);
  const reply = progressReply(BEGINNER, profile, DAY_MS);
  expect(plainText(reply))
    .toMatch(/practised on 2 days[^]*• The “th” in “think”: \d+, up from \d+ 🎉\. Next practice: now/);
  expect(reply.picture!.alt).toContain('up from');
  expectFaithful(reply);

  noteReading(profile, 'think '.repeat(8), habit('TH', 'new'), 2 * DAY_MS);
  profile.mended.push({ target: profile.cards.find(({ target }) => target.kind === 'sound')!.target, at: 0 });
  const later = plainText(progressReply(BEGINNER, profile, 2 * DAY_MS));
  expect(later).toContain('You have mastered the “th” in “think”.');
  expect(later).not.toMatch(/up from|down from/);
});
