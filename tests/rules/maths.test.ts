import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitMaths, withStandardMaths } from '../../rules/questions/maths.ts';
import { mediaPlaceholder, picturePlaceholder } from '../../rules/questions/placeholders.ts';

const formulas = (text) =>
  splitMaths(text).flatMap((part) => (typeof part === 'string' ? [] : part.tex.trim()));

test.each([
  ['Solve \\[ 2x = 10 \\]', '2x = 10'],
  ['\\[\\begin{cases}x\\\\[2pt]y\\end{cases}\\]', '\\begin{cases}x\\\\[2pt]y\\end{cases}'],
  ['$x = 5$', 'x = 5'],
  ['If $x$ and $y$ are odd', 'x', 'y'],
  ['Quant és $2+3=$?', '2+3='],
  ['$-3$ o $0,5$', '-3', '0,5'],
  ['El segment $AB$ i $f(x)$', 'AB', 'f(x)'],
  ['$ x^2 = 4 $', 'x^2 = 4'],
  ['H$_2$O and 10$^{3}$', '_2', '^{3}'],
  ['It costs $5, and $\\frac{1}{2}$ is off', '\\frac{1}{2}'],
  ['It costs $5 if $x > 2$', 'x > 2'],
  ['$$ 2ab $$ or $$ x $$', '2ab', 'x'],
  ['$$Area = base * height$$', 'Area = base * height'],
  ['$$a$$$$b$$', 'a', 'b'],
  ['\\(any words at all\\)', 'any words at all'],
])('%s has maths', (text, ...expected) => expect(formulas(text)).toEqual(expected));

test.each([
  'A pen costs $2 and a pad $3. Total?',
  'From $5-$10, or $5/$6, or $1,$2',
  'Val 5$ i en pago 10$.',
  '5 $ + 3 $ = 8 $',
  '$ 5 + $ 3 = $ 8',
  'US$5 or CA$7',
  '$5 o 6$',
  'In a shell, echo $$ prints the same as which of these: $$ or $PPID?',
  'echo $$ … $$ or',
  'echo $$ > a_b; echo $$',
  'Is it $$ or $$?',
  'Which of $$, $? and $$ is it?',
  'A $$ restaurant is cheaper than a $$$ one',
  '$a = $b + $c;',
  '$a+$b',
  '$_GET[$key]',
  '$HOME/$USER:$PATH',
  '=$A$1+$B2*C$3',
  'Is "$" or "$" the sign ($) of it ($)?',
  'What does \\[\\d+\\] match?',
  'Which regex matches it: \\[a\\]?',
])('%s is text', (text) => expect(splitMaths(text)).toEqual([text]));

test('formulas are written as Moodle reads them, but not in code', () => {
  expect(withStandardMaths('$x$, \\[ y \\], $$ z $$ and $5')).toBe('\\(x\\), $$y$$, $$ z $$ and $5');
  expect(withStandardMaths('<em>$a &lt; b$</em> <code>$x$</code>', true)).toBe(
    '<em>\\(a &lt; b\\)</em> <code>$x$</code>',
  );
});

test('splitting loses nothing', () => {
  const piece = fc.constantFrom('$', '$$', '\\(', '\\)', '\\[', '\\]', '\\', 'x', ' ', '=', '5', 'and', '\n');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 14 }), (text) => {
      const sources = splitMaths(text).map((part) => (typeof part === 'string' ? part : part.source));
      expect(sources.join('')).toBe(text);
    }),
    { seed: 12, numRuns: 2000 },
  );
});

test.each([
  '[image]',
  '[IMATGE 2]',
  '[Imagen: un triángulo]',
  '[insert picture here]',
  '[cell.png]',
  'see the figure',
])('%s stands for a picture', (mark) => expect(picturePlaceholder(`What is it (${mark})?`)).toBe(mark));

test.each([
  'pixels[image]',
  'Observa la figura retòrica',
  'The image of 2 under f',
  'Fill in [[1]]',
  '[mapache]',
])('%s stands for no picture', (text) => expect(picturePlaceholder(text)).toBeNull());

test('a sound has placeholders too', () =>
  expect(mediaPlaceholder('gos [sound:a.mp3]')).toBe('[sound:a.mp3]'));
