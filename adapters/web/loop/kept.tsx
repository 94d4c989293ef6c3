// @ts-nocheck
// Copying and deleting what the loop has kept.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton, Notice, saveAs } from '../elements.js';
import type { Stored } from '../stored.js';
import type { Loop } from './use-loop.js';

export interface KeptProps {
  loop: Loop;
  /** Where the server keeps none. It can then be saved as a file, and brought to another browser. */
  onDevice?: Stored<unknown>;
  onForgotten?(): void;
}

const FILE_NAME = 'accentor-practice.json';
const NOT_A_COPY = `That is not a copy of your practice. Choose the ${FILE_NAME} that you downloaded.`;

function Restore({ loop, hasAny }: { loop: Loop; hasAny: boolean }): VNode {
  const [problem, setProblem] = useState<string>();
  const [chosen, setChosen] = useState<File>();
  function restore(file: File): void {
    setChosen(undefined);
    setProblem(undefined);
    void file.text().then((text) => loop.restore(JSON.parse(text)))
      .catch((error: Error & { mayPass?: boolean }) => setProblem(error.mayPass ? error.message : NOT_A_COPY));
  }
  return (
    <>
      <div class="row">
        <FileButton accept=".json,application/json" class="small quiet" onFile={hasAny ? setChosen : restore}>
          Load a downloaded practice
        </FileButton>
      </div>
      {chosen && (
        <Notice tone="fair">
          <p role="alert">{chosen.name} will take the place of the practice that is in this browser now.</p>
          <div class="row">
            <button type="button" class="small" onClick={() => restore(chosen)}>Replace it</button>
            <button type="button" class="small" onClick={() => setChosen(undefined)}>Keep what is here</button>
          </div>
        </Notice>
      )}
      {problem && (
        <Notice tone="poor">
          <p>{problem}</p>
        </Notice>
      )}
    </>
  );
}

export function Kept({ loop, onDevice, onForgotten }: KeptProps): VNode | null {
  const [isAsking, setAsking] = useState(false);
  const { view, error } = loop;
  // What cannot be read must still be able to go.
  const hasAny = view ? view.sounds.length + view.cards.length > 0 : error && !error.mayPass;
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
            Download my practice
          </button>
        )}
        <button type="button" class="small quiet" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          Forget my practice
        </button>
      </div>
      {isAsking && (
        <Notice tone="fair">
          <p>
            This deletes the list and each sound’s history for good.{' '}
            {onDevice
              ? 'If someone else practises here too, they may be theirs: a guest’s practice is kept apart.'
              : 'Your homework and grades stay.'}
          </p>
          <button type="button" class="small" onClick={forget}>
            Yes, delete them
          </button>
        </Notice>
      )}
      {onDevice && <Restore loop={loop} hasAny />}
    </>
  );
}
