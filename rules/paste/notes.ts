// What the reader tells the teacher.
import type { LocalizedText } from '../locale.ts';
import { excerpt } from '../questions/remarks.ts';
import type { PasteNote } from './paste.ts';
import { ATTACHED } from './styled.ts';

export class Notes {
  readonly all: PasteNote[] = [];

  skip(line: number, reason: LocalizedText): void {
    this.all.push({ line, kind: 'SKIPPED', reason });
  }

  unused(line: number, reason: LocalizedText): void {
    this.all.push({ line, kind: 'UNUSED', reason });
  }

  warn(line: number, reason: LocalizedText): void {
    this.all.push({ line, kind: 'WARNING', reason });
  }

  inOrder(): PasteNote[] {
    return this.all.sort((one, other) => one.line - other.line);
  }
}

/** A reason that quotes the text where it has «…». */
const quoting =
  ({ ca, es, en }: LocalizedText) =>
  (text: string): LocalizedText => {
    const quote = (reason: string, picture: string): string =>
      reason.replace(/(?<=[«“])…/, () => excerpt(text).replaceAll(ATTACHED, picture));
    return { ca: quote(ca, '[imatge]'), es: quote(es, '[imagen]'), en: quote(en, '[image]') };
  };

export const PROSE: LocalizedText = {
  ca: 'No s’hi han trobat preguntes ni una llista de paraules. Numera les preguntes, o posa una parella a cada línia. Si són frases per teclejar, importa-ho com a frases.',
  es: 'No se han encontrado preguntas ni una lista de palabras. Numera las preguntas, o pon una pareja en cada línea. Si son frases para teclear, impórtalo como frases.',
  en: 'No questions or word list were found. Number the questions, or put one pair on each line. If these are phrases to type, import them as phrases.',
};

export const TOTAL_ROW: LocalizedText = {
  ca: 'Aquesta fila és el total de les altres, i no es pregunta.',
  es: 'Esta fila es el total de las demás, y no se pregunta.',
  en: 'This row is the total of the others, and is not asked.',
};

export const takenAsHeader = quoting({
  ca: '«…» es pren com a capçalera, i no es pregunta.',
  es: '«…» se toma como encabezado, y no se pregunta.',
  en: '“…” is taken for a header, and is not asked.',
});

export const notAQuestion = quoting({
  ca: '«…» no és cap pregunta, i no s’utilitza.',
  es: '«…» no es una pregunta, y no se usa.',
  en: '“…” is not a question, and is not used.',
});

export const strayAnswer = quoting({
  ca: 'La resposta «…» no segueix cap pregunta.',
  es: 'La respuesta «…» no sigue a ninguna pregunta.',
  en: 'The answer “…” follows no question.',
});

export const shownWith = (text: string, count: number): LocalizedText =>
  quoting({
    ca: `«…» es mostra amb ${count === 1 ? 'la pregunta següent' : `les ${count} preguntes següents`}.`,
    es: `«…» se muestra con ${count === 1 ? 'la pregunta siguiente' : `las ${count} preguntas siguientes`}.`,
    en: `“…” is shown with the next ${count === 1 ? 'question' : `${count} questions`}.`,
  })(text);

export const keyWithoutQuestion = quoting({
  ca: 'La solució «…» no correspon a cap pregunta.',
  es: 'La solución «…» no corresponde a ninguna pregunta.',
  en: 'The key’s “…” belongs to no question.',
});

export const KEY_OUT_OF_STEP: LocalizedText = {
  ca: 'Les solucions no van numerades com les preguntes, i no se sap de quina és cadascuna.',
  es: 'Las soluciones no van numeradas como las preguntas, y no se sabe de cuál es cada una.',
  en: 'The key is not numbered as the questions are, so it is not known which answer is whose.',
};

export const namesNoOption = quoting({
  ca: 'La resposta «…» no indica clarament cap de les opcions.',
  es: 'La respuesta «…» no indica claramente ninguna de las opciones.',
  en: 'The answer “…” does not clearly name any of the options.',
});

export const disagreement = (one: string, other: string): LocalizedText => ({
  ca: `Hi ha dues respostes que es contradiuen: «${excerpt(one)}» i «${excerpt(other)}».`,
  es: `Hay dos respuestas que se contradicen: «${excerpt(one)}» y «${excerpt(other)}».`,
  en: `Two answers contradict each other: “${excerpt(one)}” and “${excerpt(other)}”.`,
});

export const LETTERS_OUT_OF_STEP: LocalizedText = {
  ca: 'Les lletres de les opcions no van seguides. Comprova que no en falta cap.',
  es: 'Las letras de las opciones no van seguidas. Comprueba que no falta ninguna.',
  en: 'The options’ letters are not in sequence. Check that none is missing.',
};

export const takenAsMark = quoting({
  ca: 'Es considera que «…» marca l’opció correcta.',
  es: 'Se considera que «…» marca la opción correcta.',
  en: '“…” is taken to mark the right option.',
});

export const takenAsAnswer = quoting({
  ca: 'Es considera que «…» és la resposta, i no una pista.',
  es: 'Se considera que «…» es la respuesta, y no una pista.',
  en: '“…” is taken for the answer, and not for a hint.',
});

export const tooLongToType = quoting({
  ca: 'Ningú no escriuria «…» paraula per paraula, així que queda com a explicació. Dona’n una resposta curta.',
  es: 'Nadie escribiría «…» palabra por palabra, así que queda como explicación. Da una respuesta corta.',
  en: 'Nobody would type “…” word for word, so it is kept as the explanation. Give a short answer.',
});

export const cannotBeTyped = quoting({
  ca: 'La resposta «…» no es pot escriure amb un teclat, així que queda com a explicació. Posa-hi opcions.',
  es: 'La respuesta «…» no se puede escribir con un teclado, así que queda como explicación. Ponle opciones.',
  en: 'The answer “…” cannot be typed on a keyboard, so it is kept as the explanation. Give it options.',
});

export const longAnswer = quoting({
  ca: 'Els alumnes hauran d’escriure «…» paraula per paraula.',
  es: 'Los alumnos tendrán que escribir «…» palabra por palabra.',
  en: 'Pupils will have to type “…” word for word.',
});

export const MUST_BE_SIMPLIFIED: LocalizedText = {
  ca: 'La pregunta demana simplificar, així que només val la fracció irreductible.',
  es: 'La pregunta pide simplificar, así que solo vale la fracción irreducible.',
  en: 'The question asks to simplify, so only the fraction in its lowest terms is right.',
};

export const GAPS_UNANSWERED: LocalizedText = {
  ca: 'La resposta no té una part per a cada buit. Separa-les amb comes.',
  es: 'La respuesta no tiene una parte para cada hueco. Sepáralas con comas.',
  en: 'The answer does not have one part for each blank. Put commas between them.',
};

export const MATCHING_WITHOUT_KEY: LocalizedText = {
  ca: 'És un exercici de relacionar, i no se sap què va amb què. Escriu a sota «Resposta: 1-b, 2-a…».',
  es: 'Es un ejercicio de relacionar, y no se sabe qué va con qué. Escribe debajo «Respuesta: 1-b, 2-a…».',
  en: 'This is a matching exercise, and it is not known what goes with what. Write “Answer: 1-b, 2-a…” below it.',
};

export const notAPair = quoting({
  ca: '«…» no té dues parts, i no s’utilitza.',
  es: '«…» no tiene dos partes, y no se usa.',
  en: '“…” does not have two parts, and is not used.',
});

export const halfAPair = quoting({
  ca: 'A «…» li falta la parella.',
  es: 'A «…» le falta la pareja.',
  en: '“…” has nothing on its other side.',
});

export const unclearPair = quoting({
  ca: 'No se sap on acaba la primera part de «…». Posa-la entre cometes.',
  es: 'No se sabe dónde acaba la primera parte de «…». Ponla entre comillas.',
  en: 'It is not clear where the first part of “…” ends. Put it in quotes.',
});

export const partedAfter = quoting({
  ca: 'El separador hi és més d’un cop. La primera part és «…».',
  es: 'El separador está más de una vez. La primera parte es «…».',
  en: 'The separator is there more than once. The first part is “…”.',
});

export const extraColumn = quoting({
  ca: 'Només es llegeixen dues columnes. La de «…» no s’utilitza.',
  es: 'Solo se leen dos columnas. La de «…» no se usa.',
  en: 'Only two columns are read. That of “…” is not used.',
});

export const cardNeeds = quoting({
  ca: 'La targeta necessita «…», que no es pot importar.',
  es: 'La tarjeta necesita «…», que no se puede importar.',
  en: 'The card needs “…”, which cannot be imported.',
});

export const cardWithout = quoting({
  ca: 'La targeta s’importa sense «…».',
  es: 'La tarjeta se importa sin «…».',
  en: 'The card is imported without “…”.',
});

export const askedOnce = (word: string, line: number): LocalizedText =>
  quoting({
    ca: `«…» ja és a la línia ${line}. Es pregunta un sol cop, i val la resposta de qualsevol de les dues.`,
    es: `«…» ya está en la línea ${line}. Se pregunta una sola vez, y vale la respuesta de cualquiera de las dos.`,
    en: `“…” is on line ${line} too. It is asked once, and the answer of either line is right.`,
  })(word);

export const DEFINITIONS_TO_TYPE: LocalizedText = {
  ca: 'Les respostes són definicions, que s’hauran d’escriure paraula per paraula. En el sentit contrari, només cal escriure el terme.',
  es: 'Las respuestas son definiciones, que habrá que escribir palabra por palabra. En el sentido contrario, solo hay que escribir el término.',
  en: 'The answers are definitions, which will have to be typed word for word. In the other direction, only the term is typed.',
};
