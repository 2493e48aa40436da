import { translations } from './translations.ts';

/** What stands around a question that is shown to a whole room. */
export const PROJECTED_TEXT = translations({
  en: {
    several: 'Several may be right',
    passageOnScreens: 'Read the text on your own screen.',
    restOnScreens: 'The rest is on your own screen.',
    tally: 'How many gave each answer',
    others: 'Other answers',
    othersInPart: 'others',
  },
  ca: {
    several: 'N’hi pot haver més d’una',
    passageOnScreens: 'Llegeix el text a la teva pantalla.',
    restOnScreens: 'La resta és a la teva pantalla.',
    tally: 'Quants han donat cada resposta',
    others: 'Altres respostes',
    othersInPart: 'altres',
  },
  es: {
    several: 'Puede haber varias',
    passageOnScreens: 'Lee el texto en tu pantalla.',
    restOnScreens: 'El resto está en tu pantalla.',
    tally: 'Cuántos han dado cada respuesta',
    others: 'Otras respuestas',
    othersInPart: 'otras',
  },
});
