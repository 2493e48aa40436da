import { translations } from '../translations.ts';

export const POLICY_TEXT = translations({
  en: {
    title: 'Who can play',
    rules: {
      registrationOpen: 'Anyone can create an account',
      guestsAllowed: 'Guests can play with only a name',
      rankingsPublic: 'Everyone can see the school’s rankings',
    },
    note: 'Saved at once. Pupils can always join with a class’s code or card, and each teacher decides on their class’s ranking.',
  },
  ca: {
    title: 'Qui pot jugar',
    rules: {
      registrationOpen: 'Tothom pot crear un compte',
      guestsAllowed: 'Els convidats poden jugar només amb un nom',
      rankingsPublic: 'Tothom pot veure les classificacions del centre',
    },
    note: 'Es desa a l’instant. L’alumnat sempre pot entrar amb el codi o la targeta d’una classe, i cada docent decideix sobre la classificació de la seva.',
  },
  es: {
    title: 'Quién puede jugar',
    rules: {
      registrationOpen: 'Cualquiera puede crear una cuenta',
      guestsAllowed: 'Los invitados pueden jugar solo con un nombre',
      rankingsPublic: 'Todos pueden ver las clasificaciones del centro',
    },
    note: 'Se guarda al momento. El alumnado siempre puede entrar con el código o la tarjeta de una clase, y cada docente decide sobre la clasificación de la suya.',
  },
});

export const TIME_ZONE_TEXT = translations({
  en: {
    title: 'The school’s day',
    label: 'Time zone',
    change: 'Use this time zone',
    now: (time: string, zone: string) => `At the school it is ${time}, in the time zone of ${zone}.`,
    note: 'Rankings, the daily code, due dates and reports change day at midnight there.',
  },
  ca: {
    title: 'El dia del centre',
    label: 'Fus horari',
    change: 'Fer servir aquest fus',
    now: (time, zone) => `Al centre és ${time}, amb el fus horari ${zone}.`,
    note: 'Les classificacions, el codi del dia, les dates de lliurament i els informes canvien de dia a la mitjanit d’aquest fus.',
  },
  es: {
    title: 'El día del centro',
    label: 'Zona horaria',
    change: 'Usar esta zona',
    now: (time, zone) => `En el centro es ${time}, con la zona horaria ${zone}.`,
    note: 'Las clasificaciones, el código del día, las fechas de entrega y los informes cambian de día a la medianoche de esa zona.',
  },
});
