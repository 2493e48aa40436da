import { expect, test } from '@jest/globals';
import { passwordFault } from '../../rules/accounts/password.ts';
import { drawCardPassword } from '../../rules/classes/card-password.ts';
import { drawJoinCode, readJoinCode, spacedJoinCode } from '../../rules/classes/join-code.ts';
import { planNames, readNameList } from '../../rules/classes/name-list.ts';
import { seededRandom } from '../support/seeded.ts';

test.each([
  ['lines', ' Anna Puig \r\n\r\nPau  Roca\n'],
  ['a numbered list', '1. Anna Puig\n2) Pau Roca'],
  ['bullets', '• Anna Puig\n- Pau Roca'],
  ['surnames first', '1 Puig, Anna\n2.- ROCA, PAU'],
  ['rows of a sheet', '1\tAnna\tPuig\t6B\tanna@school.example\n2\tPau\tRoca\t6B\t'],
  ['a sheet with a header', 'Núm.\tCognoms\tNom\tTutor\n1\tPuig\tAnna\tMarta\n2\tRoca\tPau\tMarta'],
  ['a column with a header', 'Apellidos, Nombre\nPuig, Anna\nRoca, Pau'],
  ['CSV', 'Last name,First name,Group\nPuig,Anna,Red\nRoca,Pau,Blue'],
  ['quoted CSV', 'Student,Group\n"Puig, Anna",Red\n"Roca, Pau",Blue'],
  ['one line', 'Anna Puig, Pau Roca,'],
  ['addressees', 'Puig, Anna <anna@school.example>; Roca, Pau <pau@school.example>'],
])('names are read from %s', (_kind, pasted) => {
  expect(readNameList(pasted)).toEqual(['Anna Puig', 'Pau Roca']);
});

test('names that are already right are left alone', () => {
  const names = ['JJ', 'Gal·la d’Ors', 'Marc 2', '李明', 'Ana de la O'];
  expect(readNameList(names.join('\n'))).toEqual(names);
});

test('each listed name gets a free one that fits, and the same list again adds nobody', () => {
  const names = ['Anna', 'anna', 'Pau', 'Maria Montserrat Fernández i Rodríguez'];
  const plan = planNames(names, new Set(['pau']), new Set());
  expect(plan.map(({ name, outcome }) => [name, outcome])).toEqual([
    ['Anna', 'NEW'],
    ['anna 2', 'REPEATED'],
    ['Pau 2', 'TAKEN'],
    ['Maria Montserrat F. R.', 'SHORTENED'],
  ]);
  const inClass = new Set(plan.map(({ name }) => name.toLowerCase()));
  const again = planNames(names, new Set(['pau', ...inClass]), inClass);
  expect(again.map(({ outcome }) => outcome)).toEqual(names.map(() => 'IN_CLASS'));
});

test('codes and passwords can be copied without doubt', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 300; round++) {
    const code = drawJoinCode(random);
    expect(code).not.toMatch(/[AEIOU01258LSBZ]/);
    expect(readJoinCode(` ${spacedJoinCode(code).toLowerCase()}\n`)).toBe(code);
    const password = drawCardPassword(random, ['CA', 'ES', 'EN'][round % 3]);
    expect(password).toMatch(/^[a-z]+-[a-z]+-[2-9]{3}$/);
    expect(passwordFault(password)).toBeNull();
  }
});
