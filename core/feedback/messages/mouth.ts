// What a picture of the mouth shows. The words stay outside it, where any script can be drawn.
import { coded, type Coded } from '../../language/types.js';
import type { Phone } from '../../phones.js';
import type { Reference } from '../../reference.js';
import { articulationOf } from '../articulation.js';
import { labelSound } from './names.js';

const HEIGHTS = ['low', 'middle', 'high'] as const;
const DEPTHS = ['front', 'middle', 'back'] as const;

/** A few short phrases, to be listed. */
function describeMouth(phone: Phone, reference: Reference): Coded[] {
  const shape = articulationOf(phone, reference);
  const lips = coded(`mouth.lips.${shape.lips}`);
  if ('height' in shape) {
    const [height, depth] = [HEIGHTS[Math.round(shape.height * 2)], DEPTHS[Math.round(shape.backness * 2)]];
    return [coded('mouth.tongue', { height, depth }), lips, ...(shape.glide ? [coded('mouth.glide')] : [])];
  }
  return [
    coded(`mouth.place.${shape.place}`), ...(shape.lips === 'rounded' || shape.lips === 'tight' ? [lips] : []),
    coded(`mouth.air.${shape.manner}`), coded(shape.isVoiced ? 'mouth.voiced' : 'mouth.voiceless'),
  ];
}

export interface MouthCaption {
  phone: Phone;
  caption: Coded;
  description: Coded;
}

/** For the expected sound, and the other if there is one: what was `heard`, or only one to tell it from. */
export function mouthsFor(
  expected: Phone | null, other: Phone | null, reference: Reference, role: 'heard' | 'not' = 'heard',
): MouthCaption[] {
  const captioned = (phone: Phone, as: 'aim' | typeof role): MouthCaption => ({
    phone,
    caption: coded(`mouth.caption.${as}`, { sound: labelSound(phone, reference) }),
    description: describeMouth(phone, reference).reduce((before, after) => coded('text.series', { before, after })),
  });
  if (!expected) return [];
  return [captioned(expected, 'aim'), ...(other && other !== expected ? [captioned(other, role)] : [])];
}
