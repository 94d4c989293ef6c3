import type { VNode } from 'preact';
import { Icon } from '../../adapters/web/elements.js';
import { say } from '../../adapters/web/language.js';

/** Posts `fields` into a new window, so that none of them shows in an address. */
export function NewWindow({ action, fields }: { action: string; fields: Record<string, string> }): VNode {
  return (
    <button type="button" onClick={() => postForm(action, fields, '_blank')}>
      <Icon name="window" />
      {say('pages.open.new-window')}
    </button>
  );
}

export function postForm(action: string, fields: Record<string, string>, target = '_self'): void {
  const form = Object.assign(document.createElement('form'), { action, target, method: 'post', hidden: true });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement('input'), { name, value, type: 'hidden' }));
  }
  document.body.appendChild(form).submit();
}
