import { translations } from '../translations.ts';

/** What only a pupil's own screen says of a raid. The verdicts are alike in length, so that none is told from afar. */
export const PUPIL_TEXT = translations({
  en: {
    rules: {
      together: 'The whole class fights one boss.',
      noHurry: 'Speed earns nothing. Take your time.',
      power: 'Three right answers charge your power.',
    },
    sending: 'Your spell is on its way',
    sendingNote: 'It is kept, and sent as soon as there is a connection.',
    spellReady: 'Spell ready',
    readyNote: 'It flies with everyone else’s.',
    timeUp: 'Time is up',
    timeUpNote: 'The answer is coming.',
    pausedNote: 'The clock is stopped, and your answer so far is kept.',
    power: 'Power',
    charge: (count: number, full: number) => `Power: ${count} of ${full}`,
    charged: 'Power ready',
    choosePower: 'Pick one to send with this answer, or save it.',
    powerEffects: {
      DOUBLE_STRIKE: 'If you are right, your spell counts twice.',
      MEND: 'If you are right, you also mend the shield.',
    },
    powerWorked: { DOUBLE_STRIKE: 'It counted twice.', MEND: 'It mended the shield too.' },
    powerSpent: 'Your power is spent.',
    verdicts: {
      RIGHT: 'Yes, that was it.',
      WRONG: 'Not this time.',
      SILENT: 'No spell this time.',
      NEW: 'You join in on the next one.',
    },
    theAnswer: 'The answer',
    classDealt: 'Class damage',
    classTook: 'Plunder',
    nextSoon: 'The next question is on its way.',
    lastOne: 'That was the last one.',
    ownCount: (count: number): string =>
      count === 0
        ? 'You stood with your class.'
        : `You landed ${count === 1 ? '1 spell' : `${count} spells`}.`,
    cutShort: 'The raid has ended',
    anotherLook: 'Worth another look',
  },
  ca: {
    rules: {
      together: 'Tota la classe lluita contra un monstre.',
      noHurry: 'Córrer no dona res. Pren-te el teu temps.',
      power: 'Tres encerts et carreguen el poder.',
    },
    sending: 'L’encanteri és de camí',
    sendingNote: 'Queda guardat, i s’enviarà tan bon punt hi hagi connexió.',
    spellReady: 'Encanteri a punt',
    readyNote: 'Sortirà amb els de tothom.',
    timeUp: 'S’ha acabat el temps',
    timeUpNote: 'Ara ve la resposta.',
    pausedNote: 'El rellotge està aturat, i el que has posat queda guardat.',
    power: 'Poder',
    charge: (count, full) => `Poder: ${count} de ${full}`,
    charged: 'Poder a punt',
    choosePower: 'Tria’n un per a aquesta resposta, o guarda’l.',
    powerEffects: {
      DOUBLE_STRIKE: 'Si l’encertes, l’encanteri val el doble.',
      MEND: 'Si l’encertes, també repares l’escut.',
    },
    powerWorked: { DOUBLE_STRIKE: 'Ha valgut el doble.', MEND: 'També ha reparat l’escut.' },
    powerSpent: 'Has gastat el poder.',
    verdicts: {
      RIGHT: 'Sí, era aquesta.',
      WRONG: 'Aquest cop, no.',
      SILENT: 'Aquest cop no has llançat.',
      NEW: 'T’hi afegeixes a la següent.',
    },
    theAnswer: 'La resposta',
    classDealt: 'Dany de la classe',
    classTook: 'Botí',
    nextSoon: 'Ara ve la pregunta següent.',
    lastOne: 'Aquesta era l’última.',
    ownCount: (count) =>
      count === 0
        ? 'Has fet costat a la classe.'
        : `Has encertat ${count === 1 ? '1 encanteri' : `${count} encanteris`}.`,
    cutShort: 'L’assalt s’ha acabat',
    anotherLook: 'Val la pena repassar',
  },
  es: {
    rules: {
      together: 'Toda la clase lucha contra un jefe.',
      noHurry: 'Correr no da nada. Tómate tu tiempo.',
      power: 'Tres aciertos cargan tu poder.',
    },
    sending: 'Tu hechizo va de camino',
    sendingNote: 'Queda guardado, y se enviará en cuanto haya conexión.',
    spellReady: 'Hechizo a punto',
    readyNote: 'Saldrá con los de toda la clase.',
    timeUp: 'Se acabó el tiempo',
    timeUpNote: 'Ahora viene la respuesta.',
    pausedNote: 'El reloj está parado, y lo que has puesto queda guardado.',
    power: 'Poder',
    charge: (count, full) => `Poder: ${count} de ${full}`,
    charged: 'Poder a punto',
    choosePower: 'Elige uno para esta respuesta, o guárdalo.',
    powerEffects: {
      DOUBLE_STRIKE: 'Si aciertas, tu hechizo vale el doble.',
      MEND: 'Si aciertas, también reparas el escudo.',
    },
    powerWorked: { DOUBLE_STRIKE: 'Ha valido el doble.', MEND: 'También ha reparado el escudo.' },
    powerSpent: 'Has gastado el poder.',
    verdicts: {
      RIGHT: 'Sí, era esa.',
      WRONG: 'Esta vez, no.',
      SILENT: 'Esta vez no has lanzado.',
      NEW: 'Te sumas en la siguiente.',
    },
    theAnswer: 'La respuesta',
    classDealt: 'Daño de la clase',
    classTook: 'Botín',
    nextSoon: 'Ahora viene la siguiente pregunta.',
    lastOne: 'Esa era la última.',
    ownCount: (count) =>
      count === 0
        ? 'Has apoyado a tu clase.'
        : `Has acertado ${count === 1 ? '1 hechizo' : `${count} hechizos`}.`,
    cutShort: 'El asalto ha terminado',
    anotherLook: 'Vale la pena repasar',
  },
});
