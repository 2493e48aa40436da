import { excerpt, type Reason } from './reasons.ts';

export const ESSAY: Reason = {
  ca: 'Les preguntes de resposta oberta no es poden jugar. Dona-li una resposta correcta.',
  es: 'Las preguntas de ensayo no se pueden jugar. Dale una respuesta correcta.',
  en: 'Essay questions cannot be played. Give it a right answer.',
};

export const DESCRIPTION: Reason = {
  ca: 'És un text sense respostes, no una pregunta.',
  es: 'Es un texto sin respuestas, no una pregunta.',
  en: 'This is a description with no answers, not a question.',
};

export const unplayableType = (type: string): Reason => ({
  ca: `Les preguntes de tipus «${excerpt(type)}» no es poden importar. Fes-la de triar, de resposta curta o numèrica.`,
  es: `Las preguntas de tipo «${excerpt(type)}» no se pueden importar. Hazla de elegir, de respuesta corta o numérica.`,
  en: `Questions of type “${excerpt(type)}” cannot be imported. Make it a choice, a short answer or a number.`,
});

export const UNCLOSED_BRACE: Reason = {
  ca: 'Falta la clau } que tanca les respostes.',
  es: 'Falta la llave } que cierra las respuestas.',
  en: 'The } that closes the answers is missing.',
};

export const NO_BRACES: Reason = {
  ca: 'Les respostes han d’anar entre claus: posa { abans de la primera i } després de l’última.',
  es: 'Las respuestas deben ir entre llaves: pon { antes de la primera y } tras la última.',
  en: 'The answers must be in braces: put { before the first and } after the last.',
};

export const UNMARKED_ANSWER: Reason = {
  ca: 'Cada resposta ha de començar amb = (correcta) o ~ (incorrecta).',
  es: 'Cada respuesta debe empezar por = (correcta) o ~ (incorrecta).',
  en: 'Each answer must start with = (right) or ~ (wrong).',
};

export const BROKEN_XML: Reason = {
  ca: 'L’XML d’aquesta pregunta està tallat o mal escrit. Torna-la a exportar.',
  es: 'El XML de esta pregunta está cortado o mal escrito. Vuelve a exportarla.',
  en: 'This question’s XML is cut short or malformed. Export it again.',
};

export const NO_ANSWER_LINE: Reason = {
  ca: 'Falta la línia amb la resposta després de les opcions, com ara «ANSWER: B».',
  es: 'Falta la línea con la respuesta tras las opciones, como «ANSWER: B».',
  en: 'The line with the answer is missing after the options, such as “ANSWER: B”.',
};

export const unclearAnswer = (answer: string): Reason => ({
  ca: `La resposta «${excerpt(answer)}» ha de ser la lletra d’una sola opció.`,
  es: `La respuesta «${excerpt(answer)}» debe ser la letra de una sola opción.`,
  en: `The answer “${excerpt(answer)}” must be the letter of exactly one option.`,
});

export const NOT_TRIVIA: Reason = {
  ca: 'Cal que tingui «question», «correct_answer» i la llista «incorrect_answers».',
  es: 'Debe tener «question», «correct_answer» y la lista «incorrect_answers».',
  en: 'It needs “question”, “correct_answer” and the list “incorrect_answers”.',
};
