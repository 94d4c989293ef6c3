import type { ComponentChildren, VNode } from 'preact';
import { EXCUSES, type Band } from '../../core/feedback/findings.js';
import { plainFaults } from '../../core/feedback/plain.js';
import { isFlagged, type PhoneResult, type Verdict, type WordResult } from '../../core/result.js';
import { FaultNote } from './wording.js';

const VERDICTS: Record<Verdict, [label: string, band: Band | 'plain']> = {
  good: ['Good', 'good'],
  unjudged: ['Not judged', 'plain'],
  accented: ['Close', 'fair'],
  wrong: ['Wrong', 'poor'],
  missing: ['Missing', 'poor'],
  extra: ['Extra', 'poor'],
};

function Sound({ phone: { expectedIpa, heardIpa, verdict } }: { phone: PhoneResult }): VNode {
  const [label, band] = VERDICTS[verdict];
  const isAnother = expectedIpa && heardIpa && heardIpa !== expectedIpa && isFlagged({ verdict });
  return (
    <li class={band}>
      <span class="ipa">
        {expectedIpa ?? heardIpa}
        {isAnother && (
          <>
            <span aria-hidden="true">→</span>
            <span class="unseen"> heard as </span>
            {heardIpa}
          </>
        )}
      </span>{' '}
      <span class="verdict">{label}</span>
    </li>
  );
}

interface WordDetailProps {
  word: WordResult;
  /** The buttons that play it. */
  hearing: ComponentChildren;
  children?: ComponentChildren;
}

export function WordDetail({ word, hearing, children }: WordDetailProps): VNode {
  const { text, phones, omitted, excused, otherWord, guessed } = word;
  return (
    <div class="word-detail" role="group" aria-label={`The word ${text}`}>
      {omitted && <p>This word was not heard.</p>}
      {excused && <p class="hint">This word is {EXCUSES[excused]}.</p>}
      {guessed && !excused && <p class="hint">This word is in no dictionary, so its expected sounds are a guess.</p>}
      {plainFaults(word).map((fault) => (
        <FaultNote fault={fault} />
      ))}
      {!omitted && !excused && !otherWord && (
        <ol class="sounds" aria-label={`The sounds of ${text}`}>
          {phones.map((phone) => (
            <Sound phone={phone} />
          ))}
        </ol>
      )}
      <div class="row listening">{hearing}</div>
      {children}
    </div>
  );
}
