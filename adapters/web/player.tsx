import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import WaveSurfer from 'wavesurfer.js';
import type { WordResult } from '../../core/result.js';
import type { Api } from './api.js';
import { clock, Icon } from './elements.js';
import { say } from './language.js';

/** Word boundaries are estimates, so a little of either side is played too. */
const MARGIN_SECONDS = 0.04;

/** One sound at a time, and none while the microphone is listening. */
let lastPlayed: { pause(): void } | undefined;
export const pausePlayback = (): void => lastPlayed?.pause();

export function playAlone(player: { pause(): void }): void {
  if (lastPlayed !== player) pausePlayback();
  lastPlayed = player;
}

type Span = Pick<WordResult, 'start' | 'end'>;

export interface Playback {
  container: { current: HTMLDivElement | null };
  /** 0 until the audio has loaded. */
  duration: number;
  /** The take that is ready to play, which lags behind the one that was asked for. */
  loadedId?: string;
  isPlaying: boolean;
  problem?: Error;
  toggle(): void;
  playSpan(span: Span): void;
}

/** Loads a take's audio into the `Player` that is given the result. */
export function usePlayback(api: Api, takeId: string | null | undefined): Playback {
  const container = useRef<HTMLDivElement>(null);
  const surfer = useRef<WaveSurfer | null>(null);
  const [loaded, setLoaded] = useState<{ id: string; duration: number }>();
  const [isPlaying, setPlaying] = useState(false);
  const [problem, setProblem] = useState<Error>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!takeId) return undefined;
    const wave = (surfer.current = WaveSurfer.create({
      container: container.current!,
      height: 48,
      normalize: true,
      barWidth: 2,
      barGap: 1,
      barRadius: 2,
      waveColor: '#7f8ab0',
      progressColor: '#3846c4',
      cursorWidth: 0,
    }));
    wave.on('ready', (duration) => setLoaded({ id: takeId, duration }));
    wave.on('play', () => {
      playAlone(wave);
      setPlaying(true);
    });
    wave.on('pause', () => setPlaying(false));
    api
      .blob(`/takes/${takeId}/audio`)
      .then((blob) => wave.loadBlob(blob))
      .catch((error: Error) => surfer.current === wave && setProblem(error));
    return () => {
      surfer.current = null;
      if (lastPlayed === wave) lastPlayed = undefined;
      wave.destroy();
      setLoaded(undefined);
      setPlaying(false);
      setProblem(undefined);
    };
  }, [api, takeId, tries]);

  return {
    container,
    duration: loaded?.duration ?? 0,
    loadedId: loaded?.id,
    isPlaying,
    problem,
    // A browser may refuse to play before its user has pressed anything. The button is still there.
    toggle: () => (problem ? setTries(tries + 1) : void surfer.current?.playPause().catch(() => {})),
    playSpan: ({ start, end }) => void surfer.current?.play(Math.max(0, start - MARGIN_SECONDS), end + MARGIN_SECONDS),
  };
}

export function Player({ playback, name, span }: { playback: Playback; name: string; span?: Span }): VNode {
  const { container, duration, isPlaying, problem, toggle } = playback;
  const share = (seconds: number): string => `${(100 * seconds) / duration}%`;
  return (
    <div class="player">
      <button
        type="button"
        class="round"
        disabled={!duration && !problem}
        onClick={toggle}
        aria-label={say(isPlaying ? 'pages.player.pause' : 'pages.player.play', { name })}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      <p>
        <strong>{name}</strong>
        <span class="hint">{problem?.message ?? (duration ? clock(Math.round(duration)) : '…')}</span>
      </p>
      <div class="wave" dir="ltr" aria-hidden="true">
        {span && duration > 0 && <span style={{ left: share(span.start), width: share(span.end - span.start) }} />}
        <div ref={container} />
      </div>
    </div>
  );
}
