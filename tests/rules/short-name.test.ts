import { expect, test } from '@jest/globals';
import { shortName } from '../../rules/accounts/short-name.ts';
import { readNameList } from '../../rules/classes/name-list.ts';
import { planNames } from '../../rules/classes/sign-in-names.ts';

test.each([
  ['Anna Puig', 'Anna P.'],
  ['Lucía García Márquez', 'Lucía G.'],
  ['Joan Carles Puig i Roca', 'Joan C.'],
  ['María del Carmen López', 'María C.'],
  ['Mª José Ruiz', 'Mª J.'],
  ['M. García López', 'M. G.'],
  ['Maria Montserrat F. R.', 'Maria M.'],
  ['Mary-Jane O’Brien', 'Mary-Jane O.'],
  ['Gal·la Àlvarez', 'Gal·la À.'],
  ['Inés De La Fuente', 'Inés F.'],
  ['Pere d’Alòs', 'Pere A.'],
  ['Tom van der Berg', 'Tom B.'],
  ['Salma El Amrani', 'Salma A.'],
  ['Omar al-Fassi', 'Omar F.'],
  ['Minh Le', 'Minh L.'],
  ['Puig Roca, Anna Maria', 'Anna P.'],
  ['de la Fuente,Inés 2', 'Inés F.'],
  ['Anna Puig, 2B', 'Anna P.'],
  ['Pau Roca 2', 'Pau R.'],
  ['anna.puig', 'anna P.'],
  ['AnnaPuig', 'Anna P.'],
  ['DeShawn McKay', 'DeShawn M.'],
  ['Anna\u00a0Puig', 'Anna P.'],
  ['Олена Шевченко', 'Олена Ш.'],
  ['محمد الفاسي', 'محمد ف.'],
  ['عبد الله بن سعيد', 'عبد الله س.'],
  ['प्रिया शर्मा', 'प्रिया श.'],
  ['王小明', '王…'],
  ['李 明', '李…'],
  ['김민준 2', '김…'],
  ['Pau', 'Pau'],
  ['Pupil 7', 'Pupil 7'],
  ['Pau 20310457', 'Pau'],
  ['17', '17'],
])('%s shows as %s', (name, short) => expect(shortName(name)).toBe(short));

test('no surname of a pasted list is left, however its name was fitted or numbered', () => {
  const list =
    '1. PUIG I ROCA, ANNA\n2. PUIG I ROCA, ANNA\n3. Fernández de la Torre Rodríguez, Maria Montserrat';
  const planned = planNames(readNameList(list), new Set(), []);
  expect(planned.map(({ name }) => shortName(name))).toEqual(['Anna P.', 'Anna P.', 'Maria M.']);
});
