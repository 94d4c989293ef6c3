// The life of a recording, from the microphone or a file until the server has it.
import { useEffect, useRef, useState } from 'preact/hooks';
import { randomId, type ApiError, type Recording } from './api.js';
import { mayUseMicrophone, microphoneProblem, startCapture, type Capture } from './microphone.js';
import { pausePlayback } from './player.js';
import { claimUntil, findUnsent, forgetUnsent, keepPart, keepUnsent, type Keeping } from './unsent.js';

export interface RecordingOptions {
  /** Resolves once the server has the recording. Until then it stays here. */
  send(recording: Recording): Promise<void>;
  maxUploadBytes: number;
  /** Keeps it on this device too, through a reload. Where the device cannot, it is sent on Stop. */
  keeping?: Keeping;
  /** False stops a recording in progress, and keeps it. */
  active?: boolean;
  /** It stops itself after this long. */
  mostSeconds?: number;
  /** On Stop, with no chance to listen or to record again. */
  sendsAtOnce?: boolean;
  /** Awaited once the microphone has been granted. A rejection cancels the recording. */
  onStart?(): Promise<void>;
  onUnsent?(hasUnsent: boolean): void;
}

interface Recorded {
  /** While the microphone listens. */
  capture?: Capture;
  /** Made, and not yet sent. */
  recording?: Recording;
  /** It would outlive a reload. */
  isKept: boolean;
  busy?: 'Starting…' | 'Sending…';
  failure?: Pick<ApiError, 'message' | 'mayPass'>;
  noMicrophone?: string;
  record(): Promise<void>;
  hold(made: Recording): Promise<void>;
  send(): Promise<void>;
  discard(): void;
}

const BLOCKED = 'The microphone is not available on this page.';

function useWindowEvent(type: string, listener: ((event: Event) => void) | undefined): void {
  useEffect(() => {
    if (!listener) return undefined;
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}

/** `onStep` is called when the button that was pressed may have left the page. */
export function useRecording(options: RecordingOptions, onStep: () => void): Recorded {
  const { maxUploadBytes, keeping, active = true, mostSeconds, sendsAtOnce } = options;
  const [capture, setCapture] = useState<Capture>();
  const [recording, setRecording] = useState<Recording>();
  const [kept, setKept] = useState<Recording>();
  const [doneCount, setDoneCount] = useState(0);
  const [busy, setBusy] = useState<Recorded['busy']>();
  const [failure, setFailure] = useState<Recorded['failure']>();
  const [noMicrophone, setNoMicrophone] = useState(mayUseMicrophone() ? undefined : BLOCKED);
  // For what goes on after a wait, by when the text and the state may be others.
  const latest = useRef({ options, recording, isBusy: false });
  latest.current = { options, recording, isBusy: Boolean(capture ?? busy) };
  const hasLeft = useRef(false);
  const hasUnsent = Boolean(capture ?? recording);
  const isKept = recording !== undefined && kept === recording;

  function replace(made: Recording | undefined): void {
    if (latest.current.recording) void forgetUnsent(latest.current.recording.id);
    setRecording(made);
    setFailure(undefined);
    onStep();
  }

  /** False if the device cannot. */
  async function store(made: Recording): Promise<boolean> {
    const { keeping: current } = latest.current.options;
    const isStored = !current || await keepUnsent(current, made);
    if (current && isStored) setKept(made);
    return isStored;
  }

  async function hold(made: Recording): Promise<void> {
    replace(made);
    if (made.blob.size > maxUploadBytes) {
      const message = `That file is over the limit of ${maxUploadBytes / 2 ** 20} MB. Choose a shorter one, or an mp3.`;
      return setFailure({ message, mayPass: false });
    }
    if (sendsAtOnce) return send(made);
    // A chosen file is safe on the device anyway.
    const isSafe = await store(made) || made.blob instanceof File;
    if (!isSafe) await send(made);
  }

  async function capturing(id: string): Promise<Blob | undefined> {
    setBusy('Starting…');
    pausePlayback();
    const started = await startCapture((part, number) => {
      const { keeping: current } = latest.current.options;
      if (current) void keepPart(current, id, number, part);
    }).catch((error: Error) => setNoMicrophone(microphoneProblem(error)));
    const refusal = await (started && options.onStart?.())?.catch((error: ApiError) => error);
    setBusy(undefined);
    if (!started) return undefined;
    if (refusal || hasLeft.current) {
      started.stop();
      if (refusal) setFailure({ message: refusal.message, mayPass: false });
      return void await forgetUnsent(id);
    }
    setNoMicrophone(undefined);
    setFailure(undefined);
    setCapture(started);
    onStep();
    return started.finished.finally(() => setCapture(undefined));
  }

  function record(): Promise<void> {
    const id = randomId();
    const held = capturing(id).then((blob) => blob && hold({ id, blob }));
    claimUntil(id, held);
    return held;
  }

  async function send(made = recording!): Promise<void> {
    if (made.blob.size > maxUploadBytes) return;
    setBusy('Sending…');
    setFailure(undefined);
    // Again, since its text may have been corrected. One that was cut short has now been chosen.
    made.isCutShort = false;
    void store(made);
    await latest.current.options.send(made).then(() => {
      void forgetUnsent(made.id);
      setRecording(undefined);
      setDoneCount((count) => count + 1);
    }, setFailure);
    setBusy(undefined);
  }

  async function recover({ place, sendsOnReturn }: Keeping): Promise<void> {
    const found = place === null ? undefined : await findUnsent(place);
    const now = latest.current;
    if (!found || now.recording || now.isBusy || now.options.keeping?.place !== place) return;
    setRecording(found);
    setKept(found);
    // Half a reading could use up a try.
    if (sendsOnReturn && !found.isCutShort) await send(found);
  }

  function discard(): void {
    replace(undefined);
    setDoneCount((count) => count + 1);
  }

  useEffect(() => () => void (hasLeft.current = true), []);
  useEffect(() => options.onUnsent?.(hasUnsent), [hasUnsent]);
  // Each of two tabs may have left one.
  useEffect(() => void (keeping && recover(keeping)), [keeping?.place, doneCount]);
  useEffect(() => {
    if (!active) capture?.stop();
    return () => capture?.stop();
  }, [active, capture]);
  useEffect(() => {
    if (!capture || mostSeconds === undefined) return undefined;
    const timer = setTimeout(capture.stop, 1_000 * mostSeconds);
    return () => clearTimeout(timer);
  }, [capture, mostSeconds]);
  useWindowEvent('beforeunload', capture || (recording && !isKept) ? (event) => event.preventDefault() : undefined);
  useWindowEvent('online', failure?.mayPass && !busy ? () => void send() : undefined);

  return { capture, recording, isKept, busy, failure, noMicrophone, record, hold, send, discard };
}
