// Asking a learner to read something, or to talk.
import { coded, type Coded } from '../../../core/language/types.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import { howToSay, nameOf } from '../../../core/practice/wording.js';
import { button, hearButton } from '../../conversation/buttons.js';
import type { Button, Message, Paragraph } from '../../delivery/message.js';
import { quotation } from '../../delivery/quotation.js';
import type { Reader } from '../../delivery/reader.js';
import { line, lines } from '../../delivery/wording.js';

export interface Invitation {
  text: string;
  /** Who sees the message, on which depends how a note can answer it. */
  where: 'direct' | 'public' | 'private';
  target?: DrillTarget;
  lead?: Coded;
  /** In place of another phrase. */
  onward?: Button;
}

function focus({ say, settings: { reference, firstLanguage } }: Reader, { target, where }: Invitation): Paragraph[] {
  const audience = { reference, firstLanguage: where === 'public' ? undefined : firstLanguage };
  return target ? [line(say, 'chat.invite.watch', { name: nameOf(target), tip: howToSay(target, audience) })] : [];
}

const hearIt = ({ say, hasVoice }: Reader, text: string): Button[] =>
  (hasVoice ? [hearButton(say('chat.button.hear'), text)] : []);

export function invitation(reader: Reader, asked: Invitation): Message {
  const [{ say, platform }, { text, where, lead, onward }] = [reader, asked];
  const [above, below] = [lines(say, [lead, coded(`chat.invite.${where}`, { platform })]), focus(reader, asked)];
  return {
    paragraphs: [...above, quotation(say, text, [...above, ...below]), ...below],
    buttons: [...hearIt(reader, text), onward ?? button(say, 'another')],
    standsAlone: true,
  };
}

/** Undefined when the text cannot be shown whole, since nobody could then read it. */
export function invitationForEveryone(reader: Reader, asked: Invitation): Message | undefined {
  const { say, platform } = reader;
  const heading = line(say, 'chat.invite.everyone', { how: coded('chat.invite.public', { platform }) });
  const below = focus(reader, asked);
  const quoted = quotation(say, asked.text, [heading, ...below]);
  return quoted.whole ? { paragraphs: [heading, quoted, ...below], buttons: hearIt(reader, asked.text) } : undefined;
}

export function topic({ say }: Reader, question: string): Message {
  const [heading, note] = [line(say, 'chat.invite.topic'), line(say, 'chat.invite.topicNote')];
  return {
    paragraphs: [heading, quotation(say, question, [heading, note]), note],
    buttons: [button(say, 'anotherTopic'), button(say, 'phrase')],
    standsAlone: true,
  };
}
