import { BADGE_GOALS as GOALS } from '../../rules/profile/badges.ts';
import { FEW_GUESSES, GOOD_ACCURACY, LEAD_NEEDED } from '../../rules/profile/experience.ts';
import { translations } from './translations.ts';

const ACCURACY = Math.round(GOOD_ACCURACY * 100);

export const PROFILE_TEXT = translations({
  en: {
    title: 'Profile',
    level: (level: number) => `Level ${level}`,
    experience: 'Experience',
    toNext: (points: number, level: number) => `${points} more to reach level ${level}`,
    howToEarn:
      `Right answers earn experience in a battle where they get ${LEAD_NEEDED} ahead of the wrong ones. ` +
      'So do new phrases typed with care, codes cracked in few guesses, and badges.',
    badges: 'Badges',
    earned: 'Earned',
    locked: 'Locked',
    isNew: 'New',
    newLevel: (level: number) => `You have reached level ${level}!`,
    newBadges: (count: number): string => (count === 1 ? 'New badge' : 'New badges'),
    bests: 'Best scores',
    endless: 'Endless climb',
    noScore: 'No score yet',
    bestiary: 'Bestiary',
    unknown: 'Not beaten yet',
    timesBeaten: (times: number) => (times === 1 ? 'Beaten once' : `Beaten ${times} times`),
    feats: {
      FIRST_MONSTER: { name: 'First Spark', how: 'Beat a monster.' },
      BOSS_BEATER: { name: 'Crown Taker', how: 'Beat a boss.' },
      TOWER_TOP: { name: 'Top of the Tower', how: 'Win a timed climb.' },
      ON_FIRE: { name: 'On Fire', how: `Get ${GOALS.ON_FIRE} answers right in a row.` },
      FLAWLESS: { name: 'Flawless', how: 'Win a timed climb with every answer right.' },
      ARCHMAGE: { name: 'High Magic', how: 'Win a timed climb on Hard.' },
      CLOUD_WALKER: {
        name: 'Cloud Walker',
        how: `Beat ${GOALS.CLOUD_WALKER} monsters in one endless climb.`,
      },
      SCHOLAR: { name: 'Fount of Wisdom', how: `Earn experience with ${GOALS.SCHOLAR} right answers.` },
      POLYGLOT: {
        name: 'Gift of Tongues',
        how: `Earn battle experience with the game in each of its ${GOALS.POLYGLOT} languages.`,
      },
      SWIFT_QUILL: {
        name: 'Swift Quill',
        how: `Type ${GOALS.SWIFT_QUILL} words a minute with ${ACCURACY}% accuracy.`,
      },
      STEADY_HAND: {
        name: 'Steady Hand',
        how: `Type ${GOALS.STEADY_HAND} different phrases without a slip.`,
      },
      CODEBREAKER: { name: 'Master Key', how: `Crack a Hard code in ${FEW_GUESSES} guesses or fewer.` },
    },
  },
  ca: {
    title: 'Perfil',
    level: (level: number) => `Nivell ${level}`,
    experience: 'Experiència',
    toNext: (points: number, level: number) => `Te’n falten ${points} per al nivell ${level}`,
    howToEarn:
      `Els encerts donen experiència a les batalles en què superen els errors per ${LEAD_NEEDED}. ` +
      'També en donen les frases noves ben escrites, els codis desxifrats en pocs intents i les insígnies.',
    badges: 'Insígnies',
    earned: 'Aconseguida',
    locked: 'Bloquejada',
    isNew: 'Novetat',
    newLevel: (level: number) => `Has arribat al nivell ${level}!`,
    newBadges: (count: number) => (count === 1 ? 'Insígnia nova' : 'Insígnies noves'),
    bests: 'Millors puntuacions',
    endless: 'Ascens sense fi',
    noScore: 'Encara sense puntuació',
    bestiary: 'Bestiari',
    unknown: 'Per vèncer',
    timesBeaten: (times: number) => (times === 1 ? '1 victòria' : `${times} victòries`),
    feats: {
      FIRST_MONSTER: { name: 'Primera espurna', how: 'Venç un monstre.' },
      BOSS_BEATER: { name: 'Caçacorones', how: 'Venç un guardià.' },
      TOWER_TOP: { name: 'Dalt de la Torre', how: 'Guanya un ascens amb rellotge.' },
      ON_FIRE: { name: 'En ratxa', how: `Encerta ${GOALS.ON_FIRE} respostes seguides.` },
      FLAWLESS: { name: 'Impecable', how: 'Guanya un ascens amb rellotge encertant-ho tot.' },
      ARCHMAGE: { name: 'Alta màgia', how: 'Guanya un ascens amb rellotge en Difícil.' },
      CLOUD_WALKER: {
        name: 'Sobre els núvols',
        how: `Venç ${GOALS.CLOUD_WALKER} monstres en un ascens sense fi.`,
      },
      SCHOLAR: { name: 'Pou de ciència', how: `Guanya experiència amb ${GOALS.SCHOLAR} encerts.` },
      POLYGLOT: {
        name: 'Do de llengües',
        how: `Guanya experiència en batalla amb el joc en les ${GOALS.POLYGLOT} llengües.`,
      },
      SWIFT_QUILL: {
        name: 'Ploma veloç',
        how: `Escriu ${GOALS.SWIFT_QUILL} paraules per minut amb un ${ACCURACY}\u00a0% de precisió.`,
      },
      STEADY_HAND: {
        name: 'Pols ferm',
        how: `Escriu ${GOALS.STEADY_HAND} frases diferents sense cap error.`,
      },
      CODEBREAKER: {
        name: 'Clau mestra',
        how: `Desxifra un codi Difícil en ${FEW_GUESSES} intents o menys.`,
      },
    },
  },
  es: {
    title: 'Perfil',
    level: (level: number) => `Nivel ${level}`,
    experience: 'Experiencia',
    toNext: (points: number, level: number) => `Te faltan ${points} para el nivel ${level}`,
    howToEarn:
      `Los aciertos dan experiencia en las batallas en que superan a los fallos por ${LEAD_NEEDED}. ` +
      'También la dan las frases nuevas bien escritas, los códigos descifrados en pocos intentos y las insignias.',
    badges: 'Insignias',
    earned: 'Conseguida',
    locked: 'Bloqueada',
    isNew: 'Novedad',
    newLevel: (level: number) => `¡Has llegado al nivel ${level}!`,
    newBadges: (count: number) => (count === 1 ? 'Insignia nueva' : 'Insignias nuevas'),
    bests: 'Mejores puntuaciones',
    endless: 'Ascenso sin fin',
    noScore: 'Aún sin puntuación',
    bestiary: 'Bestiario',
    unknown: 'Por vencer',
    timesBeaten: (times: number) => (times === 1 ? '1 victoria' : `${times} victorias`),
    feats: {
      FIRST_MONSTER: { name: 'Primera chispa', how: 'Vence a un monstruo.' },
      BOSS_BEATER: { name: 'Cazacoronas', how: 'Vence a un jefe.' },
      TOWER_TOP: { name: 'En lo más alto', how: 'Gana un ascenso con reloj.' },
      ON_FIRE: { name: 'En racha', how: `Acierta ${GOALS.ON_FIRE} respuestas seguidas.` },
      FLAWLESS: { name: 'Impecable', how: 'Gana un ascenso con reloj acertándolo todo.' },
      ARCHMAGE: { name: 'Alta magia', how: 'Gana un ascenso con reloj en Difícil.' },
      CLOUD_WALKER: {
        name: 'Sobre las nubes',
        how: `Vence a ${GOALS.CLOUD_WALKER} monstruos en un ascenso sin fin.`,
      },
      SCHOLAR: { name: 'Pozo de ciencia', how: `Gana experiencia con ${GOALS.SCHOLAR} aciertos.` },
      POLYGLOT: {
        name: 'Don de lenguas',
        how: `Gana experiencia en batalla con el juego en los ${GOALS.POLYGLOT} idiomas.`,
      },
      SWIFT_QUILL: {
        name: 'Pluma veloz',
        how: `Escribe ${GOALS.SWIFT_QUILL} palabras por minuto con un ${ACCURACY}\u00a0% de precisión.`,
      },
      STEADY_HAND: {
        name: 'Pulso firme',
        how: `Escribe ${GOALS.STEADY_HAND} frases distintas sin ningún fallo.`,
      },
      CODEBREAKER: {
        name: 'Llave maestra',
        how: `Descifra un código Difícil en ${FEW_GUESSES} intentos o menos.`,
      },
    },
  },
});
