import { translations } from './translations.ts';

export const LEARNING_TEXT = translations({
  en: {
    review: 'Review',
    reviewMisses: (count: number) => (count === 1 ? 'Review 1 miss' : `Review ${count} misses`),
    withheld: (count: number) =>
      count === 1
        ? 'One question is hidden while it is open in another of your battles, or kept for marked work.'
        : `${count} questions are hidden while they are open in your other battles, or kept for marked work.`,
    rematch: 'Rematch',
    resumeRematch: 'Resume rematch',
    rematchGist: 'A rematch asks just these questions, with no clock and no ranking.',
    rematchNotRanked: 'A rematch is never ranked.',
    toScore: 'Score',
    mastery: 'Mastery by subject',
    howToMaster: 'Get a question right on different days to master it.',
    noMastery: 'Play a battle, and your subjects will appear here.',
    mastered: 'Mastered',
    learning: 'Learning',
    due: 'To review',
    practiseKeys: 'Practise weak keys',
  },
  ca: {
    review: 'Repàs',
    reviewMisses: (count) => (count === 1 ? 'Repassa 1 error' : `Repassa ${count} errors`),
    withheld: (count) =>
      count === 1
        ? 'Hi ha una pregunta amagada mentre la tinguis oberta en una altra batalla, o reservada per a una tasca amb nota.'
        : `Hi ha ${count} preguntes amagades mentre les tinguis obertes en altres batalles, o reservades per a una tasca amb nota.`,
    rematch: 'Revenja',
    resumeRematch: 'Continua la revenja',
    rematchGist: 'A la revenja només surten aquestes preguntes, sense rellotge ni classificació.',
    rematchNotRanked: 'La revenja no entra a la classificació.',
    toScore: 'Puntuació',
    mastery: 'Domini per matèries',
    howToMaster: 'Encerta una pregunta en dies diferents per dominar-la.',
    noMastery: 'Juga una batalla i aquí sortiran les teves matèries.',
    mastered: 'Dominades',
    learning: 'En curs',
    due: 'Per repassar',
    practiseKeys: 'Practica tecles fluixes',
  },
  es: {
    review: 'Repaso',
    reviewMisses: (count) => (count === 1 ? 'Repasar 1 fallo' : `Repasar ${count} fallos`),
    withheld: (count) =>
      count === 1
        ? 'Hay una pregunta oculta mientras la tengas abierta en otra batalla, o reservada para una tarea con nota.'
        : `Hay ${count} preguntas ocultas mientras las tengas abiertas en otras batallas, o reservadas para una tarea con nota.`,
    rematch: 'Revancha',
    resumeRematch: 'Seguir la revancha',
    rematchGist: 'En la revancha solo salen estas preguntas, sin reloj ni clasificación.',
    rematchNotRanked: 'La revancha no entra en la clasificación.',
    toScore: 'Puntuación',
    mastery: 'Dominio por materias',
    howToMaster: 'Acierta una pregunta en días distintos para dominarla.',
    noMastery: 'Juega una batalla y aquí saldrán tus materias.',
    mastered: 'Dominadas',
    learning: 'En curso',
    due: 'Por repasar',
    practiseKeys: 'Practicar teclas flojas',
  },
});
