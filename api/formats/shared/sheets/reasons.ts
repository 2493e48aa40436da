import { MAX_DAMAGE } from '../../../../rules/content/limits.ts';
import { excerpt, megabytes, type Reason } from '../reasons.ts';

export const inWorksheet = (name: string, reason: string): Reason => ({
  ca: `Full «${excerpt(name)}»: ${reason}`,
  es: `Hoja «${excerpt(name)}»: ${reason}`,
  en: `Worksheet “${excerpt(name)}”: ${reason}`,
});

export const ORDER_WITH_KEY: Reason = {
  ca: 'Escriu els elements a les columnes d’opcions, en l’ordre correcte, i deixa les de resposta buides.',
  es: 'Escribe los elementos en las columnas de opciones, en el orden correcto, y deja vacías las de respuesta.',
  en: 'Write the items in the option columns, in the right order, and leave the answer columns empty.',
};

export const NO_ROWS: Reason = {
  ca: 'El full no té cap fila amb preguntes.',
  es: 'La hoja no tiene ninguna fila con preguntas.',
  en: 'The sheet has no rows with questions.',
};

export const NO_TEXT_COLUMN: Reason = {
  ca: 'No se sap quina columna té les preguntes. Assigna les columnes, o posa-hi capçaleres com «Pregunta», «Opció A», «Opció B» i «Correcta».',
  es: 'No se sabe qué columna tiene las preguntas. Asigna las columnas, o ponles cabeceras como «Pregunta», «Opción A», «Opción B» y «Correcta».',
  en: 'No column is known to hold the questions. Map the columns, or give them headers such as “Question”, “Option A”, “Option B” and “Correct”.',
};

export const NO_ANSWER_COLUMN: Reason = {
  ca: 'No se sap quines columnes tenen les respostes. Assigna les columnes, o posa-hi capçaleres com «Opció A», «Opció B» i «Correcta».',
  es: 'No se sabe qué columnas tienen las respuestas. Asigna las columnas, o ponles cabeceras como «Opción A», «Opción B» y «Correcta».',
  en: 'No columns are known to hold the answers. Map the columns, or give them headers such as “Option A”, “Option B” and “Correct”.',
};

export const NO_RIGHT_COLUMN: Reason = {
  ca: 'Hi ha respostes incorrectes, però cap columna no té la correcta. Assigna les columnes, o afegeix-ne una de «Correcta».',
  es: 'Hay respuestas incorrectas, pero ninguna columna tiene la correcta. Asigna las columnas, o añade una de «Correcta».',
  en: 'There are wrong answers, but no column has the right one. Map the columns, or add a column “Correct”.',
};

export const NO_KEY_COLUMN: Reason = {
  ca:
    'Cap columna no diu quina és la resposta correcta, i les preguntes queden com a esborranys. ' +
    'Si sempre és la primera opció, marca «La primera opció és la correcta» ' +
    '(al terminal, --first-option-is-right). ' +
    'Si no, assigna o afegeix una columna «Correcta».',
  es:
    'Ninguna columna dice cuál es la respuesta correcta, y las preguntas quedan como borradores. ' +
    'Si siempre es la primera opción, marca «La primera opción es la correcta» ' +
    '(en la terminal, --first-option-is-right). ' +
    'Si no, asigna o añade una columna «Correcta».',
  en:
    'No column says which answer is right, so the questions are drafts. ' +
    'If it is always the first option, tick “The first option is the right one” ' +
    '(in a terminal, --first-option-is-right). ' +
    'Otherwise map or add a column “Correct”.',
};

export const HEADER_ASSUMED: Reason = {
  ca: 'Aquesta fila s’ha pres com a capçalera. Si és una pregunta, afegeix una fila de capçaleres a sobre.',
  es: 'Esta fila se ha tomado como cabecera. Si es una pregunta, añade una fila de cabeceras encima.',
  en: 'This row was taken as the headers. If it is a question, add a row of headers above it.',
};

export const CELLS_PAST_HEADER: Reason = {
  ca: 'La fila té més cel·les que la capçalera. Posa entre cometes els textos que contenen el separador.',
  es: 'La fila tiene más celdas que la cabecera. Pon entre comillas los textos que contienen el separador.',
  en: 'The row has more cells than the headers. Put quotes round any text that contains the separator.',
};

export const CELLS_PAST_PAIR: Reason = {
  ca: 'La fila té més de dues cel·les. Posa entre cometes els textos que contenen el separador.',
  es: 'La fila tiene más de dos celdas. Pon entre comillas los textos que contienen el separador.',
  en: 'The row has more than two cells. Put quotes round any text that contains the separator.',
};

export const unknownMark = (cell: string): Reason => ({
  ca: `«${excerpt(cell)}» no diu si l’opció és correcta. Escriu-hi sí, no o un percentatge.`,
  es: `«${excerpt(cell)}» no dice si la opción es correcta. Escribe sí, no o un porcentaje.`,
  en: `“${excerpt(cell)}” does not say whether its option is right. Write yes, no or a percentage.`,
});

export const COUNTS_FROM_ZERO: Reason = {
  ca:
    'Hi ha algun 0 a les respostes correctes o a les capçaleres, i no se sap si es compten les opcions ' +
    'des de 0 o des d’1. ' +
    'Compta-les des d’1, o fes servir lletres.',
  es:
    'Hay algún 0 en las respuestas correctas o en las cabeceras, y no se sabe si se cuentan las opciones ' +
    'desde 0 o desde 1. ' +
    'Cuéntalas desde 1, o usa letras.',
  en:
    'The right answers or the headers have a 0, so options may be counted from 0 or from 1. ' +
    'Count them from 1, or use letters.',
};

export const unknownAnswer = (cell: string): Reason => ({
  ca: `La resposta correcta «${excerpt(cell)}» no és la lletra, el número (des d’1) ni el text de cap opció.`,
  es: `La respuesta correcta «${excerpt(cell)}» no es la letra, el número (desde 1) ni el texto de ninguna opción.`,
  en: `The right answer “${excerpt(cell)}” is not the letter, the number (from 1) or the text of any option.`,
});

export const notAmongOptions = (cell: string): Reason => ({
  ca:
    `La resposta correcta «${excerpt(cell)}» no és entre les opcions. ` +
    'Si aquestes són només les incorrectes, anomena’n les columnes «Incorrecta 1», «Incorrecta 2»…',
  es:
    `La respuesta correcta «${excerpt(cell)}» no está entre las opciones. ` +
    'Si estas son solo las incorrectas, llama a sus columnas «Incorrecta 1», «Incorrecta 2»…',
  en:
    `The right answer “${excerpt(cell)}” is not among the options. ` +
    'If those are only the wrong ones, name their columns “Wrong 1”, “Wrong 2”…',
});

export const ambiguousAnswer = (cell: string, placed: string): Reason => ({
  ca:
    `La resposta correcta «${excerpt(cell)}» és ambigua: ` +
    `és el text d’una opció i també la posició de «${excerpt(placed)}». ` +
    'Anomena la columna «Correcta (text)», «Correcta (número)» o «Correcta (lletra)».',
  es:
    `La respuesta correcta «${excerpt(cell)}» es ambigua: ` +
    `es el texto de una opción y también la posición de «${excerpt(placed)}». ` +
    'Llama a la columna «Correcta (texto)», «Correcta (número)» o «Correcta (letra)».',
  en:
    `The right answer “${excerpt(cell)}” is ambiguous: ` +
    `it is the text of one option and also the position of “${excerpt(placed)}”. ` +
    'Name the column “Correct (text)”, “Correct (number)” or “Correct (letter)”.',
});

export const takenAsPosition = (cell: string, option: string): Reason => ({
  ca: `Cap opció no diu «${excerpt(cell)}», i s’ha pres com a posició: la correcta és «${excerpt(option)}». Comprova-ho.`,
  es: `Ninguna opción dice «${excerpt(cell)}», y se ha tomado como posición: la correcta es «${excerpt(option)}». Compruébalo.`,
  en: `No option says “${excerpt(cell)}”, so it was taken as a position: the right one is “${excerpt(option)}”. Check it.`,
});

export const unplayableKind = (kind: string): Reason => ({
  ca: `Les preguntes de tipus «${excerpt(kind)}» no es poden jugar.`,
  es: `Las preguntas de tipo «${excerpt(kind)}» no se pueden jugar.`,
  en: `Questions of the kind “${excerpt(kind)}” cannot be played.`,
});

export const valueIgnored = (cell: string): Reason => ({
  ca: `«${excerpt(cell)}» no s’entén com a nivell (fàcil, mitjà, difícil), idioma (ca, es, en…) o dany (d’1 a ${MAX_DAMAGE}), i s’ignora.`,
  es: `«${excerpt(cell)}» no se entiende como nivel (fácil, medio, difícil), idioma (ca, es, en…) o daño (de 1 a ${MAX_DAMAGE}), y se ignora.`,
  en: `“${excerpt(cell)}” is not understood as a level (easy, medium, hard), language (ca, es, en…) or damage (1 to ${MAX_DAMAGE}), and is ignored.`,
});

export const settingIgnored = (word: string, known: (language: keyof Reason) => string): Reason => ({
  ca: `«${excerpt(word)}» no és cap ajust, i s’ignora. Els ajustos són: ${known('ca')}.`,
  es: `«${excerpt(word)}» no es ningún ajuste, y se ignora. Los ajustes son: ${known('es')}.`,
  en: `“${excerpt(word)}” is not a setting, and is ignored. The settings are: ${known('en')}.`,
});

export const UNCLEAR_PAIRS: Reason = {
  ca: 'Escriu cada parella en una cel·la, amb el mateix signe un sol cop a cadascuna: «gos = dog» o «gos -> dog».',
  es: 'Escribe cada pareja en una celda, con el mismo signo una sola vez en cada una: «perro = dog» o «perro -> dog».',
  en: 'Write each pair in a cell, with the same sign just once in each: “dog = gos” or “dog -> gos”.',
};

export const partialDate = (cell: string): Reason => ({
  ca: `El full de càlcul desa «${excerpt(cell)}» com a data. Si havia de ser una fracció, dona format de text a la cel·la i torna-la a escriure.`,
  es: `La hoja de cálculo guarda «${excerpt(cell)}» como fecha. Si debía ser una fracción, da formato de texto a la celda y vuelve a escribirla.`,
  en: `The spreadsheet stores “${excerpt(cell)}” as a date. If it should be a fraction, format the cell as text and type it again.`,
});

export const formulaError = (cell: string): Reason => ({
  ca: `Una cel·la mostra l’error «${excerpt(cell)}» en lloc del seu valor. Corregeix-ne la fórmula o, si comença per =, + o -, dona-li format de text.`,
  es: `Una celda muestra el error «${excerpt(cell)}» en lugar de su valor. Corrige su fórmula o, si empieza por =, + o -, dale formato de texto.`,
  en: `A cell shows the error “${excerpt(cell)}” in place of its value. Mend its formula or, if it begins with =, + or -, format it as text.`,
});

export const phraseWithout = (image: string): Reason => ({
  ca: `La imatge «${excerpt(image)}» no és dins el fitxer. La frase queda sense imatge.`,
  es: `La imagen «${excerpt(image)}» no está dentro del archivo. La frase queda sin imagen.`,
  en: `The image “${excerpt(image)}” is not inside the file. The phrase has no image.`,
});

export const DAMAGED_WORKBOOK: Reason = {
  ca: 'El fitxer està malmès o incomplet. Torna’l a desar com a XLSX o CSV.',
  es: 'El archivo está dañado o incompleto. Vuelve a guardarlo como XLSX o CSV.',
  en: 'The file is damaged or incomplete. Save it again as XLSX or CSV.',
};

export const workbookTooBig = (limit: number): Reason => ({
  ca: `Un cop descomprimit, el full de càlcul passa del límit de ${megabytes(limit)}. Divideix-lo.`,
  es: `Una vez descomprimida, la hoja de cálculo pasa del límite de ${megabytes(limit)}. Divídela.`,
  en: `Once unpacked, the spreadsheet is past the limit of ${megabytes(limit)}. Split it.`,
});

export const unknownVersion = (known: number): Reason => ({
  ca: `Aquest Speed Mages només llegeix fins a la versió ${known} del seu JSON. Actualitza’l, o exporta les preguntes com a CSV.`,
  es: `Este Speed Mages solo lee hasta la versión ${known} de su JSON. Actualízalo, o exporta las preguntas como CSV.`,
  en: `This Speed Mages reads its JSON only up to version ${known}. Update it, or export the questions as CSV.`,
});

export const badField = (name: string): Reason => ({
  ca: `El camp «${name}» hi falta o no és del tipus esperat. Compara’l amb la plantilla.`,
  es: `El campo «${name}» falta o no es del tipo esperado. Compáralo con la plantilla.`,
  en: `The field “${name}” is missing or of the wrong type. Compare it with the template.`,
});

export const tooManyWorksheets = (limit: number): Reason => ({
  ca: `El fitxer passa del límit de ${limit} fulls. Divideix-lo.`,
  es: `El archivo pasa del límite de ${limit} hojas. Divídelo.`,
  en: `The file is past the limit of ${limit} worksheets. Split it.`,
});
