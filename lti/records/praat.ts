import type { NamedFiles } from '../../adapters/formats/zip.js';
import { renderTextGrid } from '../../adapters/formats/textgrid.js';
import { resultsOfAttempt } from '../grades/results.js';
import type { Tool } from '../tool.js';

/** For each scored item a TextGrid and, while it is kept, the sound that its times refer to. */
export async function* praatFiles({ db, takes }: Tool, attemptId: string): NamedFiles {
  for (const { id, item, result, hasAudio } of await resultsOfAttempt(db, attemptId)) {
    yield [`item-${item + 1}.TextGrid`, renderTextGrid(result)];
    if (hasAudio) yield [`item-${item + 1}.wav`, await takes.playback(id)];
  }
}
