import type { VNode } from 'preact';
import { bandOf } from '../../core/feedback/findings.js';
import { subScores } from '../../core/feedback/messages/account.js';
import { leadOf } from '../../core/feedback/messages/advice.js';
import { meaningOf } from '../../core/feedback/messages/meaning.js';
import type { Scored } from '../../core/result.js';
import { ShowButton, type Showing } from './advice.js';
import { Icon } from './elements.js';
import { say } from './language.js';
import { useLearner } from './learner.js';
import { Worded } from './wording.js';

export function Ring({ result }: { result: Scored }): VNode {
  const score = Math.round(result.score);
  return (
    <p class={`ring ${bandOf(score)}`} style={{ '--share': `${score}%` }}>
      <strong>{score}</strong>
      <span>{say('pages.feedback.out-of')}</span>
    </p>
  );
}

/** One thing that went well, and one to mend. A mend that has a spot in the text has its tip there. */
export function Lead({ result, onShow }: Showing): VNode {
  const { well, mend } = leadOf(result, useLearner());
  return (
    <ul class="well-and-mend">
      <li class="good">
        <Icon name="good" />
        <p><Worded message={well} /></p>
      </li>
      {mend && (
        <li class="info">
          <Icon name="next" />
          <p>
            <strong>{say('pages.feedback.mend')}</strong> <Worded message={mend.plain} />{' '}
            {mend.word ?? mend.finding ? <ShowButton {...{ mend, result, onShow }} /> : <Worded message={mend.tip} />}
          </p>
        </li>
      )}
    </ul>
  );
}

export function SubScores({ result }: { result: Scored }): VNode {
  const meaning = meaningOf(result);
  return (
    <>
      <dl class="bars">
        {subScores(result).map(({ name, score }) => (
          <div class={bandOf(score)} style={{ '--share': `${score}%` }}>
            <dt>{say(name)}</dt>
            <dd>{Math.round(score)}</dd>
          </div>
        ))}
      </dl>
      {meaning && <p class="meaning">{say('text.sentence', { text: meaning })}</p>}
    </>
  );
}
