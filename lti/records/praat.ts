import type { NamedFiles } from '../../adapters/formats/zip.js';
import { renderTextGrid } from '../../adapters/formats/textgrid.js';
import { itemNumber, itemsOf } from '../assignments/store.js';
import { resultsOfAttempt } from '../grades/results.js';
import type { AttemptRow } from '../schema.js';
import type { Tool } from '../tool.js';

/** For each scored item a TextGrid and, while it is kept, the sound that its times refer to. */
export async function* praatFiles({ db, takes }: Tool, attempt: AttemptRow): NamedFiles {
  const items = await itemsOf(db, attempt.assignment_id);
  for (const { id, item, result, hasAudio } of await resultsOfAttempt(db, attempt.id)) {
    yield [`item-${itemNumber(items, item)}.TextGrid`, renderTextGrid(result)];
    if (hasAudio) yield [`item-${itemNumber(items, item)}.wav`, await takes.playback(id)];
  }
}
