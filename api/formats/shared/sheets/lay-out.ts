import { type Language, languageOf, localeOf } from '../../../../rules/locale.ts';
import { MAX_OPTIONS } from '../../../../rules/questions/faults.ts';
import { keyInLanguage } from '../../../../rules/questions/numbers.ts';
import type { QuestionKind } from '../../../../rules/questions/question.ts';
import { writtenNumber } from '../answers.ts';
import type { Bank, BankPhrase, BankQuestion, Media } from '../reading.ts';
import { soundWriter } from '../sounds.ts';
import { dataUriOf } from '../writing.ts';
import { letterOf } from './grid.ts';
import { gapCell, pairCells, settingWords } from './notation.ts';

/** A spreadsheet's cell holds 32,767 characters. */
const CELL_PART = /.{1,32000}/gs;
const LANGUAGES: Language[] = ['en', 'ca', 'es'];

type AnswerCells = Partial<
  Record<'options' | 'correct' | 'accepted' | 'tolerances' | 'pairs' | 'gaps', string[]>
>;

const choiceCells = ({ options, rightAnswers }: BankQuestion): AnswerCells => ({
  options,
  correct: [rightAnswers.map((answer) => letterOf(options.indexOf(answer))).join(', ')],
});

/** `words` is the language of the sheet, and a number follows that of its row. */
const ANSWER_CELLS: Record<QuestionKind, (question: BankQuestion, words: Language) => AnswerCells> = {
  SINGLE_CHOICE: choiceCells,
  MULTIPLE_CHOICE: choiceCells,
  TEXT: ({ rightAnswers }) => ({ accepted: rightAnswers }),
  NUMBER: ({ rightAnswers, tolerances, language }) => ({
    accepted: rightAnswers.map((key) => writtenNumber(key, language)),
    tolerances: tolerances.map((margin) => keyInLanguage(String(margin), language ?? 'en')),
  }),
  ORDER: ({ rightAnswers }) => ({ options: rightAnswers }),
  MATCH: ({ pairs = [] }) => ({ pairs: pairCells(pairs) }),
  GAPS: ({ gaps = [], language }, words) => ({
    gaps: gaps.map((gap) => gapCell(gap, words, (key) => writtenNumber(key, language))),
  }),
};

type Entry = BankPhrase & Partial<BankQuestion> & { answers?: AnswerCells; soundSource?: string };

interface Field {
  /** In the order of LANGUAGES. */
  header: [string, string, string];
  cells: (entry: Entry, words: Language) => (string | null | undefined)[] | undefined;
  /** For a field of several columns: what tells each from the others. */
  nth?: (index: number) => string | number;
  /** How many columns it has even if no entry fills them. */
  least?: number;
  width?: number;
}

const fromOne = (index: number): number => index + 1;
const continued = (index: number): string | number => (index > 0 ? index + 1 : '');
const spread = (source = ''): string[] => source.match(CELL_PART) ?? [];
const imageCells = (image: Media | null | undefined): string[] | undefined =>
  image ? spread(dataUriOf(image)) : undefined;

const FIELDS: Field[] = [
  { header: ['Question', 'Pregunta', 'Pregunta'], cells: ({ text }) => [text], width: 60 },
  {
    header: ['Option', 'Opció', 'Opción'],
    cells: ({ answers }) => answers?.options,
    nth: letterOf,
    least: 4,
  },
  // The header names the form, so an option that reads "B" is never taken for the second one.
  {
    header: ['Correct (letter)', 'Correcta (lletra)', 'Correcta (letra)'],
    cells: ({ answers }) => answers?.correct,
  },
  {
    header: ['Accepted answer', 'Resposta acceptada', 'Respuesta aceptada'],
    cells: ({ answers }) => answers?.accepted,
    nth: fromOne,
    least: 2,
  },
  {
    header: ['Tolerance', 'Tolerància', 'Tolerancia'],
    cells: ({ answers }) => answers?.tolerances,
    nth: fromOne,
  },
  { header: ['Unit of measure', 'Unitat de mesura', 'Unidad de medida'], cells: ({ unit }) => [unit] },
  { header: ['Pair', 'Parella', 'Pareja'], cells: ({ answers }) => answers?.pairs, nth: fromOne, least: 0 },
  {
    header: ['Gap', 'Buit', 'Hueco'],
    cells: ({ answers }) => answers?.gaps,
    nth: fromOne,
    least: 0,
    width: 30,
  },
  {
    header: ['Distractor', 'Distractor', 'Distractor'],
    cells: ({ spares }) => spares,
    nth: fromOne,
    least: 0,
  },
  {
    header: ['Word languages', 'Idiomes de la paraula', 'Idiomas de la palabra'],
    cells: ({ translation }) => (translation ? [`${translation.from} → ${translation.to}`] : []),
    least: 0,
  },
  {
    header: ['Settings', 'Ajustos', 'Ajustes'],
    cells: (entry, words) => [settingWords(entry, words).join(', ')],
  },
  {
    header: ['Passage', 'Text de lectura', 'Texto de lectura'],
    cells: ({ passage }) => [passage],
    width: 40,
  },
  {
    header: ['Explanation', 'Explicació', 'Explicación'],
    cells: ({ explanation }) => [explanation],
    width: 40,
  },
  { header: ['Kind', 'Tipus', 'Tipo'], cells: ({ kind = 'PHRASE' }) => [kind] },
  { header: ['Subject', 'Assignatura', 'Asignatura'], cells: ({ subject }) => [subject] },
  {
    header: ['In free play', 'En joc lliure', 'En juego libre'],
    cells: ({ inFreePlay }) => (inFreePlay === false ? ['no'] : []),
    least: 0,
  },
  { header: ['Level', 'Nivell', 'Nivel'], cells: ({ level }) => [level] },
  { header: ['Language', 'Idioma', 'Idioma'], cells: ({ language }) => [language] },
  { header: ['Damage', 'Dany', 'Daño'], cells: ({ damage }) => [damage?.toString()] },
  {
    header: ['Formatted', 'Amb format', 'Con formato'],
    cells: ({ kind, formatted }) => (kind ? [formatted ? '1' : '0'] : []),
  },
  {
    header: ['Speed Mages id', 'Id de Speed Mages', 'Id de Speed Mages'],
    cells: ({ id }) => (id ? [id] : []),
    least: 0,
  },
  {
    header: ['Missing media', 'So o vídeo que falta', 'Sonido o vídeo que falta'],
    cells: ({ missingMedia }) => (missingMedia ? [missingMedia] : []),
    least: 0,
  },
  {
    header: ['Image description', 'Descripció de la imatge', 'Descripción de la imagen'],
    cells: ({ image }) => [image?.alt],
  },
  {
    header: ['Image', 'Imatge', 'Imagen'],
    cells: ({ image, missingImage }) => imageCells(image) ?? [missingImage],
    nth: continued,
  },
  ...Array.from({ length: MAX_OPTIONS }, (_, option): Field => ({
    header: ['Image', 'Imatge', 'Imagen'],
    cells: ({ optionImages }) => imageCells(optionImages?.[option]),
    nth: (index) => `${letterOf(option)} ${continued(index)}`,
    least: 0,
  })),
  {
    header: ['Transcript', 'Transcripció', 'Transcripción'],
    cells: ({ sound }) => (sound ? [sound.transcript] : []),
    least: 0,
  },
  {
    header: ['Sound', 'So', 'Sonido'],
    cells: ({ soundSource }) => spread(soundSource),
    nth: continued,
    least: 0,
  },
];

export function layOut({ questions, phrases }: Bank): {
  rows: string[][];
  widths: number[];
  words: Language;
} {
  const words = languageOf(localeOf((questions[0] ?? phrases[0])?.language ?? '') ?? 'EN');
  const sourceOf = soundWriter();
  const entries: Entry[] = [
    ...questions.map((question) => ({
      ...question,
      answers: ANSWER_CELLS[question.kind](question, words),
      soundSource: question.sound ? sourceOf(question.sound) : undefined,
    })),
    ...phrases,
  ];
  const columns = FIELDS.flatMap(({ header, cells, nth, least = 1, width = 22 }) => {
    const values = entries.map((entry) => cells(entry, words));
    const length = values.reduce((most, value) => Math.max(most, value?.length ?? 0), least);
    return Array.from({ length }, (_, at) => ({
      header: `${header[LANGUAGES.indexOf(words)]} ${nth?.(at) ?? ''}`.trim(),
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
    words,
  };
}
