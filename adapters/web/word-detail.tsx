import type { ComponentChildren, VNode } from 'preact';
import type { Verdict, WordResult } from '../../core/result.js';
import { describeSound, flaggedPhones, type Band } from '../../core/feedback/findings.js';
import { Icon } from './elements.js';

const VERDICTS: Record<Verdict, [label: string, band: Band]> = {
  good: ['Good', 'good'],
  accented: ['Close', 'fair'],
  wrong: ['Wrong', 'poor'],
  missing: ['Missing', 'poor'],
  extra: ['Extra', 'poor'],
};

const sound = (ipa: string | null): VNode =>
  ipa === null ? (
    <>
      <span aria-hidden="true">–</span>
      <span class="unseen">nothing</span>
    </>
  ) : (
    <>{ipa}</>
  );

function Sounds({ word: { phones, text } }: { word: WordResult }): VNode {
  return (
    <div class="scrolls" role="group" tabIndex={0} aria-label={`The sounds of ${text}`}>
      <table class="sounds">
        <tbody>
          <tr>
            <th scope="row">Expected</th>
            {phones.map(({ expectedIpa }) => (
              <td class="ipa">{sound(expectedIpa)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">Heard</th>
            {phones.map(({ heardIpa, verdict }) => (
              <td class={`ipa heard ${VERDICTS[verdict][1]}`}>{sound(heardIpa)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">
              <span class="unseen">Verdict</span>
            </th>
            {phones.map(({ verdict }) => (
              <td class={`verdict ${VERDICTS[verdict][1]}`}>{VERDICTS[verdict][0]}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}

export interface WordDetailProps {
  word: WordResult;
  replays: [label: string, play: () => void][];
  children?: ComponentChildren;
}

export function WordDetail({ word, replays, children }: WordDetailProps): VNode {
  const flagged = word.omitted ? [] : flaggedPhones(word);
  const { stress } = word;
  return (
    <div class="word-detail">
      <div class="row apart">
        <h4>{word.text}</h4>
        <div class="row">
          {replays.map(([label, play]) => (
            <button type="button" class="small" onClick={play}>
              <Icon name="play" />
              {label}
            </button>
          ))}
        </div>
      </div>
      <div aria-live="polite">
        {word.omitted ? <p>This word was not heard.</p> : <Sounds word={word} />}
        {flagged.map((phone) => (
          <p class="tip">
            <strong>{describeSound(phone)}.</strong> {phone.tip}
          </p>
        ))}
        {stress?.verdict === 'wrong' && (
          <p class="tip">
            <strong>The stress was misplaced.</strong> Make syllable {stress.expected + 1} the strongest.
          </p>
        )}
        {word.guessed && <p class="hint">This word is in no dictionary, so its expected sounds are a guess.</p>}
      </div>
      {children}
    </div>
  );
}
