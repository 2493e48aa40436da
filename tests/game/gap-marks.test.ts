import { expect, test } from '@jest/globals';
import { gapSpan } from '../../game/scenes/admin/questions/kinds/gap-marks.ts';

// The selection is between the bars, and a lone bar is the cursor.
test.each([
  ['una col|·lecció', 'col·lecció'],
  ['it is 3.1|4.', '3.14'],
  ['in| New York |now', 'New York'],
  ['a |<em>b</em>| c', '<em>b</em>'],
  ['a <em>|b|</em> c', 'b'],
  [String.raw`a |\(x\)| c`, String.raw`\(x\)`],
  [String.raw`a \(|x|\) c`, null],
  ['a |<em>b|</em> c', null],
  ['a <e|m>b</em>', null],
  ['a &a|mp; b', null],
  ['a [[|1]] b', null],
  ['a . | . b', null],
])('a gap made in %s takes %s', (marked, word) => {
  const [before, ...rest] = marked.split('|');
  const text = before + rest.join('');
  const span = gapSpan(text, [before.length, before.length + (rest.length > 1 ? rest[0].length : 0)]);
  expect(span && text.slice(...span)).toBe(word);
});
