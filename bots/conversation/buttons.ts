// @ts-nocheck
// Each button, and what its action means when it comes back.
import { shorten } from '../../core/feedback/findings.js';
import { nameSound, write } from '../../core/feedback/plain.js';
import { isPhone, type Phone } from '../../core/phones.js';
import type { DrillTarget, WordTarget } from '../../core/practice/profile.js';
import { drillTitle } from '../practice/bridge.js';
import { VOICES } from '../../core/speech.js';
import type { Command, Hearing, PhraseWish, ReminderWish } from './commands.js';
import { digest } from '../store/digest.js';
import type { Button } from '../delivery/message.js';
import { displayText } from '../delivery/quotation.js';

const LONGEST_QUOTED = 24;
/** An action has at most 100 characters on Discord. */
const MOST_SOUNDS = 12;
const PLAIN_ACTIONS =
  ['help', 'today', 'placement', 'progress', 'why', 'another', 'resume', 'topic', 'forget'] as const;

const HELP = { kind: 'help' } as const;

const quoted = (text: string): string => `“${shorten(displayText(text), LONGEST_QUOTED)}”`;

export const button = (label: string, action: (typeof PLAIN_ACTIONS)[number]): Button => ({ label, action });
export const phraseButton = (label: string): Button => ({ label, action: 'next' });
export const levelButton = (label: string, shift: PhraseWish['shift']): Button => ({ label, action: `next:${shift}` });
export const stopButton = (label: string, only: 'round' | 'reminders'): Button => ({ label, action: `stop:${only}` });
export const GET_A_PHRASE = phraseButton('Get a phrase');
export const RESUME = button('Back to the round', 'resume');
export const TODAY = button('Today’s practice', 'today');
export const PLACEMENT = button('Find my sounds', 'placement');

export const remindButton = (label: string, { minute, zone }: ReminderWish = {}): Button =>
  ({ label, action: zone ? `remind:${minute}:${zone}` : 'remind' });

export const mouthButton = (sound: Phone, heard: Phone | null): Button =>
  ({ label: 'Show the mouth', action: `mouth:${sound}:${heard ?? ''}` });

export const againButton = (label: string, text: string): Button => ({ label, action: `again:${digest(text)}`, text });
export const practiseButton = (text: string): Button => againButton(`Practise ${quoted(text)}`, text);

export const hearButton = (label: string, text: string, { slow, voice }: Hearing = {}): Button =>
  ({ label, action: `hear:${digest(text)}:${slow ? 'slow' : ''}:${voice ?? ''}`, text });

export const wordButton = ({ text, sounds }: WordTarget): Button =>
  ({ label: `Say ${quoted(text)} again`, action: `word:${digest(text)}:${sounds.slice(0, MOST_SOUNDS).join()}`, text });

export function drillButton(target: DrillTarget): Button {
  const named = target.kind === 'sound' ? `${target.sound}:${target.other ?? ''}`
    : target.kind === 'ending' ? target.ending : target.kind;
  // With no other sound to set against it, the pair that the round will use would mean nothing yet.
  const isAlone = target.kind === 'sound' && !target.other;
  return { label: isAlone ? `Drill ${write(nameSound(target.sound))}` : drillTitle(target), action: `drill:${named}` };
}

export const choiceButton = (label: string, step: string, choice: number): Button =>
  ({ label, action: `choose:${step}:${choice}` });
export const skipButton = (step: string): Button => ({ label: 'Skip', action: `skip:${step}` });

function drillOf(first: string, second: string): DrillTarget | undefined {
  if (isPhone(first)) return { kind: 'sound', sound: first, other: isPhone(second) ? second : undefined };
  if (first === 'ed' || first === 's') return { kind: 'ending', ending: first };
  return first === 'stress' ? { kind: first } : undefined;
}

/** A button outlives the version that made it, so an unknown one gets the help. */
export function parseAction(action: string): Command {
  const [verb, first = '', second = '', third] = action.split(':');
  switch (verb) {
    case 'next': return { kind: 'phrase', shift: first === 'harder' || first === 'easier' ? first : undefined };
    case 'stop': return { kind: 'stop', only: first === 'round' ? first : 'reminders' };
    case 'remind':
      return { kind: 'remind', ...second && { minute: Number(first), zone: action.split(':').slice(2).join(':') } };
    case 'mouth':
      return isPhone(first) ? { kind: 'mouth', sound: first, heard: isPhone(second) ? second : undefined } : HELP;
    case 'again': return { kind: 'again', textId: first };
    case 'hear':
      return { kind: 'hear', textId: first, slow: second === 'slow', voice: VOICES.find((name) => name === third) };
    case 'word': return { kind: 'word', textId: first, sounds: second.split(',').filter(isPhone) };
    case 'drill': return { kind: 'drill', target: drillOf(first, second) };
    case 'choose': return { kind: 'choose', step: first, choice: Number(second) };
    case 'skip': return { kind: 'skip', step: first };
    default: return { kind: PLAIN_ACTIONS.find((kind) => kind === verb) ?? HELP.kind };
  }
}
