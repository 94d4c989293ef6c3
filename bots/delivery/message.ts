// What the bot says, before a transport gives it a platform's shape. Text is never markup.
import { printable } from '../../adapters/render/terminal.js';
import { sum } from '../../core/math/statistics.js';
import type { Scored } from '../../core/result.js';
import type { Speech } from '../../core/speech.js';

export interface Span {
  text: string;
  /** `weak` and `omitted` mark words of the scored text; `command` is something to type. */
  style?: 'strong' | 'weak' | 'omitted' | 'command';
}

export interface Paragraph {
  spans: Span[];
  quoted?: boolean;
}

export interface Button {
  label: string;
  /** Comes back to `parseAction` when the button is pressed. */
  action: string;
  /** The text that the action names by its digest, which is stored when the message is. */
  text?: string;
  /** It is the step that the coach suggests. */
  isNext?: true;
}

export interface Picture {
  name: string;
  svg: string;
  alt: string;
  /** Of a tune: it is drawn again when it is sent, beside the model's for `speech`, and then has this `alt`. */
  beside?: { speech: Speech; own: Scored; phrase: [number, number]; alt: string };
}

export interface Wording {
  paragraphs: Paragraph[];
  buttons?: Button[];
}

/** The learner's own voice, as 16-bit samples at the engine's rate, in base64. */
export interface OwnAudio {
  samples: string;
}

/** Audio that is made when the message is sent. */
export interface Clip {
  name: string;
  alt: string;
  parts: (Speech | OwnAudio)[];
  /** What to say if it cannot be made or sent. Without this, nothing is. */
  otherwise?: Wording;
}

/** It has at most one file. */
export interface Message extends Wording {
  /** It needs no next step: it asks for a note or a choice, or is no part of anyone's practice. */
  standsAlone?: true;
  picture?: Picture;
  clip?: Clip;
  json?: { name: string; alt: string; value: unknown };
}

/** Both platforms show this much: Discord's 2,000 characters, less room for what a transport adds. */
export const MESSAGE_BUDGET = 1850;
/** Room for the marks on either side of a styled span. */
const STYLE_COST = 8;
/** A line break and a quotation mark. */
const PARAGRAPH_COST = 3;

/** As `printable`, but the marks stay that keep English in order inside Arabic. They cannot reverse a word. */
export const shown = (text: string): string => text.replace(/[^\u200f\u2068\u2069]+/g, printable);

export const plainText = ({ paragraphs }: Wording): string =>
  paragraphs.map(({ spans }) => spans.map(({ text }) => shown(text)).join('')).join('\n');

/** No fewer characters than the span takes once a platform has escaped and styled it. */
export const costOf = ({ text, style }: Span): number =>
  text.length + (text.match(/[!-/:-@[-`{-~]/g)?.length ?? 0) + (style ? STYLE_COST : 0);

export const costOfAll = (paragraphs: Paragraph[]): number =>
  sum(paragraphs.map(({ spans }) => sum(spans.map(costOf)) + PARAGRAPH_COST));
