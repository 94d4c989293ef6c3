// The text to read, with a teacher's marks drawn and explained.
import type { VNode } from 'preact';
import { plainText } from '../../core/take.js';
import { shownPieces } from '../../core/text/phrasing/marks.js';
import type { Marked, Tune } from '../../core/text/types.js';
import { Icon } from './elements.js';
import { IN_ENGLISH, say } from './language.js';

const LONG_CHARACTERS = 140;
const SIGNS = ['pause', 'focus', 'rise', 'fall'] as const;

const signsOf = ({ pause, focus, tune }: Marked = {}): unknown[] => [pause && 'pause', focus && 'focus', tune];

const Sign = ({ sign }: { sign: Tune | 'pause' }): VNode => (
  <span class="sign" role="img" lang={say.language} aria-label={say(`pages.mark.${sign}`)}>
    <Icon name={sign === 'pause' ? 'bar' : sign} />
  </span>
);

const Piece = ({ text, marked }: { text: string; marked: Marked }): VNode => (
  <span class="with-punctuation">
    {marked.focus ? <strong class="focus">{text}</strong> : text}
    {marked.tune && <Sign sign={marked.tune} />}
    {marked.pause && <Sign sign="pause" />}
  </span>
);

export const WithMarks = ({ text: prompt }: { text: string }): VNode =>
  <>{shownPieces(plainText(prompt)).map(({ text, marked }) => (marked ? <Piece {...{ text, marked }} /> : text))}</>;

export function Prompt({ text }: { text: string }): VNode {
  const pieces = shownPieces(plainText(text));
  const used = SIGNS.filter((sign) => pieces.some(({ marked }) => signsOf(marked).includes(sign)));
  return (
    <>
      <p class={plainText(text).length > LONG_CHARACTERS ? 'prompt long' : 'prompt'} {...IN_ENGLISH}>
        <WithMarks text={text} />
      </p>
      {used.length > 0 && (
        <p class="legend signs" aria-hidden="true">
          {used.map((sign) => (
            <span>
              {sign === 'focus' ? <strong class="focus">{say('pages.mark.focus')}</strong>
                : <><Sign sign={sign} /> {say(`pages.mark.${sign}`)}</>}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
