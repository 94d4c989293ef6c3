// The learner's tune over the words of one sentence, beside the model's.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TUNE_SPAN, tuneByWord, type Melody, type TunePoint } from '../../core/feedback/tune.js';
import type { DeliveryFinding, Scored } from '../../core/result.js';
import { SKILL_OF } from '../../core/skills.js';
import { lineUp } from '../../core/text/line-up.js';
import { Busy, Icon } from './elements.js';
import { IN_ENGLISH, say } from './language.js';
import { PointSign } from './point-detail.js';
import { useTutor } from './tutor.js';
import { useRemote } from './use-remote.js';
import { speechPath } from './voice.js';
import { closingOf, gapsIn, sentencesIn } from './word-places.js';

type Strokes = TunePoint[][];

/** Between the rules, in semitones. */
const RULED = TUNE_SPAN / 2;

/** Each word has a picture of its own, so that the sentence can wrap as text does. */
function WordTune({ own, model, children }: { own: Strokes; model: Strokes; children: ComponentChildren }): VNode {
  const lines = (strokes: Strokes, voice: string): VNode[] => strokes.map((stroke) =>
    <polyline class={voice} points={[stroke[0], ...stroke].map(({ at, semitones }) => [at, -semitones]).join(' ')} />);
  return (
    <span>
      <span class="staff">
        <svg viewBox={`0 ${-TUNE_SPAN} 1 ${2 * TUNE_SPAN}`} preserveAspectRatio="none">
          {[-RULED, 0, RULED].map((y) => <line class={y === 0 ? 'middle' : undefined} x2={1} y1={y} y2={y} />)}
          {lines(model, 'model')}
          {lines(own, 'own')}
        </svg>
      </span>
      {children}
    </span>
  );
}

/** The tune of `model` for each of `words`, which it reads too. */
function tuneOver(words: Melody['words'], model: Melody): Strokes[] {
  const places = lineUp(words, model.words);
  return tuneByWord(model.pitch, places.map((place) => model.words[place ?? -1] ?? { start: 0, end: 0 }));
}

const faultsOfTune = ({ delivery }: Scored): DeliveryFinding[] =>
  delivery.filter(({ kind }) => SKILL_OF[kind] === 'tune');

interface TuneProps {
  takeId: string;
  text: string;
  result: Scored;
  /** The instructor's, which is the model where there is one. */
  reading?: Scored;
}

function Sentences({ takeId, text, result, reading }: TuneProps): VNode {
  const { api, hasVoice } = useTutor();
  const { words, pitch, reference } = result;
  const gaps = gapsIn(text, words);
  const sentences = sentencesIn(gaps);
  const faults = faultsOfTune(result);
  const [shown, setShown] = useState(sentences.findIndex(([, last]) => last >= (faults[0]?.word ?? 0)));
  const [first, last] = sentences[shown];
  const prompt = useRemote<string>(api, hasVoice && !reading ? `/takes/${takeId}/words/${first}-${last}` : undefined);
  const path = prompt.value && speechPath('/melody', { text: prompt.value, reference });
  const spoken = useRemote<Melody | null>(api, path, (melody) => melody === null);
  const error = prompt.error ?? spoken.error;

  const inSentence = <T,>(all: T[]): T[] => all.slice(first, last + 1);
  const own = tuneByWord(pitch, inSentence(words));
  const model = reading ? inSentence(tuneOver(words, reading))
    : spoken.value && tuneOver(inSentence(words), spoken.value);
  const turn = (to: number, icon: 'back' | 'next', label: string): VNode => (
    <button
      type="button"
      class="small"
      aria-label={label}
      aria-disabled={!sentences[to]}
      onClick={() => sentences[to] && setShown(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="stack">
      <div role="img" aria-label={say('pages.tune.picture')}>
        <p class="tune-words" {...IN_ENGLISH}>
          {inSentence(words).map((word, at) => (
            <WordTune own={own[at]} model={model?.[at] ?? []}>
              {word.text + closingOf(gaps[first + at + 1])}
              {faults.filter((fault) => fault.word === first + at).map((fault) => (
                <span class="word point"><PointSign finding={fault} /></span>
              ))}
            </WordTune>
          ))}
        </p>
      </div>
      <p class="legend">
        <span><i class="swatch own" /> {say('pages.tune.own')}</span>
        {model && <span><i class="swatch model" /> {say('pages.tune.model')}</span>}
      </p>
      {hasVoice && !model && !error && <Busy>{say('pages.tune.waiting')}</Busy>}
      <p class="hint">{say('pages.tune.scale', { semitones: RULED })} {error?.message}</p>
      {sentences.length > 1 && (
        <div class="row">
          {turn(shown - 1, 'back', say('pages.tune.previous'))}
          <span class="hint" role="status">
            {say('pages.tune.place', { number: shown + 1, count: sentences.length })}
          </span>
          {turn(shown + 1, 'next', say('pages.tune.next'))}
        </div>
      )}
    </div>
  );
}

/** The model's tune takes the server's time, so the picture opens unasked only to show a fault. */
export function Tune({ mayOpen, ...props }: TuneProps & { mayOpen?: boolean }): VNode | null {
  const [isOpen, setOpen] = useState(Boolean(mayOpen) && faultsOfTune(props.result).length > 0);
  if (tuneByWord(props.result.pitch, props.result.words).flat().length === 0) return null;
  return (
    <details class="tune" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say('pages.tune.title')}</summary>
      {isOpen && <Sentences {...props} />}
    </details>
  );
}
