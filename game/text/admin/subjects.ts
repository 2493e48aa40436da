import { translations } from '../translations.ts';

export const SUBJECTS_TEXT = translations({
  en: {
    subjects: 'Subjects',
    name: 'Name',
    questions: 'Questions',
    addSubject: 'Add subject',
    editSubject: 'Edit subject',
    deleteSubject: 'Delete subject',
    otherLanguage: 'Another…',
    languageCode: 'Language code',
    languageNote: 'Such as ar, zh or pt-BR.',
    drafts: (count: number) => (count === 1 ? '1 draft' : `${count} drafts`),
    play: 'Play',
    endBattle: 'End your battle?',
    battleWouldEnd: (points: number) =>
      `Playing these questions ends your climb of the Tower. Its ${points} points will wait on the Menu for you to record.`,
    endAndPlay: 'End it and play',
    sureToDelete: (name: string) => `Delete “${name}” for good?`,
    goWithIt: (count: number) =>
      count === 1 ? '1 question goes with it.' : `${count} questions go with it.`,
  },
  ca: {
    subjects: 'Matèries',
    name: 'Nom',
    questions: 'Preguntes',
    addSubject: 'Afegir matèria',
    editSubject: 'Editar matèria',
    deleteSubject: 'Eliminar matèria',
    otherLanguage: 'Una altra…',
    languageCode: 'Codi de llengua',
    languageNote: 'Per exemple: ar, zh o pt-BR.',
    drafts: (count) => (count === 1 ? '1 esborrany' : `${count} esborranys`),
    play: 'Jugar',
    endBattle: 'Vols acabar la teva batalla?',
    battleWouldEnd: (points) =>
      `Si jugues amb aquestes preguntes, s’acaba la teva pujada a la Torre. Podràs enregistrar-ne els ${points} punts des del menú.`,
    endAndPlay: 'Acaba-la i juga',
    sureToDelete: (name) => `Vols eliminar «${name}» per sempre?`,
    goWithIt: (count) =>
      count === 1 ? 'També s’eliminarà 1 pregunta.' : `També s’eliminaran ${count} preguntes.`,
  },
  es: {
    subjects: 'Materias',
    name: 'Nombre',
    questions: 'Preguntas',
    addSubject: 'Añadir materia',
    editSubject: 'Editar materia',
    deleteSubject: 'Eliminar materia',
    otherLanguage: 'Otro…',
    languageCode: 'Código de idioma',
    languageNote: 'Por ejemplo: ar, zh o pt-BR.',
    drafts: (count) => (count === 1 ? '1 borrador' : `${count} borradores`),
    play: 'Jugar',
    endBattle: '¿Terminar tu batalla?',
    battleWouldEnd: (points) =>
      `Si juegas con estas preguntas, termina tu subida a la Torre. Podrás registrar sus ${points} puntos desde el menú.`,
    endAndPlay: 'Terminarla y jugar',
    sureToDelete: (name) => `¿Quieres eliminar «${name}» para siempre?`,
    goWithIt: (count) =>
      count === 1 ? 'También se eliminará 1 pregunta.' : `También se eliminarán ${count} preguntas.`,
  },
});
