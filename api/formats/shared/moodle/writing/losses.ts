// What Moodle's formats cannot hold, said of the questions that it happens to.
import { MAX_FILE_BYTES } from '../../reading.ts';
import { megabytes, type Reason } from '../../reasons.ts';

// These leave a question out.

export const DRAFT: Reason = {
  ca: 'Esborranys, als quals encara falta la resposta, una imatge o un so. Acaba’ls primer.',
  es: 'Borradores, a los que aún les falta la respuesta, una imagen o un sonido. Termínalos primero.',
  en: 'Drafts, which still lack their answer, a picture or a sound. Finish them first.',
};

export const ORDER_IN_GIFT: Reason = {
  ca: 'GIFT no té preguntes d’ordenar. Moodle XML sí.',
  es: 'GIFT no tiene preguntas de ordenar. Moodle XML sí.',
  en: 'GIFT has no questions that put things in order. Moodle XML has.',
};

export const GAPS_IN_GIFT: Reason = {
  ca: 'Moodle només llegeix un buit per pregunta en GIFT. Moodle XML els admet tots.',
  es: 'Moodle solo lee un hueco por pregunta en GIFT. Moodle XML los admite todos.',
  en: 'Moodle reads only one gap a question from GIFT. Moodle XML holds them all.',
};

export const CASE_IN_GIFT: Reason = {
  ca: 'GIFT no pot dir que les majúscules compten. Moodle XML sí.',
  es: 'GIFT no puede decir que las mayúsculas cuentan. Moodle XML sí.',
  en: 'GIFT cannot say that letter case counts. Moodle XML can.',
};

export const LETTERS_IN_GIFT: Reason = {
  ca: 'Sembla que una opció n’anomena d’altres pel lloc que ocupen, i GIFT no en pot fixar l’ordre. Moodle XML sí.',
  es: 'Parece que una opción nombra otras por el lugar que ocupan, y GIFT no puede fijar su orden. Moodle XML sí.',
  en: 'An option seems to name others by their place, and GIFT cannot fix their order. Moodle XML can.',
};

export const SIGNS_IN_GIFT: Reason = {
  ca: 'Les respostes tenen signes, com «->», que Moodle llegiria com a part de GIFT. Moodle XML els admet.',
  es: 'Las respuestas tienen signos, como «->», que Moodle leería como parte de GIFT. Moodle XML los admite.',
  en: 'The answers have signs, such as “->”, that Moodle would read as part of GIFT. Moodle XML holds them.',
};

export const UNFIT_FOR_MENU: Reason = {
  ca: 'Moodle posa els elements de la dreta en un menú de text pla, on aquests no es podrien llegir o distingir. Posa les fórmules i el format a l’esquerra.',
  es: 'Moodle pone los elementos de la derecha en un menú de texto plano, donde estos no se podrían leer o distinguir. Pon las fórmulas y el formato a la izquierda.',
  en: 'Moodle puts the right-hand items in a menu of plain text, where these could not be read or told apart. Put maths and formatting on the left.',
};

export const TOO_MUCH_SOUND: Reason = {
  ca: `Cada pregunta porta una còpia del seu so, i el fitxer passaria de ${megabytes(MAX_FILE_BYTES)}. Exporta menys preguntes alhora.`,
  es: `Cada pregunta lleva una copia de su sonido, y el archivo pasaría de ${megabytes(MAX_FILE_BYTES)}. Exporta menos preguntas a la vez.`,
  en: `Each question carries a copy of its sound, and the file would pass ${megabytes(MAX_FILE_BYTES)}. Export fewer at a time.`,
};

// With these it is written all the same.

export const PASSAGE_APART: Reason = {
  ca: 'El text de lectura va al davant, com a «descripció». A Moodle, afegeix-la al qüestionari amb les seves preguntes.',
  es: 'El texto de lectura va delante, como «descripción». En Moodle, añádela al cuestionario con sus preguntas.',
  en: 'The passage goes before them, as a “description”. In Moodle, add it to the quiz with its questions.',
};

export const NEEDS_ORDERING: Reason = {
  ca: 'Les preguntes d’ordenar necessiten Moodle 4.4, o el connector Ordering. Si no, importa amb «Atura si hi ha errors» desactivat.',
  es: 'Las preguntas de ordenar necesitan Moodle 4.4, o el complemento Ordering. Si no, importa con «Detenerse si se produce un error» desactivado.',
  en: 'Ordering questions need Moodle 4.4, or the Ordering plugin. Without either, import with “Stop on error” off.',
};

export const ORDER_AS_GAPS: Reason = {
  ca: 'Moodle no pot ordenar dos elements iguals, i per això es col·loquen en una fila de buits.',
  es: 'Moodle no puede ordenar dos elementos iguales, y por eso se colocan en una fila de huecos.',
  en: 'Moodle cannot order two items that are the same, so they are placed in a row of gaps.',
};

export const SHUFFLED_IN_GIFT: Reason = {
  ca: 'GIFT no pot fixar l’ordre de les opcions. Desactiva la barreja al qüestionari, o fes servir Moodle XML.',
  es: 'GIFT no puede fijar el orden de las opciones. Desactiva la mezcla en el cuestionario, o usa Moodle XML.',
  en: 'GIFT cannot fix the order of the options. Turn shuffling off in the quiz, or use Moodle XML.',
};

export const ALWAYS_TYPED: Reason = {
  ca: 'Les paraules d’una llista van com a respostes curtes: sempre s’escriuen, i no diuen en quina llengua.',
  es: 'Las palabras de una lista van como respuestas cortas: siempre se escriben, y no dicen en qué idioma.',
  en: 'The words of a list go as short answers: they are always typed, and do not say in which language.',
};

export const ACCENTS_ALL_OR_NONE: Reason = {
  ca: 'Moodle no té accents opcionals: accepta la resposta amb tots els accents, o sense cap.',
  es: 'Moodle no tiene acentos opcionales: acepta la respuesta con todos los acentos, o sin ninguno.',
  en: 'Moodle has no optional accents: it accepts the answer with all its accents, or with none.',
};

export const FRACTION_AS_TEXT: Reason = {
  ca: 'Moodle no llegeix fraccions com a nombres, i van com a respostes curtes: accepta 3/4, però no 6/8.',
  es: 'Moodle no lee fracciones como números, y van como respuestas cortas: acepta 3/4, pero no 6/8.',
  en: 'Moodle does not read fractions as numbers, so they go as short answers: it accepts 3/4, but not 6/8.',
};

export const FRACTION_AS_DECIMAL: Reason = {
  ca: 'Una fracció amb marge d’error va com a decimal, i a Moodle s’ha de respondre amb un decimal.',
  es: 'Una fracción con margen de error va como decimal, y en Moodle hay que responder con un decimal.',
  en: 'A fraction with a tolerance goes as a decimal, and in Moodle it must be answered with one.',
};

export const UNIT_IN_TEXT: Reason = {
  ca: 'La unitat passa al text, després del buit. A Moodle només s’hi escriu el nombre.',
  es: 'La unidad pasa al texto, después del hueco. En Moodle solo se escribe el número.',
  en: 'The unit becomes part of the text, after the blank. In Moodle only the number is typed.',
};

export const GAP_AS_BLANK: Reason = {
  ca: 'Un sol buit va com a pregunta corrent, amb una ratlla al seu lloc.',
  es: 'Un solo hueco va como pregunta corriente, con una raya en su lugar.',
  en: 'A single gap goes as an ordinary question, with a blank in its place.',
};

export const BANK_AS_LISTS: Reason = {
  ca: 'A Moodle, un banc de paraules no admet fórmules ni buits d’altres tipus: cada buit ofereix les paraules en una llista.',
  es: 'En Moodle, un banco de palabras no admite fórmulas ni huecos de otros tipos: cada hueco ofrece las palabras en una lista.',
  en: 'In Moodle, a bank of words takes no maths and no other kind of gap: each gap offers the words as a list.',
};

export const FORMATTING_LOST: Reason = {
  ca: 'Els elements d’un menú i les descripcions d’imatges són text pla a Moodle, i perden el format.',
  es: 'Los elementos de un menú y las descripciones de imágenes son texto plano en Moodle, y pierden el formato.',
  en: 'Items of a menu and descriptions of pictures are plain text in Moodle, and lose their formatting.',
};
