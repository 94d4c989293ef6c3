import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_MANIFEST_BYTES, readManifest } from '../../../adapters/formats/manifest.js';
import { AccentorError } from '../../../core/errors.js';
import { SAVERS, workbook } from '../../helpers/spreadsheets.js';
import { tempDir, tempFile } from '../../helpers/temp.js';

const dir = tempDir();
const read = (content: string | Uint8Array) => readManifest(tempFile('manifest', content, dir));
const row = (id: string, audio: string, text: string) => ({ id, audio: join(dir, audio), text });
const problem = (id: string, cause: RegExp) => ({ id, problem: expect.stringMatching(cause) });

describe('layouts', () => {
  it.each([
    ['plain CSV', 'id,audio,text\n1,a.wav,Café\n2,in/b.wav,"Yes, please"\n'],
    ['Excel with a BOM', '\uFEFFid,audio,text\r\n1,a.wav,Café\r\n2,in\\b.wav,"Yes, please"'],
    ['old Mac line ends', 'id,audio,text\r1,a.wav,Café\r2,in/b.wav,"Yes, please"\r'],
    ['semicolons', 'sep=;\nid;audio;text\n1;a.wav;Café\n2;in/b.wav;Yes, please\n'],
    ['tabs', 'id\tnote\taudio\ttext\n1\t\ta.wav\tCafé\n2\t\tin/b.wav\tYes, please\n'],
    ['spaces and capitals', ' ID , Audio , Text\n1 , a.wav , Café\n2, in/b.wav, "Yes, please" \n'],
    ['other columns and order', ',text,class,audio,id\n0,Café,5b,a.wav,1\n1,"Yes, please",,in/b.wav,2\n'],
    ['a title, empty cells', 'Week 3,,\n\nid,audio,text,,\n1,a.wav,Café,,\n,,,,\n \n2,in/b.wav,"Yes, please"\n'],
    ['two files joined', 'id,audio,text\n1,a.wav,Café\nid,audio,text\n2,in/b.wav,"Yes, please"\n'],
    [
      'JSON Lines',
      '\uFEFF{"id":1,"audio":"a.wav","text":"Café","n":3}\r\n\r\n{"ID":"2","Audio":"in/b.wav","text":"Yes, please"}',
    ],
  ])('reads %s', async (_, content) => {
    expect(await read(content)).toEqual([row('1', 'a.wav', 'Café'), row('2', 'in/b.wav', 'Yes, please')]);
  });

  it('keeps absolute paths and leading zeros', async () => {
    const audio = join(tempDir(), 'a.wav');
    const text = '{read|R EH1 D}';
    expect(await read(`id,audio,text\n007,${audio},${text}`)).toEqual([{ id: '007', audio, text }]);
  });

  it.each(['She said "no" twice', '"No" she said', 'A 12" pizza'])('keeps the typed quotes in %s', async (text) => {
    expect(await read(`id,audio,text\n1,a,${text}\n2,b,${text}`)).toEqual([row('1', 'a', text), row('2', 'b', text)]);
  });

  it.each(SAVERS)('returns any table saved as %s', async (_, save) => {
    const text = fc.string({ unit: fc.constantFrom(...'ab é’,;\t"|{<&'), minLength: 1 })
      .filter((each) => each.trim() !== '');
    const passage = fc.array(fc.constantFrom('Well, no; "yes".', '', 'café')).map((lines) => `A\n${lines.join('\n')}`);
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const column = fc.array(fc.oneof(text, passage), { minLength: 1 });
    const property = fc.asyncProperty(column, order, async (texts, places) => {
      const table = [['id', 'audio', 'text', 'note'], ...texts.map((each, i) => [i, 'a.wav', each, i % 2 || ''])];
      const rows = await read(await save(table.map((cells) => places.map((place) => cells[place]))));
      expect(rows).toEqual(texts.map((each, i) => row(String(i), 'a.wav', each.trim())));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("reads a workbook's one sheet of recordings, with numbers as they are shown and a date as a fault", async () => {
    const recordings = [
      ['Week 3'], [], ['ID', 'Audio', 'Text'], [20240001, 'a.wav', 0.1 + 0.2], [2, 'b.wav', new Date(0)],
    ];
    expect(await read(await workbook({ Notes: [['Read me']], Recordings: recordings })))
      .toEqual([row('20240001', 'a.wav', '0.3'), problem('2', /^Line 5.*Format the cell as text/)]);
    await expect(read(await workbook({ One: recordings, Two: recordings }))).rejects.toThrow('sheets (One, Two)');
  });
});

describe('bad rows', () => {
  it.each([
    ['an unquoted comma', 'id,audio,text', '1,a,Yes, please', problem('1', /Line 2.*double quotes/)],
    ['an unquoted comma and a blank column', 'id,audio,text,,', '1,a,1,000 days', problem('1', /double quotes/)],
    ['an unquoted comma and a cell left off', 'id,audio,text,note', '1,a,Yes, please', problem('1', /double quotes/)],
    ['a shifted id', 'text,id,audio', 'Yes, please,1,a', problem('line 2', /double quotes/)],
    ['an open quote', 'id,audio,text', '1,a,"Yes', problem('line 2', /never closed/)],
    ['no text', 'id,audio,text', '1,a', problem('1', /"text" is missing/)],
    ['no audio', 'id,audio,text', '1,,Yes', problem('1', /"audio" is empty/)],
    ['no id', 'id,audio,text', ',a,Yes', problem('line 2', /"id" is empty/)],
  ])('reports %s, and reads on', async (_, header, bad, expected) => {
    const cells: Record<string, string> = { id: '2', audio: 'b', text: '"No, thanks"' };
    const good = header.split(',').map((column) => cells[column]);
    expect(await read(`${header}\n${bad}\n${good}`)).toEqual([expected, row('2', 'b', 'No, thanks')]);
  });

  it.each([
    ['commas', ',', ['id', 'audio', 'text']], ['spaced commas', ', ', ['id', 'audio', 'text']],
    ['tabs', '\t', ['text', 'id', 'audio']], ['semicolons', ';', ['id', 'text', 'audio', 'note']],
  ])('never merges the rows between two stray quotes, with %s', async (_, mark, columns) => {
    for (const texts of [['"Go home', 'He is 6 feet 2"'], ['"Go home', 'Think of it', 'He is 6 feet 2"']]) {
      const lines = texts.map((text, id) => columns.map((name) => ({ id, audio: 'a', text })[name as 'id']).join(mark));
      expect(await read([columns.join(mark), ...lines].join('\n'))).toEqual([
        problem('line 2', /^Line 2.*never closed/), ...texts.slice(1).map((text, i) => row(`${i + 1}`, 'a', text)),
      ]);
    }
  });

  it('reports a recording that was sorted to above the header', async () => {
    expect(await read('Class,5B,Week 3\nana,a.ogg,Hi\nid,audio,text\nzoe,z.ogg,Ho'))
      .toEqual([problem('ana', /^Line 2.*above the header/), row('zoe', 'z.ogg', 'Ho')]);
  });

  it('counts lines across a text with line breaks', async () => {
    const rows = await read('id,audio,text\r\n1,a,"One\r\n\r\ntwo"\r\n,b,Three');
    expect(rows).toEqual([row('1', 'a', 'One\n\ntwo'), problem('line 5', /^Line 5/)]);
  });

  it.each([
    ['{"id":1,', problem('line 1', /one JSON object/)],
    ['null', problem('line 1', /one JSON object/)],
    ['{"id":1,"audio":["a"],"text":"Yes"}', problem('1', /"audio" must be text/)],
    ['{"id":12345678901234567890,"audio":"a","text":"Yes"}', problem('line 1', /"id" must be text in quotes/)],
  ])('reports the JSON line %s, and reads on', async (bad, expected) => {
    expect(await read(`${bad}\n{"id":2,"audio":"b","text":"No"}`)).toEqual([expected, row('2', 'b', 'No')]);
  });
});

describe('unusable files', () => {
  const refusal = (cause: RegExp) => ({ code: 'manifest', message: expect.stringMatching(cause) });

  it.each<[string, string | Uint8Array, RegExp]>([
    ['an empty file', '\n', /is empty/],
    ['a header alone', 'id,audio,text\n', /no rows/],
    ['a missing column', 'id,file,text\n1,a,Yes', /columns id, audio, text/],
    ['a doubled column', 'id,audio,text,Text\n1,a,Yes,No', /two columns named "text"/],
    ['a repeated id', 'id,audio,text\nana,a,Hi\nbo,b,Hi\nana ,c,Ho', /repeats the id "ana" on line 4, after line 2/],
    ['a repeated id in JSON', '{"id":1,"audio":"a","text":"Hi"}\n{"id":"1"}', /repeats the id "1" on line 2/],
    ['a JSON array', '[{"id":1,"audio":"a","text":"Yes"}]', /not JSON Lines/],
    ['an indented JSON array', '[\n  {"id":1,"audio":"a","text":"Yes"},\n  {"id":2}\n]', /not JSON Lines/],
  ])('refuses %s', (_, content, cause) => expect(read(content)).rejects.toMatchObject(refusal(cause)));

  it('refuses a missing file, a folder and a file over the limit', async () => {
    const large = tempFile('large.csv', '');
    truncateSync(large, MAX_MANIFEST_BYTES + 1);
    await expect(readManifest(join(dir, 'gone.csv'))).rejects.toMatchObject(refusal(/gone\.csv was not found/));
    await expect(readManifest(dir)).rejects.toMatchObject(refusal(/is a folder/));
    await expect(readManifest(large)).rejects.toMatchObject(refusal(/limit of 50 MB/));
  });

  it('gives rows or its own error, whatever the content', async () => {
    const noise = fc.string({ unit: fc.constantFrom(...'a1 ,;"\n\r\t{}[]:\0'), maxLength: 40 });
    const property = fc.asyncProperty(fc.constantFrom('', 'id,audio,text\n'), noise, async (header, body) => {
      const outcome = await read(header + body).catch((error: Error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(AccentorError);
      else expect(outcome.length > 0 && outcome.every(({ id }) => id !== '')).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
