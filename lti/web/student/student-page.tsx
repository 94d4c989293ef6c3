import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TakeSummary } from '../../../core/take.js';
import { countOf, Notice, Privacy } from '../../../adapters/web/elements.js';
import { useRemote } from '../../../adapters/web/use-remote.js';
import type { Work } from '../../views.js';
import { ProgressPage } from '../class/progress-page.js';
import { useSession } from '../context.js';
import { isUnsettled } from '../grade.js';
import { ItemNav } from '../item-nav.js';
import { factsOf, Header, Loading } from '../layout.js';
import { ReviewPage } from '../review/review-page.js';
import { HandIn } from './hand-in.js';
import { isGradable, ItemPanel } from './item-panel.js';

const isPending = (work: Work): boolean => isUnsettled(work) || work.takes.some(({ status }) => status === 'waiting');

/** The student's own pick, or else the best, or else the newest that is still being scored. */
function chosenTry(tries: TakeSummary[], pickedId: string | undefined): TakeSummary | undefined {
  const gradable = tries.filter(isGradable);
  return (
    gradable.find(({ id }) => id === pickedId) ?? gradable.sort((a, b) => (a.score ?? -1) - (b.score ?? -1)).at(-1)
  );
}

/** `onBack` makes it an instructor's preview, with nothing to hand in. */
export function StudentPage({ onBack }: { onBack?(): void }): VNode {
  const { api, keepAudioDays, keepPracticeDays } = useSession();
  const { value: work, error, update } = useRemote<Work>(api, '/work', isPending);
  const [current, setCurrent] = useState(0);
  const [picks, setPicks] = useState<Record<number, string>>({});
  const [unsent, setUnsent] = useState<Record<number, boolean>>({});
  const [reviewedId, setReviewedId] = useState<string>();
  const [showsProgress, setShowsProgress] = useState(false);
  if (!work) return <Loading error={error} />;

  const { title, instructions, items } = work.assignment;
  const tries = items.map(({ id }) => work.takes.filter(({ item }) => item === id));
  const chosen = tries.map((ofItem, item) => chosenTry(ofItem, picks[item]));
  const isAway = showsProgress || reviewedId !== undefined;
  function comeBack(): void {
    setReviewedId(undefined);
    setShowsProgress(false);
    requestAnimationFrame(() => document.querySelector('h1')!.focus());
  }
  // Panels are hidden and never removed, since each may hold a recording that has not been sent.
  return (
    <>
      <div class="page" hidden={isAway}>
        <Header title={title} lead={instructions} facts={factsOf(work.assignment)}>
          <button type="button" onClick={onBack ?? (() => setShowsProgress(true))}>
            {onBack ? 'Leave the preview' : 'My progress'}
          </button>
        </Header>
        {error && !error.mayPass && (
          <Notice tone="poor">
            <p>{error.message}</p>
          </Notice>
        )}
        <main class="work">
          <ItemNav
            items={items}
            takes={chosen.map((take, item) => take ?? tries[item].at(-1))}
            current={current}
            onChoose={setCurrent}
          />
          {items.map((item, index) => (
            <ItemPanel
              item={item}
              index={index}
              count={items.length}
              active={index === current && !isAway}
              tries={tries[index]}
              chosen={chosen[index]}
              onPick={(id) => setPicks({ ...picks, [index]: id })}
              onUnsent={(has) => setUnsent((before) => ({ ...before, [index]: has }))}
              onChange={() => update()}
              onNext={() => setCurrent(index + 1)}
            />
          ))}
          {!onBack && (
            <HandIn
              work={work}
              chosen={chosen}
              unsent={items.flatMap((_, item) => (unsent[item] ? [item] : []))}
              onHandedIn={update}
              onOpen={setReviewedId}
            />
          )}
        </main>
        <Privacy>
          Only you can hear your practice here, and it is deleted after {countOf(keepPracticeDays, 'day')}. Your
          instructors can hear what you hand in, which is kept for {countOf(keepAudioDays, 'day')}. Recordings stay on
          your school’s Accentor server, where its administrators can reach them.
        </Privacy>
      </div>
      {reviewedId && <ReviewPage attemptId={reviewedId} onBack={comeBack} />}
      {showsProgress && <ProgressPage onBack={comeBack} />}
    </>
  );
}
