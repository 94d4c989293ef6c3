// Whole conversations by buttons and voice notes alone, through both real clients. The model voice plays the learner.
import { afterEach, expect, it, vi } from 'vitest';
import { encodeWav } from '../../adapters/engine/audio/wav.js';
import { DAY_MS } from '../../core/durations.js';
import { withoutIsolates } from '../../core/language/direction.js';
import { sayIn } from '../../core/language/languages.js';
import { PSEUDO_LANGUAGE, type Key } from '../../core/language/types.js';
import { VOICE_SAMPLE_RATE } from '../../core/speech.js';
import { VOICES_FOLDER } from '../../scripts/test-voices.mjs';
import { sheep, think, THINK, useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';
import type { Chat, Reply } from './stand-ins/stand-in.js';

const school = useSchool({
  ...TOKENS.discord, ...TOKENS.slack, ACCENTOR_VOICES: VOICES_FOLDER, ACCENTOR_BOT_NOTES_PER_MINUTE: '100',
});
const PLATFORMS: [string, Chat][] = [['Discord', school.discord], ['Slack', school.slack]];
const MOST_TURNS_IN_A_ROUND = 30;
afterEach(() => void vi.restoreAllMocks());

class Learner {
  readonly user: string;
  readonly seen: Reply[] = [];
  /** What came of their last turn. */
  latest: Reply[] = [];

  constructor(private readonly chat: Chat) {
    this.user = chat.newUser();
  }

  get text(): string {
    return withoutIsolates(this.latest.map(({ text }) => text).join('\n'));
  }

  async act(action: () => unknown): Promise<void> {
    this.seen.push(...this.latest = await school.answers(action));
  }

  /** The newest button with this action. */
  press(action: string | RegExp): Promise<void> {
    const isIt = (button: Reply['buttons'][number]): boolean =>
      (typeof action === 'string' ? button.action === action : action.test(button.action));
    const reply = this.seen.findLast(({ buttons }) => buttons.some(isIt))!;
    return this.act(() => this.chat.press(this.user, { ...reply, buttons: reply.buttons.filter(isIt) }, /./));
  }

  /** Reads what was asked, with “s” for each “th”, unless they are being told to mend that. */
  async read(): Promise<void> {
    const asked = this.latest.findLast(({ quoted }) => quoted)!.quoted!;
    const text = this.text.includes('💡') ? asked : asked.replace(/\bth(?=in|an|r|ir)/g, 's');
    const bytes = encodeWav(await school.service!.voice.speak({ text, voice: 'man' }), VOICE_SAMPLE_RATE);
    await this.act(() => this.chat.sendNote(this.user, { bytes }));
  }

  async finishRound(): Promise<void> {
    const offers = (start: string): boolean =>
      this.latest.some(({ buttons }) => buttons.some(({ action }) => action.startsWith(start)));
    for (let turn = 0; offers('skip:'); turn++) {
      expect(turn).toBeLessThan(MOST_TURNS_IN_A_ROUND);
      await (offers('choose:') ? this.press(/^choose:.*0$/) : this.read());
    }
  }
}

/** The words of a reply that are neither English to read or type, nor an example, a symbol or a format's name. */
const proseOf = ({ text, quoted = '', buttons, picture, file }: Reply): string =>
  [text.replace(quoted, ''), ...buttons.filter(({ action }) => !/^(choose|set:language)/.test(action))
    .map(({ label }) => label), picture?.alt, file?.alt.replace(quoted, '')].join('\n')
    .replace(/“[^”]*”|\/[^/\s]+\/|\/(?:accentor|drill|practice|post)[^\n]*|\b\w+\/\w+\b/g, '')
    .replace(/\{.*\}|\(.*mp3.*\)/g, '');

it.each(PLATFORMS.flatMap(([name, chat]) => ([['es', 'hola', 'us'], ['ar', 'السلام عليكم', 'gb']] as const)
  .map(([language, hello, reference]) => ({ name, chat, language, hello, reference }))))(
  'goes from hello to the second day on $name, in $language', async ({ chat, language, hello, reference }) => {
    const [learner, say] = [new Learner(chat), sayIn(language)];
    const expectTold = (key: Key, params = {}): void =>
      expect(learner.text).toContain(withoutIsolates(say(key, params)));
    await learner.act(() => chat.tell(learner.user, hello));
    expectTold('chat.ask.language');
    await learner.press(`set:language:${language}`);
    await learner.read();
    expect(learner.text).toMatch(/\d+(\/| من )100[^]*✅/);

    await learner.press('start');
    await learner.press(`set:reference:${reference}`);
    await learner.press('set:goal:work');
    expectTold('practice.title.placement');
    await learner.finishRound();
    await learner.press('remind');
    await learner.press('remind:now');
    await learner.press('ask:minutes');
    await learner.press('set:minutes:2');
    await learner.press('today');
    await learner.finishRound();
    expectTold('chat.round.over', { isToday: true });

    const now = Date.now;
    await learner.act(() => vi.spyOn(Date, 'now').mockImplementation(() => now() + DAY_MS));
    expectTold('chat.reminder.time', { minutes: 2 });
    await learner.press('stop:reminders');
    await learner.press('today');
    await learner.finishRound();
    await learner.press('progress');
    expectTold('practice.daysPractised', { days: 2 });

    expect(learner.seen.filter(({ buttons }) => buttons.length === 0)).toEqual([]);
    expect(learner.seen.map(proseOf).filter((prose) => /\b(?:the|you|your|and|is)\b/i.test(prose))).toEqual([]);
    if (language === 'ar') expect(learner.seen[0].raw).toContain('\u2068Accentor\u2069');
  }, 600_000);

it.each(PLATFORMS)('leaves no English in the code, on %s', async (_, chat) => {
  const learner = new Learner(chat);
  await learner.act(() => chat.tell(learner.user, 'hello'));
  const { id, channel } = learner.seen.pop()!;
  const buttons = [{ label: 'Pseudo', action: `set:language:${PSEUDO_LANGUAGE}` }];
  await learner.act(() => chat.press(learner.user, { id, channel, buttons } as Reply, 'Pseudo'));
  for (const typed of [
    'help', 'settings', 'accent', 'change my goal', 'change the minutes', 'why', 'progress', 'drill', 'drill qq',
    'asdfgh', 'thanks', 'bye', 'privacy', 'delete my account', 'I am stupid', 'you are wrong', 'how do I record',
    'topic', 'how to say th', 'say ship', 'i always say espain', 'remind me', 'Narnia', 'Lima', 'stop', 'channel on',
    'text: 你好', 'phrase th', '{Link|L IH1 NG K} of {lee|L R IY1} {lings|L IH1 NG Z}.', think, 'easier', 'why',
    'details', 'progress', 'export', { bytes: Buffer.from('An essay') }, THINK.text, sheep, 'drill r l', think, 'skip',
    'skip', 'stop', 'forget me',
  ]) {
    const { user } = learner;
    await learner.act(() => (typeof typed === 'string' ? chat.tell(user, typed) : chat.sendNote(user, typed)));
  }
  expect(learner.seen.flatMap((reply) => proseOf(reply).match(/.*[a-z]{2}.*/gi) ?? [])).toEqual([]);
}, 600_000);
