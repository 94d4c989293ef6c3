import type { ComponentChildren, VNode } from 'preact';
import type { Band } from '../../core/feedback/findings.js';
import { describeExcuse, plainFaults } from '../../core/feedback/messages/faults.js';
import type { Reference } from '../../core/reference.js';
import { isFlagged, type PhoneResult, type Verdict, type WordResult } from '../../core/result.js';
import { English, say } from './language.js';
import { More, useLearner } from './learner.js';
import { FaultNote, Worded } from './wording.js';

const BANDS: Record<Verdict, Band | 'plain'> =
  { good: 'good', unjudged: 'plain', accented: 'fair', wrong: 'poor', missing: 'poor', extra: 'poor' };

function Sound({ phone: { expectedIpa, heardIpa, verdict } }: { phone: PhoneResult }): VNode {
  const isAnother = expectedIpa && heardIpa && heardIpa !== expectedIpa && isFlagged({ verdict });
  return (
    <li class={BANDS[verdict]}>
      <span class="ipa">
        <English>{expectedIpa ?? heardIpa}</English>
        {isAnother && (
          <>
            <span aria-hidden="true">→</span>
            <span class="unseen"> {say('pages.word.heard-as')} </span>
            <English>{heardIpa}</English>
          </>
        )}
      </span>{' '}
      <span class="verdict" dir={say.direction}>{say(`pages.sound.${verdict}`)}</span>
    </li>
  );
}

interface WordDetailProps {
  word: WordResult;
  reference: Reference;
  children: ComponentChildren;
}

export function WordDetail({ word, reference, children }: WordDetailProps): VNode {
  const { text, phones, omitted, excused, otherWord, guessed } = word;
  return (
    <div class="word-detail" role="group" aria-label={say('pages.word.name', { word: text })}>
      {omitted && <p>{say('pages.word.omitted')}</p>}
      {excused && <p class="hint"><Worded message={describeExcuse(excused, [text])} /></p>}
      {guessed && !excused && <p class="hint">{say('pages.word.guessed')}</p>}
      {plainFaults(word, { ...useLearner(), reference }).map((fault) => (
        <FaultNote fault={fault} reference={reference} />
      ))}
      {!omitted && !excused && !otherWord && (
        <More>
          <ol class="sounds" dir="ltr" aria-label={say('pages.word.sounds', { word: text })}>
            {phones.map((phone) => (
              <Sound phone={phone} />
            ))}
          </ol>
        </More>
      )}
      {children}
    </div>
  );
}
