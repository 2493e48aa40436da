import { translations } from './translations.ts';

export const GAME_OVER_TEXT = translations({
  en: {
    victory: 'Victory!',
    defeat: 'Defeat',
    monstersBeaten: 'Monsters beaten',
    outOf: (count: number, total: number) => `${count} of ${total}`,
    question: 'Do you want to record your score?',
    yes: 'Yes, record it',
    no: 'No, do not record it',
  },
  ca: {
    victory: 'Victòria!',
    defeat: 'Derrota',
    monstersBeaten: 'Monstres vençuts',
    outOf: (count, total) => `${count} de ${total}`,
    question: 'Vols enregistrar el teu rècord?',
    yes: 'Sí el vull registrar',
    no: 'No el vull registrar',
  },
  es: {
    victory: '¡Victoria!',
    defeat: 'Derrota',
    monstersBeaten: 'Monstruos vencidos',
    outOf: (count, total) => `${count} de ${total}`,
    question: '¿Quieres registrar tu récord?',
    yes: 'Sí, quiero registrarlo',
    no: 'No quiero registrarlo',
  },
});
