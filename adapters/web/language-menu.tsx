import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../core/language/types.js';
import { Icon } from './elements.js';
import { choices, loadLanguage, say } from './language.js';

/** Each language is named in itself, beside a globe, so that one who cannot read the page can still find theirs. */
export function LanguageMenu({ remember }: { remember(language: Language): unknown }): VNode {
  const [hasFailed, setFailed] = useState(false);
  function choose(language: Language): void {
    setFailed(false);
    // A later choice may have overtaken this one.
    loadLanguage(language).then(() => say.language === language && remember(language)).catch(() => setFailed(true));
  }
  return (
    <div class="language-menu">
      <Icon name="globe" />
      <select
        aria-label={say('pages.language.label')}
        value={say.language}
        onChange={({ currentTarget }) => choose(currentTarget.value as Language)}
      >
        {choices.map(({ tag, name }) => (
          <option value={tag} lang={tag}>{name}</option>
        ))}
      </select>
      {hasFailed && <span class="hint problem" role="alert">{say('pages.error.lost')}</span>}
    </div>
  );
}
