import type { VNode } from 'preact';
import { splitAtMark, type MarkedWord } from '../../core/feedback/letters.js';
import { describeMouth } from '../../core/feedback/articulation.js';
import { mouthsFor, mouthSvg } from '../../core/feedback/mouth.js';
import type { Fault, Wording } from '../../core/feedback/plain.js';

function Example({ word }: { word: MarkedWord }): VNode {
  const [before, letters, after] = splitAtMark(word);
  return (
    <i>
      {before}
      {letters && <mark>{letters}</mark>}
      {after}
    </i>
  );
}

export const Worded = ({ wording }: { wording: Wording }): VNode => (
  <>{wording.map((piece) => (typeof piece === 'string' ? piece : <Example word={piece} />))}</>
);

export const Mouths = ({ expected, heard, otherLabel }: Pick<Fault, 'expected' | 'heard'> & { otherLabel?: string }):
VNode => (
  <div class="mouths">
    {mouthsFor(expected, heard, otherLabel).map(({ phone, caption }) => (
      <figure>
        <img src={`data:image/svg+xml,${encodeURIComponent(mouthSvg(phone))}`} alt="The mouth from the side" />
        <figcaption>
          <strong>{caption}</strong> {describeMouth(phone).join('; ')}
        </figcaption>
      </figure>
    ))}
  </div>
);

/** Plain words first, and IPA second. */
export const FaultNote = ({ fault: { plain, ipa, tip, expected, heard } }: { fault: Fault }): VNode => (
  <div class="tip">
    <p>
      <strong>
        <Worded wording={plain} />
      </strong>{' '}
      {ipa && <span class="hint">{ipa}</span>}
    </p>
    <p>{tip}</p>
    {expected && (
      <details>
        <summary>Show the mouth</summary>
        <Mouths expected={expected} heard={heard} />
      </details>
    )}
  </div>
);
