import { expect, test } from '@jest/globals';
import { notationOf, regionalTag } from '../../game/text/notation.ts';

test.each([
  ['en', ['en-GB', 'en-US'], '31/12/2026 12,345.5 12.5%'],
  ['en', ['ca-ES', 'en', 'en-US'], '12/31/2026 12,345.5 12.5%'],
  ['en', ['ca-ES', 'ca'], '31/12/2026 12,345.5 12.5%'],
  ['en', ['en-US@posix', 'EN-gb'], '31/12/2026 12,345.5 12.5%'],
  ['ca', ['en-US'], '31/12/2026 12.345,5 12,5 %'],
  ['es', ['en-US', 'es-ES'], '31/12/2026 12.345,5 12,5 %'],
  ['es', ['es-MX', 'es'], '31/12/2026 12,345.5 12.5%'],
])('%s in a browser of %j writes %s', (language, browserTags, written) => {
  const { date, number, percent } = notationOf(regionalTag(language, browserTags));
  const all = [date('2026-12-31', { timeZone: 'UTC' }), number(12345.5), percent(12.5)];
  expect(all.join(' ').replace(/\s/g, ' ')).toBe(written);
});
