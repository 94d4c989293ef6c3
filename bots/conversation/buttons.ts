// Each button, and what its action means when it comes back.
import { shorten } from '../../core/feedback/findings.js';
import { unmarked } from '../../core/feedback/letters.js';
import type { Say } from '../../core/language/say.js';
import type { Coded, Key } from '../../core/language/types.js';
import { isPhone } from '../../core/phones.js';
import { DRILL_SKILLS, settingsSchema, type DrillTarget } from '../../core/practice/profile.js';
import { nameOf } from '../../core/practice/wording.js';
import { VOICES } from '../../core/speech.js';
import type { Button } from '../delivery/message.js';
import { displayText } from '../delivery/quotation.js';
import { digest } from '../store/digest.js';
import { CHOICES, PLAIN_COMMANDS, SUBJECTS, type Choice, type Command, type Hearing } from './commands.js';

/** Slack's limit is 75, and Discord's 80. */
const LONGEST_LABEL = 70;
const LONGEST_QUOTED = 24;

/** The buttons that always have the same label and action. `skip` is the welcome's: a step's own names that step. */
const ACTIONS = {
  help: 'help', settings: 'settings', progress: 'progress', today: 'today', placement: 'placement', topic: 'topic',
  phrase: 'phrase', another: 'phrase', next: 'phrase', anotherTopic: 'topic', talked: 'talk', start: 'start',
  goOn: 'start', backToRound: 'continue', backToPhrase: 'again', easierPhrase: 'phrase:easier', why: 'why',
  simpler: 'simpler', skip: 'start', stop: 'stop:round', remind: 'remind', remindNow: 'remind:now',
  stopReminders: 'stop:reminders', export: 'export', delete: 'about:deletion', forget: 'forget',
  privacy: 'about:privacy', howToRecord: 'about:recording', language: 'ask:language', minutes: 'ask:minutes',
} as const;

export const button = (say: Say, name: keyof typeof ACTIONS): Button =>
  ({ label: say(`chat.button.${name}`), action: ACTIONS[name] });

export const labelled = (label: string, action: string): Button => ({ label: shorten(label, LONGEST_LABEL), action });

/** Marks the step that the coach suggests. */
export const suggested = (one: Button): Button => ({ ...one, isNext: true });

/** A text, as a parameter of a label. */
export const inLabel = (text: string): ReturnType<typeof unmarked> =>
  unmarked(shorten(displayText(text).replace(/\.$/, ''), LONGEST_QUOTED));

export const againButton = (label: string, text: string): Button =>
  ({ ...labelled(label, `again:${digest(text)}`), text });

export const practiseButton = (say: Say, text: string): Button =>
  againButton(say('chat.button.practise', { text: inLabel(text) }), text);

export const hearButton = (label: string, text: string, { slow, voice }: Hearing = {}): Button =>
  ({ ...labelled(label, `hear:${digest(text)}:${slow ? 'slow' : ''}:${voice ?? ''}`), text });

export function drillButton(say: Say, target: DrillTarget, label: Key = 'chat.button.drill'): Button {
  const named = target.kind === 'sound' ? `${target.sound}:${target.other ?? ''}` : target.skill;
  return labelled(say(label, { name: nameOf(target) }), `drill:${named}`);
}

export const scoreButton = (say: Say, kind: 'why' | 'details' | 'simpler' | 'correct', score: string): Button =>
  labelled(say(`chat.button.${kind}`), `${kind}:${score}`);

export const settingButton = (say: Say, label: Coded | string, about: Choice, value: string | number): Button =>
  labelled(typeof label === 'string' ? label : say(label), `set:${about}:${value}`);

function drillOf(first: string, second: string): DrillTarget | undefined {
  if (isPhone(first)) return { kind: 'sound', sound: first, other: isPhone(second) ? second : undefined };
  const skill = DRILL_SKILLS.find((name) => name === first);
  return skill && { kind: 'skill', skill };
}

function commandOf(verb: string, first: string, second: string, third: string): Command | undefined {
  switch (verb) {
    case 'phrase': case 'next':
      return { kind: 'phrase', shift: first === 'harder' || first === 'easier' ? first : undefined };
    case 'start': return { kind: 'start' };
    case 'stop': return { kind: 'stop', only: first === 'round' ? first : 'reminders' };
    case 'remind':
      return second ? { kind: 'remind', minute: Number(first), zone: [second, third].filter(Boolean).join(':') }
        : { kind: 'remind', isNow: first === 'now' };
    case 'again': return { kind: 'again', textId: first || undefined };
    case 'hear':
      return { kind: 'hear', textId: first, slow: second === 'slow', voice: VOICES.find((name) => name === third) };
    case 'drill': return { kind: 'drill', target: drillOf(first, second) };
    case 'choose': return { kind: 'choose', step: first, choice: Number(second) };
    case 'skip': return { kind: 'skip', step: first || undefined };
    case 'why': case 'details': case 'simpler': return { kind: verb, score: first || undefined };
    case 'retry': return { kind: verb, score: first, mend: Number(second) };
    case 'correct': return { kind: verb, score: first, place: second ? Number(second) : undefined };
    case 'ask': return CHOICES.map((about) => ({ kind: 'ask', about }) as const).find(({ about }) => about === first);
    case 'about':
      return SUBJECTS.map((subject) => ({ kind: 'remark', subject }) as const).find(({ subject }) => subject === first);
    case 'set': {
      const { data: settings } = settingsSchema.safeParse({ [first]: first === 'minutes' ? Number(second) : second });
      return settings && { kind: 'set', settings };
    }
    default: return PLAIN_COMMANDS.map((kind) => ({ kind })).find(({ kind }) => kind === verb);
  }
}

/** A button outlives the version that made it, so an unknown one gets the help. */
export function parseAction(action: string): Command {
  const [verb, first = '', second = '', third = ''] = action.split(':');
  return commandOf(verb, first, second, third) ?? { kind: 'help' };
}
