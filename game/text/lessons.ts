import { translations } from './translations.ts';

export const LESSON_TEXT = translations({
  en: {
    assignments: 'Assignments',
    progress: {
      BATTLE: (done: number, goal: number) => `Right answers: ${done}/${goal}`,
      TYPING: (done: number, goal: number) => `Accurate phrases: ${done}/${goal}`,
      MASTERMIND: (done: number, goal: number) => `Codes cracked: ${done}/${goal}`,
    },
    due: (date: string) => `Due ${date}`,
    wasDue: (date: string) => `Was due ${date}`,
    done: 'Done',
    doneLate: 'Done late',
    goalMet: 'Goal met!',
    paused: 'The class is paused',
    getReady: 'Get ready!',
    pauseIsFree: 'Your teacher has stopped every clock. You lose no time and no points.',
  },
  ca: {
    assignments: 'Tasques',
    progress: {
      BATTLE: (done, goal) => `Encerts: ${done}/${goal}`,
      TYPING: (done, goal) => `Frases ben escrites: ${done}/${goal}`,
      MASTERMIND: (done, goal) => `Codis desxifrats: ${done}/${goal}`,
    },
    due: (date) => `Per a ${date}`,
    wasDue: (date) => `Era per a ${date}`,
    done: 'Feta',
    doneLate: 'Feta amb retard',
    goalMet: 'Objectiu assolit!',
    paused: 'La classe està en pausa',
    getReady: 'Prepara’t!',
    pauseIsFree: 'S’han aturat tots els rellotges de la classe. No perds ni temps ni punts.',
  },
  es: {
    assignments: 'Tareas',
    progress: {
      BATTLE: (done, goal) => `Aciertos: ${done}/${goal}`,
      TYPING: (done, goal) => `Frases bien escritas: ${done}/${goal}`,
      MASTERMIND: (done, goal) => `Códigos descifrados: ${done}/${goal}`,
    },
    due: (date) => `Para el ${date}`,
    wasDue: (date) => `Era para el ${date}`,
    done: 'Hecha',
    doneLate: 'Hecha con retraso',
    goalMet: '¡Objetivo cumplido!',
    paused: 'La clase está en pausa',
    getReady: '¡Prepárate!',
    pauseIsFree: 'Se han parado todos los relojes de la clase. No pierdes tiempo ni puntos.',
  },
});
