// What the bot can do, and its answers to what is no command.
import { button, GET_A_PHRASE, levelButton, PLACEMENT, practiseButton, stopButton, TODAY } from '../buttons.js';
import type { Remark, Subject } from '../commands.js';
import type { Hints } from '../../platforms/hints.js';
import { command, line, notice, strong, type Button, type Message, type Paragraph } from '../../delivery/message.js';

export interface Abilities {
  hints: Hints;
  direct: boolean;
  hasVoice: boolean;
  hasFreeSpeech: boolean;
  keepAudio: boolean;
}

const EXPLAIN = button('Explain my last score', 'why');
const HELP = button('Help', 'help');

function whatIsKept({ hints: { typed }, keepAudio, hasFreeSpeech }: Abilities): Paragraph {
  const later = hasFreeSpeech ? ', or an hour later if it had no text' : '';
  return line(
    keepAudio ? 'I keep your scores and your recordings. '
      : `I keep your scores, and delete each recording once it is scored${later}. `,
    command(typed.export), ' gives you a copy, and ', command(typed.forget), ' deletes it all.',
  );
}

export function help(abilities: Abilities): Message {
  const { hints: { typed, record }, direct, hasVoice, hasFreeSpeech } = abilities;
  const commands: [isOffered: boolean, typed: string, meaning: string][] = [
    [!direct, typed.phrase, 'a phrase to read'],
    [!direct, typed.ownText, 'your own text'],
    [hasVoice, typed.say, 'hear a word or a sentence'],
    [true, typed.drill, 'a short round on two sounds, on stress, or on -ed or -s'],
    [true, typed.today, 'five minutes on your weak sounds'],
    [hasFreeSpeech, typed.topic, 'talk in your own words'],
    [true, typed.progress, 'your scores over time'],
    [true, typed.remind, 'a daily reminder'],
    [!direct, typed.nameChannel, `for moderators, as is ${typed.post}`],
  ];
  const start = direct ? `Get a phrase or type your own, read it aloud, then ${record.direct}`
    : `Get a phrase, read it aloud, then ${record.private}`;
  return {
    paragraphs: [
      line(strong('I score English pronunciation.'), ` ${start}`),
      ...commands.flatMap(([isOffered, words, meaning]) =>
        (isOffered ? [line('• ', command(words), ` – ${meaning}`)] : [])),
      whatIsKept(abilities),
    ],
    buttons: [GET_A_PHRASE, PLACEMENT, TODAY],
  };
}

export function notEnglish(abilities: Abilities): Message {
  const { paragraphs, buttons } = help(abilities);
  return { paragraphs: [line('Sorry, I can only read English.'), ...paragraphs], buttons };
}

/** `text` is what was typed, if it may as well be meant for reading aloud. */
const offering = (message: Message, text?: string): Message =>
  ({ ...message, buttons: [...message.buttons ?? [], ...text ? [practiseButton(text)] : []] });

export function toRemark(remark: Remark, abilities: Abilities, text?: string): Message {
  switch (remark) {
    case 'greeting': return offering(help(abilities), text);
    case 'thanks': return offering({ ...notice('You’re welcome!'), buttons: [GET_A_PHRASE] }, text);
    case 'goodbye': return offering(notice('See you soon.'), text);
    case 'aside':
      return offering({ ...notice('Send a recording when you are ready.'), buttons: [GET_A_PHRASE, TODAY] }, text);
  }
}

function onSubject(subject: Subject, abilities: Abilities): [Paragraph[], ...Button[]] {
  const { typed, recorder } = abilities.hints;
  switch (subject) {
    case 'privacy':
      return [[whatIsKept(abilities), line('What you send me by direct message I show to nobody else in this chat.')]];
    case 'deletion':
      return [
        [line('Shall I delete your scores, practice and reminders? That cannot be undone.')],
        button('Yes, delete everything', 'forget'),
      ];
    case 'reminders':
      return [
        [line('I can remind you once a day. To choose the time, send ', command(typed.remind), '.')],
        stopButton('Stop reminders', 'reminders'),
      ];
    case 'recording': return [[line(`${recorder} An audio file from any recorder works too.`)], GET_A_PHRASE];
    case 'dispute':
      return [[line(
        'You may be right: I sometimes mishear, most of all a single word or a noisy recording. ',
        'Try once more somewhere quiet. A fault that keeps coming back is more likely to be real.',
      )], EXPLAIN];
    case 'parts':
      return [[line(
        'Scores run from 0 to 100. Accuracy is for your sounds, fluency for your pace and pauses, ',
        'prosody for your rhythm and melody, and completeness for how much of the text you read.',
      )], EXPLAIN];
    case 'accent': return [[line('I teach and listen for American English.')], GET_A_PHRASE];
    case 'beyond':
      return [[line('I am a program that only knows pronunciation. I cannot translate, explain words or chat.')], HELP];
    case 'too-hard':
      return [[line('Take it slowly, a few words at a time.')], levelButton('An easier phrase', 'easier')];
    case 'too-easy': return [[line('Then try something longer.')], levelButton('A harder phrase', 'harder')];
  }
}

export function toTalk(subject: Subject | undefined, abilities: Abilities, text?: string): Message {
  if (!subject) {
    const asking = notice('Is that a text to read aloud? Then just record it. If it was for me, these may help.');
    return { ...asking, buttons: [...offering(asking, text).buttons!, EXPLAIN, HELP] };
  }
  const [paragraphs, ...buttons] = onSubject(subject, abilities);
  return offering({ paragraphs, buttons }, text);
}
