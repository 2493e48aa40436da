// What the headers of a list of pupils mean, in Catalan, Spanish and English. Any other column is never read.
import { looseKey, nameFromParts, nameFromWhole, type PersonName, tidy } from './person-name.ts';

const PUPIL = '(?:alumn(?:e|o|a|at|ado)s?(?: as?)?|estudiante?s?|pupils?(?: s)?|students?(?: s)?)';
const OF_PUPIL = new RegExp(`^${PUPIL} | (?:(?:de l|del|de la|de|dels|of the|of) )?${PUPIL}$`);
const NAME = '(?:nom|nombre|name)s?';
const SURNAME = '(?:cognom|llinatge|apellido|surname|last ?name|family ?name)s?';
const AND = '(?: i| y| and)? ';
const FIRST = '(?:1 ?(?:r|er|o|st)?|primer|first)';
const SECOND = '(?:2 ?(?:n|on|o|do|nd)?|segon|segundo|second)';
const NUMBER = '(?:n|no|num|numero|number|codi|codigo|code|id)';

const whole = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);

const HEADERS = {
  given: whole('(?:legal )?(?:first|given|fore|christian) ?names?', `${NAME} de pila`),
  name: whole(NAME),
  middle: whole('middle ?names?', `${SECOND} (?:nom|nombre)`),
  firstSurname: whole(`${FIRST} ?${SURNAME}`, `(?:legal )?${SURNAME}(?: s| ?1)?`),
  secondSurname: whole(`${SECOND} ?${SURNAME}`, `${SURNAME} ?2`),
  surnamesFirst: whole(`${SURNAME}${AND}(?:first )?${NAME}`),
  fullName: whole(PUPIL, `${NAME}${AND}${SURNAME}`, `${NAME} completo?`, 'full ?name'),
  group: whole(
    '(?:(?:codi|codigo|nom|nombre) (?:del? )?)?(?:grup|grupo|group|classe|clase|class|unidad|unitat)(?: classe| clase| name| actual)?',
    '(?:tutor|reg|registration|form) group|form|reg|homeroom|seccio|seccion|section|lletra|letra',
    `(?:curs|curso|nivell|nivel|year)${AND}(?:grup|grupo|class)`,
  ),
  course: whole('curs|curso|course|nivell|nivel|level|year|year group|grade|grade level'),
};

/** The surest first. A bare "No." counts the rows, and is no id. */
const ID_HEADERS = [
  whole(`(?:${NUMBER} |identificador )?(?:ralc|idalu|nia|nre|cial|upn|uln)`),
  whole(
    `(?:${NUMBER} )?(?:d |de )?(?:id|identificador|identifier|identificacio|identificacion)(?: escolar| number)?`,
    `(?:school|admission|roll) ${NUMBER}`,
    `${PUPIL} ${NUMBER}`,
    `${NUMBER} (?:d |de |del |de l )?${PUPIL}`,
    'idnumber|studentid',
  ),
  whole(`(?:${NUMBER} )?(?:d |de )?(?:expedient|expediente|exp|matricula)`, 'codi|codigo|code'),
];

/** Where each thing is. -1 for what the list lacks. */
export type Columns = Record<keyof typeof HEADERS | 'id', number>;

const LONGEST_HEADER = 60;

/** Null unless the cells are headers, with a name's among them. */
export function columnsOf(cells: string[]): Columns | null {
  const keys = cells.map((cell) => (cell.length > LONGEST_HEADER ? '' : looseKey(cell)));
  const find = (pattern: RegExp): number =>
    keys.findIndex((key) => pattern.test(key) || pattern.test(key.replace(OF_PUPIL, '')));
  const found = Object.entries(HEADERS).map(([role, pattern]) => [role, find(pattern)]);
  const id = ID_HEADERS.map(find).find((index) => index >= 0) ?? -1;
  const columns = { ...Object.fromEntries(found), id } as Columns;
  const { given, name, surnamesFirst, fullName } = columns;
  return Math.max(given, name, surnamesFirst, fullName) >= 0 ? columns : null;
}

/** Registers write a dash for a surname that somebody lacks. */
export const cellAt = (cells: string[], index: number): string =>
  tidy(cells[index] ?? '').replace(/^[-–—.]+$/, '');

export function nameIn(cells: string[], columns: Columns): PersonName {
  const at = (...indexes: number[]): string => indexes.map((index) => cellAt(cells, index)).join(' ');
  const given = columns.given >= 0 ? columns.given : columns.name;
  if (given >= 0 && columns.firstSurname >= 0)
    return nameFromParts(at(given, columns.middle), at(columns.firstSurname, columns.secondSurname));
  if (columns.surnamesFirst >= 0) return nameFromWhole(at(columns.surnamesFirst), { surnamesFirst: true });
  if (columns.fullName >= 0) return nameFromWhole(at(columns.fullName));
  return columns.name >= 0 ? nameFromWhole(at(columns.name)) : nameFromParts(at(given), '');
}
