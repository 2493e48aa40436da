import { translations } from '../translations.ts';

export const CLASSES_TEXT = translations({
  en: {
    tab: 'Pupils',
    name: 'Name',
    newClass: 'Name of a new class',
    example: 'Year 6 B',
    create: 'Create class',
    noClasses: 'No classes yet. Create one, then show its code or paste a list of names.',
    pupilCount: (count: number) => (count === 1 ? '1 pupil' : `${count} pupils`),
    codeIs: (code: string) => `Code: ${code}`,
    closed: 'Closed to new pupils',
    noTeacher: 'No teacher',
    taughtBy: (name: string) => `Teacher: ${name}`,
  },
  ca: {
    tab: 'Alumnes',
    name: 'Nom',
    newClass: 'Nom d’una classe nova',
    example: '6è B',
    create: 'Crear classe',
    noClasses:
      'Encara no hi ha cap classe. Crea’n una, i després mostra’n el codi o enganxa-hi una llista de noms.',
    pupilCount: (count) => (count === 1 ? '1 alumne' : `${count} alumnes`),
    codeIs: (code) => `Codi: ${code}`,
    closed: 'Tancada a alumnes nous',
    noTeacher: 'Sense docent',
    taughtBy: (name) => `Docent: ${name}`,
  },
  es: {
    tab: 'Alumnos',
    name: 'Nombre',
    newClass: 'Nombre de una clase nueva',
    example: '6.º B',
    create: 'Crear clase',
    noClasses: 'Aún no hay clases. Crea una, y después muestra su código o pega una lista de nombres.',
    pupilCount: (count) => (count === 1 ? '1 alumno' : `${count} alumnos`),
    codeIs: (code) => `Código: ${code}`,
    closed: 'Cerrada a alumnos nuevos',
    noTeacher: 'Sin docente',
    taughtBy: (name) => `Docente: ${name}`,
  },
});
