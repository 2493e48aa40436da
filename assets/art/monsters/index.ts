import type { MonsterPose } from '../../../game/stage/baked-format.ts';
import type { MonsterLook } from '../../../game/stage/cast.ts';
import type { Character } from '../character.ts';
import { FIRE } from '../effects/fireball.ts';
import { CREAM, CYAN, GOLD, joint } from '../kit/index.ts';
import { BOOK_ACTING, DRAGON_ACTING, TROLL_ACTING, WRAITH_ACTING } from './acting.ts';
import { book } from './book.ts';
import { dragon } from './dragon.ts';
import type { MonsterStance } from './features.ts';
import { troll } from './troll.ts';
import { wraith } from './wraith.ts';

type Monster = Character<MonsterPose, MonsterStance>;

/** Returns what makes a look of one drawing: its colours, its size and the glow of its portrait. */
function species<Colors>(
  draw: (stance: MonsterStance, colors: Colors) => string,
  acting: typeof BOOK_ACTING,
  face: Omit<Monster['portrait'], 'color'>,
) {
  return (size: number, glowColor: string, colors: Colors): Monster => ({
    ...acting,
    draw: (stance) => joint('figure', 0, 0, draw(stance, colors)),
    size,
    portrait: { ...face, color: glowColor },
  });
}

const bookLook = species(book, BOOK_ACTING, { x: -4, y: -176, side: 196 });
const wraithLook = species(wraith, WRAITH_ACTING, { x: 18, y: -250, side: 132 });
const trollLook = species(troll, TROLL_ACTING, { x: 80, y: -208, side: 160 });
const dragonLook = species(dragon, DRAGON_ACTING, { x: 76, y: -246, side: 170 });

/** Nine looks from four drawings. */
export const MONSTERS: Record<MonsterLook, Monster> = {
  'hungry-book': bookLook(0.95, '#2a6a78', {
    cover: '#b8324e',
    metal: GOLD,
    pages: CREAM,
    legs: '#443070',
    flesh: '#ff7a9a',
    iris: '#35c87a',
  }),
  'clock-wraith': wraithLook(1, '#1f6f70', {
    cloak: '#5a48b8',
    spirit: '#7dffc8',
    mist: '#a8ffe0',
    mistShade: '#10a0a0',
  }),
  'tardy-troll': trollLook(1, '#7a2a58', {
    hide: '#6fb04e',
    belly: '#cfdc86',
    nose: '#8fc25a',
    mane: '#5a2a58',
    rock: '#8b8aae',
    cloth: '#a8483c',
    crystal: '#ff6ad5',
    crystalShade: '#a82cb0',
  }),
  'ink-blot': bookLook(1.08, '#6a2a88', {
    cover: '#1f8a62',
    metal: '#d4dcf0',
    pages: '#e6ecc0',
    legs: '#24505a',
    flesh: '#b8f04a',
    iris: '#b04ae8',
  }),
  'bell-knight': trollLook(1.06, '#28408a', {
    hide: '#72b8e8',
    belly: '#e0f4ff',
    nose: '#9ad4f4',
    mane: '#eef2ff',
    rock: '#5a68a8',
    cloth: '#4a3a90',
    crystal: '#a8fbff',
    crystalShade: '#38a8e0',
  }),
  'cyber-dragon': dragonLook(1.04, '#1c4a78', {
    hide: '#e8563a',
    belly: '#ffd58a',
    membrane: '#8a2a68',
    sheen: '#ff8a5a',
    spikes: GOLD,
    flames: FIRE,
  }),
  'chalk-gargoyle': wraithLook(1.12, '#b0502c', {
    cloak: '#8e2238',
    spirit: '#ffb03a',
    mist: '#ffd060',
    mistShade: '#f04a1c',
  }),
  'night-owl': bookLook(1.22, '#8a5a2c', {
    cover: '#2c3c9c',
    metal: '#ffd870',
    pages: '#dcd8fa',
    legs: '#2a2868',
    flesh: '#5fd8ff',
    iris: '#ffb020',
  }),
  'exam-sphinx': dragonLook(1.14, '#7a5a20', {
    hide: '#4262dc',
    belly: '#d0ecff',
    membrane: '#2c2880',
    sheen: CYAN,
    spikes: '#ffe94a',
    flames: { edge: '#3a3ad0', body: '#38a0ff', bright: CYAN, core: '#ffffff' },
  }),
};
