// The loop from a wrong sound to its return days later, with the real voice and the default model.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { decodeAudio } from '../../adapters/engine/audio/decode.js';
import { encodeWav } from '../../adapters/engine/audio/wav.js';
import { joinSamples } from '../../adapters/engine/voice/voice.js';
import { isModelVoice } from '../../adapters/engine/voice/watermark.js';
import { DAY_MS } from '../../core/durations.js';
import { VOICE_SAMPLE_RATE } from '../../core/speech.js';
import { VOICES_FOLDER } from '../../scripts/test-voices.mjs';
import { tempFile } from '../helpers/temp.js';
import { useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';
import type { Reply, Upload } from './stand-ins/stand-in.js';

const school = useSchool({
  ...TOKENS.discord, ...TOKENS.slack,
  ACCENTOR_MODEL: 'neural', ACCENTOR_VOICES: VOICES_FOLDER, ACCENTOR_BOT_NOTES_PER_MINUTE: '100',
});
afterEach(() => void vi.restoreAllMocks());

/** The learner is played by the man's voice, which says whatever sounds it is given. */
const saying = async (text: string): Promise<Upload> =>
  ({ bytes: encodeWav(await school.service!.voice.speak({ text, voice: 'man' }), VOICE_SAMPLE_RATE) });
const samplesOf = ({ file }: Reply): Promise<Float32Array> => decodeAudio(tempFile(file!.name, file!.bytes));
const toRead = ({ quoted }: Reply): string => quoted!;

function moveClock(ms: number): void {
  const now = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + ms);
}

describe('by direct message', () => {
  it('goes from a wrong sound through hearing, a drill and mending to its return days later', async () => {
    const [chat, user] = [school.discord, school.discord.newUser()];
    const say = async (text: string): Promise<Reply[]> => {
      const note = await saying(text);
      return school.answers(() => chat.sendNote(user, note));
    };
    for (const text of ['2 minutes', 'She sold the ship.']) await school.reply(() => chat.tell(user, text));
    const [score, compared] = await say('{She|S IY1} sold the {ship|S IH1 P}.');
    expect(score.text).toMatch(/💡 .*“(She|ship)”.* sounded like/);
    expect(compared.text).toMatch(/^The model, then you: .*“(She|ship)”.* computer voice/);
    expect((await samplesOf(compared)).length).toBeGreaterThan(1.5 * 16_000);

    const word = await school.reply(() => chat.press(user, compared, /^Say “/));
    const model = await samplesOf(await school.reply(() => chat.press(user, word, 'Hear it')));
    expect(isModelVoice(model, [{ start: 0.2, end: 0.7 }])).toBe(true);
    expect((await say(toRead(word)))[0].text).toMatch(/^✅ You said the “sh” in .* right/);

    const why = await school.reply(() => chat.press(user, score, 'Why'));
    let step = await school.reply(() => chat.press(user, why, /^Practise/));
    expect(step)
      .toMatchObject({ text: expect.stringContaining('Which word do you hear?'), file: { name: 'listen.mp3' } });
    const first = step;
    step = (await school.answers(() => chat.tell(user, first.buttons[0].label))).at(-1)!;
    while (step.file) step = (await school.answers(() => chat.press(user, step, step.buttons[1].label))).at(-1)!;
    expect((await school.reply(() => chat.press(user, first, 'Skip'))).text).toContain('That step is over');

    const [wrong, beside] = await say(toRead(step).replace(/^Sh/, 'S').replace('Shee', 'See'));
    expect([wrong.text, beside.text]).toEqual([
      expect.stringMatching(/^💡 .* sounded like .*\n.* \d+ of \d+\nTry it once more/),
        expect.stringMatching(/^The model, then you/),
    ]);
    expect(wrong.picture!.alt).toContain('The mouth from the side, for the “sh”');
    while (!step.text.includes('You finished the round')) [step] = await say(toRead(step));
    const days = /come back to the “sh” in “she” (?:tomorrow|in (\d+) days)/.exec(step.text);
    expect(days, step.text).not.toBeNull();

    await school.reply(() => chat.tell(user, 'remind me at 9 am Tokyo'));
    moveClock((Number(days![1] ?? 1) + 1) * DAY_MS);
    expect((await school.reply(() => chat.tell(user, 'my progress'))).text)
      .toMatch(/The “sh” in “she”: \d+.*practice: now/);
    for (const text of ['stop', '10 minutes']) await school.reply(() => chat.tell(user, text));
    const today: string[] = [];
    for (step = await school.reply(() => chat.tell(user, 'today')); !today.join().includes('“sh”');) {
      today.push(step.text);
      step = await school.reply(() => chat.tell(user, 'skip'));
    }
    expect(today.at(-1)).toMatch(/^🔹 Today’s practice · \d+ of \d+\nSay this word\. It has the “sh”/);
  }, 600_000);

  it('says a word when asked how, at either speed, and leaves the phrase alone', async () => {
    const [chat, user] = [school.slack, school.slack.newUser()];
    await school.reply(() => chat.tell(user, 'She sold the ship.'));
    const heard = await school.reply(() => chat.tell(user, 'How do I pronounce thorough?'));
    expect(heard.text).toBe('Listen · a computer voice\nthorough');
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
    .toMatchObject([{ ephemeral: true }, { ephemeral: true, file: { name: 'model-then-you.mp3' } }]);
}, 600_000);

it('marks a pause inside a phrase, plays it beside the model, and judges a retry on that point alone', async () => {
  const { slack } = school;
  const [user, text] = [slack.newUser(), 'We put the heavy boxes on the kitchen table.'];
  const spoken = (words: string): Promise<Float32Array> => school.service!.voice.speak({ text: words, voice: 'man' });
  const halves = [await spoken('We put the heavy boxes on the'), await spoken('kitchen table.')];
  const bytes = encodeWav(joinSamples([halves[0], new Float32Array(VOICE_SAMPLE_RATE), halves[1]]), VOICE_SAMPLE_RATE);
  await school.reply(() => slack.tell(user, text));
  const [score, compared] = await school.replies(2, () => slack.sendNote(user, { bytes }));
  expect(score.quoted).toMatch(/the \|✗ kitchen/i);
  expect(compared.file!.name).toBe('model-then-you.mp3');
  expect((await school.reply(() => slack.press(user, score, 'Why'))).picture!.alt).toContain('grey line is the model');
  const retry = await school.reply(() => slack.press(user, compared, /^Say “.* .*” again/));
  const note = await saying(retry.quoted!);
  expect((await school.reply(() => slack.sendNote(user, note))).text).toMatch(/^✅/);
}, 600_000);
