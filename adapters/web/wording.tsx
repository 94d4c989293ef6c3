import type { ComponentChildren, VNode } from 'preact';
import { splitAtMark, type MarkedWord } from '../../core/feedback/letters.js';
import type { Fault } from '../../core/feedback/messages/faults.js';
import { mouthsFor } from '../../core/feedback/messages/mouth.js';
import { mouthSvg } from '../../core/feedback/mouth.js';
import type { Coded } from '../../core/language/types.js';
import type { Reference } from '../../core/reference.js';
import { IN_ENGLISH, say } from './language.js';
import { useLearner } from './learner.js';

function example(word: MarkedWord): VNode {
  const [before, letters, after] = splitAtMark(word);
  return (
    <i {...IN_ENGLISH}>
      {before}
      {letters && <mark>{letters}</mark>}
      {after}
    </i>
  );
}

/** A message with its English examples set off. */
export const Worded = ({ message }: { message: Coded }): VNode => <>{say.parts(message, {}, example)}</>;

interface MouthsProps extends Pick<Fault, 'expected' | 'heard'> {
  reference: Reference;
  /** With `not`, the second sound was not heard, and is only one to tell the first from. */
  role?: 'not';
}

export const Mouths = ({ expected, heard, reference, role }: MouthsProps): VNode => (
  <div class="mouths">
    {mouthsFor(expected, heard, reference, role).map(({ phone, caption, description }) => (
      <figure>
        <img
          src={`data:image/svg+xml,${encodeURIComponent(mouthSvg(phone, reference))}`}
          alt={say('pages.mouth.picture')}
        />
        <figcaption>
          <strong><Worded message={caption} /></strong> {say(description)}
        </figcaption>
      </figure>
    ))}
  </div>
);

/** Plain words first, and IPA second, for those who are ready for it. */
export const FaultText = ({ fault: { plain, ipa, tip }, children }: { fault: Fault; children?: ComponentChildren }):
VNode => (
  <>
    <p>
      <strong><Worded message={plain} /></strong>{' '}
      {!useLearner().isBeginner && ipa && <span class="hint">{say(ipa)}</span>} {children}
    </p>
    <p><Worded message={tip} /></p>
  </>
);

export const FaultNote = ({ fault, reference }: { fault: Fault; reference: Reference }): VNode => (
  <div class="tip">
    <FaultText fault={fault} />
    {fault.expected && (
      <details>
        <summary>{say('pages.mouth.show')}</summary>
        <Mouths expected={fault.expected} heard={fault.heard} reference={reference} />
      </details>
    )}
  </div>
);
