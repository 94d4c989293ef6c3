/** A worksheet has a tab after a list's marker or a speaker's name, and those are no columns. */
const LINE_LABEL = /^\s*(\(?\w{1,3}[.)]|[^\p{L}\p{N}\s]|o|[^\t]{1,40}:)\t+/u;

/** Whether a text came from several cells of a sheet. `html` is the clipboard's other form of it, if any. */
export function areCells(text: string, html = ''): boolean {
  if (/<table/i.test(html) && /[\t\n]/.test(text.trim())) return true;
  const lines = text.split('\n').filter((line) => line.trim());
  const divided = lines.filter((line) => line.replace(LINE_LABEL, '').trim().includes('\t'));
  return divided.length > 0 && divided.length >= lines.length / 2;
}
