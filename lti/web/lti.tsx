import { render, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Api } from '../../adapters/web/api.js';
import { Brand, Busy, useTitle } from '../../adapters/web/elements.js';
import { loadLanguage, say, useLanguage } from '../../adapters/web/language.js';
import { appElement, startData } from '../../adapters/web/start.js';
import type { Admission, LaunchStart } from '../views.js';
import { ChoosePage } from './choose-page.js';
import { StaffProvider } from './class/staff.js';
import { mayChooseLanguage, SessionProvider } from './context.js';
import { ComposePage } from './editor/compose-page.js';
import { InstructorPage } from './instructor-page.js';
import { getData } from './platform-storage.js';
import { courseUrlAfterReload, prepareForReload, tokenAfterReload } from './reload.js';
import { ReviewPage } from './review/review-page.js';
import { StudentPage } from './student/student-page.js';
import { keepPlace } from './use-place.js';

async function admitted(start: LaunchStart): Promise<Admission> {
  if ('admission' in start) return start.admission;
  if ('isReload' in start) {
    const token = tokenAfterReload();
    if (token) return new Api('/api/lti', token).json('/admission');
    throw new Error(say('pages.open.signed-out'));
  }
  const secret = (await getData(start.storage)) ?? '';
  return new Api('/api/login').json('/confirm', 'POST', { ticket: start.ticket, secret });
}

function pageFor({ opening, role }: Admission, onAdmitted: (admission: Admission) => void): VNode {
  if (opening.page === 'choose') return <ChoosePage onChosen={onAdmitted} />;
  if (opening.page === 'compose') return <ComposePage />;
  if (opening.page === 'review') return <ReviewPage attemptId={opening.attemptId} />;
  if (role === 'learner') return <StudentPage />;
  return (
    <StaffProvider>
      <InstructorPage />
    </StaffProvider>
  );
}

function App({ first }: { first: Admission }): VNode {
  useLanguage();
  useTitle(say('pages.assignment.title'));
  const [admission, setAdmission] = useState(first);
  const session = useMemo(() => ({ ...admission, api: new Api('/api/lti', admission.token) }), [admission]);
  return <SessionProvider session={session}>{pageFor(admission, setAdmission)}</SessionProvider>;
}

/** Canvas sizes the frame to what we ask for. Moodle ignores this, and fits the frame to the window. */
function fitFrameToPage(): void {
  new ResizeObserver(() =>
    window.parent.postMessage({ subject: 'lti.frameResize', height: appElement().offsetHeight }, '*'),
  ).observe(appElement());
}

await loadLanguage();
render(
  <main class="page">
    <Busy>{say('pages.open.busy')}</Busy>
  </main>,
  appElement(),
);
render(
  await admitted(startData()).then(
    async (admission) => {
      if (['assignment', 'choose'].includes(admission.opening.page)) fitFrameToPage();
      prepareForReload(admission);
      await keepPlace(new Api('/api/lti', admission.token), admission);
      const locales = mayChooseLanguage(admission) ? [admission.language, admission.locale] : ['en'];
      // A launch works only once, so it goes on in the browser's language rather than fail.
      await loadLanguage(...locales).catch(() => undefined);
      return <App first={admission} />;
    },
    (error: Error) => (
      <main class="message card">
        <Brand />
        <h1>{say('pages.open.failed')}</h1>
        <p role="alert">{error.message}</p>
        {courseUrlAfterReload() && (
          <p>
            <a class="button primary" href={courseUrlAfterReload()} target="_top">
              {say('pages.open.back')}
            </a>
          </p>
        )}
      </main>
    ),
  ),
  appElement(),
);
