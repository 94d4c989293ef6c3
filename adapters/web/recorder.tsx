import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { newRecording, type ApiError, type Recording } from './api.js';
import { FileButton, Icon, Notice } from './elements.js';
import { showPromptWith } from './in-view.js';
import { LevelMeter } from './level-meter.js';
import { mayUseMicrophone, microphoneProblem, startCapture, type Capture } from './microphone.js';
import { pausePlayback } from './player.js';
import { findUnsent, forgetUnsent, keepUnsent, type Keeping } from './unsent.js';

export interface RecorderProps {
  /** Resolves once the server has the recording. Until then it stays here. */
  send(recording: Recording): Promise<void>;
  maxUploadBytes: number;
  /** Keeps it on this device too, through a reload. Where the device cannot, it is sent on Stop. */
  keeping?: Keeping;
  recordLabel?: string;
  sendLabel?: string;
  /** False stops a recording in progress, and keeps it. */
  active?: boolean;
  allowsFiles?: boolean;
  /** It stops itself after this long. */
  mostSeconds?: number;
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
/** An iPhone greys out its voice memos unless their extension is named. */
const FILE_TYPES = 'audio/*,video/*,.m4a,.qta,.caf,.aac,.mp3,.wav,.ogg,.opus,.flac,.amr,.3gp,.mp4,.mov,.webm';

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
  const { allowsFiles = true, sendsAtOnce = false, keeping } = props;
  const [capture, setCapture] = useState<Capture>();
  const [recording, setRecording] = useState<Recording>();
  const [kept, setKept] = useState<Recording>();
  const [sentCount, setSentCount] = useState(0);
  const [busy, setBusy] = useState<'Starting…' | 'Sending…'>();
  const [failure, setFailure] = useState<Pick<ApiError, 'message' | 'mayPass'>>();
  const [noMicrophone, setNoMicrophone] = useState(mayUseMicrophone() ? undefined : BLOCKED);
  const mainButton = useRef<HTMLButtonElement>(null);
  const root = useRef<HTMLDivElement>(null);
  // For what goes on after a wait, by when the text and the state may be others.
  const latest = useRef({ props, recording, isBusy: false });
  latest.current = { props, recording, isBusy: Boolean(capture ?? busy) };
  const url = useObjectUrl(recording?.blob);
  const hasUnsent = Boolean(capture ?? recording);
  const isKept = recording !== undefined && kept === recording;

  function discard(): void {
    if (latest.current.recording) void forgetUnsent(latest.current.recording);
    setRecording(undefined);
    setFailure(undefined);
    mainButton.current?.focus({ preventScroll: true });
  }

  /** False if the device cannot. */
  async function store(made: Recording): Promise<boolean> {
    const { keeping: current } = latest.current.props;
    const isStored = !current || await keepUnsent(current, made);
    if (current && isStored) setKept(made);
    return isStored;
  }

  async function hold(blob: Blob): Promise<void> {
    const made = newRecording(blob);
    discard();
    setRecording(made);
    if (blob.size > maxUploadBytes) {
      const message = `That file is over the limit of ${maxUploadBytes / 2 ** 20} MB. Choose a shorter one, or an mp3.`;
      return setFailure({ message, mayPass: false });
    }
    if (sendsAtOnce) return send(made);
    // A chosen file is safe on the device anyway.
    const isSafe = await store(made) || blob instanceof File;
    if (!isSafe) await send(made);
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
    mainButton.current?.focus({ preventScroll: true });
    const blob = await started.finished;
    setCapture(undefined);
    await hold(blob);
  }

  async function send(made = recording!): Promise<void> {
    if (made.blob.size > maxUploadBytes) return;
    setBusy('Sending…');
    setFailure(undefined);
    // Again, since its text may have been corrected.
    void store(made);
    await latest.current.props.send(made).then(() => {
      void forgetUnsent(made);
      setRecording(undefined);
      setSentCount((count) => count + 1);
    }, setFailure);
    setBusy(undefined);
  }

  async function recover({ place, sendsOnReturn }: Keeping): Promise<void> {
    const found = place === null ? undefined : await findUnsent(place);
    const now = latest.current;
    if (!found || now.recording || now.isBusy || now.props.keeping?.place !== place) return;
    setRecording(found);
    setKept(found);
    if (sendsOnReturn) await send(found);
  }

  useEffect(() => props.onUnsent?.(hasUnsent), [hasUnsent]);
  // Each of two tabs may have left one.
  useEffect(() => void (keeping && recover(keeping)), [keeping?.place, sentCount]);
  useEffect(() => capture && showPromptWith(root.current!), [capture, keeping?.text]);
  useEffect(() => {
    if (!active) capture?.stop();
    return () => capture?.stop();
  }, [active, capture]);
  useEffect(() => {
    if (!capture || props.mostSeconds === undefined) return undefined;
    const timer = setTimeout(capture.stop, 1_000 * props.mostSeconds);
    return () => clearTimeout(timer);
  }, [capture, props.mostSeconds]);
  useWindowEvent('beforeunload', capture || (recording && !isKept) ? (event) => event.preventDefault() : undefined);
  useWindowEvent('online', failure?.mayPass && !busy ? () => void send() : undefined);

  const [icon, label, act] = capture
    ? (['stop', 'Stop', capture.stop] as const)
    : recording
      ? (['next', failure?.mayPass ? 'Send again' : sendLabel, () => send()] as const)
      : (['microphone', recordLabel, record] as const);
  const isIdle = !capture && !busy;
  const waysRound = [allowsFiles && 'upload a recording', props.newWindow && 'use a new window'].filter(Boolean);
  return (
    <div class="recorder" ref={root}>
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
          <FileButton accept={FILE_TYPES} onFile={hold}>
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
            {failure.message} Your recording has not been sent, and stays{' '}
            {isKept ? 'on this device, even if you reload' : 'here only while this page is open'}.{' '}
            <a href={url} download={fileName(recording.blob)}>
              Save a copy
            </a>
          </p>
          {!failure.mayPass && (
            <button type="button" class="small" onClick={discard}>
              Discard it
            </button>
          )}
        </Notice>
      )}
      <p class="unseen" role="status">
        {capture ? 'Recording.' : recording && !busy && 'Ready to listen to or send.'}
      </p>
    </div>
  );
}
