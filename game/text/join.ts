import { translations } from './translations.ts';

export const JOIN_TEXT = translations({
  en: {
    code: 'Class code',
    invitedTo: (name: string) => `Class: ${name}`,
    askTeacher: 'Your teacher gives you the code.',
    join: 'Join',
    teacherSees: 'Your teacher will see your results, and can change your name and password.',
    notMe: (name: string) => `I am not ${name}`,
    joined: (pupil: string, name: string) => `${pupil}, you are in the class “${name}”.`,
    play: 'Play',
  },
  ca: {
    code: 'Codi de la classe',
    invitedTo: (name) => `Classe: ${name}`,
    askTeacher: 'El codi te’l dona el teu docent.',
    join: 'Entra',
    teacherSees: 'El teu docent veurà els teus resultats, i et podrà canviar el nom i la contrasenya.',
    notMe: (name) => `No soc ${name}`,
    joined: (pupil, name) => `${pupil}, ja ets a la classe «${name}».`,
    play: 'Juga',
  },
  es: {
    code: 'Código de la clase',
    invitedTo: (name) => `Clase: ${name}`,
    askTeacher: 'El código te lo da tu docente.',
    join: 'Entrar',
    teacherSees: 'Tu docente verá tus resultados, y podrá cambiarte el nombre y la contraseña.',
    notMe: (name) => `No soy ${name}`,
    joined: (pupil, name) => `${pupil}, ya estás en la clase «${name}».`,
    play: 'Jugar',
  },
});
