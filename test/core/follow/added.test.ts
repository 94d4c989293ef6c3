import { expect, it } from 'vitest';
import { timingOf } from '../../../core/delivery/timing.js';
import { addedSpeech, touchedEdges } from '../../../core/follow/added.js';
import { followReading } from '../../../core/follow/reading.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { clearHearing } from '../../helpers/hearing.js';

function follow(said, text = 'blue fish swim') {
  const [prompt, hearing] = [parsePrompt(text), clearHearing(said)];
  const reading = followReading(prompt, hearing);
  const added = addedSpeech(reading, hearing);
  return { added, touched: touchedEdges(reading, added, hearing), ...timingOf(reading, prompt, added, hearing.step) };
}

it('places an added word, marks the edges that touch it, and does not count it as a pause too', () => {
  const { added, touched, pauses } = follow('_ B L UW JH AY AH N T F IH SH S W IH M _');
  expect([added, pauses]).toEqual([[{ after: 0, start: 57, end: 102 }], []]);
  expect(touched).toEqual([[false, true], [true, false], [false, false]]);
});

it('makes one stretch of talk before the text, and one of talk after it', () => {
  const { added, touched } = follow('_ OW K EY _ B L UW F IH SH S W IH M _ DH AE T S _ AO L _');
  expect([added.map(({ after }) => after), touched.flat().includes(true)]).toEqual([[-1, 2], false]);
});

it('takes a second try at a word for a pause, and a pause at punctuation for none', () => {
  expect(follow('_ B L UW F IH SH _ F IH SH S W IH M _')).toMatchObject({ added: [], pauses: [{ after: 0 }] });
  expect(follow('_ B L UW _ F IH SH S W IH M _', 'blue, fish swim').pauses).toEqual([]);
});
