// The school's sheet of pupils, as a file or as pasted text.
import { MAX_ROSTER_PUPILS } from '../../rules/classes/limits.ts';
import { HEADER_ROWS, headerScore, readRoster, type RosterEntry } from '../../rules/classes/roster.ts';
import { DELIMITERS, split } from './csv/delimited.ts';
import { decodeText } from './decode.ts';
import { refusalOf } from './other-documents.ts';
import type { ReadOptions } from './shared/reading.ts';
import { type Reason, unreadable } from './shared/reasons.ts';
import { type Grid, MAX_ROWS } from './shared/sheets/grid.ts';
import { isZip } from './xlsx/index.ts';
import { readWorkbook } from './xlsx/workbook.ts';

const NO_PUPILS: Reason = {
  ca: 'No s’hi ha trobat cap alumne. Cal un CSV o XLSX amb una fila de capçaleres, com ara Nom, Cognoms, Grup i RALC, i un alumne a cada fila de sota.',
  es: 'No se ha encontrado ningún alumno. Hace falta un CSV o XLSX con una fila de encabezados, como Nombre, Apellidos, Grupo y NIA, y un alumno en cada fila de debajo.',
  en: 'No pupil was found. It takes a CSV or XLSX with a row of headers, such as Name, Surnames, Group and ID, and a pupil in each row below.',
};

const TOO_MANY_PUPILS: Reason = {
  ca: `El full té més de ${MAX_ROSTER_PUPILS} alumnes. Divideix-lo per cursos.`,
  es: `La hoja tiene más de ${MAX_ROSTER_PUPILS} alumnos. Divídela por cursos.`,
  en: `The sheet has more than ${MAX_ROSTER_PUPILS} pupils. Split it by year.`,
};

/** The delimiter is the one that makes the most of the headers. */
function gridOf(source: string): Grid {
  const text = source.replace(/\ufeff|\cZ\s*$|^```\w*$/gm, '').replace(/\r\r?\n|\r/g, '\n');
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(0, ...split(text, delimiter, HEADER_ROWS).map(({ cells }) => headerScore(cells))),
  );
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  return { name: null, rows: split(text, delimiter, MAX_ROWS) };
}

async function gridsOf(sheet: Buffer | string, options: ReadOptions): Promise<Grid[]> {
  if (typeof sheet === 'string') return [gridOf(sheet)];
  const refusal = refusalOf(sheet);
  if (refusal) throw unreadable(refusal, options);
  return isZip(sheet) ? ((await readWorkbook(sheet, options)) ?? []) : [gridOf(decodeText(sheet))];
}

/** Throws UnreadableFile. */
export async function readRosterSheet(
  sheet: Buffer | string,
  reasonsIn: ReadOptions['reasonsIn'],
): Promise<RosterEntry[]> {
  const options = { fileName: '', reasonsIn };
  const entries = readRoster(await gridsOf(sheet, options));
  if (entries.length === 0) throw unreadable(NO_PUPILS, options);
  if (entries.length > MAX_ROSTER_PUPILS) throw unreadable(TOO_MANY_PUPILS, options);
  return entries;
}
