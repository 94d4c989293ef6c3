import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isVowel, PHONES, toIpa, type Phone } from '../../../core/phones.js';
import type { ExpectedWord } from '../../assignments/views.js';
import { useCheckedPrompts } from './use-checked-prompts.js';

const EXAMPLES: Record<Phone, string> = {
  AA: 'father',
  AE: 'cat',
  AH: 'cup',
  AO: 'law',
  AW: 'now',
  AY: 'my',
  B: 'bed',
  CH: 'chair',
  D: 'day',
  DH: 'this',
  EH: 'bed',
  ER: 'bird',
  EY: 'day',
  F: 'fan',
  G: 'go',
  HH: 'hat',
  IH: 'sit',
  IY: 'see',
  JH: 'job',
  K: 'key',
  L: 'leg',
  M: 'man',
  N: 'no',
  NG: 'sing',
  OW: 'go',
  OY: 'boy',
  P: 'pen',
  R: 'red',
  S: 'sun',
  SH: 'she',
  T: 'ten',
  TH: 'think',
  UH: 'book',
  UW: 'food',
  V: 'van',
  W: 'wet',
  Y: 'yes',
  Z: 'zoo',
  ZH: 'vision',
};

const VOWELS_FIRST = [...PHONES.filter(isVowel), ...PHONES.filter((phone) => !isVowel(phone))];

interface FormProps {
  word: ExpectedWord;
  /** Null goes back to the dictionary. Absent when the word may only be looked at. */
  onFix?(phones: string | null): void;
}

export function PronunciationForm({ word: { text, source, pronunciations }, onFix }: FormProps): VNode {
  const [phones, setPhones] = useState(pronunciations[0].arpabet);
  const [checked] = useCheckedPrompts([`{${text}|${phones}}`]);
  const [preview] = checked?.words.length === 1 ? checked.words[0].pronunciations : [];
  return (
    <div class="panel stack" role="group" aria-label={`The pronunciation of ${text}`}>
      <div class="row">
        <span class="hint">Accepted for “{text}”:</span>
        {pronunciations.map(({ ipa, arpabet }) => (
          <button type="button" class="small" disabled={!onFix} onClick={() => setPhones(arpabet)}>
            /{ipa}/
          </button>
        ))}
      </div>
      {onFix && (
        <>
          <label class="field">
            <span>
              Sounds <span class="hint">in ARPAbet. Put 1 after the stressed vowel, and 0 after a weak one.</span>
            </span>
            <input
              value={phones}
              spellcheck={false}
              autocapitalize="characters"
              onInput={(event) => setPhones(event.currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                // Enter would otherwise save the whole assignment.
                event.preventDefault();
                if (preview) onFix(preview.arpabet);
              }}
            />
          </label>
          <p role="status">{preview ? `Only /${preview.ipa}/ will be accepted.` : (checked?.problem ?? '…')}</p>
          <details>
            <summary>Pick sounds from a chart</summary>
            <div class="palette">
              {VOWELS_FIRST.map((phone) => (
                <button type="button" class="small" onClick={() => setPhones(`${phones} ${phone}`.trim())}>
                  {toIpa(phone)} <span class="hint">{EXAMPLES[phone]}</span>
                </button>
              ))}
            </div>
          </details>
          <div class="row">
            <button type="button" class="primary" disabled={!preview} onClick={() => onFix(preview!.arpabet)}>
              Use these sounds
            </button>
            {source === 'fixed' && (
              <button type="button" onClick={() => onFix(null)}>
                Undo my correction
              </button>
            )}
          </div>
        </>
      )}
    </div>
  );
}
