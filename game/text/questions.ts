import { translations } from './translations.ts';

/** What stands around a question, while it is played and afterwards. */
export const QUESTION_TEXT = translations({
  en: {
    passage: 'Text to read',
    enlargePassage: 'Enlarge the text',
    pictures: {
      title: 'Picture options',
      how: 'Tap a picture, then Cast. Or drag it there.',
      chosen: 'Chosen',
      enlarge: (badge: string) => `Enlarge picture ${badge}`,
    },
    choice: { help: 'Discard' },
    match: {
      title: 'Match pairs',
      how: 'Tap one on each side, or drag a thread. Tap twice to undo.',
      help: 'Join one',
      items: 'Items to match',
      partners: 'What they go with',
    },
    gaps: {
      title: 'Fill the gaps',
      how: 'Tap a word, then a gap, or drag it. Tap twice to undo.',
      help: 'Fill one',
      words: 'Words',
      gap: (number: number) => `Gap ${number}`,
      choose: 'Choose…',
    },
    reusable: 'An answer may be used more than once.',
    putHere: 'Put here',
    empty: 'empty',
    usedFor: 'used for',
    byMana: 'set by mana',
    optionHeld: (option: string) => `${option}: selected. Choose where it goes.`,
    slotHeld: (slot: string) => `${slot}: selected. Choose its answer.`,
    againEmpties: 'Press again to empty it.',
    released: 'Nothing is selected.',
    allBlank: 'Answer at least one part first.',
    blanks: (count: number): string =>
      count === 1
        ? '1 is still empty. Cast again to leave it so.'
        : `${count} are still empty. Cast again to leave them so.`,
    partsRight: (right: number, count: number) => `${right} of ${count} right`,
    isRight: 'Right:',
    isWrong: 'Wrong:',
    leftEmpty: 'left empty',
    anyOneRight: 'Any one of these is right:',
    slips: {
      ACCENT: 'Only an accent was missing or wrong.',
      LETTER_CASE: 'Only the capitals and small letters were wrong.',
      NOT_SIMPLIFIED: 'The value was right, but it had to be a simplified fraction.',
    },
  },
  ca: {
    passage: 'Text per llegir',
    enlargePassage: 'Amplia el text',
    pictures: {
      title: 'Tria entre imatges',
      how: 'Toca una imatge i llança l’encanteri. O arrossega-la al botó.',
      chosen: 'Triada',
      enlarge: (badge) => `Amplia la imatge ${badge}`,
    },
    choice: { help: 'Descarta' },
    match: {
      title: 'Fes parelles',
      how: 'Toca’n un de cada banda o arrossega un fil. Dos tocs ho desfan.',
      help: 'Uneix-ne 1',
      items: 'Elements per aparellar',
      partners: 'Les seves parelles',
    },
    gaps: {
      title: 'Omple els buits',
      how: 'Toca una paraula i després un buit, o arrossega-la. Dos tocs ho desfan.',
      help: 'Omple’n 1',
      words: 'Paraules',
      gap: (number) => `Buit ${number}`,
      choose: 'Tria…',
    },
    reusable: 'Una resposta pot servir més d’un cop.',
    putHere: 'Va aquí',
    empty: 'sense resposta',
    usedFor: 'en ús a',
    byMana: 'resolt amb mana',
    optionHeld: (option) => `Has triat ${option}. Tria on va.`,
    slotHeld: (slot) => `Has triat ${slot}. Tria’n la resposta.`,
    againEmpties: 'Torna a prémer per treure la que hi ha.',
    released: 'No hi ha res triat.',
    allBlank: 'Primer respon almenys una part.',
    blanks: (count) =>
      count === 1
        ? 'En queda 1 en blanc. Torna a llançar per deixar-ho així.'
        : `En queden ${count} en blanc. Torna a llançar per deixar-ho així.`,
    partsRight: (right, count) => `Encerts: ${right} de ${count}`,
    isRight: 'Correcte:',
    isWrong: 'Incorrecte:',
    leftEmpty: 'en blanc',
    anyOneRight: 'Qualsevol d’aquestes és correcta:',
    slips: {
      ACCENT: 'Només fallava un accent.',
      LETTER_CASE: 'Només fallaven les majúscules i les minúscules.',
      NOT_SIMPLIFIED: 'El valor era correcte, però calia una fracció simplificada.',
    },
  },
  es: {
    passage: 'Texto para leer',
    enlargePassage: 'Ampliar el texto',
    pictures: {
      title: 'Elige entre imágenes',
      how: 'Toca una imagen y lanza el hechizo. O arrástrala al botón.',
      chosen: 'Elegida',
      enlarge: (badge) => `Ampliar la imagen ${badge}`,
    },
    choice: { help: 'Descartar' },
    match: {
      title: 'Forma parejas',
      how: 'Toca uno de cada lado o arrastra un hilo. Dos toques lo deshacen.',
      help: 'Unir una',
      items: 'Elementos para emparejar',
      partners: 'Sus parejas',
    },
    gaps: {
      title: 'Rellena los huecos',
      how: 'Toca una palabra y luego un hueco, o arrástrala. Dos toques lo deshacen.',
      help: 'Llenar uno',
      words: 'Palabras',
      gap: (number) => `Hueco ${number}`,
      choose: 'Elige…',
    },
    reusable: 'Una respuesta puede servir más de una vez.',
    putHere: 'Va aquí',
    empty: 'sin respuesta',
    usedFor: 'en uso en',
    byMana: 'resuelto con maná',
    optionHeld: (option) => `Has elegido ${option}. Elige dónde va.`,
    slotHeld: (slot) => `Has elegido ${slot}. Elige su respuesta.`,
    againEmpties: 'Vuelve a pulsar para quitar la que tiene.',
    released: 'No hay nada elegido.',
    allBlank: 'Responde primero al menos una parte.',
    blanks: (count) =>
      count === 1
        ? 'Queda 1 en blanco. Vuelve a lanzar para dejarlo así.'
        : `Quedan ${count} en blanco. Vuelve a lanzar para dejarlo así.`,
    partsRight: (right, count) => `Aciertos: ${right} de ${count}`,
    isRight: 'Correcto:',
    isWrong: 'Incorrecto:',
    leftEmpty: 'en blanco',
    anyOneRight: 'Cualquiera de estas es correcta:',
    slips: {
      ACCENT: 'Solo fallaba una tilde.',
      LETTER_CASE: 'Solo fallaban las mayúsculas y las minúsculas.',
      NOT_SIMPLIFIED: 'El valor era correcto, pero hacía falta una fracción simplificada.',
    },
  },
});

export type QuestionText = (typeof QUESTION_TEXT)['en'];
