import type { ComponentChildren, VNode } from 'preact';
import type { CourseSettings } from '../../class/views.js';
import { Problem, useAction } from '../actions.js';
import { useSession } from '../context.js';
import { useStaff } from './staff.js';

interface CourseSettingProps {
  name: keyof CourseSettings;
  onChange?(): void;
  children: ComponentChildren;
}

/** A switch that holds for the whole course, and is saved as it is pressed. */
export function CourseSetting({ name, onChange, children }: CourseSettingProps): VNode {
  const [{ api }, staff, { error, run }] = [useSession(), useStaff(), useAction()];
  function toggle(event: Event): void {
    // The box shows only what is saved.
    event.preventDefault();
    run(() => api.json('/course', 'PUT', { [name]: !staff[name] }).finally(staff.refresh).then(onChange));
  }
  return (
    <>
      <label class="check">
        <input type="checkbox" checked={staff[name]} disabled={!staff.governs} onClick={toggle} />
        {children}
      </label>
      <Problem error={error} />
    </>
  );
}
