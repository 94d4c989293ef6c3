import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clock } from './elements.js';
import { say } from './language.js';
import type { Capture } from './microphone.js';

const TICK_MS = 80;
const AUDIBLE_LEVEL = 0.1;
const SILENT_SECONDS = 4;

export function LevelMeter({ capture }: { capture: Capture }): VNode {
  const [{ level, peak, seconds }, setReading] = useState({ level: 0, peak: 0, seconds: 0 });
  useEffect(() => {
    const start = performance.now();
    const timer = setInterval(
      () =>
        setReading((before) => {
          const now = capture.level();
          return { level: now, peak: Math.max(before.peak, now), seconds: (performance.now() - start) / 1000 };
        }),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, [capture]);

  const percent = Math.round(100 * level);
  return (
    <div class="level">
      <div class="level-bar" role="meter" aria-label={say('pages.microphone.level')} aria-valuenow={percent}>
        <span style={{ width: `${percent}%` }} />
      </div>
      <span class="clock" role="timer">
        {clock(seconds)}
      </span>
      {seconds > SILENT_SECONDS && peak < AUDIBLE_LEVEL && (
        <p role="alert">{say('pages.microphone.silent')}</p>
      )}
    </div>
  );
}
