import { expect, test } from '@jest/globals';
import { phraseFault, untypeableList } from '../../rules/content/phrase.ts';
import { rareKeysOf } from '../../rules/typing/keyboard.ts';
import { isSameLetter, lettersOf } from '../../rules/typing/letters.ts';

test.each([
  ['ca', '«L’àvia» coŀlecciona… 3 € — a 20 °C, ÇÀ!', ''],
  ['es-MX', '¿Pingüino? ¡1.ª en São Paulo!', ''],
  ['en', 'A naïve café charges £5 {+ $1}', ''],
  ['ca', 'π × r² ≈ 3 £, π', 'π × ² ≈ £'],
  ['en-GB', 'Straße ½', 'ß ½'],
  ['de', 'Die Straße kostet 5 €, „sagt“ er', ''],
  ['fr', 'Un cœur vaut π', 'π'],
  ['el', 'Το π είναι 3,14 × 1', '×'],
  ['ru', 'Ёж ест, ñ', 'ñ'],
  ['ja', '私はラーメンが好きです。', ''],
  ['hi', 'हिन्दी १२', ''],
  ['qaa', 'ñ π ²', '²'],
  ['es', 'a\u200bb 🙂 ❤️\n', 'U+200B 🙂 ❤️ U+000A'],
  ['en', 'абвгдежзиклмн', 'а б в г д е ж з и к л м …'],
  [undefined, 'π 🙂', '🙂'],
])('in %s, %j cannot be typed for %j', (language, text, list) => {
  expect(untypeableList(text, language)).toBe(list);
  expect(phraseFault(text, language)).toBe(list ? 'PHRASE_UNTYPEABLE' : null);
});

test.each([
  ['ca', '¿Ñu, coŀla, caça, peça, àvia?', '¿Ñ·ç'],
  ['en', 'A café costs £5', 'é£'],
  ['fr', 'Un cœur fidèle', 'œ'],
  ['el', 'Το π × 2', '×'],
  ['es', 'Así, π ≈ 3°', 'π≈º'],
])('in %s, %j has the on-screen keys %s', (language, text, keys) => {
  const letters = lettersOf(text);
  expect(rareKeysOf(letters, language)).toEqual([...keys]);
  for (const key of keys) expect(letters.some((letter) => isSameLetter(letter, key))).toBe(true);
});
