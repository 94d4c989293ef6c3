/** Markup that is safe to send. Only `html` makes it. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Value = Markup | string | number | undefined | false | Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === undefined || value === false) return '';
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Escapes every value, for element content and quoted attributes. */
export const html = (strings: TemplateStringsArray, ...values: Value[]): Markup =>
  new Markup(strings.map((text, index) => text + render(values[index])).join(''));
