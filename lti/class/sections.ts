// Canvas's sections and Moodle's groups. Only a person's own launch names theirs.
import type { Section } from '../protocol/launch.js';
import type { CourseRow, LtiDatabase, MemberRow } from '../schema.js';
import { NO_SECTION, type SectionView, type StaffView, type Student } from './views.js';

/** Which students a page or an export is about. */
export type Cohort = (student: Pick<Student, 'sections'>) => boolean;

export const EVERYONE: Cohort = () => true;

export const sectionIdsOf = ({ sections }: MemberRow): string[] => JSON.parse(sections ?? '[]') as string[];

/** Moodle does not say whether groups are separate, so an assistant who is in one keeps to it until let out. */
export const isLimited = (member: MemberRow): boolean => (member.is_limited === null
  ? member.is_assistant === 1 && sectionIdsOf(member).length > 0 && !member.sees_all
  : member.is_limited === 1);

/** Those whom `viewer` may see, and who are in `section` if one is given. */
export function cohortFor(viewer: MemberRow, section?: string): Cohort {
  const own = isLimited(viewer) ? sectionIdsOf(viewer) : undefined;
  if (!own && !section) return EVERYONE;
  return ({ sections }) => {
    const shared = sections.filter((id) => own?.includes(id) ?? true);
    if (section === NO_SECTION) return !own && sections.length === 0;
    return section ? shared.includes(section) : shared.length > 0;
  };
}

export const maySee = (viewer: MemberRow, student: MemberRow): boolean =>
  viewer.role === 'instructor' && viewer.course_id === student.course_id
  && cohortFor(viewer)({ sections: sectionIdsOf(student) });

export async function saveSections(db: LtiDatabase, courseId: string, sections: Section[]): Promise<void> {
  for (const { id, name } of sections) {
    await db.insertInto('lti_sections').values({ course_id: courseId, section_id: id, name })
      .onConflict((conflict) => {
        const key = conflict.columns(['course_id', 'section_id']);
        return name ? key.doUpdateSet({ name }) : key.doNothing();
      }).execute();
  }
}

export const byName = new Intl.Collator('en', { numeric: true }).compare;

export async function sectionsOf(db: LtiDatabase, { id, family }: CourseRow): Promise<SectionView[]> {
  const rows = await db.selectFrom('lti_sections').selectAll().where('course_id', '=', id).execute();
  const noun = family === 'moodle' ? 'Group' : 'Section';
  return rows
    .map(({ section_id, name, own_name }) =>
      ({ id: section_id, name: name ?? own_name ?? `${noun} ${section_id}`, isNamedByLms: name !== null }))
    .sort((a, b) => byName(a.name, b.name));
}

export async function sectionsSeenBy(db: LtiDatabase, viewer: MemberRow, course: CourseRow):
Promise<Pick<StaffView, 'sections' | 'isLimited'>> {
  const isSeen = ({ id }: SectionView): boolean => !isLimited(viewer) || sectionIdsOf(viewer).includes(id);
  return { sections: (await sectionsOf(db, course)).filter(isSeen), isLimited: isLimited(viewer) };
}
