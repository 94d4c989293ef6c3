import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { percentText, say } from '../../../adapters/web/language.js';
import { More } from '../../../adapters/web/learner.js';
import { Prompt } from '../../../adapters/web/prompt.js';
import { TakeResult } from '../../../adapters/web/take-result.js';
import type { TakeView } from '../../../core/take.js';
import { clock, Notice } from '../../../adapters/web/elements.js';
import type { Item } from '../../assignments/views.js';
import { isCorrectionWaiting, shownResult } from '../../grades/policy.js';
import type { Review } from '../../views.js';
import { Download, Problem } from '../actions.js';
import { accentText, scaleName } from '../class/accent.js';
import { useSession } from '../context.js';
import { DeliveryStatus, Remedy } from '../delivery.js';
import {
  AttemptList, attemptName, attemptTime, isUnsettled, pointsText, RemarkNote,
} from '../grade.js';
import { ItemNav } from '../item-nav.js';
import { BackButton, Header, Loading } from '../layout.js';
import { useModelReading } from '../model-reading.js';
import { SetMarkNote, WhyThisGrade } from '../reckoning.js';
import { isGone, useFreshRemote } from '../use-fresh.js';
import { usePlace } from '../use-place.js';
import { ChangeList } from './change-list.js';
import { FlagList } from './flag-list.js';
import { ItemAccount } from './item-account.js';
import { MarkForm } from './mark-form.js';
import { RemarkForm } from './remark-form.js';
import { AnswerRequest, AskAboutWord, askedSpots, AskedWords, type Spot } from './word-requests.js';

type Shown = Pick<ComponentProps<typeof TakeResult>, 'firstWord' | 'wordTools' | 'graded' | 'account' | 'lead'>;

interface ReviewedItemProps extends Shown {
  item: Item;
  take?: TakeView;
  /** What it counts for, which without a take is an instructor's own mark. */
  mark: number | null;
}

function ReviewedItem({ item, take, mark, ...props }: ReviewedItemProps): VNode {
  const { api } = useSession();
  const { player, model } = useModelReading(item.readingId);
  return (
    <>
      <Prompt text={item.text} />
      {player}
      {take ? (
        <TakeResult api={api} remote={{ value: take }} name={say('pages.review.recording')} model={model} {...props} />
      ) : (
        <Notice tone="fair">
          <p>{mark === null ? say('pages.review.unrecorded') : say('course.review.marked', { mark })}</p>
        </Notice>
      )}
    </>
  );
}

function Standing({ review }: { review: Review }): VNode {
  const { attemptId, attempts, assignment, grade, remark, accent, reckoning, arePointsRead } = review;
  const { state, percent } = attempts.find(({ id }) => id === attemptId)!;
  if (state === 'returned') return <p>{say('pages.review.returned')}</p>;
  if (state === 'scoring') return <p>{say('pages.review.scoring')}</p>;
  if (percent === null) return <p>{say('pages.review.held')}</p>;
  const counts = grade?.attemptId === attemptId;
  const shown = counts ? grade.percent : percent;
  return (
    <div>
      <p class="grade">
        <strong>{percentText(shown)}</strong> {arePointsRead && pointsText(shown, assignment.points)}
      </p>
      {counts && <DeliveryStatus grade={grade} found={review.found} />}
      {!counts && grade && (
        <p class="hint">{say('pages.review.other-attempt', { percent: percentText(grade.percent) })}</p>
      )}
      {counts && remark?.percent != null && (
        <p class="hint">{say('pages.review.automatic', { percent: percentText(percent) })}</p>
      )}
      <More>
        <p class="hint">{scaleName(accent)}: {accentText(accent)}</p>
      </More>
      {reckoning && <WhyThisGrade assignment={assignment} reckoning={reckoning} />}
    </div>
  );
}

function InstructorTools({ review, onChange }: { review: Review; onChange(): void }): VNode {
  const { attemptId, assignmentId, memberId, student, grade, found, changes = [] } = review;
  return (
    <>
      <div class="row">
        <Download path={`/attempts/${attemptId}/praat.zip`} name={`${student} Praat.zip`}>
          Praat files
        </Download>
        {grade && <Remedy {...{ assignmentId, memberId, grade, found, onChange }} isAlwaysOffered />}
      </div>
      {changes.length > 0 && (
        <details>
          <summary>Who changed what ({changes.length})</summary>
          <ChangeList changes={changes} />
        </details>
      )}
    </>
  );
}

function firstSpot(review: Review): Spot {
  const corrected = review.takes.find(isCorrectionWaiting);
  const place = Math.max(0, review.assignment.items.findIndex(({ id }) => id === corrected?.item));
  return askedSpots(review).at(0) ?? { place };
}

interface ReviewPageProps {
  attemptId: string;
  onBack?(): void;
  /** Goes between the heading and the work. */
  children?: ComponentChildren;
  onUnsaved?(hasUnsaved: boolean): void;
}

/** One attempt, for its student or an instructor. SpeedGrader and Moodle's review open this. */
export function ReviewPage({ attemptId, onBack, children, onUnsaved = () => {} }: ReviewPageProps): VNode {
  const { role } = useSession();
  const [shownId, show] = usePlace(`attempt/${attemptId}`, attemptId);
  const [spot, setSpot] = usePlace<Spot | undefined>(`spot/${attemptId}`, undefined);
  const { value, error, refresh } = useFreshRemote<Review>(`/attempts/${shownId}`, isUnsettled);
  // The last attempt stays while another loads, and with it any comment that is half typed.
  const [review, keep] = useState(value);
  if (value && value !== review) keep(value);
  if (isGone({ error })) {
    return (
      <div class="page">
        <Header title={say('pages.review.gone')}>{onBack && <BackButton onClick={onBack} />}</Header>
        {children}
      </div>
    );
  }
  if (!review) return <Loading error={error} onBack={onBack} />;

  const isInstructor = role === 'instructor';
  // The page opens at what is waiting for an instructor, and stays there once that has been answered.
  const { place: current, word: firstWord } = spot ?? (isInstructor ? firstSpot(review) : { place: 0 });
  if (!spot) setSpot({ place: current, word: firstWord });
  const { assignment, attempts, student } = review;
  const { title, items } = assignment;
  const attempt = attempts.find(({ id }) => id === review.attemptId)!;
  const takes = items.map(({ id }) => review.takes.find(({ item }) => item === id));
  const seenMs = review.textSeenMs[items[current].id] as number | undefined;
  const marked = takes.map((each, place) =>
    each && { ...each, score: review.reckoning?.items[place].mark ?? each.score });
  const take = takes[current];
  const ruling = { review, take: take!, onChange: refresh };
  function wordTools(word: number): VNode {
    const props = { ...ruling, word };
    if (!isInstructor) return <AskAboutWord key={word} {...props} />;
    return (
      <>
        <FlagList {...props} />
        <AnswerRequest {...props} />
      </>
    );
  }
  return (
    <div class="page">
      <Header
        title={isInstructor ? student : title}
        facts={[
          isInstructor ? title : student, attemptName(attempt),
          say('pages.review.handed-in', { time: attemptTime(attempt) }),
        ]}
      >
        {onBack && <BackButton onClick={onBack} />}
      </Header>
      {children}
      <Problem error={error} />
      <main class="work">
        <ItemNav items={items} takes={marked} current={current} onChoose={(place) => setSpot({ place })} />
        <section class="current card stack">
          <h2 class="eyebrow">{say('pages.item.place', { number: current + 1, count: items.length })}</h2>
          {isInstructor && <AskedWords review={review} onChoose={setSpot} />}
          {seenMs !== undefined && <p class="hint">{say('pages.review.text-seen', { time: clock(seenMs / 1000) })}</p>}
          <ReviewedItem
            key={`${current} ${firstWord}`}
            item={items[current]}
            take={take}
            mark={review.reckoning?.items[current].mark ?? null}
            firstWord={firstWord}
            wordTools={wordTools}
            graded={(result) => shownResult(assignment, result)}
            account={(result, choose) => <ItemAccount {...ruling} result={result} onChoose={choose} />}
            lead={<SetMarkNote take={take} />}
          />
          {isInstructor && attempt.state === 'graded' && (
            <MarkForm key={`${attempt.id} ${current}`} review={review} place={current} onChange={refresh} />
          )}
        </section>
        <section class={isInstructor ? 'hand-in card stack' : 'hand-in first card stack'}>
          <h2>{attemptName(attempt)}</h2>
          <Standing review={review} />
          {!isInstructor && <RemarkNote remark={review.remark} />}
          {isInstructor && review.grade && <RemarkForm review={review} onSaved={refresh} onUnsaved={onUnsaved} />}
          {attempts.length > 1 && <AttemptList attempts={attempts} onOpen={show} />}
          {isInstructor && <InstructorTools review={review} onChange={refresh} />}
        </section>
      </main>
    </div>
  );
}
