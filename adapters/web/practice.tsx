import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DrillTarget } from '../../core/practice/profile.js';
import { settingsOf } from '../../core/practice/settings.js';
import { Api } from './api.js';
import { Brand, Notice, Privacy, useTitle } from './elements.js';
import { endEra } from './era.js';
import { JustTalk } from './just-talk.js';
import { LanguageMenu } from './language-menu.js';
import { loadLanguage, say, useLanguage } from './language.js';
import { LearnerContext } from './learner.js';
import { LoopLabel, LoopPanel } from './loop/panel.js';
import { ReferenceChoice } from './loop/plan.js';
import { useLoop } from './loop/use-loop.js';
import { OwnText } from './own-text.js';
import { appElement, startData } from './start.js';
import { stored } from './stored.js';
import { useTabState } from './tab-state.js';
import { TutorContext } from './tutor.js';
import { useRemote } from './use-remote.js';
import { currentVisitor, endVisit, forgetVisit, startAsGuest, type Visitor } from './visitor.js';

const api = new Api('/api/practice');
const chosenLanguage = stored<string>('localStorage', 'accentor-language');

interface Start {
  sampleText: string;
  maxUploadBytes: number;
  hasFreeSpeech: boolean;
}

interface PracticeProps extends Start {
  visitor: Visitor;
  /** Begins afresh, after a change to who is here or to what is kept of them. */
  restart(change: () => void): void;
}

function Practice({ sampleText, maxUploadBytes, hasFreeSpeech, visitor, restart }: PracticeProps): VNode {
  const { isGuest, practice, keeping } = visitor;
  const hasVoice = useRemote<boolean>(api, '/voice').value ?? false;
  const loop = useLoop(api, practice);
  // A recording that waited through a reload is sent at once, so the panels wait to know what to hold it to.
  const settings = loop.view?.settings ?? (loop.error && settingsOf({ settings: {}, scores: [] }));
  const [shown = 'text', setShown] = useTabState<string>('shown');
  const tabs = {
    text: say('pages.home.read'),
    ...(hasFreeSpeech && { talk: say('pages.home.talk') }),
    loop: <LoopLabel loop={loop} />,
  };

  const onScored = (takeId: string): void => loop.act({ do: 'note', takeId });
  const suggest = async (): Promise<string> => (await loop.send({ do: 'phrase' })).phrase!.text;
  function onDrill(target: DrillTarget): void {
    loop.drill(target);
    setShown('loop');
  }
  const panel = settings && { reference: settings.reference, onScored, onDrill };
  const onForgotten = (): void => restart(() => {
    if (!isGuest) endEra();
    forgetVisit({ shown });
  });

  return (
    <TutorContext.Provider value={{ api, hasVoice, maxUploadBytes, keeping }}>
      <div class="page narrow">
        <header>
          <div class="row apart">
            <Brand />
            <LanguageMenu remember={chosenLanguage.set} />
          </div>
          <h1>{say('pages.home.title')}</h1>
          <p class="lead">{say('pages.home.lead')}</p>
          <ReferenceChoice loop={loop} />
          {isGuest && (
            <Notice tone="info">
              <p>{say('pages.guest.notice')}</p>
              <button type="button" class="small" onClick={() => restart(endVisit)}>
                {say('pages.guest.leave')}
              </button>
            </Notice>
          )}
          {loop.isUnsaved && (
            <Notice tone="fair">
              <p role="status">{say('pages.home.unsaved')}</p>
            </Notice>
          )}
        </header>
        <nav class="modes" aria-label={say('pages.home.modes')}>
          {Object.entries(tabs).map(([name, label]) => (
            <button type="button" aria-current={name === shown} onClick={() => setShown(name)}>
              {label}
            </button>
          ))}
        </nav>
        {/* Panels are hidden and never removed, since each may hold a recording that has not been sent. */}
        <main class="stack">
          <LearnerContext.Provider value={settings}>
            {panel && <OwnText {...panel} {...{ sampleText, suggest }} active={shown === 'text'} />}
            {panel && hasFreeSpeech && <JustTalk {...panel} active={shown === 'talk'} />}
            <LoopPanel loop={loop} active={shown === 'loop'} onDevice={practice} onForgotten={onForgotten} />
          </LearnerContext.Provider>
        </main>
        <Privacy>
          {say('pages.home.privacy', { place: loop.isUnsaved ? 'page' : isGuest ? 'tab' : 'browser' })}{' '}
          {!isGuest && (
            <button type="button" class="link" onClick={() => restart(startAsGuest)}>
              {say('pages.guest.start')}
            </button>
          )}
        </Privacy>
      </div>
    </TutorContext.Provider>
  );
}

function Page(start: Start): VNode {
  useLanguage();
  useTitle(say('pages.practice.title'));
  const [visit, setVisit] = useState(0);
  function restart(change: () => void): void {
    change();
    setVisit(visit + 1);
  }
  return <Practice key={visit} {...start} visitor={currentVisitor()} restart={restart} />;
}

await loadLanguage(chosenLanguage.get());
render(<Page {...startData()} />, appElement());
