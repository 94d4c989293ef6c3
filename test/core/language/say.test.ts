import { describe, expect, it } from 'vitest';
import { inTurn } from '../../../core/feedback/messages/joining.js';
import { findLanguage, LANGUAGES, matchLanguage, pagePacks, sayIn } from '../../../core/language/languages.js';
import { createSay, type Say } from '../../../core/language/say.js';
import { coded, type Key, type Language } from '../../../core/language/types.js';

const [OUTER, INNER] = ['outer', 'inner'] as unknown as Key[];
const sayWith = (language: Language, outer: string): Say => createSay(language, {
  'language.direction': language === 'ar' ? 'rtl' : 'ltr', outer, inner: '{n, plural, one {# day} other {# days}}',
});
const shown = (text: string): string => text.replaceAll('\u2068', '[').replaceAll('\u2069', ']');

describe('saying a message', () => {
  it('words a message that was stored as data, and one inside it', () => {
    const stored = JSON.parse(JSON.stringify(coded(OUTER, { time: coded(INNER, { n: 2 }) })));
    expect(sayWith('en', 'In {time}.')(stored)).toBe('In 2 days.');
  });

  it('styles a tag where asked, and never reads a parameter as markup', () => {
    const say = sayWith('en', 'Say <b>this</b>: {text}');
    expect(say(OUTER, { text: '<b>{x}</b>' })).toBe('Say this: <b>{x}</b>');
    expect(say.parts<object>(OUTER, { b: (bold) => ({ bold }), text: ['a ', { word: 'ship' }] }))
      .toEqual(['Say ', { bold: ['this'] }, ': a ', { word: 'ship' }]);
  });

  it('isolates English, IPA and parameters in Arabic, but not what a message selects by', () => {
    const say = sayWith('ar', '{kind, select, ed {قل /θ/ في "thank you" و -ed: {text}} other {}} {n, number}');
    expect(shown(say(OUTER, { kind: 'ed', text: 'Is it?', n: 12 })))
      .toBe('قل [/θ/] في "[thank you]" و [-ed]: [Is it?] 12');
  });

  it('does not isolate Arabic sentences in a row, which would then stand in the wrong order', () => {
    const said = sayIn('ar')(inTurn(coded('easy.sound.open'), coded('easy.sound.round'), coded('easy.ed.voiced')));
    expect(shown(said)).toBe('افتح فمك جيدًا. دوّر شفتيك. انتهِ بصوت «[d]».');
  });

  it('leaves plain letters in the pseudo-language only where they did not come from the catalogue', () => {
    const say = sayWith('en-XA', 'Say {words} for {time}');
    const text = say(OUTER, { words: say.list(['ship', 'sheep']), time: coded(INNER, { n: 1 }) });
    expect(text.match(/[a-z]+/gi)).toEqual(['ship', 'sheep']);
  });
});

describe('choosing a language', () => {
  it.each([
    ['es-419', 'es'], ['es_mx_kids', 'es'], ['es-LA', 'es'], ['ES_es.UTF-8', 'es'], ['pt_br', 'pt-BR'],
    ['pt-PT', 'pt-BR'], ['zh-CN', 'zh-Hans'], ['zh_cn', 'zh-Hans'], ['zh-Hant-TW', 'zh-Hans'], ['ar-EG', 'ar'],
    ['en-GB-x-ukhe', 'en'], ['en-XA', 'en-XA'], ['est', undefined], ['arabic', undefined], ['*', undefined],
    ['', undefined],
  ])('takes %s for %s', (locale, language) => expect(findLanguage(locale)).toBe(language));

  it('takes the first locale that we have, or else English', () => {
    expect(matchLanguage(undefined, 'fr-FR', 'ar', 'es')).toBe('ar');
    expect(matchLanguage('fr-FR', null)).toBe('en');
  });

  it('offers English first, and never the pseudo-language', () => {
    expect(LANGUAGES[0]).toEqual({ tag: 'en', name: 'English', direction: 'ltr' });
    expect(LANGUAGES.map(({ tag }) => tag)).not.toContain('en-XA');
  });

  it('sends pages nothing of the chat', () => {
    const keys = pagePacks().flatMap(({ catalogue }) => Object.keys(catalogue));
    expect(keys.filter((key) => key.startsWith('chat.'))).toEqual([]);
  });
});
