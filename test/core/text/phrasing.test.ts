import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/math/random.js';
import { expectedWords } from '../../../core/text/optional.js';
import { shownPieces } from '../../../core/text/phrasing/marks.js';
import { phrasingOf } from '../../../core/text/phrasing/phrasing.js';
import { skillsTested } from '../../../core/text/phrasing/skills.js';
import { parsePrompt, unreadMarks } from '../../../core/text/prompt.js';

const marksIn = (text) => parsePrompt(text).filter(({ marked }) => marked)
  .map(({ text, marked }) =>
    `${text}:${[marked.pause && 'pause', marked.focus && 'focus', marked.tune].filter(Boolean)}`)
  .join(' ');

function phrased(text) {
  const words = expectedWords(parsePrompt(text));
  return phrasingOf(words).map((phrasing, place) => ({ ...phrasing, text: words[place].text }));
}
const those = (text, test) => phrased(text).filter(test).map((word) => word.text).join(' ');

describe('a teacher’s marks', () => {
  it.each([
    ['When I go | I eat / and sleep // then ‖ wake.', 'go:pause eat:pause sleep:pause then:pause'],
    ['When I go,/ I eat.||', 'go:pause'],
    ['Yesterday / the old man / walked home.', 'Yesterday:pause man:pause'],
    ['Apples | pears | and milk\n555 | 123', 'Apples:pause pears:pause 555:pause'],
    ['STOP it, Tom.', 'STOP:focus'],
    ['I want the RED one.', 'RED:focus'],
    ['I DIDN’T go to LONDON.', 'DIDN’T:focus LONDON:focus'],
    ['*I* want the **red** one, not the *blue.*', 'I:focus red:focus blue:focus'],
    ['Are you ↗ready?', 'ready:rise'],
    ['Are you ↗ ready to go?', 'go:rise'],
    ['Are you ready? ↗ I am. ↘', 'ready:rise am:fall'],
    ['↗ Are you ready?\n↘ Where is it?', 'ready:rise it:fall'],
    ['Are you ready↑? Yes ➘.', 'ready:rise Yes:fall'],
    ['Do you want tea ↗️ or coffee ↘️?', 'tea:rise coffee:fall'],
    ['Do you want ↗tea or ↘coffee?', 'tea:rise coffee:fall'],
    ['I bought ↗apples, ↗pears and some ↘milk today.', 'apples:rise pears:rise today:fall'],
    ['If it ↗RAINS | we stay at *home* ↘', 'RAINS:pause,focus,rise home:focus,fall'],
  ])('reads %j', (text, marks) => {
    expect(marksIn(text)).toBe(marks);
    expect(unreadMarks(text)).toEqual([]);
  });

  it.each([
    'I work at NASA in the USA, for IBM.', 'WE CALL IT BEAR', 'DO NOT ENTER is on the door.', 'TOM: Hello there.',
    'READING\nThe cat sat.', 'He and/or she said /θ/ on 3/4.', 'Say {read|R EH1 D} now.', '* Buy milk\n* Go home',
    'Unit 3 FOOD', 'PART ONE Listen and repeat', 'LESSON 1 - At the shop', 'TOM Hello there.',
  ])('finds none in %j', (text) => expect(marksIn(text)).toBe(''));

  it.each([
    ['I ↘↗think so.', ['↘↗']], ['Turn‿it → off.', ['‿', '→']], ['It is *very good* now.', ['*']],
    ['↗Ready↘?', ['↘']], ['ship / sheep', ['/']],
  ])('says what it cannot read in %j', (text, signs) => expect(unreadMarks(text)).toEqual(signs));

  it.each([
    'ship / sheep\nbit / beat', 'He / She is here.', 'It is / was cold.', 'I like tea / coffee / milk.',
    'go | went | gone', '| verb | past |\n|---|---|\n| take off | took off |', 'cat /kæt/ bed /bed/',
    'think / θɪŋk / and sink', 'It is 3 / 4 of a cup.', 'See https://example.com/a now.', 'What is 2*3*4?',
  ])('takes no choice, table, transcription or sum for a mark, and shows %j as it is', (text) => {
    expect([marksIn(text), shownPieces(text)]).toEqual(['', [{ text }]]);
  });

  it('shows a text without the signs that it understood', () => {
    expect(shownPieces('If it ↗rains | we stay at *home*. ↘')).toEqual([
      { text: 'If it ' }, { text: 'rains', marked: { tune: 'rise', pause: true } }, { text: ' we stay at ' },
      { text: 'home.', marked: { focus: true, tune: 'fall' } }, { text: ' ' },
    ]);
  });

  it('shows the marks that the scorer holds a reader to, wherever they are put', () => {
    const random = new Random('marks');
    const words = 'when the rain stops we can walk to her house and have some tea'.split(' ');
    const ways = ['_', '_', '_', '_', '_,', '_.', '_ |', '_ /', '*_*', '↗_', '↘ _', '_↗', '_? ↘', '_\n'];
    for (let trial = 0; trial < 200; trial++) {
      const text = words.map((word) => random.pick(ways).replace('_', word)).join(' ');
      // At a sentence's start, "*stops*" is a stage direction.
      if (parsePrompt(text).some(({ optional }) => optional)) continue;
      const pieces = shownPieces(text);
      expect(pieces.flatMap(({ marked }) => marked ?? []), text)
        .toEqual(parsePrompt(text).flatMap(({ marked }) => marked ?? []));
      expect(pieces.map((piece) => piece.text).join('').match(/[a-z]+/g)).toEqual(words);
    }
  });
});

describe('phrasing', () => {
  const TEXT = 'The old man gave her a cup of tea, and then he walked to the station with his dog. Where is it from?';

  it('knows where a reader must, may and should not pause', () => {
    expect(those(TEXT, ({ pause }) => pause === 'must')).toBe('dog');
    expect(those(TEXT, ({ pause }) => pause === 'may')).toBe('then walked station');
    expect(those(TEXT, ({ pause }) => pause === 'free')).toBe('tea from');
  });

  it('knows the weak words, and that they are strong at an end', () => {
    expect(those(TEXT, ({ weight }) => weight === 'weak')).toBe('The her a of and he to the with his');
    expect(those('I have a car to come in and go with them', ({ weight }) => weight === 'weak')).toBe('a to and');
  });

  it('takes no name or noun for a weak word', () => {
    expect(those('Plan A gives the US team the can Will found.', ({ weight }) => weight === 'weak')).toBe('the the');
  });

  it('asks for no pause after a short answer, nor between a quotation and its speaker', () => {
    const text = 'Oh! I see. Yes. “Is it far?” she asked. “It is late!” Tom said. We went home.';
    expect(those(text, ({ pause }) => pause === 'must')).toBe('asked said');
  });

  it.each([
    'ship sheep bit beat it eat', 'down go left on stop yes', 'Monday Tuesday Friday Sunday.', 'B R I A N',
    'ship, sheep, chip, cheap', 'he she we they', 'go → went → gone',
  ])('holds the list %j to no pause, weak form or tune', (text) => {
    expect(those(text, ({ pause, isListed }) => pause !== 'free' || !isListed)).toBe('');
    expect(skillsTested(parsePrompt(text)).flat().filter((skill) => skill !== 'stress')).toEqual([]);
  });

  it('tells lists and dictated numbers from the sentences around them', () => {
    expect(those('ship sheep\nThe ship is big.\nDogs chase cats.', ({ isListed }) => isListed)).toBe('ship sheep');
    expect(those('It is five five one two now.', ({ pause }) => pause === 'free')).toBe('five five one now');
  });

  it('lets the last content word carry a phrase, unless another is marked', () => {
    expect(those('She gave it to him, and left.', ({ weight }) => weight === 'carrier')).toBe('gave left');
    expect(those('I want the RED car.', ({ weight }) => weight === 'carrier')).toBe('');
  });

  it.each([
    ['We live in Leeds.', 'fall'], ['You live in Leeds?', 'rise'], ['Do you live in Leeds?', undefined],
    ['Where do you live?', undefined], ['You live here, don’t you?', undefined], ['Ship, sheep, shape.', undefined],
    ['we live in Leeds', undefined], ['We live in ↗Leeds.', 'rise'], ['You like it don’t you?', undefined],
    ['You know what?', undefined], ['Would you shut the door.', undefined], ['I’m fine, thank you.', undefined],
    ['Good morning, Tom.', undefined], ['“Is it far?” she asked him.', undefined], ['Yes, I do.', 'fall'],
  ])('holds %j to the tune %s', (text, tune) => expect(phrased(text).at(-1).tune).toBe(tune));

  it('finds the endings by their sounds', () => {
    const prompt = parsePrompt(`walked wanted stopped tried bed shed naked need
      cats watches Tom’s boys’ knives bus was this news less`);
    const having = (skill) =>
      prompt.filter((_, at) => skillsTested(prompt)[at].includes(skill)).map(({ text }) => text);
    expect(having('ed')).toEqual(['walked', 'wanted', 'stopped', 'tried']);
    expect(having('s')).toEqual(['cats', 'watches', 'Tom’s', 'boys’', 'knives', 'news']);
  });
});
