import type { VNode } from 'preact';
import type { Scored, WordResult } from '../../core/result.js';
import { lineUp } from '../../core/text/line-up.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import type { Playback } from './player.js';
import { useTutor } from './tutor.js';
import { PlayButton, speechOf } from './voice.js';

export interface ModelReading {
  playback: Playback;
  result: Scored;
}

const Replay = ({ label, playback, word }: { label: string; playback: Playback; word: WordResult }): VNode => (
  <button type="button" class="small" onClick={() => playback.playWord(word)}>
    <Icon name="play" />
    {label}
  </button>
);

interface HearWordProps {
  takeId: string;
  words: WordResult[];
  place: number;
  playback: Playback;
  model?: ModelReading;
}

/** The model first, the instructor's before the synthetic one, and then the learner. */
export function HearWord({ takeId, words, place, playback, model }: HearWordProps): VNode {
  const { api, hasVoice } = useTutor();
  const word = words[place];
  const modelWord = model?.result.words[lineUp(words, model.result.words)[place] ?? -1];
  const hasReading = modelWord !== undefined && modelWord.end > modelWord.start;
  const parts = (slow: boolean) => () => [async () =>
    speechOf(api, { text: await api.json<string>(`/takes/${takeId}/words/${place}`), slow })];
  return (
    <>
      {hasReading && <Replay label={say('pages.voice.model')} playback={model!.playback} word={modelWord} />}
      {hasVoice && <PlayButton label={say(`pages.voice.${hasReading ? 'choice' : 'model'}`)} parts={parts(false)} />}
      {hasVoice && <PlayButton label={say('pages.voice.slowly')} parts={parts(true)} />}
      {playback.duration > 0 && !word.omitted && <Replay label={say('pages.voice.own')} {...{ playback, word }} />}
    </>
  );
}
