import { expect, it } from 'vitest';
import { mouthsFor } from '../../../core/feedback/messages/mouth.js';
import { mouthsSvg, mouthSvg } from '../../../core/feedback/mouth.js';
import { english } from '../../../core/language/languages.js';
import { soundsOf, type Phone } from '../../../core/phones.js';
import { REFERENCES, type Reference } from '../../../core/reference.js';

const described = (phone: Phone, reference: Reference): string =>
  english(mouthsFor(phone, null, reference)[0].description);

it.each(REFERENCES)('draws a mouth for every sound of %s, and tells apart in words those that look alike', (accent) => {
  const sounds = soundsOf(accent);
  expect(sounds.filter((phone) => /NaN|undefined/.test(mouthsSvg(phone, 'S', accent)))).toEqual([]);
  expect(new Set(sounds.map((phone) => mouthSvg(phone, accent) + described(phone, accent))).size).toBe(sounds.length);
});

it('shows the r of "bird" only where it is wanted', () => {
  expect(REFERENCES.filter((reference) => described('ER', reference).includes('tongue back'))).toEqual(['us']);
});

it('titles a picture with no prose, in the IPA of its reference', () => {
  expect(mouthsSvg('OH', 'AO', 'gb').replace(/<[^>]*>/g, '')).toBe('✓ lot /ɒ/✗ law /ɔː/');
});
