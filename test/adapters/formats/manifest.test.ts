import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_MANIFEST_BYTES, readManifest } from '../../../adapters/formats/manifest.js';
import { AccentorError } from '../../../core/errors.js';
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

  it('returns any text that was quoted properly', async () => {
    const texts = fc.string({ unit: fc.constantFrom(...'ab é,;\t"\n|{') }).filter((text) => text.trim() !== '');
    const delimiters = fc.constantFrom(',', ';', '\t');
    const property = fc.asyncProperty(fc.array(texts, { minLength: 1 }), delimiters, async (written, delimiter) => {
      const cells = written.map((text, i) => [i, `"${text.replaceAll('"', '""')}"`, 'a.wav']);
      const rows = await read([['id', 'text', 'audio'], ...cells].map((line) => line.join(delimiter)).join('\r\n'));
      expect(rows).toEqual(written.map((text, i) => row(String(i), 'a.wav', text.trim())));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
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
