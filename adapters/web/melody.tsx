import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { melodyOfReading, MOST_MELODY_WORDS, remarkOnMelody, type MelodyPoint } from '../../core/feedback/melody.js';
import type { Scored } from '../../core/result.js';
import { plainText } from '../../core/take.js';
import { useTutor } from './tutor.js';
import { useRemote } from './use-remote.js';
import { speechPath, useVoiceName } from './voice.js';

const [WIDTH, HEIGHT] = [320, 110];
const PIXELS_A_SEMITONE = 5;

const line = (melody: MelodyPoint[]): string =>
  melody.map(({ at, semitones }) => [at * WIDTH, HEIGHT / 2 - semitones * PIXELS_A_SEMITONE]).join(' ');

/** The learner's melody over the model's: the instructor's `reading` where there is one, or else the voice's. */
export function Melody({ text, result, reading }: { text: string; result: Scored; reading?: Scored }): VNode | null {
  const { api, hasVoice } = useTutor();
  const [isOpen, setOpen] = useState(false);
  const path = speechPath('/melody', { text, voice: useVoiceName() });
  const { value: synthetic, error } = useRemote<Scored>(api, isOpen && hasVoice && !reading ? path : undefined);
  const own = melodyOfReading(result);
  if (own.length === 0 || result.words.length > MOST_MELODY_WORDS) return null;
  const model = reading ? melodyOfReading(reading) : synthetic && melodyOfReading(synthetic);
  const remark = remarkOnMelody(plainText(text), result);
  return (
    <>
      {remark && <p class="tip">{remark}</p>}
      <details class="melody" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Melody</summary>
        <svg viewBox={`-4 0 ${WIDTH + 8} ${HEIGHT}`} role="img" aria-label="The rise and fall of the pitch">
          {model && <polyline class="model" points={line(model)} />}
          <polyline class="own" points={line(own)} />
        </svg>
        <p class="hint">
          Thin line: this recording.{' '}
          {model && `Wide line: ${reading ? 'the model reading' : 'the synthetic voice'}, one way of many.`}
          {error?.message}
        </p>
      </details>
    </>
  );
}
