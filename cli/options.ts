import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseFocus } from '../core/feedback/focus.js';
import { megabytes } from '../core/files.js';
import { LANGUAGES, parseLanguage, sayIn } from '../core/language/languages.js';
import type { Say } from '../core/language/say.js';
import { REFERENCES, type Reference } from '../core/reference.js';
import { SKILLS, type Target } from '../core/skills.js';
import { BUNDLED_MODELS, prepareModel, type PreparedModel } from '../adapters/engine/models/prepare.js';
import { prepareRecogniser, type PreparedRecogniser } from '../adapters/engine/recogniser/files.js';
import { progressReporter, say } from './terminal.js';

export interface ModelFlags {
  model?: string;
  encoder?: string;
}

export const withEncoderFlag = (command: Command): Command =>
  command.option('--encoder <dir>', "a folder with whisper-small's model.safetensors, instead of downloading it");

export const withModelFlags = (command: Command): Command =>
  withEncoderFlag(command.option('--model <name-or-dir>', `${BUNDLED_MODELS.join(' (default), ')}, or a model folder`));

export interface ReferenceFlag {
  reference: Reference;
}

export const referenceOption = (): Option =>
  new Option('--reference <accent>', 'American English, British, or whichever fits').choices(REFERENCES).default('us');

export interface LanguageFlag {
  language: string;
}

export const languageOption = (): Option =>
  new Option('--language <tag>', `of tips and reasons: ${LANGUAGES.map(({ tag }) => tag).join(', ')}`).default('en');

export const sayFromFlags = ({ language }: LanguageFlag): Say => sayIn(parseLanguage(language));

export interface FocusFlag {
  focus?: string;
}

export const withFocusFlag = (command: Command): Command =>
  command.option('--focus <targets>', `grade only these: sounds such as TH,IY, or ${SKILLS.join(', ')}`);

export const focusFromFlags = ({ focus, reference }: FocusFlag & ReferenceFlag): Target[] | undefined =>
  (focus === undefined ? focus : parseFocus(focus, reference));

export function modelFromFlags({ model, encoder }: ModelFlags): Promise<PreparedModel> {
  const report = progressReporter();
  return prepareModel({
    model, encoderDir: encoder, onNotice: say,
    onDownload: (done, total) => report(`Downloading the speech encoder, once (${megabytes(total)})`, done, total),
  });
}

export function recogniserFromFlags({ encoder }: ModelFlags): Promise<PreparedRecogniser> {
  const report = progressReporter();
  return prepareRecogniser({
    encoderDir: encoder,
    onDownload: (done, total) =>
      report(`Downloading a part of the recogniser, once (${megabytes(total)})`, done, total),
  });
}

export function voiceDownloadReporter(): (done: number, total: number) => void {
  const report = progressReporter();
  return (done, total) => report(`Downloading the model voice, once (${megabytes(total)})`, done, total);
}

export const wholeNumber = (low: number, high: number) => (text: string): number => {
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
};
