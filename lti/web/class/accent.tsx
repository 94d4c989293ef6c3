import type { VNode } from 'preact';
import { say } from '../../../adapters/web/language.js';
import { plainText } from '../../../core/take.js';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { questionIn } from '../../../core/transcript/question.js';
import { ENOUGH_WORDS, wordKey } from '../../class/accent.js';
import type { Accent } from '../../class/views.js';
import type { ItemContent } from '../../assignments/views.js';

const tooLittle = ({ words }: Accent): string =>
  say('pages.accent.too-little', { words, enough: ENOUGH_WORDS });

export const scaleName = ({ scale }: Pick<Accent, 'scale'>): string =>
  say(scale === 'accent' ? 'pages.accent.score' : 'pages.accent.reading-score');

export const accentText = (accent: Accent): string =>
  accent.estimate ? say('pages.accent.estimate', { ...accent.estimate }) : tooLittle(accent);

export function ShortWarning({ items }: { items: ItemContent[] }): VNode | null {
  const words = new Set(items.flatMap(({ text }) => plainText(text).split(/[\s,;/–—]+/).map(wordKey)).filter(Boolean));
  if (words.size === 0 || words.size >= ENOUGH_WORDS || items.some(({ text }) => questionIn(text))) return null;
  return (
    <Notice tone="fair">
      <p>
        <strong>This assignment is too short for a steady grade.</strong> It has{' '}
        {countOf(words.size, 'different word')}, and scores settle at about {ENOUGH_WORDS}.
      </p>
    </Notice>
  );
}

export function AccentScale({ accent }: { accent: Accent }): VNode {
  if (!accent.estimate) return <p>{tooLittle(accent)}</p>;
  const { score, low, high } = accent.estimate;
  return (
    <>
      <p class="grade">
        <strong>{score}</strong> {say('pages.accent.range', { low, high })}
      </p>
      <div class="scale" dir="ltr" aria-hidden="true">
        <div>
          <i style={{ left: `${low}%`, width: `${high - low}%` }} />
          <b style={{ left: `${score}%` }} />
        </div>
        <span dir={say.direction}>{accent.scale === 'accent' ? say('pages.accent.lowest') : '0'}</span>
        <span dir={say.direction}>{accent.scale === 'accent' ? say('pages.accent.highest') : '100'}</span>
      </div>
      <p class="hint">
        {say('pages.accent.basis', { words: accent.words })}{' '}
        {accent.scale === 'reading' && say('pages.accent.none')}
      </p>
    </>
  );
}
