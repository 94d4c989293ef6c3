// The life of a recording, from the microphone or a file until the server has it.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { megabytes } from '../../core/files.js';
import { coded, type Key } from '../../core/language/types.js';
import { ApiError, randomId, type Recording } from './api.js';
import { mayUseMicrophone, microphoneProblem, startCapture, type Capture } from './microphone.js';
import { pausePlayback } from './player.js';
import { claimUntil, findUnsent, forgetUnsent, keepPart, keepUnsent, outlastsBrowser, type Keeping } from './unsent.js';

export interface RecordingOptions {
  /** Resolves once the server has the recording. Until then it stays here. */
  send(recording: Recording): Promise<void>;
  maxUploadBytes: number;
  /** Keeps it on this device too, through a reload. Where the device cannot, it is sent on Stop. */
  keeping?: Keeping;
  /** Someone else may change `keeping.text`, so a recording stays one of the text that was shown as it began. */
  bindsText?: boolean;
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
  /** It would outlive this page. */
  isKept: boolean;
  /** It is from an earlier visit, and waits for its speaker's word. */
  isRecovered: boolean;
  busy?: Key;
  failure?: ApiError;
  noMicrophone?: Key;
  record(): Promise<void>;
  hold(made: Recording): Promise<void>;
  send(): Promise<void>;
  discard(): void;
}

const BLOCKED: Key = 'pages.microphone.blocked';

function useWindowEvent(type: string, listener: ((event: Event) => void) | undefined): void {
  useEffect(() => {
    if (!listener) return undefined;
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  });
}

/** `onStep` is called when the button that was pressed may have left the page. */
export function useRecording(options: RecordingOptions, onStep: () => void): Recorded {
  const { maxUploadBytes, keeping, mostSeconds, sendsAtOnce } = options;
  const [capture, setCapture] = useState<Capture>();
  const [recording, setRecording] = useState<Recording>();
  const [kept, setKept] = useState<Recording>();
  const [recovered, setRecovered] = useState<Recording>();
  const [doneCount, setDoneCount] = useState(0);
  const [busy, setBusy] = useState<Recorded['busy']>();
  const [failure, setFailure] = useState<Recorded['failure']>();
  const [noMicrophone, setNoMicrophone] = useState(mayUseMicrophone() ? undefined : BLOCKED);
  // For what goes on after a wait, by when the text and the state may be others.
  const latest = useRef({ options, recording, isBusy: false });
  latest.current = { options, recording, isBusy: Boolean(capture ?? busy) };
  const hasLeft = useRef(false);
  const hasUnsent = Boolean(capture ?? recording);
  const isKept = recording !== undefined && kept === recording && outlastsBrowser();

  function terms(): Pick<Recording, 'readText' | 'occasion'> {
    const { keeping: current, bindsText } = latest.current.options;
    return { readText: bindsText ? current?.text : undefined, occasion: current?.occasion };
  }
  // Once the page has been drawn, since starting may be what reveals the text.
  const termsAtStart = useRef(terms());
  useLayoutEffect(() => void (capture && (termsAtStart.current = terms())), [capture]);

  /** Half a reading, or one that was meant for an earlier attempt, could use up a try. */
  const mayGoUnasked = ({ isCutShort, wasRefused, occasion }: Recording): boolean =>
    !isCutShort && !wasRefused && occasion === terms().occasion;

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

  async function hold(given: Recording): Promise<void> {
    const made = { ...terms(), ...given };
    replace(made);
    if (made.blob.size > maxUploadBytes) {
      return setFailure(new ApiError(413, coded('pages.error.too-large', { limit: megabytes(maxUploadBytes) })));
    }
    if (sendsAtOnce) return send(made);
    // A chosen file is safe on the device anyway.
    const isSafe = await store(made) || made.blob instanceof File;
    if (!isSafe) await send(made);
  }

  async function capturing(id: string): Promise<Blob | undefined> {
    setBusy('pages.recorder.starting');
    pausePlayback();
    const started = await startCapture((part, number) => {
      const { keeping: current } = latest.current.options;
      if (current) void keepPart(current, { id, blob: part, ...termsAtStart.current }, number);
    }).catch((error: Error) => setNoMicrophone(microphoneProblem(error)));
    const refusal = await (started && options.onStart?.())?.catch((error: ApiError) => error);
    setBusy(undefined);
    if (!started) return undefined;
    if (refusal || hasLeft.current) {
      started.stop();
      if (refusal) setFailure(new ApiError(409, refusal.wording));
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
    const held = capturing(id).then((blob) => blob && hold({ id, blob, ...termsAtStart.current }));
    claimUntil(id, held);
    return held;
  }

  async function send(made = recording!): Promise<void> {
    if (made.blob.size > maxUploadBytes) return;
    setBusy('pages.recorder.sending');
    setFailure(undefined);
    setRecovered(undefined);
    // Again, since its text may have been corrected, and whatever held it back, it has now been chosen.
    Object.assign(made, { isCutShort: false, wasRefused: false, occasion: terms().occasion });
    void store(made);
    await latest.current.options.send(made).then(() => {
      void forgetUnsent(made.id);
      setRecording(undefined);
      setDoneCount((count) => count + 1);
    }, async (error: ApiError) => {
      // An ended session is no fault of the recording's.
      made.wasRefused = !error.mayPass && error.status !== 401;
      // Before it is shown, since a reload may follow at once.
      if (made.wasRefused) await store(made);
      setFailure(error);
    });
    setBusy(undefined);
  }

  async function recover({ place, sendsOnReturn }: Keeping): Promise<void> {
    const found = place === null ? undefined : await findUnsent(place);
    const now = latest.current;
    if (!found || now.recording || now.isBusy || now.options.keeping?.place !== place) return;
    setRecording(found);
    setKept(found);
    if (sendsOnReturn && mayGoUnasked(found)) await send(found);
    else setRecovered(found);
  }

  function discard(): void {
    replace(undefined);
    setDoneCount((count) => count + 1);
  }

  useEffect(() => () => void (hasLeft.current = true), []);
  useEffect(() => options.onUnsent?.(hasUnsent), [hasUnsent]);
  // Each of two tabs may have left one.
  useEffect(() => void (keeping && recover(keeping)), [keeping?.place, doneCount]);
  useEffect(() => capture?.stop, [capture]);
  useEffect(() => {
    if (!capture || mostSeconds === undefined) return undefined;
    const timer = setTimeout(capture.stop, 1_000 * mostSeconds);
    return () => clearTimeout(timer);
  }, [capture, mostSeconds]);
  useWindowEvent('beforeunload', capture || (recording && !isKept) ? (event) => event.preventDefault() : undefined);
  const isWaitingForNetwork = recording && failure?.mayPass && !busy && mayGoUnasked(recording);
  useWindowEvent('online', isWaitingForNetwork ? () => void send() : undefined);

  const isRecovered = recording !== undefined && recovered === recording;
  return { capture, recording, isKept, isRecovered, busy, failure, noMicrophone, record, hold, send, discard };
}
