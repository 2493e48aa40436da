import type { Locale } from '../../../rules/locale.ts';

const EN = {
  file: 'marks',
  schoolId: 'ID number',
  surnames: 'Surnames',
  name: 'Name',
  state: 'State',
  states: {
    FINISHED: 'Finished',
    UNDER_WAY: 'Not finished',
    NOT_STARTED: 'Not started',
    WAITING: 'Waiting to be let in',
  },
  late: 'Late',
  yes: 'Yes',
  due: 'Due',
  handedIn: 'Handed in',
  done: 'Done',
  goal: 'Out of',
  attempts: 'Attempts',
  question: 'Question',
  remarks: 'remarks',
};

export type Words = typeof EN;

/** What the sheets of marks say. */
export const WORDS: Record<Locale, Words> = {
  EN,
  CA: {
    file: 'notes',
    schoolId: 'Número ID',
    surnames: 'Cognoms',
    name: 'Nom',
    state: 'Estat',
    states: {
      FINISHED: 'Acabada',
      UNDER_WAY: 'Sense acabar',
      NOT_STARTED: 'Sense començar',
      WAITING: 'Pendent d’admissió',
    },
    late: 'Amb retard',
    yes: 'Sí',
    due: 'Termini',
    handedIn: 'Lliurament',
    done: 'Fetes',
    goal: 'D’un total de',
    attempts: 'Intents',
    question: 'Pregunta',
    remarks: 'observacions',
  },
  ES: {
    file: 'notas',
    schoolId: 'Número de ID',
    surnames: 'Apellidos',
    name: 'Nombre',
    state: 'Estado',
    states: {
      FINISHED: 'Terminada',
      UNDER_WAY: 'Sin terminar',
      NOT_STARTED: 'Sin empezar',
      WAITING: 'Pendiente de admisión',
    },
    late: 'Con retraso',
    yes: 'Sí',
    due: 'Plazo',
    handedIn: 'Entrega',
    done: 'Hechas',
    goal: 'De un total de',
    attempts: 'Intentos',
    question: 'Pregunta',
    remarks: 'observaciones',
  },
};
