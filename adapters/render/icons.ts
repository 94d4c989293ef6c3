// In place of labels, which the packaged font cannot draw in every language. Each fills 16 by 16 from the origin.
import { element, type Markup } from './svg.js';
import { MUTED } from './theme.js';

const icon = (d: string): Markup => element('path', {
  d, fill: 'none', stroke: MUTED, 'stroke-width': 1.5, 'stroke-linecap': 'round', 'stroke-linejoin': 'round',
});

/** The learner. */
export const MICROPHONE = icon('M5.5 3.5a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0zM3 7.5a5 5 0 0 0 10 0M8 12.5v3m-3 0h6');
/** The model. */
export const LOUDSPEAKER = icon('M1 6h3l4-3.5v11l-4-3.5h-3zM10.5 5.5a3.5 3.5 0 0 1 0 5M12.5 3a7 7 0 0 1 0 10');
