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
    sureToDelete: (name) => `¿Quieres eliminar «${name}» para siempre?`,
    goWithIt: (count) =>
      count === 1 ? 'También se eliminará 1 pregunta.' : `También se eliminarán ${count} preguntas.`,
  },
});
