// Where an instructor can be. The tool lives in the LMS's frame, so it keeps its own trail and not the browser's.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

export const TABS = {
  class: 'Class',
  needs: 'What to teach',
  term: 'Progress',
  course: 'Course',
  study: 'Listener study',
  records: 'Records',
};

export type Place =
  | { page: 'edit' | 'exceptions' | 'preview' | 'rate' | 'report' }
  | { page: 'assignment'; id: string; title: string }
  | { page: 'rescore'; id: string }
  | { page: 'student'; memberId: string }
  | { page: 'review'; attemptIds: string[]; start: number };

export const GoContext = createContext<(place: Place) => void>(() => {});

export const useGo = (): ((place: Place) => void) => useContext(GoContext);
