import { expect, it } from 'vitest';
import { beatsOf } from '../../../core/delivery/beats.js';
import { addedSpeech, touchedEdges } from '../../../core/follow/added.js';
import { followReading } from '../../../core/follow/reading.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { clearHearing } from '../../helpers/hearing.js';

function follow(said, text = 'blue fish swim') {
  const [prompt, hearing] = [parsePrompt(text), clearHearing(said)];
  const reading = followReading(prompt, hearing);
  const added = addedSpeech(reading, hearing);
  const beats = beatsOf(reading, added, { hearing, loudness: new Float32Array(), pitch: new Float32Array() });
  return { added, touched: touchedEdges(reading, added, hearing), beats };
}

it('places an added word, marks the edges that touch it, and does not count it as a pause too', () => {
  const { added, touched, beats } = follow('_ B L UW JH AY AH N T F IH SH S W IH M _');
  expect([added, beats[0].pause, beats[0].stumble]).toEqual([[{ after: 0, start: 57, end: 102 }], undefined, 0]);
  expect(touched).toEqual([[false, true], [true, false], [false, false]]);
});

it('makes one stretch of talk before the text, and one of talk after it', () => {
  const { added, touched } = follow('_ OW K EY _ B L UW F IH SH S W IH M _ DH AE T S _ AO L _');
  expect([added.map(({ after }) => after), touched.flat().includes(true)]).toEqual([[-1, 2], false]);
});

it('takes a second try at a word for a stumble, and only silence for a pause', () => {
  const { added, beats: [repeated] } = follow('_ B L UW F IH SH _ F IH SH S W IH M _');
  expect([added, repeated.pause, repeated.stumble]).toEqual([[], undefined, expect.closeTo(0.57)]);
  expect(follow('_ B L UW _ F IH SH S W IH M _').beats[0]).toMatchObject({ pause: 0.3, stumble: 0 });
});
