import { translations } from './translations.ts';

export const MAP_TEXT = translations({
  en: {
    map: 'Map',
    title: 'The Tower',
    close: 'Close the map',
    states: { BEATEN: 'Beaten', CURRENT: 'You are here', WAITING: 'Still to come' },
    boss: 'Boss',
    lap: (lap: number) => `Lap ${lap}`,
    beaten: (count: number) => `Monsters beaten: ${count}`,
    goesOn: 'From the top, the climb starts again with stronger monsters.',
    clockStopped: 'The clock is stopped.',
  },
  ca: {
    map: 'Mapa',
    title: 'La Torre',
    close: 'Tanca el mapa',
    states: { BEATEN: 'Vençut', CURRENT: 'Ets aquí', WAITING: 'Per vèncer' },
    boss: 'Guardià',
    lap: (lap: number) => `Volta ${lap}`,
    beaten: (count: number) => `Monstres vençuts: ${count}`,
    goesOn: 'Un cop a dalt, l’ascens torna a començar amb monstres més forts.',
    clockStopped: 'El rellotge està aturat.',
  },
  es: {
    map: 'Mapa',
    title: 'La Torre',
    close: 'Cerrar el mapa',
    states: { BEATEN: 'Vencido', CURRENT: 'Estás aquí', WAITING: 'Por vencer' },
    boss: 'Jefe',
    lap: (lap: number) => `Vuelta ${lap}`,
    beaten: (count: number) => `Monstruos vencidos: ${count}`,
    goesOn: 'Al llegar arriba, el ascenso vuelve a empezar con monstruos más fuertes.',
    clockStopped: 'El reloj está parado.',
  },
});
