import fc from 'fast-check';
import { expect, it } from 'vitest';
import { messageBody as forDiscord, spokenText as fromDiscord } from '../../bots/platforms/discord/format.js';
import { plainText, type Message } from '../../bots/delivery/message.js';
import { invitation } from '../../bots/practice/replies/invitation.js';
import { progressReply } from '../../bots/practice/replies/progress.js';
import { scoreReply } from '../../bots/notes/replies/score.js';
import { messageBody as forSlack, spokenText as fromSlack } from '../../bots/platforms/slack/format.js';
import { DAY_MS } from '../../core/durations.js';
import { noteReading } from '../../core/practice/readings.js';
import { newProfile } from '../../core/practice/profile.js';
import { longPassage, scored, variedWords, word } from '../helpers/results.js';
import { messageRules as discordRules, readMarkdown, type MessageBody } from './stand-ins/discord-rules.js';
import { paragraphsOf, messageRules as slackRules } from './stand-ins/slack-rules.js';

const TEXT = 'Think of three things, about the {hotel|HH OW0 T EH1 L} in Zorbuk!';
const discordBody = ({ paragraphs, buttons }: Message) => forDiscord({ id: '1', paragraphs, buttons }, '1'.repeat(20));
const heading = (message: Message): string => plainText(message).split('\n')[0];

function expectFaithful(message: Message): void {
  const [discord, slack] = [discordBody(message), forSlack({ id: '1', ...message })];
  const rules = { ...discordRules(discord as MessageBody, []), ...slackRules(slack.blocks, slack.text) };
  expect(Object.keys(rules).filter((rule) => !rules[rule])).toEqual([]);
  expect(readMarkdown(discord.content!).replace(/\nAsked for by .*$/, '')).toBe(plainText(message));
  expect(paragraphsOf(slack.blocks).map((spans) => spans.map(({ text }) => text).join('')).join('\n'))
    .toBe(plainText(message));
}

it('shows the score, the marked sentence, the account, the fixes and the buttons', () => {
  const reply = scoreReply(TEXT, scored(variedWords()), { sameText: 60.4, anyText: 90 });
  expect(discordBody(reply).content!.split('\n').slice(0, -1)).toEqual([
    '**Score: 72/100** · up 12 since your last try',
    '> __**Think**__ of __**three**__ __**things,**__ __**about**__ ~~the~~ __**hotel**__ in Zorbuk!',
    'Words in bold need work. I did not hear the words that are struck out.',
    expect.stringMatching(/^\*\*Where the points went\.\*\* Overall impression: −8.* The rest: −9/),
    expect.stringMatching(/^• The “th” in “__\*\*Th\*\*__ink” sounded like the “s” in “__\*\*s\*\*__ink”\. .*\(\/θ/),
    expect.stringMatching(/^• The vowel in “thr__\*\*ee\*\*__” was unclear\. Spread/),
    expect.stringMatching(/^• The “s” in “thing__\*\*s\*\*__” was missing\. Finish/),
    expect.stringMatching(/^• 1 word not read\. Look through the text/),
  ]);
  expect(reply.buttons!.map(({ label }) => label))
    .toEqual(['Try again', 'Next', 'Show the mouth', 'Drill: “think” or “sink”']);
  expect(reply.picture!.alt).toContain('The “th” in “Think” sounded like the “s” in “sink”.');
});

it("shows a recording's notices and its excused words, in the text and in the picture", () => {
  const words = [word('Zorbuk', 'Z AO R B AH K', 90, { excused: 'guessed', guessed: true })];
  const reply = scoreReply('Zorbuk', { ...scored(words), notices: [{ cause: 'clipped', message: 'Too loud.' }] }, {});
  expect(plainText(reply)).toMatch(/⚠️ Too loud\.\n[^]*“Zorbuk”: not graded/);
  expect(reply.picture!.svg).toMatch(/Too loud\.[^]*not graded/);
});

it('compares only tries at the same text, and offers no drill without a mistake', () => {
  const result = scored([word('hotel', 'HH OW T EH L', 84, { stress: { expected: 1, heard: 0, verdict: 'wrong' } })]);
  expect([80, 71.6, undefined].map((sameText) => heading(scoreReply('hotel', result, { sameText, anyText: 90 }))))
    .toEqual(['down 8 since your last try', 'the same as your last try', 'first try at this text (your last score: 90)']
      .map((change) => `Score: 72/100 · ${change}`));
  const reply = scoreReply('hotel', result, {});
  expect(plainText(reply))
    .toContain('The stress in “hotel” fell on the first syllable. Make the second syllable longer');
  expect(reply.buttons).toHaveLength(2);
});

it('fits 1,500 words in one message, and names the weakest', () => {
  const words = longPassage();
  const reply = scoreReply(words.map(({ text }) => text).join(' '), scored(words), {});
  expectFaithful(reply);
  expect(plainText(reply)).toMatch(/… \(1500 words in all\)\nWeakest words: Think0, .*\nWords not heard: 167\./);
  expect(reply.picture!.alt.length).toBeLessThanOrEqual(1000);
  expect(Number(/height="(\d+)"/.exec(reply.picture!.svg)![1])).toBeLessThan(600);
});

it("keeps any learner's text plain, and within both platforms' limits", () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(
    '@everyone', '<@1>', '<!channel>', '**', '_', '```', '||', '\n# ', '-# ', '> ', '1. ', '- ', '\\',
    '[a](https://b.c)', ':smile:', '&amp;', ' ', 'word ', '*'.repeat(500),
  ));
  fc.assert(fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const text = `${pieces.join('')} go`;
    expectFaithful(invitation({ text, record: 'send it.' }));
    expectFaithful(scoreReply(text, scored([word(`${pieces.join('').slice(0, 58).trim()}go`, 'G>K OW')]), {}));
  }), { seed: 1, numRuns: 200 });
});

it('drops mentions and emoji from what was typed, and keeps times', () => {
  expect(fromDiscord('<@1> Meet at 10:30:15<:wave:2><#3>')).toBe('Meet at 10:30:15');
  expect(fromSlack('<@U1> At 10:30:15, see <http://a.com|a.com> &amp;lt; :+1::skin-tone-2:'))
    .toBe('At 10:30:15, see a.com &lt;');
});

it('charts the scores and the weak sounds, and shows no change of model as progress', () => {
  const profile = newProfile();
  const habit = (sound: string, model: string) =>
    ({ ...scored(Array.from({ length: 8 }, () => word('think', `${sound} IH NG K`))), model });
  noteReading(profile, 'think '.repeat(8), habit('TH>S', 'old'), 0);
  noteReading(profile, 'think '.repeat(8), habit('TH', 'old'), DAY_MS);
  const tries = [80, 70, 51].map((score) => ({ text: TEXT, score, model: 'old' }));
  const reply = progressReply(tries, profile, DAY_MS);
  expect(heading(reply)).toBe('Your progress · latest score 80, average 67 over your last 3 tries.');
  expect(plainText(reply)).toMatch(/• The “th” in “think”: \d+, up from \d+\. Due now\./);
  expect(reply.picture!.alt).toContain('51, 70, 80');
  expectFaithful(reply);

  noteReading(profile, 'think '.repeat(8), habit('TH', 'new'), 2 * DAY_MS);
  const later = progressReply([{ text: TEXT, score: 60, model: 'new' }, ...tries], profile, 2 * DAY_MS);
  expect(heading(later)).toBe('Your progress · latest score 60.');
  expect(plainText(later)).not.toMatch(/up from|down from/);
});
