import { isChoice } from '../../../../rules/questions/question.ts';
import type { Bank, BankPhrase, BankQuestion } from '../reading.ts';
import { dataUriOf } from '../writing.ts';
import { letterOf } from './grid.ts';

/** A spreadsheet's cell holds 32,767 characters. */
const IMAGE_PART = /.{1,32000}/gs;
const LANGUAGES = ['en', 'ca', 'es'];

type Entry = BankPhrase & Partial<BankQuestion>;

interface Field {
  /** In the order of LANGUAGES. */
  header: [string, string, string];
  cells: (entry: Entry) => (string | null | undefined)[];
  /** For a field of several columns: what tells each from the others, and how many there are at least. */
  nth?: (index: number) => string | number;
  least?: number;
  width?: number;
}

const fromOne = (index: number): number => index + 1;

const FIELDS: Field[] = [
  { header: ['Question', 'Pregunta', 'Pregunta'], cells: ({ text }) => [text], width: 60 },
  { header: ['Option', 'Opció', 'Opción'], cells: ({ options = [] }) => options, nth: letterOf, least: 4 },
  {
    // The header names the form, so an option that reads "B" is never taken for the second one.
    header: ['Correct (letter)', 'Correcta (lletra)', 'Correcta (letra)'],
    cells: ({ kind, options = [], rightAnswers = [] }) =>
      kind && isChoice(kind)
        ? [rightAnswers.map((answer) => letterOf(options.indexOf(answer))).join(', ')]
        : [],
  },
  {
    header: ['Accepted answer', 'Resposta acceptada', 'Respuesta aceptada'],
    cells: ({ kind, rightAnswers = [] }) => (kind && isChoice(kind) ? [] : rightAnswers),
    nth: fromOne,
    least: 2,
  },
  {
    header: ['Tolerance', 'Tolerància', 'Tolerancia'],
    cells: ({ tolerances = [] }) => tolerances.map(String),
    nth: fromOne,
  },
  {
    header: ['Explanation', 'Explicació', 'Explicación'],
    cells: ({ explanation }) => [explanation],
    width: 40,
  },
  { header: ['Kind', 'Tipus', 'Tipo'], cells: ({ kind = 'PHRASE' }) => [kind] },
  { header: ['Subject', 'Assignatura', 'Asignatura'], cells: ({ subject }) => [subject] },
  { header: ['Level', 'Nivell', 'Nivel'], cells: ({ level }) => [level] },
  { header: ['Language', 'Idioma', 'Idioma'], cells: ({ language }) => [language] },
  { header: ['Damage', 'Dany', 'Daño'], cells: ({ damage }) => [damage?.toString()] },
  {
    header: ['Formatted', 'Amb format', 'Con formato'],
    cells: ({ kind, formatted }) => (kind ? [formatted ? '1' : '0'] : []),
  },
  {
    header: ['Image description', 'Descripció de la imatge', 'Descripción de la imagen'],
    cells: ({ image }) => [image?.alt],
  },
  {
    header: ['Image', 'Imatge', 'Imagen'],
    cells: ({ image, missingImage }) => (image ? (dataUriOf(image).match(IMAGE_PART) ?? []) : [missingImage]),
    nth: (index) => (index > 0 ? index + 1 : ''),
  },
];

export function layOut({ questions, phrases }: Bank): { rows: string[][]; widths: number[] } {
  const entries: Entry[] = [...questions, ...phrases];
  const language = Math.max(LANGUAGES.indexOf(entries[0]?.language?.split('-')[0] ?? ''), 0);
  const columns = FIELDS.flatMap(({ header, cells, nth, least = 1, width = 22 }) => {
    const values = entries.map(cells);
    const length = values.reduce((most, value) => Math.max(most, value.length), least);
    return Array.from({ length }, (_, at) => ({
      header: `${header[language]} ${nth?.(at) ?? ''}`.trim(),
      cell: (entry: number): string => values[entry]?.[at] ?? '',
      width,
    }));
  });
  return {
    rows: [
      columns.map(({ header }) => header),
      ...entries.map((_, entry) => columns.map(({ cell }) => cell(entry))),
    ],
    widths: columns.map(({ width }) => width),
  };
}
