import type { VNode } from 'preact';
import type { ModelReading } from '../../adapters/web/hear-words.js';
import { say } from '../../adapters/web/language.js';
import { Player, usePlayback } from '../../adapters/web/player.js';
import { useTake } from '../../adapters/web/use-remote.js';
import { useSession } from './context.js';

/** The instructor's reading of an item: its player, to be put in the page, and its words, for replaying one. */
export function useModelReading(readingId: string | null): { player?: VNode; model?: ModelReading } {
  const { api } = useSession();
  const playback = usePlayback(api, readingId);
  const result = useTake(api, readingId).value?.result;
  return {
    player: readingId ? <Player playback={playback} name={say('pages.item.model-reading')} /> : undefined,
    model: result?.status === 'scored' && playback.duration > 0 ? { playback, result } : undefined,
  };
}
