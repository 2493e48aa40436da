import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { csvOf } from '../../api/formats/write-table.ts';

const written = (cells, decimalComma = false) =>
  parse(csvOf([cells], { decimalComma }), { bom: true, delimiter: decimalComma ? ';' : ',' })[0];

test('a negative number is a number', () => {
  const numbers = ['-5', '-0.25', '-3,5', '-.5', '-1e-7'];
  expect(written([...numbers, -2.5])).toEqual([...numbers, '-2.5']);
  expect(written([...numbers, -2.5], true)).toEqual([...numbers, '-2,5']);
});

test('text that begins like a formula stays text', () => {
  const texts = ['-5+1', '-3/4', '-A1', '-ing', '-', '-5\n=1', '=5', '+34 600', '@home', "'-5"];
  expect(written(texts)).toEqual(texts.map((text) => `'${text}`));
});
