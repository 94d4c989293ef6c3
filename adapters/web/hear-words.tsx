import type { VNode } from 'preact';
import type { Scored, WordResult } from '../../core/result.js';
import { lineUp } from '../../core/text/line-up.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import type { Playback } from './player.js';
import type { Spot } from './spot.js';
import { useTutor } from './tutor.js';
import { PlayButton, speechOf } from './voice.js';

export interface ModelReading {
  playback: Playback;
  result: Scored;
}

const saidAmong = (words: (WordResult | undefined)[]): WordResult[] =>
  words.flatMap((word) => (word && word.end > word.start ? word : []));

function Replay({ label, playback, said }: { label: string; playback: Playback; said: WordResult[] }): VNode | null {
  if (said.length === 0 || playback.duration === 0) return null;
  const span = { start: said[0].start, end: said.at(-1)!.end };
  return (
    <button type="button" class="small" onClick={() => playback.playSpan(span)}>
      <Icon name="play" />
      {label}
    </button>
  );
}

interface HearWordsProps {
  takeId: string;
  result: Scored;
  spot: Spot;
  /** The first and last of its words. */
  range: [number, number];
  playback: Playback;
  model?: ModelReading;
}

/** A word or a phrase: from the model first, the instructor's before the synthetic one, and then from the learner. */
export function HearWords({ takeId, result, spot, range: [first, last], playback, model }: HearWordsProps): VNode {
  const { api, hasVoice } = useTutor();
  const { words, reference } = result;
  const read = model?.result.words ?? [];
  const ofModel = saidAmong(lineUp(words, read).slice(first, last + 1).map((place) => read[place ?? -1]));
  const parts = (slow: boolean) => () => [async () =>
    speechOf(api, { text: await api.json<string>(`/takes/${takeId}/words/${spot}`), slow, reference })];
  const voiceLabel = say(ofModel.length > 0 ? 'pages.voice.choice' : 'pages.voice.model');
  return (
    <div class="row listening">
      {model && <Replay label={say('pages.voice.model')} playback={model.playback} said={ofModel} />}
      {hasVoice && <PlayButton label={voiceLabel} parts={parts(false)} />}
      {hasVoice && <PlayButton label={say('pages.voice.slowly')} parts={parts(true)} />}
      <Replay label={say('pages.voice.own')} playback={playback} said={saidAmong(words.slice(first, last + 1))} />
    </div>
  );
}
