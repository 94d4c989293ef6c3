// Copying and deleting what the loop has kept.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { coded } from '../../../core/language/types.js';
import type { LoopView } from '../../../core/practice/view.js';
import { WordedError } from '../api.js';
import { FileButton, Notice, saveAs } from '../elements.js';
import { say } from '../language.js';
import type { Stored } from '../stored.js';
import type { Loop } from './use-loop.js';

export interface KeptProps {
  loop: Loop;
  /** Where the server keeps none. It can then be saved as a file, and brought to another browser. */
  onDevice?: Stored<unknown>;
  onForgotten?(): void;
}

const FILE_NAME = 'accentor-practice.json';
const NOT_A_COPY = new WordedError(coded('pages.kept.not-a-copy', { name: FILE_NAME }));

/** The page's own language is noted without the learner's doing. */
const holdsAnything = ({ progress, cards, chosen }: LoopView): boolean =>
  progress.length + cards.length > 0 || Object.keys(chosen).some((name) => name !== 'language');

function Restore({ loop, hasAny }: { loop: Loop; hasAny: boolean }): VNode {
  const [problem, setProblem] = useState<Error>();
  const [chosen, setChosen] = useState<File>();
  function restore(file: File): void {
    setChosen(undefined);
    setProblem(undefined);
    void file.text().then((text) => loop.restore(JSON.parse(text)))
      .catch((error: Error & { mayPass?: boolean }) => setProblem(error.mayPass ? error : NOT_A_COPY));
  }
  return (
    <>
      <div class="row">
        <FileButton accept=".json,application/json" class="small quiet" onFile={hasAny ? setChosen : restore}>
          {say('pages.kept.load')}
        </FileButton>
      </div>
      {chosen && (
        <Notice tone="fair">
          <p role="alert">{say('pages.kept.replaces', { name: chosen.name })}</p>
          <div class="row">
            <button type="button" class="small" onClick={() => restore(chosen)}>{say('pages.kept.replace')}</button>
            <button type="button" class="small" onClick={() => setChosen(undefined)}>{say('pages.kept.keep')}</button>
          </div>
        </Notice>
      )}
      {problem && (
        <Notice tone="poor">
          <p>{problem.message}</p>
        </Notice>
      )}
    </>
  );
}

export function Kept({ loop, onDevice, onForgotten }: KeptProps): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const { view, error } = loop;
  // What cannot be read must still be able to go.
  const hasAny = view ? holdsAnything(view) : error && !error.mayPass;
  if (!hasAny) return view && onDevice ? <Restore loop={loop} hasAny={false} /> : null;

  const save = (): void =>
    saveAs(new Blob([JSON.stringify(onDevice!.get(), null, 2)], { type: 'application/json' }), FILE_NAME);
  function forget(): void {
    setAsking(false);
    loop.act({ do: 'forget' }, onForgotten);
  }
  return (
    <>
      <div class="row">
        {onDevice && (
          <button type="button" class="small quiet" onClick={save}>
            {say('pages.kept.download')}
          </button>
        )}
        <button type="button" class="small quiet" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {say('pages.kept.forget')}
        </button>
      </div>
      {isAsking && (
        <Notice tone="fair">
          <p>
            {say('pages.kept.warning')} {say(onDevice ? 'pages.kept.shared' : 'pages.kept.homework-stays')}
          </p>
          <button type="button" class="small" onClick={forget}>
            {say('pages.kept.confirm')}
          </button>
        </Notice>
      )}
      {onDevice && <Restore loop={loop} hasAny />}
    </>
  );
}
