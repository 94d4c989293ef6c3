// What a learner can ask about a score or a verdict that they have had.
import { coded } from '../../core/language/types.js';
import { startRetry } from '../../core/practice/loop.js';
import type { ScoreCommand } from '../conversation/commands.js';
import type { Feedback } from '../conversation/state.js';
import type { Replier } from '../delivery/replier.js';
import { lines, notice } from '../delivery/wording.js';
import { mouthPicture } from '../practice/replies/hearing.js';
import { Rounds } from '../practice/rounds.js';
import { storedScore, type Score } from '../store/tries.js';
import { MOST_EXPLAINED, piecesOf } from './mends.js';
import { details, explanation, simplerTip } from './replies/explanations.js';

const REPLIES = { why: explanation, simpler: simplerTip, details };

export class Explanations {
  constructor(private readonly replier: Replier) {}

  /** The answer is private, and is only ever about the asker's own speech. */
  async obey(command: ScoreCommand): Promise<void> {
    const { replier, replier: { db, place, reader, say, learner: { state: { feedback }, profile } } } = this;
    if (!command.score && feedback && 'said' in feedback) return this.repeatVerdict(feedback, command);
    const id = command.score ?? (feedback && 'score' in feedback ? feedback.score : undefined);
    const score = id === undefined ? undefined : await storedScore(db, place.learner, id);
    if (!score) return replier.postPrivately(notice(say, id ? 'chat.score.gone' : 'chat.score.none'));
    if (command.kind === 'retry') return this.retry(score, command.mend);
    const mayLeave = !profile.round || profile.round.kind === 'retry';
    await replier.postPrivately(REPLIES[command.kind](reader, score, mayLeave));
  }

  private repeatVerdict({ said, easier, sound, heard }: Extract<Feedback, { said: unknown }>, { kind }: ScoreCommand):
  Promise<void> {
    const { reader, say } = this.replier;
    return this.replier.postPrivately({
      paragraphs: lines(say, kind === 'simpler' && easier ? [coded('chat.toMend', { text: easier })] : said),
      picture: mouthPicture(reader, reader.settings.reference, sound, heard),
    });
  }

  private retry(score: Score, mend: number): Promise<void> {
    const { replier, replier: { learner: { profile } } } = this;
    const piece = piecesOf(score, MOST_EXPLAINED).find((one) => one.mend === mend);
    if (!piece) return replier.postPrivately(notice(replier.say, 'chat.score.gone'));
    startRetry(profile, piece.target, score.result.reference, Date.now());
    return new Rounds(replier).goOn();
  }
}
