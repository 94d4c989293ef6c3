import { assessRecording, type ScoreRequest } from '../adapters/engine/assess-recording.js';
import { encodeAudio, type AudioFormat } from '../adapters/engine/audio/encode.js';
import { openModel, prepareModel, type ModelOptions } from '../adapters/engine/models/prepare.js';
import { prepareRecogniser } from '../adapters/engine/recogniser/files.js';
import { openTranscriber } from '../adapters/engine/recogniser/open.js';
import type { VoiceOptions } from '../adapters/engine/voice/files.js';
import { ModelVoice } from '../adapters/engine/voice/voice.js';
import { parseFocus } from '../core/feedback/focus.js';
import { worded, type WordedAssessment as Assessment } from '../core/feedback/messages/worded.js';
import { parseLanguage, sayIn } from '../core/language/languages.js';
import { parseReference, type Reference } from '../core/reference.js';
import { VOICE_SAMPLE_RATE, type Speech } from '../core/speech.js';
import type { Transcriber } from '../core/transcript/transcribe.js';

export type { AudioFormat, ModelOptions, Reference, VoiceOptions };
export type * from '../core/result.js';
export type {
  WordedAssessment as Assessment, WordedFailed as Failed, WordedFinding as DeliveryFinding, WordedNotice as Notice,
  WordedPhone as PhoneResult, WordedPractice as Practice, WordedRetake as Retake, WordedScored as Scored,
  WordedWord as WordResult,
} from '../core/feedback/messages/worded.js';
export type { Phone } from '../core/phones.js';
export type { PromptWord } from '../core/text/types.js';
export { AccentorError } from '../core/errors.js';
export { weakSounds, type WeakSound } from '../core/feedback/evidence.js';
export { parsePrompt } from '../core/text/prompt.js';
export { averagePaperScores } from '../core/paper/scores.js';
export { renderSvg } from '../adapters/render/picture.js';
export { svgToPng } from '../adapters/render/png.js';

export interface AssessOptions {
  /** Grade these sounds alone: `['TH', 'IY']` or `'TH,IY'`. */
  focus?: string | readonly string[];
  /** The accent that the speech is held to. Default: `us`. */
  reference?: Reference;
  /** A BCP 47 tag: the language of each `tip`, `reason` and `message`. Default: `en`. */
  language?: string;
}

export interface FreeSpeechOptions extends AssessOptions {
  /** The learner's correction of the transcript, to score against. */
  meant?: string;
}

export interface Assessor {
  /** The name and version that its results carry. */
  readonly model: string;
  /** `audio` is a file's path, or mono 16 kHz samples in [-1, 1]. Unreadable input gives an `error` result. */
  assess(audio: string | Float32Array, text: string, options?: AssessOptions): Promise<Assessment>;
  /** The same for speech with no text. The first call loads the recogniser, and fetches it if need be. */
  assessFree(audio: string | Float32Array, options?: FreeSpeechOptions): Promise<Assessment>;
}

function termsOf({ focus, reference: named }: AssessOptions): Pick<ScoreRequest, 'focus' | 'reference'> {
  const reference = parseReference(named);
  return { focus: focus === undefined ? focus : parseFocus(focus, reference), reference };
}

/** Loads a model, once, for any number of recordings. Scoring runs on the calling thread. */
export async function createAssessor(options: ModelOptions = {}): Promise<Assessor> {
  const model = await openModel(
    await prepareModel({ onNotice: (message) => process.emitWarning(message), ...options }),
  );
  let transcriber: Promise<Transcriber> | undefined;
  return {
    model: model.id,
    async assess(audio, text, asked = {}) {
      const say = sayIn(parseLanguage(asked.language));
      return worded(await assessRecording(audio, { text, ...termsOf(asked) }, model), say);
    },
    async assessFree(audio, asked = {}) {
      const say = sayIn(parseLanguage(asked.language));
      const request = { free: true, text: asked.meant ?? '', ...termsOf(asked) };
      transcriber ??= prepareRecogniser(options).then(openTranscriber).catch((error: unknown) => {
        transcriber = undefined;
        throw error;
      });
      return worded(await assessRecording(audio, request, model, await transcriber), say);
    },
  };
}

export interface Voice {
  /** The bytes of an audio file, by default a WAV. Unreadable text throws an `AccentorError`. */
  say(text: string, options?: Omit<Speech<string>, 'text'> & { format?: AudioFormat }): Promise<Buffer>;
  /** Frees its memory now. A program may also just end. */
  close(): void;
}

/** The synthetic model voice. It speaks in a process of its own, which starts at the first `say`. */
export function createVoice(options: VoiceOptions = {}): Voice {
  const voice = new ModelVoice(options);
  return {
    say: async (text, { format = 'wav', reference, ...manner } = {}) => encodeAudio(
      await voice.speak({ ...manner, text, reference: parseReference(reference) }), VOICE_SAMPLE_RATE, format,
    ),
    close: () => voice.close(),
  };
}
