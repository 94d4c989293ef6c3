import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Recording } from '../../../adapters/web/api.js';
import { Icon, Notice } from '../../../adapters/web/elements.js';
import { BOLD, say } from '../../../adapters/web/language.js';
import { Prompt } from '../../../adapters/web/prompt.js';
import { TakeResult } from '../../../adapters/web/take-result.js';
import { useTake } from '../../../adapters/web/use-remote.js';
import { Hear } from '../../../adapters/web/voice.js';
import type { DrillTarget } from '../../../core/practice/profile.js';
import { questionIn } from '../../../core/transcript/question.js';
import { bestOf, shownResult } from '../../grades/policy.js';
import type { Try, Work } from '../../grades/views.js';
import { Problem, useAction } from '../actions.js';
import { CourseRecorder, useSession } from '../context.js';
import { useModelReading } from '../model-reading.js';
import { SetMarkNote } from '../reckoning.js';
import type { ItemWork } from './offer.js';
import { Tries } from './tries.js';

interface ItemPanelProps {
  work: Work;
  own: ItemWork;
  place: number;
  active: boolean;
  onUnsent(hasUnsent: boolean): void;
  /** Without one, the page reads its work again. */
  onChange(work?: Work): void;
  onNext(): void;
  onDrill(target: DrillTarget): void;
}

/** What a try is worth, wherever the feedback under it does not say. */
function Worth({ work: { assignment }, take }: Pick<ItemPanelProps, 'work'> & { take?: Try }): VNode {
  const isScored = take?.status === 'scored';
  return (
    <>
      {isScored && take.mark === null && (
        <Notice tone="info">
          <p>{say(assignment.feedback === 'close' ? 'pages.try.until-close' : 'pages.try.until-hand-in')}</p>
        </Notice>
      )}
      {isScored && take.mark !== null && assignment.gradedOn === 'completion' && (
        <Notice tone="info">
          <p>{say.parts('pages.try.completion', { ...BOLD, mark: Math.round(take.mark) })}</p>
        </Notice>
      )}
    </>
  );
}

export function ItemPanel(props: ItemPanelProps): VNode {
  const { work, own, place, active, onUnsent, onChange, onNext, onDrill } = props;
  const { api, assignmentId } = useSession();
  const { items, allowsUploads, hidesText, maxTries, reference } = work.assignment;
  const { tries, offered, triesLeft, isHidden } = own;
  const item = items[place];
  const time = questionIn(item.text)?.time;
  const path = `/items/${item.id}`;
  const [viewedId, setViewedId] = useState<string>();
  const picking = useAction();
  const shownId = viewedId ?? (bestOf(offered) ?? offered.at(-1) ?? tries.at(-1))?.id;
  const shown = tries.find(({ id }) => id === shownId);
  const remote = useTake(api, active ? shownId : undefined);
  const { player, model } = useModelReading(active ? item.readingId : null);
  const status = remote.value?.status;
  const isMarked = remote.value?.setMark !== undefined;
  useEffect(() => {
    // A try that is being scored again, as after a correction, stays in view though another is now the best.
    if (status === 'waiting') setViewedId(shownId);
    if (status && status !== shown?.status) onChange();
  }, [status, shownId]);
  // Feedback that was withheld has come, or a rescore or a dismissed flag has changed it.
  useEffect(() => {
    if (status === 'scored') remote.update();
  }, [shown?.mark, item.text]);

  async function send(recording: Recording): Promise<void> {
    setViewedId((await api.upload(`${path}/takes`, recording, item.text).finally(() => onChange())).id);
  }

  const pick = (takeId: string | null): void => picking.run(() =>
    api.json<Work>(`${path}/pick`, 'PUT', { takeId, version: work.version }).then(onChange, (error: Error) => {
      onChange();
      throw error;
    }));

  function next(): void {
    onNext();
    requestAnimationFrame(() => document.getElementById(`item-${place + 1}`)!.focus());
  }

  return (
    <section class="current card stack" hidden={!active}>
      <h2 class="eyebrow" id={`item-${place}`} tabIndex={-1}>
        {say(time ? 'pages.item.answer' : isHidden ? 'pages.item.place' : 'pages.item.read',
          { number: place + 1, count: items.length })}
      </h2>
      <div aria-live={hidesText ? 'polite' : undefined}>
        {!isHidden ? <Prompt text={item.text} /> : (
          <p class="lead">{say(triesLeft === 0 ? 'pages.item.text-hidden' : 'pages.item.text-appears')}</p>
        )}
      </div>
      {time && <p class="hint">{say('pages.item.speaking-time', { ...time })}</p>}
      {own.hasChanged && (
        <Notice tone="fair">
          <p>{say('pages.item.changed')}</p>
        </Notice>
      )}
      {own.weight === 0 && <p class="hint">{say('pages.item.no-target')}</p>}
      {player}
      {!hidesText && <Hear text={questionIn(item.text)?.text ?? item.text} reference={reference} />}
      <CourseRecorder
        send={send}
        keptAs={[`${assignmentId}/${item.id}`, item.text]}
        occasion={work.attempts.length}
        bindsText
        isClosed={triesLeft === 0}
        allowsFiles={allowsUploads && !isHidden}
        mostSeconds={time?.most}
        sendsAtOnce={maxTries !== null}
        onStart={hidesText || !allowsUploads || maxTries !== null
          ? () => api.json<Work>(`${path}/start`, 'POST').then(onChange) : undefined}
        onUnsent={onUnsent}
        recordLabel={tries.length > 0 ? say('pages.try.another') : undefined}
        sendLabel={work.assignment.feedback === 'at-once' ? undefined : say('pages.recorder.send')}
      />
      {triesLeft !== null && (
        <p class="hint">
          {say('pages.try.left', { count: triesLeft })} {triesLeft > 0 && say('pages.try.stop-sends')}
        </p>
      )}
      {tries.length > 0 && <Tries own={own} shownId={shownId} onShow={setViewedId} onPick={pick} />}
      <Problem error={picking.error} />
      <TakeResult
        {...{ api, remote, model, onDrill }}
        isOwn
        graded={(result) => shownResult(work.assignment, result)}
        lead={isMarked ? <SetMarkNote take={remote.value} /> : <Worth work={work} take={shown} />}
      />
      {offered.length > 0 && place + 1 < items.length && (
        <p>
          <button type="button" onClick={next}>
            {say('pages.item.next')}
            <Icon name="next" />
          </button>
        </p>
      )}
    </section>
  );
}
