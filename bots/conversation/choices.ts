// What a learner chooses by button, and the first conversation, which asks for the main ones around a first reading.
import { GOALS, LEVELS } from '../../core/bank/phrases.js';
import { LANGUAGES } from '../../core/language/languages.js';
import type { Say } from '../../core/language/say.js';
import { coded, type Coded, type Language } from '../../core/language/types.js';
import { daysPractised } from '../../core/practice/history.js';
import { changeSettings } from '../../core/practice/loop.js';
import { MOST_MINUTES, type ChosenSettings } from '../../core/practice/profile.js';
import { USUAL_MINUTES, type Settings } from '../../core/practice/settings.js';
import { REFERENCES } from '../../core/reference.js';
import type { Message } from '../delivery/message.js';
import type { Replier } from '../delivery/replier.js';
import { lines, notice } from '../delivery/wording.js';
import type { Phrases } from '../practice/phrases.js';
import { Rounds } from '../practice/rounds.js';
import { button, labelled, settingButton, suggested } from './buttons.js';
import { CHOICES, type Choice } from './commands.js';

const OPTIONS: Record<Choice, [value: string | number, name: Coded | string][]> = {
  language: LANGUAGES.map(({ tag, name }) => [tag, name]),
  reference: REFERENCES.map((reference) => [reference, coded(`chat.reference.${reference}`)]),
  goal: GOALS.map((goal) => [goal, coded(`practice.goal.${goal}`)]),
  level: LEVELS.map((level) => [level, coded(`practice.level.${level}`)]),
  minutes: USUAL_MINUTES.map((minutes) => [minutes, coded('practice.minutes', { minutes })]),
};

const ASKED_FIRST: Choice[] = ['language', 'reference', 'goal'];

function nameOfChosen(say: Say, about: Choice, settings: Settings): Coded | string {
  if (about === 'language') return say('language.name');
  if (about === 'minutes') return coded('practice.minutes', { minutes: settings.minutes });
  return OPTIONS[about].find(([value]) => value === settings[about])![1];
}

/** Whoever would rather read English still has their own language, the one `before`, to start a tip from. */
function completed(wish: ChosenSettings, before: Language): ChosenSettings {
  if (wish.minutes) return { minutes: Math.min(wish.minutes, MOST_MINUTES) };
  if (!wish.language || wish.language === before) return wish;
  return { ...wish, firstLanguage: wish.language === 'en' ? before : undefined };
}

const question = (say: Say, about: Choice, lead?: Coded): Message => ({
  paragraphs: lines(say, [lead, coded(`chat.ask.${about}`)]),
  buttons: OPTIONS[about].map(([value, name]) => settingButton(say, name, about, value)),
  standsAlone: true,
});

export class Choices {
  constructor(private readonly replier: Replier, private readonly phrases: Phrases) {}

  ask(about: Choice): Promise<void> {
    return this.replier.post(question(this.replier.say, about));
  }

  show(): Promise<void> {
    const { say, settings } = this.replier.reader;
    const current = (about: Choice): string =>
      say(`chat.setting.${about}`, { value: nameOfChosen(say, about, settings) });
    return this.replier.postPrivately({
      ...notice(say, 'chat.settings'),
      buttons: [
        ...CHOICES.map((about) => labelled(current(about), `ask:${about}`)),
        button(say, 'remind'), button(say, 'privacy'),
      ],
    });
  }

  async set(wish: ChosenSettings): Promise<void> {
    const { replier, replier: { learner: { profile, state } } } = this;
    const about = CHOICES.find((choice) => choice in wish);
    if (!about) return this.show();
    changeSettings(profile, completed(wish, replier.say.language), Date.now());
    const isWelcoming = state.question?.about === 'welcome' && replier.place.direct;
    const { say, settings } = replier.reader;
    const done = coded(`chat.chosen.${about}`, { value: nameOfChosen(say, about, settings) });
    if (isWelcoming && ASKED_FIRST.includes(about)) return this.welcome(about === 'language' ? undefined : done);
    if ((about === 'goal' || about === 'level') && !profile.round) return this.phrases.offer({}, done);
    const buttons = about === 'minutes' ? [suggested(button(say, 'today')), button(say, 'remind')] : [];
    await replier.post({ ...notice(say, done), buttons });
  }

  /** Asks for the next thing that is not known. The reading comes early, so that a first note takes three turns. */
  async welcome(lead?: Coded): Promise<void> {
    const { replier, replier: { say, learner: { profile, state } } } = this;
    // An old button must not end the round that is under way.
    if (profile.round && profile.round.kind !== 'retry') return new Rounds(replier).goOn();
    const { language, reference, goal } = profile.settings;
    const asked = state.question = state.question?.about === 'welcome' ? state.question : { about: 'welcome' };
    if (!language) return replier.postDirectly(question(say, 'language', coded('chat.welcome.hello')));
    if (!asked.hasPhrase && daysPractised(profile) === 0 && replier.place.direct) {
      asked.hasPhrase = true;
      return this.phrases.offerFirst();
    }
    if (!reference || !goal) return replier.postDirectly(question(say, reference ? 'goal' : 'reference', lead));
    delete state.question;
    await new Rounds(replier).obey({ kind: profile.placedAt === undefined ? 'placement' : 'today' });
  }
}
