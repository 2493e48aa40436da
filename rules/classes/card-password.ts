import { pick, type Random } from '../random.ts';

// Short words that a child can spell, with no accents, and none that could be read as a taunt.
const WORDS = {
  CA: `arbre arc barca blau bosc branca brisa cabana camp castell cel cova cometa corona drac escut
    espiga estel far festa flama flor foc font fulla gel gorra illa lila llac llamp llibre llum lluna
    mapa mar mel menta molsa neu niu nord onada paper pedra perla pi platja pluja poma pont porta
    riu roca roda rosa sol sorra tinta torre tren vela vent verd`,
  ES: `agua aire arco arena azul barco bosque brisa cabo campo capa cielo cometa corona cueva duna
    escudo espiga faro fiesta flor fresa fuego fuente gorra hielo hoja isla lago libro lila luna luz mapa
    mar menta miel monte musgo nido nieve norte nube ola papel perla piedra pino playa puente puerta rama
    rayo roca rosa rueda selva sol tinta torre tren vela verde viento`,
  EN: `acorn apple beach bell bird boat book bridge brook cake camp castle cave cloud comet crown
    drum farm fern field fire flag frost gate gold grass green hill honey kite lake lamp leaf lemon
    magic map mint moon moss nest north ocean owl paper pond rain river robin rock rose sand ship
    silver sky snow song star stone storm tiger tower train tree wave`,
};
const DIGITS = [...'23456789'];

/** Such as "moon-tiger-472". */
export function drawCardPassword(random: Random, language: keyof typeof WORDS): string {
  const draw = (from: string[]): string => pick(from, random);
  const words = WORDS[language].split(/\s+/);
  return `${draw(words)}-${draw(words)}-${draw(DIGITS)}${draw(DIGITS)}${draw(DIGITS)}`;
}
