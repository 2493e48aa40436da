import { expect, test } from '@jest/globals';
import { inWordsAndFigures } from '../../game/text/admin/number-words.ts';

test.each([
  [0, 'zero', 'zero', 'cero'],
  [16, 'sixteen', 'setze', 'dieciséis'],
  [35, 'thirty-five', 'trenta-cinc', 'treinta y cinco'],
  [100, 'one hundred', 'cent', 'cien'],
  [1500, 'one thousand five hundred', 'mil cinc-cents', 'mil quinientos'],
  [21_101, 'twenty-one thousand one hundred one', 'vint-i-un mil cent un', 'veintiún mil ciento uno'],
  [1_000_000, 'one million', 'un milió', 'un millón'],
  [
    2_031_000_000,
    'two billion thirty-one million',
    'dos mil trenta-un milions',
    'dos mil treinta y un millones',
  ],
])('%d is said in each language', (value, ...words) => {
  const said = (['en', 'ca', 'es'] as const).map((language) => inWordsAndFigures(value, language));
  expect(said).toEqual(words.map((one) => `${one}: ${value}`));
});

test('decimals are said one by one, and a rounded one says so', () => {
  expect(inWordsAndFigures(-1.05, 'ca')).toBe('menys un coma zero cinc: −1,05');
  expect(inWordsAndFigures(1 / 3, 'en')).toMatch(/^about zero point( three){8}: 0\.33333333$/);
  expect(inWordsAndFigures(6.02e23, 'es')).toBe('6,02 × 10^23');
  expect(inWordsAndFigures(1e-7, 'en')).toBe('1 × 10^-7');
});
