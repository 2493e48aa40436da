import { translations } from '../translations.ts';

export const PLAYERS_TEXT = translations({
  en: {
    role: 'Role',
    roles: { ADMIN: 'Admin', TEACHER: 'Teacher', PLAYER: 'Player', GUEST: 'Guest' },
    since: 'Since',
    scores: 'Scores',
    rename: 'Rename',
    password: 'Password',
    newPassword: 'New password',
    passwordOf: (name: string) => `A new password for “${name}”`,
    passwordNote: 'It signs them out on every device.',
    changeRole: { ADMIN: 'Make admin', TEACHER: 'Make teacher', PLAYER: 'Make player' },
    roleWarning: {
      ADMIN: (name: string) =>
        `“${name}” will see every right answer, and be able to change or delete anything.`,
      TEACHER: (name: string) =>
        `“${name}” will manage their own classes and questions, and see the right answers.`,
      PLAYER: (name: string) =>
        `“${name}” will only play. Any classes of theirs are kept, for an admin to hand to another teacher.`,
    },
    removePlayer: 'Delete player',
    playerGoes: (name: string) =>
      `“${name}” will be deleted, with all their games, answers and scores. This cannot be undone.`,
    game: 'Game',
    level: 'Level',
    date: 'Date',
    removeScore: 'Delete score',
    scoreGoes: (name: string, points: number) =>
      `The ${points} points of “${name}” will leave the ranking, and that game cannot be recorded again.`,
  },
  ca: {
    role: 'Rol',
    roles: { ADMIN: 'Administrador', TEACHER: 'Docent', PLAYER: 'Jugador', GUEST: 'Convidat' },
    since: 'Alta',
    scores: 'Rècords',
    rename: 'Canviar el nom',
    password: 'Contrasenya',
    newPassword: 'Contrasenya nova',
    passwordOf: (name) => `Una contrasenya nova per a «${name}»`,
    passwordNote: 'Se li tancarà la sessió a tots els dispositius.',
    changeRole: { ADMIN: 'Fer administrador', TEACHER: 'Fer docent', PLAYER: 'Fer jugador' },
    roleWarning: {
      ADMIN: (name) => `«${name}» veurà totes les respostes correctes, i podrà canviar-ho o eliminar-ho tot.`,
      TEACHER: (name) =>
        `«${name}» gestionarà les seves classes i preguntes, i veurà les respostes correctes.`,
      PLAYER: (name) =>
        `«${name}» només podrà jugar. Si té classes, es conserven perquè un administrador les passi a un altre docent.`,
    },
    removePlayer: 'Eliminar jugador',
    playerGoes: (name) =>
      `S’eliminarà «${name}», amb totes les seves partides, respostes i rècords. No es pot desfer.`,
    game: 'Joc',
    level: 'Nivell',
    date: 'Data',
    removeScore: 'Eliminar rècord',
    scoreGoes: (name, points) =>
      `Els ${points} punts de «${name}» sortiran de la classificació, i aquella partida no es podrà tornar a enregistrar.`,
  },
  es: {
    role: 'Rol',
    roles: { ADMIN: 'Administrador', TEACHER: 'Docente', PLAYER: 'Jugador', GUEST: 'Invitado' },
    since: 'Alta',
    scores: 'Marcas',
    rename: 'Cambiar el nombre',
    password: 'Contraseña',
    newPassword: 'Contraseña nueva',
    passwordOf: (name) => `Una contraseña nueva para «${name}»`,
    passwordNote: 'Se cerrará su sesión en todos los dispositivos.',
    changeRole: { ADMIN: 'Hacer administrador', TEACHER: 'Hacer docente', PLAYER: 'Hacer jugador' },
    roleWarning: {
      ADMIN: (name) => `«${name}» verá todas las respuestas correctas, y podrá cambiarlo o eliminarlo todo.`,
      TEACHER: (name) => `«${name}» gestionará sus clases y preguntas, y verá las respuestas correctas.`,
      PLAYER: (name) =>
        `«${name}» solo podrá jugar. Si tiene clases, se conservan para que un administrador las pase a otro docente.`,
    },
    removePlayer: 'Eliminar jugador',
    playerGoes: (name) =>
      `Se eliminará a «${name}», con todas sus partidas, respuestas y marcas. No se puede deshacer.`,
    game: 'Juego',
    level: 'Nivel',
    date: 'Fecha',
    removeScore: 'Eliminar marca',
    scoreGoes: (name, points) =>
      `Los ${points} puntos de «${name}» saldrán de la clasificación, y esa partida no se podrá volver a registrar.`,
  },
});
