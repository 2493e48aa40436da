import type { LocalizedText } from '../locale.ts';
import { MAX_TRANSCRIPT_LENGTH, SOUND_FAULTS } from './sound.ts';

export const MAX_OPTIONS = 10;
export const MAX_PAIRS = 12;
export const MAX_GAPS = 20;
export const MAX_SPARES = 12;
export const MAX_PASSAGE_LENGTH = 10_000;
export const MAX_TEXT_LENGTH = 4_000;
export const MAX_UNIT_LENGTH = 20;

/** The API, the editor and the importer all say these. */
export const QUESTION_FAULTS = {
  TEXT_EMPTY: {
    en: 'The question has no text.',
    ca: 'La pregunta no té text.',
    es: 'La pregunta no tiene texto.',
  },
  TEXT_TOO_LONG: {
    en: `A text is longer than ${MAX_TEXT_LENGTH} characters.`,
    ca: `Un text passa de ${MAX_TEXT_LENGTH} caràcters.`,
    es: `Un texto pasa de ${MAX_TEXT_LENGTH} caracteres.`,
  },
  TEXT_UNSTORABLE: {
    en: 'A text has control characters.',
    ca: 'Un text té caràcters de control.',
    es: 'Un texto tiene caracteres de control.',
  },
  OPTION_COUNT: {
    en: `A choice has 2 to ${MAX_OPTIONS} options.`,
    ca: `Una pregunta de triar té de 2 a ${MAX_OPTIONS} opcions.`,
    es: `Una pregunta de elegir tiene de 2 a ${MAX_OPTIONS} opciones.`,
  },
  OPTION_EMPTY: {
    en: 'An option or an answer is empty.',
    ca: 'Hi ha una opció o una resposta buida.',
    es: 'Hay una opción o una respuesta vacía.',
  },
  OPTION_REPEATED: {
    en: 'Two options are the same.',
    ca: 'Hi ha dues opcions iguals.',
    es: 'Hay dos opciones iguales.',
  },
  NO_RIGHT_ANSWER: {
    en: 'No answer is marked as right.',
    ca: 'No hi ha cap resposta marcada com a correcta.',
    es: 'No hay ninguna respuesta marcada como correcta.',
  },
  RIGHT_ANSWER_UNKNOWN: {
    en: 'A right answer is not one of the options.',
    ca: 'Una resposta correcta no és cap de les opcions.',
    es: 'Una respuesta correcta no es ninguna de las opciones.',
  },
  SEVERAL_RIGHT_ANSWERS: {
    en: 'A single choice has exactly one right answer, unless any one of several is to be right.',
    ca: 'Una pregunta de resposta única només en pot tenir una de correcta, tret que n’hagi de valer qualsevol.',
    es: 'Una pregunta de respuesta única solo puede tener una correcta, salvo que deba valer cualquiera.',
  },
  NOT_A_NUMBER: {
    en: 'An answer or its tolerance is not a number.',
    ca: 'Una resposta o la seva tolerància no és un nombre.',
    es: 'Una respuesta o su tolerancia no es un número.',
  },
  ITEM_COUNT: {
    en: `A question to put in order has 2 to ${MAX_OPTIONS} items, not all the same.`,
    ca: `Una pregunta d’ordenar té de 2 a ${MAX_OPTIONS} elements, no tots iguals.`,
    es: `Una pregunta de ordenar tiene de 2 a ${MAX_OPTIONS} elementos, no todos iguales.`,
  },
  PAIR_COUNT: {
    en: `A matching question has 2 to ${MAX_PAIRS} pairs.`,
    ca: `Una pregunta d’aparellar té de 2 a ${MAX_PAIRS} parelles.`,
    es: `Una pregunta de emparejar tiene de 2 a ${MAX_PAIRS} parejas.`,
  },
  SPARE_COUNT: {
    en: `There are more than ${MAX_SPARES} spare items.`,
    ca: `Hi ha més de ${MAX_SPARES} elements sobrers.`,
    es: `Hay más de ${MAX_SPARES} elementos sobrantes.`,
  },
  BAD_TRANSLATION: {
    en: 'A word’s two languages must be codes such as en or ca.',
    ca: 'Els dos idiomes d’una paraula han de ser codis com ara en o ca.',
    es: 'Los dos idiomas de una palabra deben ser códigos como en o ca.',
  },
  NOTHING_TO_CHOOSE: {
    en: 'There is only one item to choose from. Add a different one.',
    ca: 'Només hi ha un element per triar. Afegeix-ne un de diferent.',
    es: 'Solo hay un elemento para elegir. Añade otro distinto.',
  },
  GAP_COUNT: {
    en: `A question with gaps has 1 to ${MAX_GAPS} of them.`,
    ca: `Una pregunta amb buits en té d’1 a ${MAX_GAPS}.`,
    es: `Una pregunta con huecos tiene de 1 a ${MAX_GAPS}.`,
  },
  GAP_MARKS: {
    en: 'The text must mark each gap once, as [[1]], [[2]] and so on, outside any formula.',
    ca: 'El text ha de marcar cada buit un sol cop, amb [[1]], [[2]], etc., fora de les fórmules.',
    es: 'El texto debe marcar cada hueco una sola vez, con [[1]], [[2]], etc., fuera de las fórmulas.',
  },
  PICTURE_REPEATED: {
    en: 'Two options have the same picture.',
    ca: 'Dues opcions tenen la mateixa imatge.',
    es: 'Dos opciones tienen la misma imagen.',
  },
  PASSAGE_TOO_LONG: {
    en: `A passage is longer than ${MAX_PASSAGE_LENGTH} characters.`,
    ca: `Un text de lectura passa de ${MAX_PASSAGE_LENGTH} caràcters.`,
    es: `Un texto de lectura pasa de ${MAX_PASSAGE_LENGTH} caracteres.`,
  },
  UNIT_TOO_LONG: {
    en: `A unit is longer than ${MAX_UNIT_LENGTH} characters.`,
    ca: `Una unitat passa de ${MAX_UNIT_LENGTH} caràcters.`,
    es: `Una unidad pasa de ${MAX_UNIT_LENGTH} caracteres.`,
  },
  ...SOUND_FAULTS,
} satisfies Record<string, LocalizedText>;
export type QuestionFault = keyof typeof QUESTION_FAULTS;

export const DRAFT_WITHOUT_KEY: LocalizedText = {
  ca: 'No se sap quina és la resposta correcta. La pregunta queda com a esborrany fins que la indiquis.',
  es: 'No se sabe cuál es la respuesta correcta. La pregunta queda como borrador hasta que la indiques.',
  en: 'Its right answer is not known. The question is a draft until you give it.',
};

export const eachFault = <Value>(valueOf: (words: LocalizedText) => Value): Record<QuestionFault, Value> =>
  Object.fromEntries(
    Object.entries(QUESTION_FAULTS).map(([name, words]) => [name, valueOf(words)]),
  ) as Record<QuestionFault, Value>;

/** Why a question cannot be played, and the field of its written form that is to blame. */
export type Fault = [reason: QuestionFault, field: string];

export const isStorable = (text: string): boolean => !/[^\P{Cc}\t\n]|\p{Cs}/u.test(text);

export const tidy = (text: string): string => text.normalize('NFC').replace(/\r\n?/g, '\n').trim();

export function textFault(
  field: string,
  texts: string[],
  [longest, tooLong]: [number, QuestionFault] = [MAX_TEXT_LENGTH, 'TEXT_TOO_LONG'],
): Fault | null {
  if (texts.some(({ length }) => length > longest)) return [tooLong, field];
  return texts.every(isStorable) ? null : ['TEXT_UNSTORABLE', field];
}

export const transcriptFault = (transcript: string): Fault | null =>
  transcript === ''
    ? ['TRANSCRIPT_NEEDED', 'transcript']
    : textFault('transcript', [transcript], [MAX_TRANSCRIPT_LENGTH, 'TRANSCRIPT_TOO_LONG']);
