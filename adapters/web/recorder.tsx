import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { newRecording, type ApiError, type Recording } from './api.js';
import { FileButton, Icon, Notice } from './elements.js';
import { LevelMeter } from './level-meter.js';
import { mayUseMicrophone, microphoneProblem, startCapture, type Capture } from './microphone.js';
import { pausePlayback } from './player.js';

export interface RecorderProps {
  /** Resolves once the server has the recording. Until then it stays here. */
  send(recording: Recording): Promise<void>;
  maxUploadBytes: number;
  recordLabel?: string;
  sendLabel?: string;
  /** False stops a recording in progress, and keeps it. */
  active?: boolean;
  allowsFiles?: boolean;
  /** On Stop, with no chance to listen or to record again. */
  sendsAtOnce?: boolean;
  /** Awaited once the microphone has been granted. A rejection cancels the recording. */
  onStart?(): Promise<void>;
  onUnsent?(hasUnsent: boolean): void;
  /** Offered when the microphone cannot be had here. */
  newWindow?: ComponentChildren;
  children?: ComponentChildren;
}

const BLOCKED = 'The microphone is not available on this page.';

function useObjectUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

function useWindowEvent(type: string, listener: ((event: Event) => void) | undefined): void {
  useEffect(() => {
    if (!listener) return undefined;
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}

/** The media type says only the container, and the server goes by content, so the name is for people. */
const fileName = (blob: Blob): string =>
  blob instanceof File ? blob.name : `recording.${/\/(\w+)/.exec(blob.type)?.[1] ?? 'webm'}`;

/** Record or choose a file, listen, send. One button goes through the steps, so the keyboard's focus stays on it. */
export function Recorder(props: RecorderProps): VNode {
  const { maxUploadBytes, recordLabel = 'Record', sendLabel = 'Get feedback', active = true } = props;
  const { allowsFiles = true, sendsAtOnce = false } = props;
  const [capture, setCapture] = useState<Capture>();
  const [recording, setRecording] = useState<Recording>();
  const [busy, setBusy] = useState<'Starting…' | 'Sending…'>();
  const [failure, setFailure] = useState<Pick<ApiError, 'message' | 'mayPass'>>();
  const [noMicrophone, setNoMicrophone] = useState(mayUseMicrophone() ? undefined : BLOCKED);
  const mainButton = useRef<HTMLButtonElement>(null);
  const url = useObjectUrl(recording?.blob);
  const hasUnsent = Boolean(capture ?? recording);

  function keep(blob: Blob): void {
    const message = `That file is over the limit of ${maxUploadBytes / 2 ** 20} MB. Choose a shorter one, or an mp3.`;
    setFailure(blob.size > maxUploadBytes ? { message, mayPass: false } : undefined);
    setRecording(newRecording(blob));
    mainButton.current?.focus();
  }

  async function record(): Promise<void> {
    setBusy('Starting…');
    pausePlayback();
    const started = await startCapture().catch((error: Error) => setNoMicrophone(microphoneProblem(error)));
    const refusal = await (started && props.onStart?.())?.catch((error: ApiError) => error);
    setBusy(undefined);
    if (!started) return;
    if (refusal) {
      started.stop();
      return setFailure({ message: refusal.message, mayPass: false });
    }
    setNoMicrophone(undefined);
    setFailure(undefined);
    setCapture(started);
    mainButton.current?.focus();
    keep(await started.finished);
    setCapture(undefined);
  }

  async function send(): Promise<void> {
    if (recording!.blob.size > maxUploadBytes) return;
    setBusy('Sending…');
    setFailure(undefined);
    await props.send(recording!).then(() => setRecording(undefined), setFailure);
    setBusy(undefined);
  }

  useEffect(() => props.onUnsent?.(hasUnsent), [hasUnsent]);
  useEffect(() => {
    if (sendsAtOnce && recording) void send();
  }, [recording]);
  useEffect(() => {
    if (!active) capture?.stop();
    return () => capture?.stop();
  }, [active, capture]);
  useWindowEvent('beforeunload', hasUnsent ? (event) => event.preventDefault() : undefined);
  useWindowEvent('online', failure?.mayPass && !busy ? () => void send() : undefined);

  const [icon, label, act] = capture
    ? (['stop', 'Stop', capture.stop] as const)
    : recording
      ? (['next', failure?.mayPass ? 'Send again' : sendLabel, send] as const)
      : (['microphone', recordLabel, record] as const);
  const isIdle = !capture && !busy;
  const waysRound = [allowsFiles && 'upload a recording', props.newWindow && 'use a new window'].filter(Boolean);
  return (
    <div class="recorder">
      {noMicrophone && !recording && (
        <Notice tone="fair">
          <p role="alert">
            {noMicrophone} {waysRound.length > 0 && `You can ${waysRound.join(', or ')}.`}
          </p>
          {props.newWindow}
        </Notice>
      )}
      {recording && !capture && <audio controls src={url} aria-label="Your recording, not yet sent" />}
      <div class="row">
        <button
          ref={mainButton}
          type="button"
          class={capture ? 'primary large recording' : 'primary large'}
          aria-disabled={Boolean(busy)}
          onClick={() => busy || act()}
        >
          <Icon name={icon} />
          {busy ?? label}
        </button>
        {capture && <LevelMeter capture={capture} />}
        {isIdle && recording && mayUseMicrophone() && (
          <button type="button" onClick={record}>
            <Icon name="microphone" />
            Record again
          </button>
        )}
        {isIdle && allowsFiles && (
          <FileButton accept="audio/*,video/*" onFile={keep}>
            Upload a file
          </FileButton>
        )}
        {isIdle && !recording && props.children}
      </div>
      {failure && !recording && (
        <Notice tone="poor">
          <p>{failure.message}</p>
        </Notice>
      )}
      {failure && recording && (
        <Notice tone="poor">
          <p>
            {failure.message} Your recording has not been sent, and stays here while this page is open.{' '}
            <a href={url} download={fileName(recording.blob)}>
              Save a copy
            </a>
          </p>
        </Notice>
      )}
      <p class="unseen" role="status">
        {capture ? 'Recording.' : recording && !busy && 'Ready to listen to or send.'}
      </p>
    </div>
  );
}
