const REPLACEMENTS: Record<string, string> = {
  ß: 'ss', æ: 'ae', Æ: 'Ae', œ: 'oe', Œ: 'Oe', ø: 'o', Ø: 'O', ł: 'l', Ł: 'L', đ: 'd', Đ: 'D', ð: 'th', Ð: 'Th',
  þ: 'th', Þ: 'Th', ı: 'i', ʻ: '', º: '°', '²': '-squared', '³': '-cubed', '⁄': '/',
};

/** A written word in plain ASCII where it has such a form: no accents or ligatures, one apostrophe, one hyphen. */
export function plainSpelling(written: string): string {
  return written
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, '&')
    .replace(/[’‘ʼ´`′]/g, "'")
    .replace(/″/g, "''")
    .replace(/[‐‑–—−]/g, '-')
    .replace(/(?<=\p{L})- (?=\p{Ll})/gu, '-')
    .replace(/[•‧∙⋅]/g, '·')
    .replace(/[^ -~]/gu, (character) => REPLACEMENTS[character] ?? character.normalize('NFKD'))
    .replace(/[^ -~]/gu, (character) => REPLACEMENTS[character] ?? character)
    .replace(/\p{M}/gu, '');
}

export const withoutSyllableMarks = (spelling: string): string => spelling.replace(/[·.ˈˌ-]/g, '');

export const isCapitalised = (spelling: string): boolean => /^[A-Z]/.test(spelling);
export const isInCapitals = (spelling: string): boolean => /[A-Z]/.test(spelling) && !/[a-z]/.test(spelling);

/** Shortens user input for an error message. */
export const quote = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
