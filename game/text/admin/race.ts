import { translations } from '../translations.ts';

/** A typing race in the workspace: its form, and its results. */
export const RACE_DESK_TEXT = translations({
  en: {
    hostRace: 'Host a typing race',
    heats: 'Heats',
    onlyOwn: 'Only my own phrases',
    drawn: (heats: number, total: number): string =>
      total < heats
        ? `Only ${total === 1 ? '1 phrase fits' : `${total} phrases fit`}, so there will be repeats.`
        : `${heats} at random out of ${total === 1 ? '1 phrase' : `${total} phrases`}.`,
    noPhrases: 'There are no phrases of that language and level.',
    isFair: 'Fair race',
    fairNote: 'Each runs against their own usual speed, so anyone can win by beating themselves.',
    plainNote: 'The fastest typists win.',
    advancesItself: 'Go on to each heat by itself',
    kinds: { fair: 'Fair race', plain: 'Race on speed' },
    played: (count: number, total: number): string =>
      `${count} of ${total === 1 ? '1 heat' : `${total} heats`}`,
    heat: (number: number) => `Heat ${number}`,
    isOpen: 'Under way',
    speed: 'Speed',
    accuracy: 'Accuracy',
    mean: 'Mean',
    unit: 'wpm',
    totals: { players: 'players', speed: 'mean wpm', accuracy: 'accuracy' },
    podium: 'Podium',
    legend: 'Words a minute, and the share of right keys. Pupils see only their own.',
    nothingTyped: 'Nothing typed',
    inPart: (share: string) => `Typed ${share} of the phrase`,
    flaws: { TOO_FAST: 'Too fast to be typed', TOO_MANY_MISTAKES: 'Too many mistakes to count' },
    usual: (speed: string) => `Usual speed: ${speed} wpm`,
  },
  ca: {
    hostRace: 'Dirigir una cursa de tecles',
    heats: 'Mànegues',
    onlyOwn: 'Només les meves frases',
    drawn: (heats, total) =>
      total < heats
        ? `Només hi ha ${total === 1 ? '1 frase' : `${total} frases`}, així que hi haurà repeticions.`
        : `${heats} a l’atzar d’entre ${total === 1 ? '1 frase' : `${total} frases`}.`,
    noPhrases: 'No hi ha cap frase d’aquesta llengua i aquest nivell.',
    isFair: 'Cursa justa',
    fairNote: 'Cadascú corre contra la seva velocitat habitual, i tothom pot guanyar si se supera.',
    plainNote: 'Guanya qui tecleja més de pressa.',
    advancesItself: 'Passar a cada mànega automàticament',
    kinds: { fair: 'Cursa justa', plain: 'Cursa de velocitat' },
    played: (count, total) => `${count} ${total === 1 ? 'd’1 mànega' : `de ${total} mànegues`}`,
    heat: (number) => `Mànega ${number}`,
    isOpen: 'En curs',
    speed: 'Velocitat',
    accuracy: 'Precisió',
    mean: 'Mitjana',
    unit: 'ppm',
    totals: { players: 'jugadors', speed: 'ppm de mitjana', accuracy: 'de precisió' },
    podium: 'Podi',
    legend: 'Paraules per minut, i tecles encertades. Cada alumne només veu les seves.',
    nothingTyped: 'No ha escrit res',
    inPart: (share) => `Part de la frase escrita: ${share}`,
    flaws: { TOO_FAST: 'Massa ràpid per ser teclejat', TOO_MANY_MISTAKES: 'Massa errors per comptar' },
    usual: (speed) => `Velocitat habitual: ${speed} ppm`,
  },
  es: {
    hostRace: 'Dirigir una carrera de teclas',
    heats: 'Mangas',
    onlyOwn: 'Solo mis frases',
    drawn: (heats, total) =>
      total < heats
        ? `Solo hay ${total === 1 ? '1 frase' : `${total} frases`}, así que habrá repeticiones.`
        : `${heats} al azar de entre ${total === 1 ? '1 frase' : `${total} frases`}.`,
    noPhrases: 'No hay frases de ese idioma y ese nivel.',
    isFair: 'Carrera justa',
    fairNote: 'Cada cual corre contra su velocidad habitual, y cualquiera puede ganar si se supera.',
    plainNote: 'Gana quien teclea más deprisa.',
    advancesItself: 'Pasar a cada manga automáticamente',
    kinds: { fair: 'Carrera justa', plain: 'Carrera de velocidad' },
    played: (count, total) => `${count} de ${total === 1 ? '1 manga' : `${total} mangas`}`,
    heat: (number) => `Manga ${number}`,
    isOpen: 'En curso',
    speed: 'Velocidad',
    accuracy: 'Precisión',
    mean: 'Media',
    unit: 'ppm',
    totals: { players: 'jugadores', speed: 'ppm de media', accuracy: 'de precisión' },
    podium: 'Podio',
    legend: 'Palabras por minuto, y teclas acertadas. Cada alumno solo ve las suyas.',
    nothingTyped: 'No escribió nada',
    inPart: (share) => `Parte de la frase escrita: ${share}`,
    flaws: {
      TOO_FAST: 'Demasiado rápido para ser tecleado',
      TOO_MANY_MISTAKES: 'Demasiados errores para contar',
    },
    usual: (speed) => `Velocidad habitual: ${speed} ppm`,
  },
});
