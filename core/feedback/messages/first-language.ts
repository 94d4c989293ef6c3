// The sounds that a learner brings from a first language, from which a tip can start. No score depends on them.
import { coded, type Coded } from '../../language/types.js';
import type { Phone } from '../../phones.js';

interface FirstLanguage {
  /** Its sounds that are close to an English one: the letters, and a word that has them. */
  own: Partial<Record<Phone, `${string} ${string}`>>;
  /**
   * For an English sound that it lacks or that its speakers confuse, the own ones to start from, the nearest first. A
   * sound lists itself where the own one will not do as it is: a Spanish t has no puff of air.
   */
  nearest: Partial<Record<Phone, Phone[]>>;
}

/** Each example holds in the main accents of its language. Chinese is Mandarin, and Arabic the standard language. */
const FIRST_LANGUAGES: Record<string, FirstLanguage> = {
  es: {
    own: {
      IY: 'i sí', EH: 'e mes', AA: 'a más', UW: 'u tú', AO: 'o sol', EY: 'ei seis', S: 's sol', T: 't tú', F: 'f fe',
      B: 'b bien', CH: 'ch chico', DH: 'd nada', NG: 'n tengo', Y: 'i bien', W: 'u cuatro',
    },
    nearest: {
      IH: ['IY'], AE: ['EH', 'AA'], AH: ['AA'], UH: ['UW'], OW: ['AO'], ER: ['EH'], OH: ['AO'], TH: ['S', 'T', 'F'],
      Z: ['S'], V: ['F', 'B'], SH: ['CH', 'S'], JH: ['CH', 'Y'], T: ['T'], AO: ['AO'],
    },
  },
  pt: {
    own: {
      IY: 'i vi', EH: 'é pé', AA: 'á lá', UW: 'u tu', AO: 'ó só', EY: 'ei lei', S: 's sol', T: 't tudo', F: 'f fé',
      D: 'd dar', Z: 'z zero', SH: 'ch chá', ZH: 'j já', L: 'l lá', M: 'm mar', N: 'n nó', W: 'u quatro',
    },
    nearest: {
      IH: ['IY'], AE: ['EH', 'AA'], AH: ['AA'], UH: ['UW'], ER: ['EH'], OH: ['AO'], TH: ['F', 'T', 'S'],
      DH: ['D', 'Z'], NG: ['N'], CH: ['SH'], JH: ['ZH'], T: ['T'], AO: ['AO'],
    },
  },
  zh: {
    own: {
      IY: 'i 衣', AA: 'a 啊', UW: 'u 屋', EY: 'ei 杯', OW: 'ou 欧', AY: 'ai 爱', AW: 'ao 高', S: 's 三', F: 'f 发',
      D: 'd 大', W: 'w 我', SH: 'sh 是', L: 'l 来', N: 'n 你', NG: 'ng 忙',
    },
    nearest: {
      IH: ['IY'], EH: ['EY'], AE: ['AA'], AH: ['AA'], UH: ['UW'], AO: ['OW'], OH: ['AA'], TH: ['S', 'F'], DH: ['D'],
      V: ['F', 'W'], Z: ['S'], ZH: ['SH'],
    },
  },
  ar: {
    own: {
      IY: 'ي فيل', IH: 'الكسرة بِنت', UW: 'و نور', UH: 'الضمة كُن', B: 'ب باب', F: 'ف فيل', K: 'ك كتاب', SH: 'ش شمس',
      N: 'ن نور', TH: 'ث ثلاثة', DH: 'ذ هذا', W: 'و ولد',
    },
    nearest: { P: ['B'], V: ['F'], G: ['K'], CH: ['SH'], ZH: ['SH'], NG: ['N'], EH: ['IH'] },
  },
};

export interface Start {
  /** The English sound that the learner's own is close to. It may be the expected one. */
  from: Phone;
  message: Coded;
}

/** Where a tip on `expected` starts: from the sound that was heard if that is one of the nearest. */
export function startFor(expected: Phone, heard: Phone | null, firstLanguage = ''): Start | undefined {
  const language = firstLanguage.split('-')[0];
  if (!Object.hasOwn(FIRST_LANGUAGES, language)) return undefined;
  const { own, nearest } = FIRST_LANGUAGES[language];
  const from = nearest[expected]?.find((phone) => phone === heard) ?? nearest[expected]?.[0] ?? expected;
  if (!own[from]) return undefined;
  const [letters, word] = own[from].split(' ');
  return { from, message: coded(nearest[expected] ? 'tip.own.near' : 'tip.own.same', { language, letters, word }) };
}
