import type { VNode } from 'preact';
import { plainText } from '../../core/take.js';
import { Notice } from '../../adapters/web/elements.js';
import { useFresh, useRemote } from '../../adapters/web/use-remote.js';
import { basisOf, REFERENCE_NAMES } from '../assignments/describe.js';
import { haveSameRules } from '../assignments/edits.js';
import type { Assignment, Overview } from '../assignments/views.js';
import { ClassPanel } from './class/class-panel.js';
import { CoursePanel } from './class/course-panel.js';
import { NeedsPanel } from './class/needs-panel.js';
import { ProgressPage } from './class/progress-page.js';
import { RecordsPanel } from './class/records-panel.js';
import { ReportPage } from './class/report-page.js';
import { SectionFilter, useStaff } from './class/staff.js';
import { TermPanel } from './class/term-panel.js';
import { useSession } from './context.js';
import { Editor } from './editor/editor.js';
import { ExceptionsPage } from './editor/exceptions-page.js';
import { BackButton, factsOf, Header, Loading } from './layout.js';
import { GoContext, TABS, useGo, type Place } from './places.js';
import { RescorePage } from './review/rescore-page.js';
import { ReviewQueue } from './review/review-queue.js';
import { StudentPage } from './student/student-page.js';
import { RatePage } from './study/rate-page.js';
import { StudyPanel } from './study/study-panel.js';
import { UnitNote } from './unit-note.js';
import { draftPath } from './use-kept-draft.js';
import { usePlace } from './use-place.js';

type Tab = keyof typeof TABS;

const Texts = ({ overview: { assignment, model, isRefitted } }: { overview: Overview }): VNode => (
  <section class="card stack">
    <h2>What students read</h2>
    {assignment.instructions && <p class="lead">{assignment.instructions}</p>}
    <ol class="practice">
      {assignment.items.map(({ text, readingId }) => (
        <li>
          {plainText(text)} {readingId && <span class="tag info">Model reading</span>}
        </li>
      ))}
    </ol>
    <p class="hint">
      Graded on {basisOf(assignment)} in {REFERENCE_NAMES[assignment.reference]}
      {assignment.gradedOn !== 'completion' && ` at ${assignment.strictness} strictness`}, set with the model {model}
      {isRefitted && ', refitted to this course’s ratings'}.
    </p>
  </section>
);

function Home({ overview, tab, onTab }: { overview: Overview; tab: Tab; onTab(tab: Tab): void }): VNode {
  const go = useGo();
  const isInstructor = useSession().role === 'instructor';
  const { isAssistant } = useStaff();
  const { id, assignment } = overview;
  const hasDraft = Boolean(useRemote(useSession().api, draftPath()).value);
  return (
    <div class="page">
      <Header title={assignment.title} facts={factsOf(assignment)}>
        <button type="button" onClick={() => go({ page: 'preview' })}>
          Try it as a student
        </button>
        {isInstructor && !isAssistant && (
          <button type="button" onClick={() => go({ page: 'exceptions' })}>
            Exceptions
          </button>
        )}
        {!isAssistant && (
          <button type="button" onClick={() => go({ page: 'edit' })}>
            Edit
          </button>
        )}
      </Header>
      {isInstructor && (
        <nav class="tabs" aria-label="Views">
          {(Object.keys(TABS) as Tab[]).map((each) => (
            <button type="button" aria-current={each === tab} onClick={() => onTab(each)}>
              {TABS[each]}
            </button>
          ))}
        </nav>
      )}
      <main class="stack">
        {hasDraft && !isAssistant && (
          <Notice tone="fair">
            <p>You left an edit unsaved. Press Edit to go on with it.</p>
          </Notice>
        )}
        {assignment.feedback === 'close' && assignment.closesAt === null && (
          <Notice tone="fair">
            <p>
              Grades and feedback wait for the close, and this copy has no closing date yet.{' '}
              {isAssistant ? 'Ask an instructor' : 'Press Edit'} to set one.
            </p>
          </Notice>
        )}
        {tab !== 'study' && <SectionFilter />}
        {tab === 'class' && isInstructor && <ClassPanel id={id} />}
        {tab === 'class' && <UnitNote content={assignment} />}
        {tab === 'class' && <Texts overview={overview} />}
        {tab === 'needs' && <NeedsPanel id={id} />}
        {tab === 'term' && <TermPanel />}
        {tab === 'course' && <CoursePanel />}
        {tab === 'study' && <StudyPanel />}
        {tab === 'records' && <RecordsPanel />}
      </main>
    </div>
  );
}

export function InstructorPage(): VNode {
  const { api } = useSession();
  const { value: overview, error, update } = useRemote<Overview>(api, '/assignment');
  const [tab, setTab] = usePlace<Tab>('tab', 'class');
  const [trail, setTrail] = usePlace<Place[]>('trail', []);
  useFresh(update);
  if (!overview) return <Loading error={error} />;

  const { id } = overview;
  function back(): void {
    setTrail(trail.slice(0, -1));
    update();
  }

  /** An edit that changes what decides a grade waits, all of it, as a rescore. */
  async function save(content: Assignment): Promise<() => void> {
    const latest = await api.json<Overview>('/assignment');
    const needsRescore = latest.isLocked && latest.mayRescore && !haveSameRules(latest.assignment, content);
    // After a refusal too, since the editor then merges what was saved meanwhile.
    await api.json(needsRescore ? `/assignments/${id}/rescore` : '/assignment', 'PUT', content).finally(() => update());
    return () => setTrail(needsRescore ? [{ page: 'rescore', id }] : []);
  }

  function pageAt(place?: Place): VNode {
    switch (place?.page) {
      case undefined: return <Home overview={overview!} tab={tab} onTab={setTab} />;
      case 'edit': return <Editor overview={overview} save={save} onCancel={back} />;
      case 'exceptions': return <ExceptionsPage overview={overview!} onBack={back} />;
      case 'preview': return <StudentPage onBack={back} />;
      case 'rate': return <RatePage onBack={back} />;
      case 'report': return <ReportPage onBack={back} />;
      case 'rescore': return <RescorePage id={place.id} onBack={back} />;
      case 'review': return <ReviewQueue {...place} onBack={back} />;
      case 'student': return <ProgressPage memberId={place.memberId} onBack={back} />;
      case 'assignment': return (
        <div class="page">
          <Header title={place.title}>
            <BackButton onClick={back} />
          </Header>
          <main class="stack">
            <SectionFilter />
            <ClassPanel id={place.id} />
          </main>
        </div>
      );
    }
  }

  return <GoContext.Provider value={(place) => setTrail([...trail, place])}>{pageAt(trail.at(-1))}</GoContext.Provider>;
}
