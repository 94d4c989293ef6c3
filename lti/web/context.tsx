import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Api } from '../../adapters/web/api.js';
import { Recorder, type RecorderProps } from '../../adapters/web/recorder.js';
import { TutorContext, useTutor, type Tutor } from '../../adapters/web/tutor.js';
import { useRemote } from '../../adapters/web/use-remote.js';
import { DAY_MS } from '../../core/durations.js';
import type { Admission } from '../views.js';
import { NewWindow } from './new-window.js';

type Session = Admission & { api: Api };

const KEEP_UNSENT_DAYS = 7;

const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext)!;

/** Instructors' pages are in English. */
export const mayChooseLanguage = ({ role, isKeptInEnglish }: Admission): boolean =>
  role === 'learner' && !isKeptInEnglish;

export function SessionProvider({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const { api, token, memberId, role, opening, maxUploadBytes, keepPracticeDays } = session;
  // Deep linking must end in the frame where it began.
  const mayLeave = window.parent !== window && opening.page !== 'compose';
  const keepMs = Math.min(KEEP_UNSENT_DAYS, keepPracticeDays) * DAY_MS;
  const tutor: Tutor = {
    api,
    maxUploadBytes,
    hasVoice: useRemote<boolean>(api, '/voice').value ?? false,
    // What staff record is published by sending it, so it waits for them to do that.
    keeping: (place, text) => ({ place: `${memberId}/${place}`, text, keepMs, sendsOnReturn: role === 'learner' }),
    newWindow: mayLeave && <NewWindow action="/lti/window" fields={{ token }} />,
  };
  return (
    <SessionContext.Provider value={session}>
      <TutorContext.Provider value={tutor}>{children}</TutorContext.Provider>
    </SessionContext.Provider>
  );
}

interface CourseRecorderProps extends Omit<RecorderProps, 'maxUploadBytes' | 'newWindow' | 'keeping'> {
  /** What the recording is for, and the text that is read. With these it is kept on the device until it is sent. */
  keptAs?: [place: string, text: string];
  occasion?: number;
}

/** A recorder that offers a new window when its frame has no microphone. */
export function CourseRecorder({ keptAs, occasion, ...props }: CourseRecorderProps): VNode {
  const { maxUploadBytes, newWindow, keeping } = useTutor();
  const kept = keptAs && { ...keeping(...keptAs), occasion };
  return <Recorder {...props} {...{ maxUploadBytes, newWindow }} keeping={kept} />;
}
