import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../core/durations.js';
import type { DrillTarget } from '../../core/practice/profile.js';
import { Api, randomId } from './api.js';
import { Brand, Privacy, saveAs } from './elements.js';
import { JustTalk } from './just-talk.js';
import { loopLabel, LoopPanel } from './loop/panel.js';
import { useLoop } from './loop/use-loop.js';
import { OwnText } from './own-text.js';
import { appElement, startData } from './start.js';
import { stored } from './stored.js';
import { TutorContext, type Tutor } from './tutor.js';
import { useRemote } from './use-remote.js';

const api = new Api('/api/practice');
const practice = stored('localStorage', 'accentor-practice');

/** With no account, a person is a tab: it outlives a reload, and the next visitor opens another. */
const tab = stored<string>('sessionStorage', 'accentor-tab');
const canNameTab = tab.set(tab.get() ?? randomId());
const keeping: Tutor['keeping'] = (place, text) =>
  ({ place: canNameTab ? `practice/${tab.get()}/${place}` : null, text, keepMs: DAY_MS, sendsOnReturn: true });

const savePractice = (): void =>
  saveAs(new Blob([JSON.stringify(practice.get(), null, 2)], { type: 'application/json' }), 'accentor-practice.json');

interface Start {
  sampleText: string;
  maxUploadBytes: number;
  hasFreeSpeech: boolean;
}

function Practice({ sampleText, maxUploadBytes, hasFreeSpeech }: Start): VNode {
  const hasVoice = useRemote<boolean>(api, '/voice').value ?? false;
  const loop = useLoop(api, practice);
  const [shown, setShown] = useState('text');
  const tabs = { text: 'Read a text', ...(hasFreeSpeech && { talk: 'Just talk' }), loop: loopLabel(loop) };

  function drill(target: DrillTarget): void {
    loop.act({ do: 'drill', target });
    setShown('loop');
  }

  return (
    <TutorContext.Provider value={{ api, hasVoice, maxUploadBytes, keeping }}>
      <div class="page narrow">
        <header>
          <Brand />
          <h1>Hear what a listener hears</h1>
          <p class="lead">Read something aloud in English. See which sounds were off, and how to fix them.</p>
        </header>
        <nav class="row modes" aria-label="Ways to practise">
          {Object.entries(tabs).map(([name, label]) => (
            <button type="button" aria-current={name === shown} onClick={() => setShown(name)}>
              {label}
            </button>
          ))}
        </nav>
        {/* Panels are hidden and never removed, since each may hold a recording that has not been sent. */}
        <main class="stack">
          <OwnText
            sampleText={sampleText}
            active={shown === 'text'}
            onScored={(takeId) => loop.act({ do: 'say', takeId })}
            onDrill={drill}
          />
          {hasFreeSpeech && (
            <JustTalk active={shown === 'talk'} onScored={(takeId) => loop.act({ do: 'say', takeId })} onDrill={drill} />
          )}
          <LoopPanel loop={loop} active={shown === 'loop'} onSave={savePractice} />
        </main>
        <Privacy>
          Your recording is scored on this server and deleted after an hour. It goes to no one else. What you are
          practising is remembered only in this browser.
        </Privacy>
      </div>
    </TutorContext.Provider>
  );
}

render(<Practice {...startData()} />, appElement());
