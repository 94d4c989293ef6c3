// What this member of the staff may do, and the section that they are looking at.
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { useRemote } from '../../../adapters/web/use-remote.js';
import { namesShown, NO_SECTION, type StaffView } from '../../class/views.js';
import { useSession } from '../context.js';
import { Loading } from '../layout.js';
import { usePlace } from '../use-place.js';

interface Staff extends StaffView {
  /** Empty for all of them. */
  section: string;
  chooseSection(id: string): void;
  /** Narrows a request to the chosen section. */
  inSection(path: string): string;
  /** The names of the sections that are shown. Empty for the whole class. */
  shownSections: string[];
  /** Whether they may change the grades and the recordings of every section. */
  governs: boolean;
  refresh(): Promise<void>;
}

const NOT_TEACHING: StaffView = {
  isAssistant: false, isLimited: false, sections: [], assistants: [], isKeptInEnglish: false, sendsUnseen: false,
};

const StaffContext = createContext<Staff | undefined>(undefined);

export const useStaff = (): Staff => useContext(StaffContext)!;

export function StaffProvider({ children }: { children: ComponentChildren }): VNode {
  const { api, role } = useSession();
  const { value, error, refresh } = useRemote<StaffView>(api, role === 'instructor' ? '/staff' : undefined);
  const [chosen, chooseSection] = usePlace('section', '');
  const view = role === 'instructor' ? value : NOT_TEACHING;
  if (!view) return <Loading error={error} />;
  const section = chosen === NO_SECTION || view.sections.some(({ id }) => id === chosen) ? chosen : '';
  const inSection = (path: string): string =>
    section ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ section })}` : path;
  const staff = {
    ...view, section, chooseSection, inSection, refresh, shownSections: namesShown(view, section),
    governs: !view.isAssistant && !view.isLimited,
  };
  return <StaffContext.Provider value={staff}>{children}</StaffContext.Provider>;
}

export const useSectionNoun = (): string => (useSession().platform === 'moodle' ? 'group' : 'section');

/** The choice holds for every page and export, until it is changed. */
export function SectionFilter(): VNode | null {
  const { sections, isLimited, section, chooseSection } = useStaff();
  const noun = useSectionNoun();
  if (isLimited && sections.length < 2) {
    return <p class="hint">You see only your own {noun}{sections.map(({ name }) => `, ${name}`)}.</p>;
  }
  if (sections.length < (noun === 'group' ? 1 : 2)) return null;
  return (
    <div class="row filters">
      <select
        aria-label={noun === 'group' ? 'Group' : 'Section'}
        value={section}
        onChange={(event) => chooseSection(event.currentTarget.value)}
      >
        <option value="">{isLimited ? `All your ${noun}s` : `All ${noun}s`}</option>
        {sections.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
        {!isLimited && <option value={NO_SECTION}>No {noun} yet</option>}
      </select>
      {section && <p class="hint">A student’s {noun} is known once they have opened Accentor.</p>}
    </div>
  );
}
