import type { VNode } from 'preact';
import { plainText } from '../../../core/take.js';
import { countOf, Notice } from '../../../adapters/web/elements.js';
import { questionIn } from '../../../core/transcript/question.js';
import { ENOUGH_WORDS, wordKey } from '../../class/accent.js';
import type { Accent } from '../../class/views.js';
import type { ItemContent } from '../../assignments/views.js';

const tooLittle = ({ words }: Accent): string =>
  `Too little speech to judge: ${countOf(words, 'different word')}, and it takes ${ENOUGH_WORDS}.`;

export const scaleName = ({ scale }: Pick<Accent, 'scale'>): string =>
  scale === 'accent' ? 'Accent score' : 'Reading score';

export const accentText = (accent: Accent): string =>
  accent.estimate
    ? `${accent.estimate.score}, likely ${accent.estimate.low} to ${accent.estimate.high}`
    : tooLittle(accent);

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
        <strong>{score}</strong> likely between {low} and {high}
      </p>
      <div class="scale" aria-hidden="true">
        <div>
          <i style={{ left: `${low}%`, width: `${high - low}%` }} />
          <b style={{ left: `${score}%` }} />
        </div>
        <span>{accent.scale === 'accent' ? '0: heavy accent' : '0'}</span>
        <span>{accent.scale === 'accent' ? '100: none' : '100'}</span>
      </div>
      <p class="hint">
        From {accent.words} different words in the latest assignments. The range allows for the choice of words, and
        for the scorer’s own mistakes.
        {accent.scale === 'reading' && ' This work was scored by a model that gives no accent score.'}
      </p>
    </>
  );
}
