import { nameFault, nameKey } from '../accounts/name.ts';

const GIVEN_HEADER = /^(first ?|given |fore|full )?names?$|^(nom|nombre)s?( complet| completo| de pila)?$/;
const FAMILY_HEADER = /^(primer |segon |segundo )?(surname|last ?name|family name|cognom|apellido)s? ?\d?$/;
const WHOLE_HEADER = new RegExp(
  [
    '^(pupil|student|alumn[eoa]|estudiante?)s?(/a)?( name)?$',
    '^alumna(t|do)$',
    '^(nom|nombre|name) (i|y|and) (cognom|apellido|surname)s?$',
    '^(cognom|apellido|surname)s?( i| y| and|,) (nom|nombre|name)$',
  ].join('|'),
);
const LIST_MARK = /^(?:[-–—*•·]|#?\d+\s*[.):ºª-]+|#?\d+\s)\s*/;
const EMAIL = /\S+@\S+\.\S+/g;

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const tidy = (text: string): string => text.replace(/\s+/g, ' ').replace(/^[ ,;"]+|[ ,;"]+$/g, '');

/** Splits at a separator that stands outside quotes. */
function cellsOf(line: string, separator: string): string[] {
  const parts = line.split('"').map((part, index) => (index % 2 ? part : part.replaceAll(separator, '\n')));
  return parts.join('').split('\n').map(tidy);
}

/** The columns that a first row names, given names first. Empty if it is no header. */
function nameColumns(header: string[]): number[] {
  const where = (pattern: RegExp): number[] =>
    header.flatMap((cell, index) => (pattern.test(cell.toLowerCase().replace(/:$/, '')) ? index : []));
  const parts = [...where(GIVEN_HEADER), ...where(FAMILY_HEADER)];
  return parts.length > 0 ? parts : where(WHOLE_HEADER).slice(0, 1);
}

/** With no header, a cell with a digit is taken for a number, a date or a group. */
function nameCells(cells: string[]): string[] {
  const worded = cells.map((cell) => tidy(cell.replace(LIST_MARK, '').replace(EMAIL, ''))).filter(hasLetters);
  const whole = worded.find((cell) => cell.includes(','));
  if (whole) return [whole];
  const plain = worded.filter((cell) => !/\d/.test(cell));
  return plain.length > 0 ? plain : worded.slice(0, 1);
}

function givenNameFirst(name: string): string {
  const [family, given, ...rest] = name.split(',').map(tidy);
  return given && rest.length === 0 ? `${given} ${family}` : tidy(name.replaceAll(',', ' '));
}

/** School registers often shout. Initials such as "JJ" stay as they are. */
const withoutShouting = (name: string): string =>
  name === name.toUpperCase() && /\p{Lu}{3}/u.test(name)
    ? name.toLowerCase().replace(/(?<=^|[ '’-])\p{L}/gu, (letter) => letter.toUpperCase())
    : name;

/** The names in whatever was pasted: lines, a numbered list, a spreadsheet's rows or one line of commas. */
export function readNameList(pasted: string): string[] {
  const lines = pasted
    .normalize('NFC')
    .split(/[\r\n\u2028\u2029]/)
    .filter(hasLetters);
  const [first = ''] = lines;
  const hasCommaHeader =
    !WHOLE_HEADER.test(tidy(first).toLowerCase()) &&
    first.includes(',') &&
    nameColumns(cellsOf(first, ',')).length > 0;
  const separator =
    ['\t', ';'].find((sign) => lines.some((line) => line.includes(sign))) ?? (hasCommaHeader ? ',' : '\t');
  const isOneLineList = lines.length === 1 && !first.includes('\t') && /;|,.*,/.test(first);
  const rows = isOneLineList
    ? cellsOf(first, first.includes(';') ? ';' : ',').map((name) => [name])
    : lines.map((line) => cellsOf(line, separator));
  const columns = nameColumns(rows[0] ?? []);
  const named =
    columns.length > 0 ? rows.slice(1).map((cells) => columns.map((index) => cells[index] ?? '')) : rows;
  return named.map((cells) => withoutShouting(givenNameFirst(nameCells(cells).join(' ')))).filter(hasLetters);
}

/** Cuts the last words to their initials until the name fits. */
function fitted(name: string, ending: string): string {
  const words = name.split(' ');
  const whole = (): string => words.join(' ') + ending;
  for (let last = words.length - 1; last > 0 && nameFault(whole()) === 'NAME_TOO_LONG'; last--) {
    const [initial = ''] = words[last] ?? '';
    // Particles such as "de" and "i" leave no initial.
    words.splice(last, 1, ...(/\p{Ll}/u.test(initial) && /\p{Lu}/u.test(name) ? [] : [`${initial}.`]));
  }
  return whole();
}

export interface PlannedName {
  listed: string;
  name: string;
  outcome: 'NEW' | 'SHORTENED' | 'TAKEN' | 'REPEATED' | 'IN_CLASS';
}

/** Gives each name one that no account has. A list pasted again finds its pupils, numbered or not, in the class. */
export function planNames(
  names: string[],
  takenKeys: ReadonlySet<string>,
  classKeys: ReadonlySet<string>,
): PlannedName[] {
  const given = new Set<string>();
  return names.map((listed) => {
    let outcome: PlannedName['outcome'] = fitted(listed, '') === listed ? 'NEW' : 'SHORTENED';
    for (let number = 1; ; number++) {
      const name = fitted(listed, number === 1 ? '' : ` ${number}`);
      const key = nameKey(name);
      if (given.has(key)) outcome = 'REPEATED';
      else if (takenKeys.has(key) && !classKeys.has(key))
        outcome = outcome === 'REPEATED' ? outcome : 'TAKEN';
      else {
        given.add(key);
        return { listed, name, outcome: classKeys.has(key) ? 'IN_CLASS' : outcome };
      }
    }
  });
}
