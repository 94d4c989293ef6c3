import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice, Privacy } from '../../../adapters/web/elements.js';
import { say } from '../../../adapters/web/language.js';
import { LearnerContext } from '../../../adapters/web/learner.js';
import { LoopLabel } from '../../../adapters/web/loop/panel.js';
import { useLoop } from '../../../adapters/web/loop/use-loop.js';
import { useFresh, useRemote } from '../../../adapters/web/use-remote.js';
import { bestOf } from '../../grades/policy.js';
import type { Work } from '../../grades/views.js';
import { ProgressPage } from '../class/progress-page.js';
import { useSession } from '../context.js';
import { isUnsettled } from '../grade.js';
import { ItemNav } from '../item-nav.js';
import { dated, factsOf, Header, Loading } from '../layout.js';
import { PracticePage } from '../practice/practice-page.js';
import { whatCounts } from '../reckoning.js';
import { ReviewPage } from '../review/review-page.js';
import { UnitNote } from '../unit-note.js';
import { GradeCard } from './grade-card.js';
import { HandIn } from './hand-in.js';
import { ItemPanel } from './item-panel.js';
import { itemWorkOf } from './offer.js';

const isPending = (work: Work): boolean => isUnsettled(work) || work.takes.some(({ status }) => status === 'waiting');

/** `onBack` makes it an instructor's preview, with nothing to hand in. */
export function StudentPage({ onBack }: { onBack?(): void }): VNode {
  const { api, keepAudioDays, keepPracticeDays } = useSession();
  const { value: work, error, update } = useRemote<Work>(api, '/work', isPending);
  const [currentId, setCurrentId] = useState<number>();
  const [unsent, setUnsent] = useState<Record<number, boolean>>({});
  const [reviewedId, setReviewedId] = useState<string>();
  const [showsProgress, setShowsProgress] = useState(false);
  const [isPractising, setPractising] = useState(false);
  const loop = useLoop(api);
  useFresh(update);
  // Homework adds to what is due, and a dismissed flag takes from it.
  const marks = work?.takes.flatMap(({ mark }) => mark ?? []).join();
  useEffect(() => void (marks && loop.act({ do: 'look' })), [marks]);
  if (!work) return <Loading error={error} />;

  const { assignment } = work;
  const { title, instructions, items, opensAt } = assignment;
  const own = itemWorkOf(work);
  const current = Math.max(0, items.findIndex(({ id }) => id === currentId));
  const choose = (place: number): void => setCurrentId(items[place].id);
  const standsFor = own.map(({ offered, tries }) => bestOf(offered) ?? offered.at(-1) ?? tries.at(-1));
  const facts = [...factsOf(assignment), ...(work.hasException ? [say('pages.fact.exception')] : [])];
  const isAway = showsProgress || isPractising || reviewedId !== undefined;
  function comeBack(): void {
    setReviewedId(undefined);
    setShowsProgress(false);
    setPractising(false);
    update();
    requestAnimationFrame(() => document.querySelector('h1')!.focus());
  }
  // Panels are hidden and never removed, since each may hold a recording that has not been sent.
  return (
    <LearnerContext.Provider value={loop.view?.settings}>
      <div class="page" hidden={isAway}>
        <Header title={title} facts={facts}>
          <button type="button" onClick={() => setPractising(true)}>
            <LoopLabel loop={loop} />
          </button>
          <button type="button" onClick={onBack ?? (() => setShowsProgress(true))}>
            {onBack ? 'Leave the preview' : say('pages.progress.title')}
          </button>
        </Header>
        <main class="stack">
          {error && !error.mayPass && (
            <Notice tone="poor">
              <p>{error.message}</p>
            </Notice>
          )}
          <GradeCard work={work} />
          <UnitNote content={assignment} />
          <div>
            {instructions && <p class="lead" dir="auto">{instructions}</p>}
            <p class="lead">{whatCounts(assignment)}</p>
          </div>
          {work.phase === 'early' ? (
            <Notice tone="info">
              <p>{dated('pages.assignment.opens', opensAt!)}</p>
            </Notice>
          ) : (
            <div class="work">
              <ItemNav
                items={items}
                takes={standsFor.map((take) => take && { ...take, score: take.mark })}
                unsent={items.map(({ id }) => unsent[id])}
                current={current}
                onChoose={choose}
              />
              {items.map(({ id }, place) => (
                <ItemPanel
                  key={id}
                  work={work}
                  own={own[place]}
                  place={place}
                  active={place === current && !isAway}
                  onUnsent={(has) => {
                    if (has) setCurrentId((before) => before ?? id);
                    setUnsent((before) => ({ ...before, [id]: has }));
                  }}
                  onChange={update}
                  onNext={() => choose(place + 1)}
                  onDrill={(target) => {
                    loop.drill(target);
                    setPractising(true);
                  }}
                />
              ))}
              {!onBack && (
                <HandIn
                  work={work}
                  items={own}
                  unsent={items.flatMap(({ id }, place) => (unsent[id] ? [place] : []))}
                  onChange={update}
                  onOpen={setReviewedId}
                />
              )}
            </div>
          )}
        </main>
        <Privacy>{say('pages.assignment.privacy', { keepPracticeDays, keepAudioDays })}</Privacy>
      </div>
      {reviewedId && <ReviewPage attemptId={reviewedId} onBack={comeBack} />}
      {isPractising && <PracticePage loop={loop} onBack={comeBack} />}
      {showsProgress && <ProgressPage onBack={comeBack} />}
    </LearnerContext.Provider>
  );
}
