// The mouth from the side, facing left, with the lips from the front. No user's text enters it.
// It is here because pages and pictures both draw it. Browsers import this file too.
import { KEY_WORDS } from '../bank/sounds.js';
import { clamp } from '../math/statistics.js';
import { toIpa, type Phone } from '../phones.js';
import type { Reference } from '../reference.js';
import { articulationOf, type Consonant, type Lips, type Place, type Vowel } from './articulation.js';

type Point = [x: number, y: number];
/** From the tip to the root. */
type Tongue = [tip: Point, blade: Point, middle: Point, back: Point, root: Point];

const SIDE = 200;
const FLESH = 'fill="#e9edf5" stroke="#566173" stroke-width="1.6" stroke-linejoin="round"';
const TOOTH = 'fill="#fff" stroke="#1c2430" stroke-width="1.4" stroke-linejoin="round"';
const RED = 'fill="#f0a0a8" stroke="#b92632" stroke-width="1.6"';
const DASHES = 'fill="none" stroke="#b92632" stroke-width="2" stroke-dasharray="4 4"';
const AIR = 'fill="none" stroke="#3846c4" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"';

const AT_REST: Tongue = [[66, 112], [80, 103], [104, 97], [130, 102], [146, 132]];
/** Each as it is when the way is closed. */
const TONGUES: Partial<Record<Place, Tongue>> = {
  'teeth': [[44, 105], [70, 100], [102, 98], [130, 103], [146, 132]],
  'ridge': [[65, 86], [80, 88], [104, 97], [130, 102], [146, 132]],
  'behind-ridge': [[68, 93], [81, 76], [104, 80], [130, 97], [146, 132]],
  'curled': [[84, 81], [97, 84], [114, 90], [136, 96], [153, 132]],
  'palate': [[66, 108], [78, 80], [100, 67], [126, 84], [138, 132]],
  'back': [[72, 114], [86, 102], [108, 78], [136, 74], [148, 126]],
};
/** Which of a tongue's points leave the roof when air must pass. */
const NARROWEST: Partial<Record<Place, number[]>> =
  { 'ridge': [0, 1], 'behind-ridge': [1], 'palate': [1, 2], 'back': [2, 3] };
const GAP = 7;
const POUT: Record<Lips, number> = { spread: -3, neutral: 0, rounded: 6, tight: 11 };

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const xy = (...points: Point[]): string => points.map((point) => point.map((n) => n.toFixed(1)).join(',')).join(' ');

/** The corners of the vowel space, between which every vowel's tongue is mixed: low then high, front then back. */
const CORNERS: Tongue[][] = [
  [[[68, 128], [82, 116], [104, 111], [128, 116], [143, 142]],
    [[78, 132], [92, 126], [114, 118], [140, 112], [157, 138]]],
  [[[66, 110], [78, 86], [99, 74], [124, 88], [137, 132]],
    [[76, 116], [90, 104], [111, 85], [135, 83], [148, 128]]],
];

const vowelTongue = ({ height, backness }: Vowel): Tongue => AT_REST.map((_, point) => [0, 1].map((axis) => {
  const [low, high] = CORNERS.map(([front, back]) => mix(front[point][axis], back[point][axis], backness));
  return mix(low, high, height);
})) as Tongue;

function consonantTongue({ place, manner }: Consonant): Tongue {
  const isOpen = manner === 'fricative' || manner === 'glide';
  return (TONGUES[place] ?? AT_REST)
    .map(([x, y], point) => [x, y + (isOpen && NARROWEST[place]?.includes(point) ? GAP : 0)]) as Tongue;
}

/** A Catmull-Rom curve through the points. */
function curve(points: Point[]): string {
  const handle = (at: number, sign: number): Point => {
    const [before, after] = [points[at - 1] ?? points[at], points[at + 1] ?? points[at]];
    return [0, 1].map((axis) => points[at][axis] + (sign * (after[axis] - before[axis])) / 6) as Point;
  };
  const spans = points.slice(1).map((end, at) => `C${xy(handle(at, 1), handle(at + 1, -1), end)}`);
  return `M${xy(points[0])}${spans.join('')}`;
}

function tonguePath([tip, ...rest]: Tongue, drop: number): string {
  const underside: Point[] = [[80, 138 + drop], [clamp(tip[0] + 9, 74, 82), mix(tip[1], 136 + drop, 0.5)]];
  return `${curve([...underside, [tip[0], tip[1] + 7], tip, ...rest, [144, 166]])}Q108,${166 + drop} 80,${138 + drop}Z`;
}

function head(isNasal: boolean, pout: number): string {
  const velum = isNasal ? 'Q156,76 153,104Q145,107 144,96Q141,76 128,70' : 'Q158,66 166,72L166,86Q148,76 128,70';
  return `<path ${FLESH} d="M56,-2L48,16Q38,36 20,53Q18,61 26,60Q50,36 90,34Q156,32 166,64V202H202V-2Z"/>`
    + `<path ${FLESH} d="M35,66Q58,52 90,52Q124,52 140,60${velum}Q104,61 84,72Q74,83 62,84H54Q52,95 44,96`
    + `Q${27 - pout},98 ${30 - pout},86Q39,78 35,66Z"/>`;
}

function jaw(place: Place | undefined, drop: number, pout: number): string {
  const [x, y] = place === 'lips' ? [42, 96] : place === 'lip-teeth' ? [53, 100] : [43, 107 + drop - pout / 2];
  return `<path ${FLESH} d="M${x},${y}Q${x - 15 - pout},${y - 1} ${x - 11 - pout},${y + 12}`
    + `Q46,${126 + drop} 39,${144 + drop}`
    + `Q36,${166 + drop} 66,${166 + drop}Q112,168 118,202H146V150L72,${130 + drop}L58,${123 + drop}`
    + `Q${x + 11},${y + 1} ${x},${y}Z"/><path ${TOOTH} d="M58,${109 + drop}l4,-1l6,18l-9,-2Z"/>`;
}

function breath(shape: Consonant | Vowel, drop: number): string {
  const [manner, isVoiced] = 'height' in shape ? ['glide', true] : [shape.manner, shape.isVoiced];
  const y = 100 + drop / 2;
  const flow = manner === 'nasal' ? 'M150,56Q90,28 40,56L16,76m1,-9l-1,9l9,-1'
    : manner === 'stop' || manner === 'affricate' ? `M16,${y}h-11m13,-9l-9,-6m9,24l-9,6`
    : `M18,${y}h-14m6,-6l-6,6l6,6`;
  return `<path ${AIR} d="${flow}${isVoiced ? 'M150,172l12,4l-12,4l12,4l-12,4l12,4' : ''}"/>`;
}

function frontLips(place: Place | undefined, lips: Lips, drop: number): string {
  const width = { spread: 27, neutral: 21, rounded: 14, tight: 9 }[lips];
  const open = place === 'lips' ? 0.6 : place === 'lip-teeth' ? 3.5 : 4 + drop / 2.4;
  const inside = place === 'teeth' ? `<ellipse ${RED} cy="2" rx="10" ry="4"/>`
    : place === 'lip-teeth' ? `<path ${TOOTH} d="M-10,-3h20v8h-20Zm10,0v8"/>` : '';
  return '<g transform="translate(162,26)"><rect x="-36" y="-24" width="72" height="48" rx="10" fill="#fff" '
    + `stroke="#c3c9d8"/><ellipse ${RED} rx="${width + 4}" ry="${open + 7}"/>`
    + `<ellipse fill="#4a1820" rx="${width - 2}" ry="${open}"/>${inside}</g>`;
}

function drawing(phone: Phone, reference: Reference): string {
  const shape = articulationOf(phone, reference);
  const isVowel = 'height' in shape;
  const place = isVowel ? undefined : shape.place;
  const drop = isVowel ? 18 * (1 - shape.height) : place === 'teeth' || place === 'throat' ? 6 : 0;
  const glide = isVowel && shape.glide ? `<path ${DASHES} d="${curve(vowelTongue(shape.glide))}"/>` : '';
  return `<rect width="${SIDE}" height="${SIDE}" fill="#fff"/>`
    + head(!isVowel && shape.manner === 'nasal', POUT[shape.lips]) + jaw(place, drop, POUT[shape.lips])
    + `<path ${RED} d="${tonguePath(isVowel ? vowelTongue(shape) : consonantTongue(shape), drop)}"/>${glide}`
    + `<path ${TOOTH} d="M54,83l8,1l-5,17l-4,-1Z"/>${breath(shape, drop)}${frontLips(place, shape.lips, drop)}`;
}

const svg = (width: number, height: number, content: string, attributes = ''): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`
  + `${attributes}>${content}</svg>`;

export const mouthSvg = (phone: Phone, reference: Reference): string => svg(SIDE, SIDE, drawing(phone, reference));

const COLUMN = 240;
const TITLE = 44;
const SIGNS = ['<tspan fill="#17734a">✓</tspan>', '<tspan fill="#b92632">✗</tspan>'];

/** The expected sound beside another. It has no prose, which a PNG's font could not draw in every language. */
export function mouthsSvg(expected: Phone, other: Phone | null, reference: Reference): string {
  const columns = [...new Set([expected, other ?? expected])].map((phone, column) =>
    `<g transform="translate(${(column + 0.5) * COLUMN})">`
    + `<text y="30" text-anchor="middle" font-size="20" font-weight="bold" fill="#1c2430">`
    + `${SIGNS[column]} ${KEY_WORDS[phone]} /${toIpa(phone, null, reference)}/</text>`
    + `${svg(SIDE, SIDE, drawing(phone, reference), ` x="${-SIDE / 2}" y="${TITLE}"`)}</g>`);
  const [width, height] = [columns.length * COLUMN, SIDE + TITLE + 16];
  const content = `<rect width="${width}" height="${height}" fill="#fff"/>${columns.join('')}`;
  return svg(width, height, content, ' font-family="\'DejaVu Sans\', Verdana, sans-serif"');
}
