/** The packaged font comes first; the others serve viewers of an SVG who lack it. */
const FONT_FAMILY = "'DejaVu Sans', Verdana, sans-serif";

/** Markup that is safe to embed. Only `element` makes it, so a plain string is always treated as text. */
export interface Markup {
  readonly markup: string;
}

export type Attributes = Record<string, string | number | undefined>;
export type Child = Markup | string | number | false | null | undefined | Child[];

/** Also drops the characters that XML forbids, and those that reorder the text around them. */
const escapeXml = (text: string): string =>
  text
    .replace(/[\t\n\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const format = (value: string | number): string =>
  typeof value === 'number' ? String(Math.round(value * 100) / 100) : escapeXml(value);

function serialise(child: Child): string {
  if (child === false || child === null || child === undefined) return '';
  if (Array.isArray(child)) return child.map(serialise).join('');
  return typeof child === 'object' ? child.markup : format(child);
}

/** Strings are escaped, numbers are rounded to two places, and undefined attributes and false children are left out. */
export function element(name: string, attributes: Attributes = {}, ...children: Child[]): Markup {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${format(value)}"`))
    .join('');
  const content = serialise(children);
  return { markup: content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>` };
}

/** `y` is the baseline. */
export const text = (x: number, y: number, content: Child, attributes: Attributes = {}): Markup =>
  element('text', { x, y, ...attributes }, content);

export const polyline = (points: [x: number, y: number][], attributes: Attributes = {}): Markup =>
  element('polyline', { points: points.map((xy) => xy.map(format).join()).join(' '), fill: 'none', ...attributes });

export const moved = (x: number, y: number, content: Child): Markup =>
  element('g', { transform: `translate(${Math.round(x)} ${Math.round(y)})` }, content);

/** A whole picture, on white. */
export function svgDocument(width: number, height: number, ...children: Child[]): string {
  const viewBox = `0 0 ${format(width)} ${format(height)}`;
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, 'font-family': FONT_FAMILY };
  return `${element('svg', attributes, element('rect', { width, height, fill: '#fff' }), children).markup}\n`;
}
