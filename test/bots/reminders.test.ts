import { afterEach, expect, it, vi } from 'vitest';
import { reminderIn } from '../../bots/conversation/understanding/when.js';
import { nextTimeOfDay } from '../../bots/practice/times.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/durations.js';
import { hurryJobs } from '../helpers/jobs.js';
import { useSchool } from './school.js';
import { TOKENS } from './stand-ins/service.js';

const school = useSchool({ ...TOKENS.discord, ...TOKENS.slack });
const { discord, slack } = school;
const realNow = Date.now;
afterEach(() => void vi.restoreAllMocks());

function setClock(at: number): void {
  const ahead = at - realNow();
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead);
}

const dueAt = async (): Promise<number> =>
  (await school.db.selectFrom('bot_reminders').select('due_at').executeTakeFirstOrThrow()).due_at!;
const hourIn = (timeZone: string, at: number): string =>
  new Date(at).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });

it('reads places and offsets, and no name that spans several zones', () => {
  const zones = {
    'São Paulo': 'America/Sao_Paulo', 'Asia/Kolkata': 'Asia/Kolkata', 'gmt +5:30': 'UTC+5:30', '-3': 'UTC-3',
    'UTC': 'UTC', 'Beijing time': 'Asia/Shanghai', 'I live in Munich': 'Europe/Berlin', 'Spain': 'Europe/Madrid',
    'Portland, Oregon': 'America/Los_Angeles', 'London, Canada': 'America/Toronto', 'London': 'Europe/London',
    'Japón': 'Asia/Tokyo', 'Alemanha': 'Europe/Berlin', '我在新加坡': 'Asia/Singapore', 'مصر': 'Africa/Cairo',
  };
  const zoneNamed = (typed: string): string | undefined => reminderIn(typed).zone;
  expect(Object.keys(zones).map(zoneNamed)).toEqual(Object.values(zones));
  expect(['IST', 'Canada', 'UTC+99', 'constructor', 'Atlantis', ''].filter(zoneNamed)).toEqual([]);
});

it('keeps to the local hour when the clocks change', () => {
  const saturday = Date.parse('2027-03-27T17:00:00Z');
  expect(nextTimeOfDay(18 * 60, 'Europe/Madrid', saturday)).toBe(saturday + DAY_MS - HOUR_MS);
  // That night has no 02:30.
  expect(hourIn('Europe/Madrid', nextTimeOfDay(150, 'Europe/Madrid', saturday))).toBe('03:30');
});

it('asks a Discord learner for their zone, reminds them daily, and stops with one word', async () => {
  const user = discord.newUser();
  expect((await school.reply(() => discord.tell(user, 'Remind me at 7:30 pm'))).text).toContain('Where are you?');
  expect((await school.reply(() => discord.tell(user, 'Narnia'))).text).toMatch(/“Narnia”.*\nWhere are you/);
  expect((await school.reply(() => discord.tell(user, 'Kathmandu'))).text).toContain('I will remind you at 19:30');
  const first = await dueAt();
  expect(hourIn('Asia/Kathmandu', first)).toBe('19:30');
  for (const at of [first, first + DAY_MS]) {
    expect(await school.reply(() => setClock(at + 1_000)))
      .toMatchObject({ channel: discord.directChannel(user),
        text: expect.stringMatching(/Do you have 5 minutes/) });
  }
  await school.reply(() => discord.tell(user, 'drill th'));
  const stopped = await school.reply(() => discord.tell(user, 'stop'));
  expect(stopped.text).toMatch(/no more reminders.*\nOK, we can stop/);
  expect((await school.reply(() => discord.press(user, stopped, 'Keep reminding'))).text).toMatch(/19:30.*Kathmandu/);
  expect((await school.reply(() => discord.tell(user, 'STOP'))).text).toBe('I will send no more reminders.');
  expect(await school.db.selectFrom('bot_reminders').selectAll().execute()).toEqual([]);
});

it('reminds at the time of asking, with no zone, in the language that was chosen since', async () => {
  const user = discord.newUser();
  const asked = await school.reply(() => discord.tell(user, 'remind me'));
  await school.reply(() => discord.press(user, asked, 'Every day at this time'));
  expect(Math.abs(await dueAt() - Date.now() - DAY_MS)).toBeLessThan(2 * MINUTE_MS);
  await school.reply(() => discord.tell(user, 'en español por favor'));
  const due = await dueAt();
  const reminder = await school.reply(() => setClock(due + 1_000));
  expect(reminder.text).toContain('¿Tienes 5 minutos');
  await school.reply(() => discord.press(user, reminder, 'Parar los recordatorios'));
});

it("takes a Slack learner's zone from Slack, drops a late reminder, and gives up on silence", async () => {
  const user = slack.newUser();
  slack.timeZones.set(user, 'America/Denver');
  expect((await school.reply(() => slack.tell(user, 'remind me'))).text).toContain('America/Denver');
  const first = await dueAt();
  expect(hourIn('America/Denver', first)).toBe('18:00');
  await school.replies(0, async () => {
    // As if it had been set while the clock was a year ahead.
    await school.db.updateTable('bot_reminders').set({ due_at: first + 365 * DAY_MS }).execute();
    await hurryJobs(school.db, DAY_MS);
    await vi.waitFor(async () => expect(await dueAt()).toBeLessThanOrEqual(first + DAY_MS), 60_000);
    setClock(first + 20 * DAY_MS + 8 * HOUR_MS);
    await vi.waitFor(async () => expect(await dueAt()).toBeGreaterThan(first + DAY_MS), 60_000);
  });
  const next = await dueAt();
  expect((await school.reply(() => setClock(next + 1_000))).text).toContain('this is my last reminder');
  expect(await school.db.selectFrom('bot_reminders').selectAll().execute()).toEqual([]);
});
