// The loop from a wrong sound to its return days later, with the real voice and the default model.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { encodeWav } from '../../adapters/engine/audio/wav.js';
import { isModelVoice } from '../../adapters/engine/voice/watermark.js';
import { DAY_MS } from '../../core/durations.js';
import { VOICE_SAMPLE_RATE } from '../../core/speech.js';
import { VOICES_FOLDER } from '../../scripts/test-voices.mjs';
import { tempFile } from '../helpers/temp.js';
import { useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';
import type { Chat, Reply, Upload } from './stand-ins/stand-in.js';

const school = useSchool({
  ...TOKENS.discord, ...TOKENS.slack,
  ACCENTOR_MODEL: 'neural', ACCENTOR_VOICES: VOICES_FOLDER, ACCENTOR_BOT_NOTES_PER_MINUTE: '100',
});
afterEach(() => void vi.restoreAllMocks());

/** The learner is played by the man's voice, which says whatever sounds it is given. */
const saying = async (text: string): Promise<Upload> =>
  ({ bytes: encodeWav(await school.service!.voice.speak({ text, voice: 'man' }), VOICE_SAMPLE_RATE) });
const samplesOf = ({ file }: Reply): Promise<Float32Array> => decodeAudio(tempFile(file!.name, file!.bytes));
const toRead = ({ text }: Reply): string => text.split('\n').at(-1)!;

function moveClock(ms: number): void {
  const now = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + ms);
}

describe.each([['Discord', school.discord], ['Slack', school.slack]] as [string, Chat][])('%s', (_, chat) => {
  it('goes from a wrong sound through hearing, a drill and mending to its return days later', async () => {
    const user = chat.newUser();
    const say = async (text: string): Promise<Reply[]> => {
      const note = await saying(text);
      return school.answers(() => chat.sendNote(user, note));
    };
    await school.reply(() => chat.tell(user, 'She sold the ship.'));
    const [score, compared] = await say('{She|S IY1} sold the {ship|S IH1 P}.');
    expect(score.text).toMatch(/• The “sh” in “(She|ship)” sounded like the “s” in/);
    expect(compared.text).toMatch(/^The model, then you: .*“(She|ship)”.* synthetic/);
    expect((await samplesOf(compared)).length).toBeGreaterThan(2 * 16_000);

    const word = await school.reply(() => chat.press(user, compared, /^Say “/));
    const model = await samplesOf(await school.reply(() => chat.press(user, word, 'Hear it')));
    expect(isModelVoice(model, [{ start: 0.2, end: 0.7 }])).toBe(true);
    expect((await say(toRead(word)))[0].text).toMatch(/^✅ The “sh” in .* was right/);

    let step = await school.reply(() => chat.press(user, score, /^Drill/));
    expect(step)
      .toMatchObject({ text: expect.stringContaining('Which word do you hear?'), file: { name: 'listen.mp3' } });
    const first = step;
    step = (await school.answers(() => chat.tell(user, first.buttons[0].label))).at(-1)!;
    while (step.file) step = (await school.answers(() => chat.press(user, step, step.buttons[1].label))).at(-1)!;
    expect((await school.reply(() => chat.press(user, first, 'Skip'))).text).toContain('That step is over');

    const [wrong, beside] = await say(toRead(step).replace(/^Sh/, 'S').replace('Shee', 'See'));
    expect([wrong.text, beside.text]).toEqual([
      expect.stringMatching(/^❌ The “sh” .*\n.*step 4 of 8\nTry it once more/),
        expect.stringMatching(/^The model, then you/),
    ]);
    expect(wrong.picture!.alt).toContain('The mouth from the side, for the “sh”');
    while (!step.text.includes('Round over')) [step] = await say(toRead(step));
    const days = /come back to the “sh” in “she” (?:tomorrow|in (\d+) days)/.exec(step.text);
    expect(days, step.text).not.toBeNull();

    await school.reply(() => chat.tell(user, 'remind me at 9 am Tokyo'));
    moveClock((Number(days![1] ?? 1) + 1) * DAY_MS);
    expect((await school.reply(() => chat.tell(user, 'my progress'))).text).toMatch(/The “sh” in “she”: \d+\. Due now/);
    await school.reply(() => chat.tell(user, 'stop'));
    const today: string[] = [];
    for (step = await school.reply(() => chat.tell(user, 'today')); !today.join().includes('“sh”');) {
      today.push(step.text);
      step = await school.reply(() => chat.tell(user, 'skip'));
    }
    expect(today.at(-1)).toMatch(/^Today’s practice · step \d+ of \d+\nSay this word\. It has the “sh”/);
  }, 600_000);

  it('says a word when asked how, at either speed, and leaves the phrase alone', async () => {
    const user = chat.newUser();
    await school.reply(() => chat.tell(user, 'She sold the ship.'));
    const heard = await school.reply(() => chat.tell(user, 'How do I pronounce thorough?'));
    expect(heard.text).toBe('Listen · a synthetic woman’s voice\nthorough');
    const slow = await school.reply(() => chat.tell(user, 'slower pls'));
    expect(slow.text).toMatch(/slowly\nthorough$/);
    expect(slow.file!.bytes.length).toBeGreaterThan(heard.file!.bytes.length);
    expect((await school.reply(() => chat.tell(user, 'again'))).text).toContain('She sold the ship.');
  }, 600_000);
});

it('plays a learner their own voice only where their score went', async () => {
  const { discord } = school;
  const [user, channel] = [discord.newUser(), discord.newChannel()];
  const audio = await saying('{She|S IY1} sold the {ship|S IH1 P}.');
  expect(await school.replies(2, () => discord.command(user, channel, 'score', { audio, text: 'She sold the ship.' })))
    .toMatchObject([{ ephemeral: true, picture: {} }, { ephemeral: true, file: { name: 'model-then-you.mp3' } }]);
}, 600_000);
