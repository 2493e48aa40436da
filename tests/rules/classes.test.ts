import { expect, test } from '@jest/globals';
import { passwordFault } from '../../rules/accounts/password.ts';
import { drawCardPassword } from '../../rules/classes/card-password.ts';
import { drawJoinCode, readJoinCode, spacedJoinCode } from '../../rules/classes/join-code.ts';
import { readNameList } from '../../rules/classes/name-list.ts';
import { fullName, nameFromWhole } from '../../rules/classes/person-name.ts';
import { planNames } from '../../rules/classes/sign-in-names.ts';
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
  ['a header that names the pupil', "Nom de l'alumne\tGrup\nAnna Puig\tA\nPau Roca\tB"],
  ['names with e-mails', 'Anna Puig,anna@example.com\nPau Roca,pau@example.com'],
  ['surname, name and e-mail', 'Puig,Anna,x@example.com\nRoca,Pau,y@example.com'],
  ['a cell with a line break', 'Name,Email\n"Anna\nPuig",anna@example.com\nPau Roca,'],
  ['rows under a title', 'Llista de 6è\nNom;Cognoms\nAnna;Puig\nPau;Roca'],
  ['rows with a group and a date', 'Anna Puig\tA\t3/4/2015\nPau Roca\tB\t5/6/2015'],
  ['one line', 'Anna Puig, Pau Roca,'],
  ['addressees', 'Puig, Anna <anna@school.example>; Roca, Pau <pau@school.example>'],
])('names are read from %s', (_kind, pasted) => {
  expect(readNameList(pasted).map(fullName)).toEqual(['Anna Puig', 'Pau Roca']);
});

test.each([
  'Nom | 1r cognom | 2n cognom\nLaia | Puig | de la Torre',
  'Apellido 1\tApellido 2\tNombre\nPUIG\tDE LA TORRE\tLAIA',
  'Puig de la Torre,Laia,x@example.com',
  'Puig,de la Torre,Laia,x@example.com',
  'Laia Puig de la Torre',
])('every surname is kept from %j', (pasted) => {
  expect(readNameList(pasted)).toEqual([{ givenName: 'Laia', surnames: 'Puig de la Torre' }]);
});

test('two long names that begin alike are two pupils', () => {
  const [first, second] = ['Fernández Rodríguez', 'Ferrer Ribas'].map((surnames) => ({
    givenName: 'Maria Montserrat',
    surnames,
  }));
  const member = { ...first, name: 'Maria Montserrat F. R.' };
  expect(planNames([second, first], new Set([member.name.toLowerCase()]), [member])).toMatchObject([
    { name: 'Maria M. Ferrer R.', outcome: 'SHORTENED' },
    { outcome: 'IN_CLASS' },
  ]);
  const bare = [member.name, 'Maria M. Ferrer R.'].map((name) => ({ name, givenName: null, surnames: null }));
  expect(planNames([first, second], new Set(), bare).map(({ name }) => name)).toEqual(
    bare.map(({ name }) => name),
  );
});

test('a classmate with one surname in common does not keep a pupil out', () => {
  const member = { name: 'Anna Puig', givenName: 'Anna', surnames: 'Puig' };
  expect(planNames([nameFromWhole('Anna Puig Roca')], new Set(['anna puig']), [member])).toMatchObject([
    { outcome: 'NEW' },
  ]);
});

test('names that are already right are left alone', () => {
  const names = ['JJ', 'Gal·la d’Ors', 'Marc 2', '李明', 'Ana de la O'];
  expect(readNameList(names.join('\n')).map(fullName)).toEqual(names);
});

test('each listed name gets a free one that fits, and the same list again adds nobody', () => {
  const names = ['Anna', 'anna', 'Pau', 'Maria Montserrat Fernández i Rodríguez'].map((name) =>
    nameFromWhole(name),
  );
  const plan = planNames(names, new Set(['pau']), []);
  expect(plan.map(({ name, outcome }) => [name, outcome])).toEqual([
    ['Anna', 'NEW'],
    ['anna 2', 'REPEATED'],
    ['Pau 2', 'TAKEN'],
    ['Maria Montserrat F. R.', 'SHORTENED'],
  ]);
  const members = plan.map(({ name }) => ({ name, givenName: null, surnames: null }));
  const again = planNames(names, new Set(['pau', ...plan.map(({ name }) => name.toLowerCase())]), members);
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
