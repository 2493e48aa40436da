import { expect, test } from '@jest/globals';
import { spoken } from '../../game/questions/spoken.ts';

const tex = String.raw;

test.each([
  ['en', '<em>Who</em> wrote <strong>Emma</strong>, in 1815-16?', 'Who wrote Emma, in 1815-16?'],
  [
    'en',
    'Is 10<sup>2</sup> &gt; -3 on the 1<sup>st</sup>?',
    'Is 10 squared is greater than minus 3 on the 1st?',
  ],
  ['en-GB', 'H<sub>2</sub>O is ___.', 'H 2 O is blank.'],
  ['en', tex`\(\frac{a+b}{2}\)`, 'open bracket a plus b close bracket over 2'],
  ['en', tex`\(\sqrt[3]{8} \le 90^\circ\)`, 'root of index 3 of 8, is at most 90 degrees'],
  ['ca', tex`Quant fa \(\sqrt{x^2} \cdot 0{,}5\)?`, 'Quant fa arrel quadrada de x al quadrat, per 0,5?'],
  ['es', tex`$$2^{-n} = 5\,\text{km}$$`, '2 elevado a menos n, igual a 5 km'],
  ['fr', tex`\(1 + \pi\)`, '1 + pi'],
  ['en', tex`\(\frac{1\)`, '1 over'],
])('%s: %s', (language, text, said) => expect(spoken(text, language)).toBe(said));

test('an underlined word and a struck one are said to be so', () => {
  expect(spoken('The <u>old</u> dog <s>goed</s>', 'en')).toBe('The, underlined: old, dog, struck out: goed');
});
