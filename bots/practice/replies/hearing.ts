// Messages that show how something is said.
import { pairsOf } from '../../../core/bank/pairs.js';
import { KEY_WORDS } from '../../../core/bank/sounds.js';
import { shorten } from '../../../core/feedback/findings.js';
import { mouthsFor } from '../../../core/feedback/messages/mouth.js';
import { nameSound } from '../../../core/feedback/messages/names.js';
import { mouthsSvg } from '../../../core/feedback/mouth.js';
import { coded, type Coded } from '../../../core/language/types.js';
import type { Phone } from '../../../core/phones.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import { drillOn } from '../../../core/practice/targets.js';
import type { Reference } from '../../../core/reference.js';
import type { Speech } from '../../../core/speech.js';
import { againButton, drillButton, hearButton, inLabel, suggested } from '../../conversation/buttons.js';
import type { Button, Clip, Message, OwnAudio, Picture, Wording } from '../../delivery/message.js';
import { displayText, quotation } from '../../delivery/quotation.js';
import type { Reader } from '../../delivery/reader.js';
import { line, lines, notice } from '../../delivery/wording.js';

const LONGEST_ALT = 200;

const modelClip = ({ say, voice }: Reader, speech: Speech, otherwise: Wording): Clip => ({
  name: 'model.mp3', alt: say('chat.voice.alt', { text: shorten(displayText(speech.text), LONGEST_ALT) }),
  parts: [{ ...speech, voice }], otherwise,
});

export function hearing(reader: Reader, speech: Speech, isInRound: boolean): Message {
  const [{ say, voice = 'woman' }, { text, slow = false }] = [reader, speech];
  const heading = line(say, 'chat.voice.heading', { slow });
  const other = voice === 'woman' ? 'man' : 'woman';
  return {
    paragraphs: [heading, quotation(say, text, [heading])],
    buttons: [
      ...isInRound ? [] : [suggested(againButton(say('chat.button.letMeTry'), text))],
      hearButton(say(slow ? 'chat.button.normalSpeed' : 'chat.button.slowly'), text, { slow: !slow }),
      hearButton(say(`chat.button.${other}`), text, { slow, voice: other }),
    ],
    clip: modelClip(reader, speech, notice(say, 'chat.voice.off')),
  };
}

/** For a word that the learner says they cannot say. `fault` is what their spelling of it shows. */
export function mendReply(reader: Reader, text: string, fault?: { target: DrillTarget; tip: Coded }): Message {
  const { say, hasVoice, settings: { reference } } = reader;
  const above = lines(say, [fault?.tip, coded('chat.mend', { hasVoice })]);
  const wording = {
    paragraphs: [...above, quotation(say, text, above)],
    buttons: [suggested(fault ? drillButton(say, fault.target) : againButton(say('chat.button.letMeTry'), text))],
  };
  return { ...wording, clip: hasVoice ? modelClip(reader, { text, slow: true, reference }, wording) : undefined };
}

/** None for an added sound, or a fault that is not of one sound. */
export function mouthPicture({ say }: Reader, reference: Reference, sound?: Phone | null, heard: Phone | null = null):
Picture | undefined {
  if (!sound) return undefined;
  const [{ description: shape }] = mouthsFor(sound, heard, reference);
  const alt = say('chat.mouth.alt', { name: nameSound(sound), shape });
  return { name: 'mouth.png', svg: mouthsSvg(sound, heard, reference), alt };
}

/** How a sound is made, and set against the one that was `heard` for it. */
export function mouthReply(reader: Reader, sound: Phone, heard: Phone, tip: Coded): Message {
  const { say, hasVoice, settings: { reference } } = reader;
  const words = pairsOf(sound, heard, reference).at(0) ?? [...new Set([KEY_WORDS[sound], KEY_WORDS[heard]])];
  const examples = words.join(', ');
  return {
    paragraphs: lines(say, [coded('chat.mouth.heading', { name: nameSound(sound) }), tip]),
    picture: mouthPicture(reader, reference, sound, heard),
    buttons: [
      ...hasVoice ? [hearButton(say('chat.button.hearWords', { text: inLabel(examples) }), examples)] : [],
      drillButton(say, drillOn({ expected: sound, heard }, reference)!),
    ],
  };
}

export interface Compared {
  /** A prompt. */
  text: string;
  own: OwnAudio;
}

export function comparison({ say, voice }: Reader, pieces: Compared[], reference: Reference, buttons: Button[]):
Message {
  const heading = coded('chat.compare', { words: pieces.map(({ text }) => inLabel(text)) });
  return {
    ...notice(say, heading),
    buttons,
    clip: {
      name: 'model-then-you.mp3', alt: say(heading),
      parts: pieces.flatMap(({ text, own }) => [{ text, voice, reference }, own]),
    },
  };
}
