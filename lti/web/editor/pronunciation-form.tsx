import type { VNode } from 'preact';
import type { Reference } from '../../../core/reference.js';
import type { Correction } from '../../assignments/corrections.js';
import type { ExpectedWord } from '../../assignments/views.js';
import { SoundName, vowelsFirst } from './target-fields.js';
import { useCheckedPrompts } from './use-checked-prompts.js';
import { usualWays } from './word-chip.js';

interface FormProps {
  word: ExpectedWord;
  reference: Reference;
  correction: Correction;
  /** How often the assignment has the word. */
  places: number;
  /** False when the word may only be looked at. */
  mayFix: boolean;
  onChange(changes: Partial<Correction & { isTyped: true }>): void;
  /** Null goes back to the dictionary. */
  onFix(phones: string | null): void;
  onCancel(): void;
}

export function PronunciationForm(props: FormProps): VNode {
  const { word, reference, correction, places, mayFix, onChange, onFix, onCancel } = props;
  const { text, source, pronunciations } = word;
  const phones = correction.phones ?? '';
  const setPhones = (typed: string): void => onChange({ phones: typed, isTyped: true });
  const [checked] = useCheckedPrompts([`{${text}|${phones}}`], reference);
  const preview = checked?.words.length === 1 && usualWays(checked.words[0]).join(' or ');
  return (
    <div class="panel stack" role="group" aria-label={`The pronunciation of ${text}`}>
      <div class="row">
        <span class="hint">Accepted for “{text}”:</span>
        {pronunciations.map(({ ipa, arpabet }) => (
          <button type="button" class="small" disabled={!mayFix} onClick={() => setPhones(arpabet)}>
            /{ipa}/
          </button>
        ))}
      </div>
      {mayFix && (
        <>
          <label class="field">
            <span>
              Sounds{' '}
              <span class="hint">in IPA, or in ARPAbet with 1 after the stressed vowel and 0 after a weak one.</span>
            </span>
            <input
              value={phones}
              spellcheck={false}
              autocapitalize="none"
              onInput={(event) => setPhones(event.currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                // Enter would otherwise save the whole assignment.
                event.preventDefault();
                onFix(phones);
              }}
            />
          </label>
          <p role="status">{preview ? `Only ${preview} will be accepted.` : (checked?.problem ?? '…')}</p>
          <details>
            <summary>Pick sounds from a chart</summary>
            <div class="palette">
              {vowelsFirst(reference).map((phone) => (
                <button type="button" class="small" onClick={() => setPhones(`${phones} ${phone}`.trim())}>
                  <SoundName phone={phone} reference={reference} />
                </button>
              ))}
            </div>
          </details>
          {places > 1 && (
            <label class="check">
              <input
                type="checkbox"
                checked={correction.isEverywhere}
                onChange={(event) => onChange({ isEverywhere: event.currentTarget.checked })}
              />
              In all {places} places in this assignment
            </label>
          )}
          <div class="row">
            <button type="button" class="primary" onClick={() => onFix(phones)}>
              Use these sounds
            </button>
            {source === 'fixed' && (
              <button type="button" onClick={() => onFix(null)}>
                Undo my correction
              </button>
            )}
            <button type="button" class="quiet" onClick={onCancel}>
              Leave it as it was
            </button>
          </div>
        </>
      )}
    </div>
  );
}
