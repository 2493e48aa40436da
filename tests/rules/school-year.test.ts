import { expect, test } from '@jest/globals';
import { isLeaver, nextYearOf, proposeFates, yearEndingOn } from '../../rules/classes/school-year.ts';

test.each([
  ['1r ESO A', '2n ESO A'],
  ['3r B', '4t B'],
  ['4t A', '5è A'],
  ['1R ESO A', '2N ESO A'],
  ['1rA', '2nA'],
  ['1R', '2R'],
  ['7B', '8B'],
  ['7b', '8b'],
  ['Year 9 French', 'Year 10 French'],
  ['2nd grade', '3rd grade'],
  ['3º A', '4º A'],
  ['1.º ESO B', '2.º ESO B'],
  ['ESO1C', 'ESO2C'],
  ['Matemàtiques 2n B', 'Matemàtiques 3r B'],
  ['Segon A', 'Tercer A'],
  ['2026-27 7B', '2027-28 8B'],
  ['Chess club', undefined],
  ['Choir 2026', undefined],
])('after %s comes %s', (name, next) => expect(nextYearOf(name)?.nextName).toBe(next));

const fatesOf = (groups, others = []) =>
  proposeFates([...groups, ...others].map((name) => ({ name, isGroup: groups.includes(name) }))).map(
    ({ fate }) => fate,
  );

test('the top year leaves, and the end of an earlier stage does not', () => {
  expect(fatesOf(['1r ESO A', '4t ESO A'], ['Maths 1r A'])).toEqual(['MOVE_UP', 'LEAVE', 'ARCHIVE']);
  expect(fatesOf(['4t ESO A', '1r Batx', '2n Batx'])).toEqual(['ARCHIVE', 'MOVE_UP', 'LEAVE']);
  expect(fatesOf(['1º ESO', '2º ESO'])).toEqual(['MOVE_UP', 'MOVE_UP']);
  expect(fatesOf([], ['7B', '11A', '11B', 'Chess'])).toEqual(['MOVE_UP', 'LEAVE', 'LEAVE', 'ARCHIVE']);
  expect(fatesOf([], ['7A', '7B'])).toEqual(['MOVE_UP', 'MOVE_UP']);
});

test("a pupil's group outweighs their other classes", () => {
  const [group, other] = [true, false].map((isGroup) => (fate) => ({ fate, isGroup }));
  expect(isLeaver([group('LEAVE'), other('KEEP')], true)).toBe(true);
  expect(isLeaver([group('ARCHIVE'), other('LEAVE')], true)).toBe(false);
  expect(isLeaver([other('LEAVE'), other('MOVE_UP')], false)).toBe(false);
  expect([isLeaver([other('ARCHIVE')], true), isLeaver([other('ARCHIVE')], false)]).toEqual([true, false]);
});

test('September still ends the year before', () =>
  expect(['2027-06-20', '2027-09-05', '2027-12-15'].map(yearEndingOn)).toEqual([
    '2026–27',
    '2026–27',
    '2027–28',
  ]));
