// Hearing the model voice.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { coded, type Key } from '../../core/language/types.js';
import { VOICES, type Speech, type VoiceName } from '../../core/speech.js';
import { WordedError, type Api } from './api.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import { playAlone } from './player.js';
import { stored } from './stored.js';
import { useTutor } from './tutor.js';

const LONGEST_UNSPLIT = 160;
const VOICE_CHANGED = 'accentor-voice';
const NAMES: Record<VoiceName, Key> = { woman: 'pages.voice.woman', man: 'pages.voice.man' };
const UNPLAYED = coded('pages.voice.unplayed');

const chosenVoice = stored<VoiceName>('localStorage', 'accentor-voice');
const currentVoice = (): VoiceName => VOICES.find((voice) => voice === chosenVoice.get()) ?? VOICES[0];

function useVoiceName(): VoiceName {
  const [voice, setVoice] = useState(currentVoice);
  useEffect(() => {
    const update = (): void => setVoice(currentVoice());
    addEventListener(VOICE_CHANGED, update);
    return () => removeEventListener(VOICE_CHANGED, update);
  }, []);
  return voice;
}

/** One element for all: Safari lets one that a press has woken play later too, once its audio has come. */
const audio = new Audio();
let playing: AbortController | undefined;
const speaker = { pause: (): void => playing?.abort() };

function playToEnd(blob: Blob, signal: AbortSignal): Promise<void> {
  audio.src = URL.createObjectURL(blob);
  const { src } = audio;
  return new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve());
    audio.onended = () => resolve();
    audio.play().catch(() => (signal.aborted ? resolve() : reject(new WordedError(UNPLAYED))));
  }).finally(() => URL.revokeObjectURL(src));
}

/** Plays the parts in turn, each fetched while the one before it plays. Resolves when it ends or is stopped. */
async function playParts(parts: (() => Promise<Blob>)[], onSound: () => void): Promise<void> {
  playAlone(speaker);
  speaker.pause();
  const { signal } = (playing = new AbortController());
  const stopped = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(void audio.pause())));
  audio.removeAttribute('src');
  audio.load();
  for (let at = 0, next = parts[0](); at < parts.length; at++) {
    const blob = await Promise.race([next, stopped]);
    if (!blob || signal.aborted) return;
    if (at + 1 < parts.length) (next = parts[at + 1]()).catch(() => {});
    onSound();
    await playToEnd(blob, signal);
    if (signal.aborted) return;
  }
}

/** Speech takes time to make, so a passage is asked for by the sentence. A short word before a stop may be "Dr." */
const sentencesOf = (text: string): string[] => (text.length <= LONGEST_UNSPLIT ? [text]
  : text.replace(/([a-z]{4}[.?!]["”’]?)\s+(?=["“]?[A-Z])/g, '$1\0').split('\0'));

export const speechPath = (path: string, speech: Speech): string =>
  `${path}?${new URLSearchParams(Object.entries(speech).map(([name, value]) => [name, String(value)]))}`;

export const speechOf = (api: Api, speech: Speech): Promise<Blob> =>
  api.blob(speechPath('/speech', { voice: currentVoice(), ...speech }));

const spoken = (api: Api, speech: Speech): (() => Promise<Blob>)[] =>
  sentencesOf(speech.text).map((text) => () => speechOf(api, { ...speech, text }));

interface PlayButtonProps {
  label: string;
  parts(): (() => Promise<Blob>)[];
  /** As soon as it is shown. */
  playsAtOnce?: boolean;
}

export function PlayButton({ label, parts, playsAtOnce }: PlayButtonProps): VNode {
  const [state, setState] = useState<'waiting' | 'playing'>();
  const [problem, setProblem] = useState<Error>();

  function play(): void {
    setState('waiting');
    setProblem(undefined);
    void playParts(parts(), () => setState('playing'))
      .catch(setProblem).finally(() => setState(undefined));
  }

  useEffect(() => void (playsAtOnce && play()), []);
  return (
    <>
      <button
        type="button"
        class={`small hear ${state ?? ''}`}
        aria-pressed={state !== undefined}
        onClick={state ? speaker.pause : play}
      >
        <Icon name={state ? 'stop' : 'play'} />
        {label}
      </button>
      {problem && (
        <span class="hint problem" role="alert">
          {problem.message}
        </span>
      )}
    </>
  );
}

function VoiceChoice(): VNode {
  const voice = useVoiceName();
  function choose(chosen: string): void {
    chosenVoice.set(chosen as VoiceName);
    dispatchEvent(new Event(VOICE_CHANGED));
  }
  return (
    <label class="voice-choice">
      {say('pages.voice.choice')}
      <select value={voice} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {VOICES.map((name) => (
          <option value={name}>{say(NAMES[name])}</option>
        ))}
      </select>
    </label>
  );
}

type HearProps = Required<Pick<Speech, 'text' | 'reference'>> & Pick<PlayButtonProps, 'playsAtOnce'>;

/** Nothing where the server has no voice. */
export function Hear({ playsAtOnce, ...speech }: HearProps): VNode | null {
  const { api, hasVoice } = useTutor();
  if (!hasVoice || !speech.text.trim()) return null;
  return (
    <div class="row listening">
      <PlayButton label={say('pages.voice.hear')} parts={() => spoken(api, speech)} playsAtOnce={playsAtOnce} />
      <PlayButton label={say('pages.voice.slowly')} parts={() => spoken(api, { ...speech, slow: true })} />
      <VoiceChoice />
    </div>
  );
}
