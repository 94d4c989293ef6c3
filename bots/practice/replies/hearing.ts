// Messages that show how something is said.
import { pairsOf } from '../../../core/bank/pairs.js';
import { KEY_WORDS } from '../../../core/bank/sounds.js';
import { listSome, shorten } from '../../../core/feedback/findings.js';
import { nameSound } from '../../../core/feedback/plain.js';
import { tipFor } from '../../../core/feedback/tips.js';
import type { Phone } from '../../../core/phones.js';
import { drillOn } from '../../../core/practice/targets.js';
import type { Speech } from '../../../core/speech.js';
import { againButton, drillButton, hearButton, RESUME } from '../../conversation/buttons.js';
import { line, notice, strong, type Button, type Message, type OwnAudio } from '../../delivery/message.js';
import { displayText, quotation } from '../../delivery/quotation.js';
import { mouthPicture, spansOf } from '../../delivery/wording.js';

const LONGEST_ALT = 200;

export const NO_VOICE = notice('I cannot play the model voice just now. Scoring works without it.');

export function hearing({ text, slow, voice = 'woman' }: Speech, isInRound: boolean): Message {
  const heading = line(strong('Listen'), ` · a synthetic ${voice}’s voice${slow ? ', slowly' : ''}`);
  const other = voice === 'woman' ? 'man' : 'woman';
  return {
    paragraphs: [heading, quotation(text, [heading])],
    buttons: [
      hearButton(slow ? 'Normal speed' : 'Slowly', text, { slow: !slow }),
      hearButton(`A ${other}’s voice`, text, { slow, voice: other }),
      isInRound ? RESUME : againButton('Let me try', text),
    ],
    clip: {
      name: 'model.mp3', alt: `A synthetic voice says: ${shorten(displayText(text), LONGEST_ALT)}`,
      parts: [{ text, slow, voice }], otherwise: NO_VOICE,
    },
  };
}

/** How a sound is made, and set against the one that was `heard` for it. */
export function mouthReply({ sound, heard = sound }: { sound: Phone; heard?: Phone }, hasVoice: boolean): Message {
  const fault = { expected: sound, heard, tip: tipFor(sound, heard) };
  const examples = (pairsOf(sound, heard, 'us').at(0) ?? [...new Set([KEY_WORDS[sound], KEY_WORDS[heard]])]).join(', ');
  return {
    paragraphs: [line(strong('How to say'), ' ', ...spansOf(nameSound(sound))), line(fault.tip)],
    picture: mouthPicture(fault),
    buttons: [...hasVoice ? [hearButton(`Hear “${examples}”`, examples)] : [], drillButton(drillOn(fault, 'us')!)],
  };
}

export interface Compared {
  /** A prompt. */
  text: string;
  own: OwnAudio;
}

export function comparison(pieces: Compared[], voice: Speech['voice'], buttons: Button[]): Message {
  const named = listSome(pieces.map(({ text }) => `“${shorten(displayText(text).replace(/\.$/, ''))}”`));
  return {
    paragraphs: [line(strong('The model, then you'), `: ${named}. The model is a synthetic voice.`)],
    buttons: [hearButton('The model, slowly', pieces.map(({ text }) => text).join(', '), { slow: true }), ...buttons],
    clip: {
      name: 'model-then-you.mp3', alt: `A synthetic voice and then your own: ${named}`,
      parts: pieces.flatMap(({ text, own }) => [{ text, voice }, own]),
    },
  };
}
