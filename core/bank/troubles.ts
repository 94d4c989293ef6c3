// What speakers of each first language usually find hard. It orders practice, and no score depends on it.
// Browsers import this file too.
import { isPhone, type Phone } from '../phones.js';
import type { DrillSkill, DrillTarget } from '../practice/profile.js';

interface Troubles {
  /** The most telling first. "IH>IY" is IH said as IY. */
  usual: (Phone | `${Phone}>${Phone}` | DrillSkill)[];
  /** Opens the placement. It holds each of the first two troubles twice. */
  sentence: string;
}

const TROUBLES: Record<string, Troubles> = {
  ar: {
    usual: ['P>B', 'V>F', 'EH>IH', 'clusters', 'NG>N', 'OW>AO', 'CH>SH', 'stress'],
    sentence: 'Please put seven very big apples on the paper.',
  },
  de: {
    usual: ['W>V', 'TH>S', 'AE>EH', 'DH>Z', 'Z>S', 'D>T', 'JH>CH', 'weak-forms'],
    sentence: 'We think the weather will be warm this month.',
  },
  es: {
    usual: ['clusters', 'IH>IY', 'V>B', 'Z>S', 'JH>Y', 'SH>CH', 'ed', 'AE>AH', 'UH>UW', 'weak-forms'],
    sentence: 'I speak Spanish, and I live in a very big village.',
  },
  fr: {
    usual: ['TH>S', 'HH', 'IH>IY', 'DH>Z', 'stress', 'CH>SH', 'R>W', 's'],
    sentence: 'I hope the whole month is happy and healthy.',
  },
  hi: {
    usual: ['W>V', 'TH>T', 'DH>D', 'stress', 'Z>JH', 'clusters', 'EY>EH', 'weak-forms'],
    sentence: 'I think we walk west on Thursday.',
  },
  it: {
    usual: ['finals', 'IH>IY', 'HH', 'TH>T', 'DH>D', 'AE>EH', 'UH>UW', 'weak-forms'],
    sentence: 'I think he has a big fish at home.',
  },
  ja: {
    usual: ['R>L', 'finals', 'V>B', 'TH>S', 'ER>AH', 'S>SH', 'F>HH', 'weak-forms'],
    sentence: 'I really like a red light at night.',
  },
  ko: {
    usual: ['F>P', 'R>L', 'Z>JH', 'V>B', 'finals', 'IH>IY', 'TH>S', 'stress'],
    sentence: 'My friend is ready for fresh coffee and fruit.',
  },
  pt: {
    usual: ['finals', 'TH>F', 'IH>IY', 'R>HH', 'ed', 'AE>EH', 'T>CH', 'clusters', 'L>W', 'M>N'],
    sentence: 'I think I need a big red bag on Thursday.',
  },
  ru: {
    usual: ['W>V', 'TH>S', 'IH>IY', 'AE>EH', 'DH>Z', 'NG>N', 'ER>AO', 'D>T', 'tune'],
    sentence: 'We think we will work there for three weeks.',
  },
  tr: {
    usual: ['W>V', 'TH>T', 'clusters', 'DH>D', 'AE>EH', 'IH>IY', 'NG>N', 'stress'],
    sentence: 'I think the weather will be wet on Thursday.',
  },
  vi: {
    usual: ['finals', 'TH>T', 's', 'ed', 'SH>S', 'DH>D', 'JH>Z', 'stress'],
    sentence: 'I think I like a nice cake on Thursday.',
  },
  zh: {
    usual: ['TH>S', 'V>W', 'finals', 'IH>IY', 'L>N', 'R>L', 'DH>Z', 'N>NG', 'stress', 'weak-forms'],
    sentence: 'I think we have five very good things to eat.',
  },
};

/** Those whose troubles are known. `Intl.DisplayNames` names them. */
export const FIRST_LANGUAGES = Object.keys(TROUBLES);

function known(firstLanguage = ''): Troubles | undefined {
  const [primary] = firstLanguage.toLowerCase().split(/[-_]/);
  return FIRST_LANGUAGES.includes(primary) ? TROUBLES[primary] : undefined;
}

export const troublesOf = (firstLanguage?: string): DrillTarget[] => (known(firstLanguage)?.usual ?? []).map((name) => {
  const [sound, other] = name.split('>') as [string, Phone?];
  return isPhone(sound) ? { kind: 'sound', sound, other } : { kind: 'skill', skill: name as DrillSkill };
});

export const troubleSentence = (firstLanguage?: string): string | undefined => known(firstLanguage)?.sentence;
