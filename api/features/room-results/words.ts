import type { Locale } from '../../../rules/locale.ts';

const EN = {
  files: { RAID: 'raid' },
  guest: 'Guest',
  attendance: 'Attendance',
  attendances: { PLAYED: 'Played', REMOVED: 'Removed', ABSENT: 'Absent' },
  team: 'Team',
  question: 'Question',
  states: { RIGHT: 'Right', WRONG: 'Wrong', NO_ANSWER: 'No answer', NOT_THERE: 'Was not there' },
  outOf: 'Out of',
  comebacksRight: 'Second chances right',
  comebacks: 'Second chances',
  comebackOf: (number: number): string => `second chance at ${number}`,
  skipped: 'skipped',
};

export type Words = typeof EN;

/** What the sheet of a room says. */
export const WORDS: Record<Locale, Words> = {
  EN,
  CA: {
    files: { RAID: 'assalt' },
    guest: 'Convidat',
    attendance: 'Assistència',
    attendances: { PLAYED: 'Ha jugat', REMOVED: 'Fora de la sala', ABSENT: 'Absent' },
    team: 'Equip',
    question: 'Pregunta',
    states: { RIGHT: 'Encert', WRONG: 'Error', NO_ANSWER: 'Sense resposta', NOT_THERE: 'No hi era' },
    outOf: 'D’un total de',
    comebacksRight: 'Segones oportunitats encertades',
    comebacks: 'Segones oportunitats',
    comebackOf: (number): string => `segona oportunitat de la ${number}`,
    skipped: 'saltada',
  },
  ES: {
    files: { RAID: 'asalto' },
    guest: 'Invitado',
    attendance: 'Asistencia',
    attendances: { PLAYED: 'Ha jugado', REMOVED: 'Fuera de la sala', ABSENT: 'Ausente' },
    team: 'Equipo',
    question: 'Pregunta',
    states: { RIGHT: 'Acierto', WRONG: 'Fallo', NO_ANSWER: 'Sin respuesta', NOT_THERE: 'No estaba' },
    outOf: 'De un total de',
    comebacksRight: 'Segundas oportunidades acertadas',
    comebacks: 'Segundas oportunidades',
    comebackOf: (number): string => `segunda oportunidad de la ${number}`,
    skipped: 'saltada',
  },
};
