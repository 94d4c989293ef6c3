import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { AccentorError } from '../../core/errors.js';
import { previewImport, readImport } from '../../lti/assignments/import/preview.js';
import { typedItems } from '../../lti/assignments/import/typed.js';
import type { ImportChoices } from '../../lti/assignments/import/views.js';
import { areCells } from '../../lti/web/editor/pasted-cells.js';
import { SAVERS, workbook } from '../helpers/spreadsheets.js';

type Content = string | Uint8Array;
const preview = (content: Content, choices?: ImportChoices) => readImport(Buffer.from(content), choices);
const items = async (content: Content, choices?: ImportChoices) =>
  (await preview(content, choices)).rows.filter(({ leftOut }) => !leftOut).map(({ text }) => text);

describe('a file as people save or type it', () => {
  it.each([
    'text,pronunciation\n"Well, hello.",\n"She said ""no"".",\nread,R EH1 D\n',
    '\ufeffWeek 1;;\r\n;;\r\nNo;SENTENCE ;Pronunciation\r\n'
      + '1;Well, hello.;\r\n;;\r\n2;She said "no".;\r\n3;read;R EH1 D',
    'Text\tPronunciation\nWell, hello.\nShe said "no".\nread\tR EH1 D',
    'sep=,\nText\nWell, hello.\n\nShe said "no".\n{read|R EH1 D}',
    'Well, hello.\nShe said "no".\n{read|R EH1 D}',
    'Words\n\nword,pronunciation\n"Well, hello."\nShe said "no".\nread, R EH1 D',
    'sep=;\nText;;Pronunciation\nWell, hello.;a note;\nShe said "no".;;\nread;;R EH1 D',
    '1,"Well, hello."\n2,"She said ""no""."\n3,{read|R EH1 D}',
  ])('gives the same items (%#)', async (content) => {
    expect(await items(content)).toEqual(['Well, hello.', 'She said "no".', '{read|R EH1 D}']);
  });

  it.each([
    ['Well, hello.\nOh, no.'], ['Call, text, or write.\nThanks.'], ['{read|R EH1 D}\n{live|L IH1 V}'],
    ['1,000\n13,000'], ['Stop; look.'],
  ])('with no headings keeps its punctuation: %j', async (content) => {
    expect(await items(content)).toEqual(content.split('\n'));
  });

  it.each(SAVERS)('survives a round trip through %s', async (_, save) => {
    const word = fc.constantFrom(...'text word Sentence mañana don’t £5 "Hi" 6" <b>& a|b 1,000'.split(' '));
    const line = fc.array(fc.tuple(word, fc.constantFrom(' ', ', ', '; ')), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.flat().slice(0, -1).join(''));
    const cell = fc.oneof(line, line, line.map((text) => `Well, then\n${text.replace(/[,|]/g, '')}`));
    const layout = fc.shuffledSubarray(['Level', 'No.']).chain((others) =>
      fc.shuffledSubarray(['Text', ...others], { minLength: others.length + 1 }));
    await fc.assert(fc.asyncProperty(fc.array(cell), layout, async (cells, headings) => {
      const texts = [...cells, ...cells.map(() => 'ship'), 'sheep'];
      const rows = texts.map((text, i) => headings.map((name) => ({ Text: text, Level: 'A1' })[name] ?? i));
      expect(await items(await save([headings, ...rows]))).toEqual(texts);
    }), { seed: 1, numRuns: 40 });
  });
});

describe('a cell that reads like a heading', () => {
  it.each([
    ['word\nfax\ntext\nword', ['fax', 'text', 'word']],
    ['phrase,topic\nRing me.,phone\nMessage me.,text\nMeet me.,work', ['Ring me.', 'Message me.', 'Meet me.']],
    ['Kind,Prompt\nword,bit\ntext,A bit.\nsentence,A beat.', ['bit', 'A bit.', 'A beat.']],
    ['bit\nbeat\n\nword\nward', ['bit', 'beat', 'word', 'ward']],
  ])('is an item in %j', async (content, expected) => expect(await items(content)).toEqual(expected));

  it('is asked about under a title, and the answer is followed', async () => {
    const content = 'Week 3\n\nWord\nship';
    expect(await preview(content)).toMatchObject({ header: 0, possibleHeader: 3, rows: { length: 3 } });
    expect((await preview(content, { header: 3 })).rows)
      .toMatchObject([{ text: 'Week 3', leftOut: 'it is above the headings' }, { line: 4, text: 'ship' }]);
  });

  it('is an item in the first row, when its column only says what kind each row is, or when told', async () => {
    expect(await items('word,bit\nword,beat\nsentence,A bit.', { column: 1 })).toEqual(['bit', 'beat', 'A bit.']);
    expect(await items('word\nward', { header: 0 })).toEqual(['word', 'ward']);
  });
});

describe('the instructor chooses', () => {
  it('the column, when several could hold the texts', async () => {
    const content = 'Word,Pronunciation,Sentence\nlive,L IH1 V,We live here.';
    expect(await preview(content)).toMatchObject({
      column: null, rows: [], columns: [{ name: 'A: Word' }, { name: 'B: Pronunciation' }, { name: 'C: Sentence' }],
    });
    expect(await items(content, { column: 0 })).toEqual(['{live|L IH1 V}']);
    expect(await items(content, { column: 2 })).toEqual(['We live here.']);
    expect(await preview('ship\tbarco\nsheep\toveja')).toMatchObject({ column: null, columns: { length: 2 } });
  });

  it('another sheet than the first that has headings', async () => {
    const book = await workbook({ Blank: [], Notes: [['Read me']], Words: [['Word'], [13], [true], [new Date(0)]] });
    expect(await preview(book)).toMatchObject({
      sheets: ['Notes', 'Words'],
      rows: [{ text: '13' }, { text: 'true' }, { line: 4, leftOut: expect.stringContaining('a date') }],
    });
    expect(await items(book, { sheet: 0 })).toEqual(['Read me']);
  });

  it('whether quoted lines of a single column belong together', async () => {
    const content = 'text\n"Go home\nHe is 6 feet 2"';
    expect((await preview(content)).rows).toMatchObject([{ line: 2, lastLine: 3 }]);
    expect((await preview(content, { joinsLines: false })).rows)
      .toMatchObject([{ line: 2, leftOut: expect.stringContaining('never closed') }, { text: 'He is 6 feet 2"' }]);
  });
});

describe('a row that gives no item', () => {
  it.each([
    ['Well, hello.,A1,', 'do not line up'], ['"Well,A1,', 'never closed'], [',A1,', 'is empty'],
    ['big ship,,SH IH1 P', 'exactly one word'], ['text,level,pronunciation', 'repeats the headings'],
    [`${'a '.repeat(1501)},,`, 'more than 3000 characters'],
  ])('is shown with its reason, and takes no other with it (%#)', async (bad, reason) => {
    expect((await preview(`text,level,pronunciation\n${bad}\nHe is 6 feet 2",A1,`)).rows)
      .toMatchObject([{ line: 2, leftOut: expect.stringContaining(reason) }, { line: 3, text: 'He is 6 feet 2"' }]);
  });

  it('is never dropped in silence, whatever the text', async () => {
    const noise = fc.string({ unit: fc.constantFrom('text', 'ab', ...' ,;"\n\n\t|'), maxLength: 25 });
    await fc.assert(fc.asyncProperty(noise, async (content) => {
      const view = await preview(content, { column: 0 }).catch((error: Error) => error);
      if (view instanceof Error) return void expect(view).toBeInstanceOf(AccentorError);
      // A heading may run over several lines.
      const headerEnd = view.header && (view.rows.find(({ line }) => line > view.header)?.line ?? Infinity);
      const spans = [...view.rows, { line: view.header, lastLine: headerEnd - 1 }];
      for (const [index, text] of content.split('\n').entries()) {
        const isShown = spans.some(({ line, lastLine }) => line <= index + 1 && index < lastLine);
        expect(isShown || !/\w/.test(text)).toBe(true);
      }
    }), { seed: 1, numRuns: 200 });
  });
});

describe('a file that cannot be used', () => {
  async function altered(change: (xml: string) => string): Promise<Uint8Array> {
    const [parts, sheet] = [unzipSync(await workbook({ Sheet1: [['text'], ['ship']] })), 'xl/worksheets/sheet1.xml'];
    return zipSync({ ...parts, [sheet]: strToU8(change(strFromU8(parts[sheet]))) }, { level: 1 });
  }
  const farCell = (value: string) => (xml: string) =>
    xml.replace('</sheetData>', `<row r="900000"><c r="XFD900000"${value}</row></sheetData>`);

  it.each<[string, () => Content | Promise<Content>]>([
    ['is empty', () => ' \n'],
    ['more than 10000 rows', () => 'ship\n'.repeat(10_001)],
    ['more than 200 columns', () => 'ship\t'.repeat(201)],
    ['over the limit of 2 MB', () => 'a'.repeat(2 ** 21 + 1)],
    ['once unpacked, over the limit of 20 MB', () => altered((xml) => xml + ' '.repeat(21 * 2 ** 20))],
    ['Save it as .xlsx or CSV', () => zipSync({ 'content.xml': strToU8('<office/>') })],
    ['Save it as .xlsx or CSV', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['is damaged', async () => (await workbook({ Sheet1: [['text']] })).subarray(0, 500)],
    ['neither .xlsx nor CSV', () => Buffer.from('89504e470d0a1a0a0000', 'hex')],
  ])('is refused: %s', async (message, content) => {
    await expect(preview(await content()))
      .rejects.toMatchObject({ code: 'text', message: expect.stringContaining(message) });
  });

  it('does not include one whose far cells are only formatted', async () => {
    expect(await items(await altered(farCell(' s="0"/>')))).toEqual(['ship']);
  });

  it('nor one with a stray cell far away, which is read in a process of its own', async () => {
    const { rows } = await previewImport(await altered(farCell('><v>1</v></c>')));
    expect(rows).toMatchObject([{ text: 'ship' }, { line: 900_000, leftOut: expect.stringContaining('empty') }]);
    await expect(previewImport(Buffer.from(' '))).rejects.toMatchObject({ code: 'text' });
  });
});

describe('a workbook is read as it shows', () => {
  async function edited(book: Uint8Array, changes: Record<string, (xml: string) => string>): Promise<Uint8Array> {
    const parts = unzipSync(book);
    for (const [name, change] of Object.entries(changes)) {
      parts[name] = strToU8(change(strFromU8(parts[name] ?? new Uint8Array())));
    }
    return zipSync(parts);
  }

  it('with each number in its format', async () => {
    const cells = [[0.5, '0%'], [4.5, '"$"0.00'], [0.75, '# ?/?'], [7, '000'], [0.3125, 'h:mm'], [1234567, '#,##0']];
    const book = await workbook({ Sheet1: [['text'], ...cells.map(([value, format]) => [{ value, format }])] });
    expect(await items(book)).toEqual(['50%', '$4.50', '3/4', '007', '7:30', '1,234,567']);
  });

  it('without hidden sheets, rows and columns, or tabs that hold a chart', async () => {
    const chart = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet';
    const sheets = { Key: [['text'], ['secret']], Words: [['text', 'word'], ['old', 'a'], ['ship', 'b']] };
    const book = await edited(await workbook(sheets), {
      'xl/workbook.xml': (xml) => xml.replace('name="Key"', '$& state="hidden"')
        .replace('<sheets>', '$&<sheet name="Chart" sheetId="9" r:id="rId99"/>'),
      'xl/_rels/workbook.xml.rels': (xml) =>
        xml.replace('</Relationships>', `<Relationship Id="rId99" Type="${chart}" Target="chartsheets/sheet1.xml"/>$&`),
      'xl/chartsheets/sheet1.xml': () =>
        '<chartsheet><sheetViews><sheetView workbookViewId="0"/></sheetViews></chartsheet>',
      'xl/worksheets/sheet2.xml': (xml) => xml.replace('<row r="2"', '$& hidden="1"')
        .replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols>$&'),
    });
    expect(await preview(book)).toMatchObject({ sheets: ['Words'], column: 0, rows: [{ text: 'ship' }] });
  });
});

it.each([
  ['1. ship   2. sheep\t3. chip', ['ship', 'sheep', 'chip']],
  ['1. cat 2. dog', ['1. cat 2. dog']],
  ['Name: ___ Date: ___\n1.\nGood edu-\ncation\nTom:\nHello.\n• Bye', ['Good edu-cation', 'Tom: Hello.', 'Bye']],
  ['My name is ______.\n10', ['My name is ______.', '10']],
])('typed %j gives the items %j', (text, expected) => expect(typedItems(text)).toEqual(expected));

it.each([
  ['ship\tnoun\nsheep\tnoun', '', true], ['1\tship\n2\tsheep', '', true], ['word\nship\n', '<table><tr>', true],
  ['ship\n', '<table><tr>', false], ['ship\nsheep', '', false], ['1.\tThe ship\no\tThe sheep\n•\tBoth', '', false],
  ['Tom:\tHello.\nAna:\tHi.', '', false], ['\tOnce upon a time.\n\tThe end.', '', false],
])('pasted %j, with the HTML %j, is cells: %s', (text, html, expected) => expect(areCells(text, html)).toBe(expected));
