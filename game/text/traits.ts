import { translations } from './translations.ts';

export const TRAITS_TEXT = translations({
  en: {
    zone: 'Zone',
    weakness: 'Weakness',
    trick: 'Boss trick',
    noTrick: 'None',
    bonus: (amount: number) => `plus ${amount} for the monster’s weakness`,
    charged: (damage: number) => `Charged! This blow deals ${damage}.`,
    zones: { GATE: 'The Gate', CLOCKWORKS: 'The Clockworks', SUMMIT: 'The Summit' },
    tricks: { HEAL_ON_MISS: 'Second wind', CHARGED_BLOW: 'Overcharge', SHIFTING_WEAKNESS: 'Riddle' },
    trickRules: {
      HEAL_ON_MISS: 'Heals a little when you miss or pass.',
      CHARGED_BLOW: 'Hits harder on every third question.',
      SHIFTING_WEAKNESS: 'Its weakness changes after each question.',
    },
  },
  ca: {
    zone: 'Zona',
    weakness: 'Punt feble',
    trick: 'Truc de guardià',
    noTrick: 'Cap',
    bonus: (amount) => `més ${amount} pel punt feble del monstre`,
    charged: (damage) => `Carregat! Aquest cop fa ${damage} de dany.`,
    zones: { GATE: 'El Portal', CLOCKWORKS: 'Els Engranatges', SUMMIT: 'El Cim' },
    tricks: { HEAL_ON_MISS: 'Revifada', CHARGED_BLOW: 'Sobrecàrrega', SHIFTING_WEAKNESS: 'Enigma' },
    trickRules: {
      HEAL_ON_MISS: 'Es cura una mica si falles o passes.',
      CHARGED_BLOW: 'Pica més fort cada tres preguntes.',
      SHIFTING_WEAKNESS: 'Canvia de punt feble a cada pregunta.',
    },
  },
  es: {
    zone: 'Zona',
    weakness: 'Punto débil',
    trick: 'Truco de jefe',
    noTrick: 'Ninguno',
    bonus: (amount) => `más ${amount} por el punto débil del monstruo`,
    charged: (damage) => `¡Cargado! Este golpe hace ${damage} de daño.`,
    zones: { GATE: 'El Portal', CLOCKWORKS: 'Los Engranajes', SUMMIT: 'La Cima' },
    tricks: { HEAL_ON_MISS: 'Segundo aliento', CHARGED_BLOW: 'Sobrecarga', SHIFTING_WEAKNESS: 'Enigma' },
    trickRules: {
      HEAL_ON_MISS: 'Se cura un poco si fallas o pasas.',
      CHARGED_BLOW: 'Pega más fuerte cada tres preguntas.',
      SHIFTING_WEAKNESS: 'Cambia de punto débil en cada pregunta.',
    },
  },
});
