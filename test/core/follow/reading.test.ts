import { describe, expect, it } from 'vitest';
import { withAttempts } from '../../../core/follow/attempts.js';
import { DROPPED, weighWord } from '../../../core/evidence/changes.js';
import { searchWord } from '../../../core/paper/search.js';
import { followNearMisses } from '../../../core/follow/near-misses.js';
import { followReading } from '../../../core/follow/reading.js';
import { MISMATCH_TABLES } from '../../../core/paper/substitutions.js';
import { argMax, range } from '../../../core/math/statistics.js';
import { phoneIndex } from '../../../core/phones.js';
import { parsePrompt } from '../../../core/text/prompt.js';
import { clearHearing } from '../../helpers/hearing.js';

const [BLACK, SHEEP, DRINK, MILK] = ['B L AE K', 'SH IY P', 'D R IH NG K', 'M IH L K'];
const follow = (text, said) => followReading(parsePrompt(text), clearHearing(said));

describe('followReading', () => {
  it.each([
    ['every word', `_ ${BLACK} ${SHEEP} _ _ _ ${DRINK} ${MILK} _`, [0, 1, 2, 3]],
    ['a word left out', `_ ${BLACK} ${DRINK} ${MILK} _`, [0, 2, 3]],
    ['an early stop', `_ ${BLACK} ${SHEEP} _`, [0, 1]],
    ['a late start', `_ ${DRINK} ${MILK} _`, [2, 3]],
    ['other speech first', `_ OW OY V UW Z AW _ ${BLACK} ${SHEEP} ${DRINK} ${MILK} _`, [0, 1, 2, 3]],
  ])('follows %s', (_, said, read) => {
    expect(follow('black sheep drink milk', said).words.map(({ index }) => index)).toEqual(read);
  });

  it('keeps the last try at a repeated word', () => {
    const { words, asides } = follow('black sheep', `_ ${BLACK} _ ${BLACK} ${SHEEP} _`);
    expect(words.map(({ start, end }) => [start, end])).toEqual([[96, 132], [132, 159]]);
    expect(asides).toEqual([{ start: 30, end: 66, repeat: true }]);
  });

  it('finds a reader who skipped a whole paragraph', () => {
    const text = `black sheep ${'you owe us no joy '.repeat(30)} ${'drink milk '.repeat(4)}`;
    const { words } = follow(text, `_ ${BLACK} ${SHEEP} _ ${`${DRINK} ${MILK} `.repeat(4)}_`);
    expect(words.map(({ index }) => index)).toEqual([0, 1, ...range(8).map((i) => 152 + i)]);
  });
});

describe('followNearMisses', () => {
  const SHIP = 'SH IH P';
  const phonesOf = ({ words }) => words.map(({ phones }) => phones.map(({ expected }) => expected.phone).join(' '));

  it.each([[SHIP, SHIP], [SHEEP, SHEEP], [SHIP, SHEEP]])('takes %s, %s for a try at "sheep, ship"', (...words) => {
    const { said, meant } = followNearMisses(parsePrompt('Sheep, ship.'), clearHearing(`_ ${words.join(' _ ')} _`))!;
    expect([phonesOf(said), phonesOf(meant), meant.asides]).toEqual([words, [SHEEP, SHIP], []]);
    expect(meant.words.map(({ phones }) => phones[1].unit)).toEqual([phoneIndex('IY'), phoneIndex('IH')]);
  });

  it('makes no word of one that was not said, and leaves sentences alone', () => {
    expect(followNearMisses(parsePrompt('Sheep, ship.'), clearHearing(`_ ${SHIP} _`))!.meant.words).toHaveLength(1);
    expect(followNearMisses(parsePrompt('Black sheep drink milk.'), clearHearing(`_ ${SHIP} _`))).toBeNull();
  });
});

describe('optional words', () => {
  const text = 'Tom: black sheep ____ drink (pause) milk';
  const invited = ({ asides }) => asides.map(({ optional }) => optional);

  it.each([
    ['are passed over', `_ ${BLACK} ${SHEEP} ${DRINK} ${MILK} _`, []],
    ['may be read', `_ T AA M _ ${BLACK} ${SHEEP} ${DRINK} _ P AO Z _ ${MILK} _`, [0, 5]],
    ['take any speech where they are blank', `_ ${BLACK} ${SHEEP} OW OY V UW Z AW ${DRINK} ${MILK} _`, [3]],
  ])('%s', (_, said, places) => {
    const reading = follow(text, said);
    expect(reading.words.map(({ index }) => index)).toEqual([0, 1, 2, 3]);
    expect(invited(reading)).toEqual(places);
  });

  it('do not stand in for an expected word that sounds the same', () => {
    expect(follow('(sheep) sheep', `_ ${SHEEP} _`)).toMatchObject({ words: [{ index: 0 }], asides: [] });
  });
});

describe('withAttempts', () => {
  const read = (said) => {
    const [prompt, hearing] = [parsePrompt('black sheep milk'), clearHearing(said)];
    const reading = followReading(prompt, hearing);
    return [reading, withAttempts(reading, prompt, hearing)].map(({ words }) => words.map(({ index }) => index));
  };

  it('takes unrecognisable speech in the place of a word as that word', () => {
    expect(read(`_ ${BLACK} OW OY V UW Z AW ${MILK} _`)).toEqual([[0, 2], [0, 1, 2]]);
  });

  it('leaves a word out where there is only a pause', () => {
    expect(read(`_ ${BLACK} _ _ ${MILK} _`)).toEqual([[0, 2], [0, 2]]);
  });
});

describe('the evidence about a word', () => {
  const weigh = (said) => {
    const [prompt, hearing] = [
      parsePrompt('black {thinks|TH IH1 NG K S} milk'),
      clearHearing(`_ ${BLACK} ${said} ${MILK} _`),
    ];
    const reading = followReading(prompt, hearing);
    const decoded = (table) => searchWord(reading.words[1], hearing, MISMATCH_TABLES[table]).join(' ');
    return { ...weighWord(reading, 1, hearing), decoded };
  };

  it('favours no change to a word that was said correctly', () => {
    const { phones, added, decoded } = weigh('TH IH NG K S');
    expect(Math.max(...phones.flatMap(({ instead }) => [...instead]), ...added.flatMap((gap) => [...gap]))).toBeCloseTo(
      0,
    );
    expect(phones.map(({ gop }) => gop)).toEqual([0, 0, 0, 0, 0]);
    expect(decoded('extended')).toBe('TH IH NG K S');
  });

  it('names a replaced sound, which only the extended table can decode', () => {
    const { phones, decoded } = weigh('S IH NG K S');
    expect(argMax(phones[0].instead)).toBe(phoneIndex('S'));
    expect(phones[0].gop).toBeLessThan(-2);
    expect(decoded('extended')).toBe('S IH NG K S');
    expect(decoded('paper')).not.toBe('S IH NG K S');
  });

  it('finds a dropped sound and an added one', () => {
    expect(argMax(weigh('TH IH NG K').phones[4].instead)).toBe(DROPPED);
    const { added } = weigh('TH IH NG K AH S');
    expect(argMax(added[4])).toBe(phoneIndex('AH'));
    expect(Math.max(...added[4])).toBeGreaterThan(20);
  });
});
