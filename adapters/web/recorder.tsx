import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { newRecording } from './api.js';
import { FileButton, Icon, Notice } from './elements.js';
import { showPromptWith, showUnlessRecording, whenHidden } from './in-view.js';
import { say } from './language.js';
import { LevelMeter } from './level-meter.js';
import { mayUseMicrophone } from './microphone.js';
import { useRecording, type RecordingOptions } from './use-recording.js';

export interface RecorderProps extends RecordingOptions {
  recordLabel?: string;
  sendLabel?: string;
  allowsFiles?: boolean;
  /** Nothing new may be recorded. It then shows only a recording that has not been sent. */
  isClosed?: boolean;
  /** Offered when the microphone cannot be had here. */
  newWindow?: ComponentChildren;
  children?: ComponentChildren;
}

/** An iPhone greys out its voice memos unless their extension is named. */
const FILE_TYPES = 'audio/*,video/*,.m4a,.qta,.caf,.aac,.mp3,.wav,.ogg,.opus,.flac,.amr,.3gp,.mp4,.mov,.webm';

function useObjectUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

/** The media type says only the container, and the server goes by content, so the name is for people. */
const fileName = (blob: Blob): string =>
  blob instanceof File ? blob.name : `recording.${/\/(\w+)/.exec(blob.type)?.[1] ?? 'webm'}`;

/** Record or choose a file, listen, send. One button goes through the steps, so the keyboard's focus stays on it. */
export function Recorder(props: RecorderProps): VNode | null {
  const { recordLabel = say('pages.recorder.record'), sendLabel = say('pages.recorder.get-feedback') } = props;
  const { allowsFiles = true, isClosed } = props;
  const mainButton = useRef<HTMLButtonElement>(null);
  const root = useRef<HTMLDivElement>(null);
  const { capture, recording, isKept, isRecovered, busy, failure, noMicrophone, record, hold, send, discard } =
    useRecording(props, () => mainButton.current?.focus({ preventScroll: true }));
  const url = useObjectUrl(recording?.blob);
  useEffect(() => capture && showPromptWith(root.current!), [capture, props.keeping?.text]);
  // The microphone is never on unseen. What it has heard is kept.
  useEffect(() => capture && whenHidden(root.current!, capture.stop), [capture]);
  useEffect(() => failure && showUnlessRecording(root.current?.querySelector('.notice.poor') ?? null), [failure]);
  if (isClosed && !recording && !capture && !busy) return null;

  const [icon, label, act] = capture
    ? (['stop', say('pages.recorder.stop'), capture.stop] as const)
    : recording
      ? (['next', failure?.mayPass ? say('pages.recorder.send-again') : sendLabel, () => send()] as const)
      : (['microphone', recordLabel, record] as const);
  const isIdle = !capture && !busy;
  const saveLink = recording && <a href={url} download={fileName(recording.blob)}>{say('pages.recorder.save')}</a>;
  return (
    <div class="recorder" ref={root}>
      {noMicrophone && !recording && (
        <Notice tone="fair">
          <p role="alert">
            {say(noMicrophone)} {allowsFiles && say('pages.microphone.upload')}
          </p>
          {props.newWindow}
        </Notice>
      )}
      {isRecovered && isIdle && (
        <Notice tone="fair">
          <p role="alert">
            {say(recording!.isCutShort ? 'pages.recorder.cut-short' : 'pages.recorder.earlier')} {saveLink}
          </p>
          <button type="button" class="small" onClick={discard}>
            {say('pages.recorder.discard')}
          </button>
        </Notice>
      )}
      {recording && !capture && <audio controls src={url} aria-label={say('pages.recorder.unsent')} />}
      <div class="row" hidden={isClosed && isRecovered}>
        <button
          ref={mainButton}
          type="button"
          class={capture ? 'primary large recording' : 'primary large'}
          aria-disabled={Boolean(busy)}
          onClick={() => busy || act()}
        >
          <Icon name={icon} />
          {busy ? say(busy) : label}
        </button>
        {capture && <LevelMeter capture={capture} />}
        {isIdle && !isClosed && recording && mayUseMicrophone() && (
          <button type="button" onClick={record}>
            <Icon name="microphone" />
            {say('pages.recorder.again')}
          </button>
        )}
        {isIdle && !isClosed && allowsFiles && (
          <FileButton accept={FILE_TYPES} onFile={(file) => hold(newRecording(file))}>
            {say('pages.recorder.upload')}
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
            {failure.message} {say(isKept ? 'pages.recorder.kept' : 'pages.recorder.not-kept')} {saveLink}
          </p>
          {!failure.mayPass && (
            <button type="button" class="small" onClick={discard}>
              {say('pages.recorder.discard')}
            </button>
          )}
        </Notice>
      )}
      <p class="unseen" role="status">
        {capture ? say('pages.recorder.recording') : recording && !busy && say('pages.recorder.ready')}
      </p>
    </div>
  );
}
