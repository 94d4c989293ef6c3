import { nameSound } from '../../../core/feedback/plain.js';
import { tipFor } from '../../../core/feedback/tips.js';
import type { Phone } from '../../../core/phones.js';
import { hearButton, phraseButton } from '../../conversation/buttons.js';
import { line, strong, type Button, type Message, type Paragraph } from '../../delivery/message.js';
import { quotation } from '../../delivery/quotation.js';
import { spansOf } from '../../delivery/wording.js';

export interface Invitation {
  text: string;
  /** Ends the sentence "Read this aloud, then". */
  record: string;
  sound?: Phone;
  hasVoice?: boolean;
}

const focus = ({ sound }: Invitation): Paragraph[] =>
  (sound ? [line('Sound to watch: ', ...spansOf(nameSound(sound)), `. ${tipFor(sound, sound)}`)] : []);

const hearIt = ({ text, hasVoice }: Invitation): Button[] => (hasVoice ? [hearButton('Hear it', text)] : []);

export function invitation(asked: Invitation): Message {
  const [heading, rest] = [line(strong('Read this aloud'), `, then ${asked.record}`), focus(asked)];
  return {
    paragraphs: [heading, quotation(asked.text, [heading, ...rest]), ...rest],
    buttons: [...hearIt(asked), phraseButton('Another phrase')],
  };
}

/** Undefined when the text cannot be shown whole, since nobody could then read it. */
export function invitationForEveryone(asked: Invitation): Message | undefined {
  const heading = line(strong('A phrase for everyone.'), ` Read it aloud, then ${asked.record}`);
  const rest = focus(asked);
  const quoted = quotation(asked.text, [heading, ...rest]);
  return quoted.whole ? { paragraphs: [heading, quoted, ...rest], buttons: hearIt(asked) } : undefined;
}
