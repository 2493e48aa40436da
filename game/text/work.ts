import { translations } from './translations.ts';

/** An assignment's own page, and the marks in a profile. */
export const WORK_TEXT = translations({
  en: {
    assignment: 'Assignment',
    rules: {
      ONCE_EACH: 'Each question is asked once, and your mark is the share that you get right.',
      UNTIL_RIGHT:
        'Questions come back until you get them right, but only your first try at each counts for your mark.',
      COUNT: 'This is practice: reach the goal in as many tries as you need. It has no mark.',
    },
    firstTries: 'A first try has no help from mana, and passing it earns nothing.',
    timeOut: 'If the time runs out, the answer that you have counts. Speed earns nothing.',
    keysLater: 'The right answers are shown after the due date.',
    start: 'Start',
    resume: 'Go on',
    notYours: (name: string) =>
      `This work is not set for any class of ${name}. It may be another class’s, or have been deleted.`,
    appears: 'This page will show it when it does.',
    markSoFar: 'Mark so far',
    earned: (earned: string, count: number) =>
      `Your first tries earned ${earned} of ${count}, and every question is worth the same.`,
    unanswered: (count: number) => `Not answered, and so earning nothing: ${count}.`,
    late: 'Some of it was done after the due date, which does not change the mark.',
    answers: 'Your first answers',
    worth: (share: string) => `${share} of 1`,
    rightLater: 'You got it right on a later try.',
    markedAgain: 'Marked again, because your teacher corrected the question.',
    hidden: 'Hidden until you have answered it in your other work or battle.',
    marks: 'Marks',
    showAll: (count: number) => `Show all ${count}`,
    unfinished: 'Unfinished',
  },
  ca: {
    assignment: 'Tasca',
    rules: {
      ONCE_EACH: 'Cada pregunta surt un sol cop, i la nota és la part que n’encertes.',
      UNTIL_RIGHT:
        'Les preguntes tornen fins que les encertes, però per a la nota només compta el primer intent de cadascuna.',
      COUNT: 'És una pràctica: arriba a l’objectiu amb els intents que calgui. No té nota.',
    },
    firstTries: 'Al primer intent el mana no t’ajuda, i passar no suma res.',
    timeOut: 'Si s’acaba el temps, compta la resposta que tinguis. Anar de pressa no suma res.',
    keysLater: 'Les respostes correctes es mostren quan acaba el termini.',
    start: 'Comença',
    resume: 'Continua',
    notYours: (name) =>
      `Aquesta tasca no és de cap classe de ${name}. Potser és d’una altra classe, o s’ha esborrat.`,
    appears: 'Sortirà en aquesta pàgina quan s’obri.',
    markSoFar: 'Nota fins ara',
    earned: (earned, count) =>
      `Els teus primers intents sumen ${earned} de ${count}, i totes les preguntes valen igual.`,
    unanswered: (count) => `Sense respondre, i per tant sense sumar: ${count}.`,
    late: 'N’has fet una part fora de termini, cosa que no canvia la nota.',
    answers: 'Les teves primeres respostes',
    worth: (share) => `${share} sobre 1`,
    rightLater: 'L’has encertada en un altre intent.',
    markedAgain: 'S’ha tornat a puntuar, perquè el teu docent ha corregit la pregunta.',
    hidden: 'Amagada fins que la responguis a l’altra tasca o batalla.',
    marks: 'Notes',
    showAll: (count) => `Mostra-les totes (${count})`,
    unfinished: 'Sense acabar',
  },
  es: {
    assignment: 'Tarea',
    rules: {
      ONCE_EACH: 'Cada pregunta sale una sola vez, y la nota es la parte que aciertas.',
      UNTIL_RIGHT:
        'Las preguntas vuelven hasta que las aciertas, pero para la nota solo cuenta el primer intento de cada una.',
      COUNT: 'Es una práctica: llega al objetivo con los intentos que hagan falta. No tiene nota.',
    },
    firstTries: 'En el primer intento el maná no te ayuda, y pasar no suma nada.',
    timeOut: 'Si se acaba el tiempo, cuenta la respuesta que tengas. Ir deprisa no suma nada.',
    keysLater: 'Las respuestas correctas se muestran cuando acaba el plazo.',
    start: 'Empezar',
    resume: 'Continuar',
    notYours: (name) =>
      `Esta tarea no es de ninguna clase de ${name}. Quizá sea de otra clase, o se haya borrado.`,
    appears: 'Saldrá en esta página cuando se abra.',
    markSoFar: 'Nota hasta ahora',
    earned: (earned, count) =>
      `Tus primeros intentos suman ${earned} de ${count}, y todas las preguntas valen lo mismo.`,
    unanswered: (count) => `Sin responder, y por tanto sin sumar: ${count}.`,
    late: 'Has hecho una parte fuera de plazo, lo que no cambia la nota.',
    answers: 'Tus primeras respuestas',
    worth: (share) => `${share} de 1`,
    rightLater: 'La acertaste en otro intento.',
    markedAgain: 'Se ha vuelto a puntuar, porque tu docente ha corregido la pregunta.',
    hidden: 'Oculta hasta que la respondas en la otra tarea o batalla.',
    marks: 'Notas',
    showAll: (count) => `Mostrar todas (${count})`,
    unfinished: 'Sin terminar',
  },
});
