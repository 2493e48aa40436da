import { translations } from '../translations.ts';

/** What a player's own screen says of a room, whatever is played in it. */
export const SEAT_TEXT = translations({
  en: {
    outside: 'You are not in this game',
    howToGetIn: 'Join with the code on the big screen, or sign in if you were already playing or hosting.',
    youAreIn: 'You are in!',
    waitForStart: 'Your teacher will start soon.',
    stayForMore: 'If your teacher plays again, you go too.',
    time: 'Time left',
    options: 'Options',
    sounds: 'Sounds on this device',
    seatIsKept: (code: string) => `The game goes on, and your place is kept. Its code is ${code}.`,
    keepProgress:
      'You played as a guest. An account keeps your answers, and brings back the ones to practise.',
  },
  ca: {
    outside: 'No ets en aquesta partida',
    howToGetIn: 'Entra amb el codi de la pantalla gran, o amb el teu compte si ja hi jugaves o la dirigies.',
    youAreIn: 'Ja hi ets!',
    waitForStart: 'El teu docent començarà aviat.',
    stayForMore: 'Si hi ha una altra partida, hi entraràs.',
    time: 'Temps restant',
    options: 'Opcions',
    sounds: 'Sons en aquest aparell',
    seatIsKept: (code) => `La partida continua, i et guardem el lloc. El codi és ${code}.`,
    keepProgress:
      'Has jugat sense compte. Un compte guarda les teves respostes, i et torna a preguntar les que cal practicar.',
  },
  es: {
    outside: 'No estás en esta partida',
    howToGetIn: 'Entra con el código de la pantalla grande, o con tu cuenta si ya jugabas o la dirigías.',
    youAreIn: '¡Ya estás dentro!',
    waitForStart: 'Tu docente empezará pronto.',
    stayForMore: 'Si hay otra partida, entrarás en ella.',
    time: 'Tiempo restante',
    options: 'Opciones',
    sounds: 'Sonidos en este aparato',
    seatIsKept: (code) => `La partida sigue, y te guardamos el sitio. El código es ${code}.`,
    keepProgress:
      'Has jugado sin cuenta. Una cuenta guarda tus respuestas, y te vuelve a preguntar las que hay que practicar.',
  },
});
