// A student's request to have a flagged word heard, on their page and on the instructor's.
import type { VNode } from 'preact';
import { Notice } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { asRuled } from '../../../core/feedback/rulings.js';
import type { TakeView } from '../../../core/take.js';
import { hasPointsToReturn } from '../../grades/policy.js';
import { flagsAt } from '../../review/flags.js';
import type { Review } from '../../views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';

interface WordRequestProps {
  review: Review;
  take: TakeView;
  word: number;
  onChange(): void;
}

export function AskAboutWord({ review, take, word, onChange }: WordRequestProps): VNode | null {
  const { api } = useSession();
  const { error, run } = useAction();
  const { id, item } = take;
  const result = take.result?.status === 'scored' && asRuled(take.result, take);
  const isFlagged = result && flagsAt(result, word).length > 0;
  const request = review.requests.find((each) => each.takeId === id && each.word === word);
  if (!isFlagged || !take.hasAudio || !review.grade) return null;
  const mayRise = review.remark?.percent == null && take.setMark === undefined
    && hasPointsToReturn(review.assignment, result, word);
  const ask = (): Promise<void> =>
    api.json(`/attempts/${review.attemptId}/requests`, 'PUT', { item, word, isAsked: !request }).then(onChange);
  return (
    <div class="flags">
      {!request?.isHeard && (
        <button type="button" class="small" onClick={() => run(ask)}>
          {say(request ? 'pages.request.withdraw' : 'pages.request.ask')}
        </button>
      )}
      <p class="hint" role="status">
        {!request ? say(mayRise ? 'pages.request.may-rise' : 'pages.request.may-clear')
          : say(request.isHeard ? 'pages.request.heard' : 'pages.request.asked')}
      </p>
      <Problem error={error} />
    </div>
  );
}

export function AnswerRequest({ review, take, word, onChange }: WordRequestProps): VNode | null {
  const { api } = useSession();
  const { error, run } = useAction();
  if (!review.requests.some((each) => each.takeId === take.id && each.word === word && !each.isHeard)) return null;
  const answer = (): Promise<void> =>
    api.json(`/attempts/${review.attemptId}/heard`, 'PUT', { item: take.item, word }).then(onChange);
  return (
    <div class="flags">
      <button type="button" class="small" onClick={() => run(answer)}>
        I have listened: leave it as it is
      </button>
      <p class="hint">The student has asked you to listen to this word.</p>
      <Problem error={error} />
    </div>
  );
}

export interface Spot {
  /** The item's place in the assignment. */
  place: number;
  word?: number;
}

export const askedSpots = ({ requests, takes, assignment }: Review): (Spot & { text: string })[] =>
  requests.filter(({ isHeard }) => !isHeard).flatMap(({ takeId, word }) => {
    const take = takes.find(({ id }) => id === takeId);
    const place = assignment.items.findIndex(({ id }) => id === take?.item);
    return take?.result?.status === 'scored' && place >= 0 ? { place, word, text: take.result.words[word].text } : [];
  });

export function AskedWords({ review, onChoose }: { review: Review; onChoose(spot: Spot): void }): VNode | null {
  const spots = askedSpots(review);
  if (spots.length === 0) return null;
  return (
    <Notice tone="info">
      <p>{review.student} has asked you to listen to:</p>
      <div class="row">
        {spots.map((spot) => (
          <button type="button" class="small" onClick={() => onChoose(spot)}>
            “{spot.text}” in item {spot.place + 1}
          </button>
        ))}
      </div>
    </Notice>
  );
}
