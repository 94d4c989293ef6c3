import { expect, test } from 'vitest';
import { refusal } from './helpers.js';

test.each([
  '你好', 'Привет, мир', '我很喜欢吃这个东西因为它真的非常好吃而且也很便宜 OK', 'cаt', '(¿Qué tal?)', 'مرحبا', 'Hola, ¿cómo estás?',
  'El perro come pan', 'Me llamo Juan',
  'EL PERRO COME PAN EN LA CASA', 'Le chat est sur la table', "Je m'appelle Marie", 'Comment allez-vous ?',
  'Guten Morgen', 'Die Katze schläft im Garten', 'Nǐ hǎo', 'wo shi zhong guo ren', 'Hyvää huomenta kaikille ihmisille',
])('%s is not English', (text) => {
  expect(refusal(text)).toMatch(/^text: .*Only English can be assessed/);
});

test.each([
  'zorp', 'Xiaoming, Siobhan and Oluwaseun', 'Li Xiaoming met Nguyen Thi Hoa', 'Rio de Janeiro', 'Los Angeles',
  'We ate pho, banh mi and bibimbap', 'STEEVEN LIKES LIYA', 'déjà vu', 'selfie emoji vlog podcast', 'hen den men',
  'la la la', 'Say hola to Juan', 'U M N Y H SIX', '{ni|N IY} {hao|HH AW}',
])('%s passes', (text) => {
  expect(refusal(text)).toBeNull();
});

test('hundreds of unknown words are refused before any is guessed', () => {
  const letters = 'bcdfghjklmnpqrstvwz';
  const names = [...letters].flatMap((first) => [...letters].map((second) => `the Zo${first}u${second}ak`));
  expect(refusal(names.join(' '))).toMatch(/^limit: .*in no dictionary/);
});
