import { fireball } from '../art/effects/fireball.ts';
import { castingRing, impact } from '../art/effects/impact.ts';
import { lightning } from '../art/effects/lightning.ts';
import { puff, roadArrow, shieldCharge, shieldRim, slash, spark } from '../art/effects/props.ts';
import { whirlwind } from '../art/effects/whirlwind.ts';
import { CYAN, ellipse, stroke } from '../art/kit/index.ts';
import { EMBLEMS } from '../art/ui/emblems.ts';
import { POTIONS } from '../art/ui/potions.ts';
import { type Raster, renderWhole } from './raster.ts';
import { saveSheet } from './sheet.ts';

const emblem = (name: keyof typeof EMBLEMS) => `<g transform="scale(2)">${EMBLEMS[name]}</g>`;

/** Only an outline, so that it hides nothing and is no flash. */
const ripple = (color: string) =>
  stroke(ellipse(0, 0, 90), color, 7) +
  stroke(ellipse(0, 0, 90), '#ffffff', 2.5) +
  stroke(ellipse(0, 0, 79), color, 2);

const EFFECTS = {
  'ring-lightning': () => castingRing(CYAN),
  'ring-fireball': () => castingRing('#ff9a3a'),
  'ring-whirlwind': () => castingRing('#6af0b8'),
  'ripple-lightning': () => ripple(CYAN),
  'ripple-fireball': () => ripple('#ff9a3a'),
  'ripple-whirlwind': () => ripple('#6af0b8'),
  'impact-lightning': () => impact(),
  'impact-fireball': () => impact('#e0381c', '#ffc23a'),
  'impact-whirlwind': () => impact('#17806f', '#8ff0c8'),
  'impact-blow': () => impact('#e83a50', '#ffb030'),
  'spark-lightning': () => spark(CYAN),
  'spark-fireball': () => spark('#ffb030'),
  'spark-whirlwind': () => spark('#6af0b8'),
  'spark-health': () => spark('#ff6a7a'),
  'spark-mana': () => spark('#58b0ff'),
  'spark-gold': () => spark('#ffe14a'),
  'bolt-long': () => lightning(),
  'bolt-short': () => lightning(0.5),
  fireball: () => fireball(),
  'whirlwind-0': () => whirlwind(0),
  'whirlwind-1': () => whirlwind(1),
  'whirlwind-2': () => whirlwind(2),
  'emblem-lightning': () => emblem('lightning'),
  'emblem-fireball': () => emblem('fireball'),
  'emblem-whirlwind': () => emblem('whirlwind'),
  slash,
  dust: () => puff('#e8c4d0'),
  smoke: () => puff('#8a84a8'),
  'arrow-gold': () => roadArrow('#ffe08a'),
  'arrow-red': () => roadArrow('#ff6a6a'),
  'shield-rim': shieldRim,
  'shield-charge': shieldCharge,
  'potion-health': () => POTIONS.health,
  'potion-mana': () => POTIONS.mana,
};

type Effect = keyof typeof EFFECTS;

/** Effects move fast, so they need fewer pixels. A room takes the few it uses onto its own sheet. */
export const renderEffects = (...names: Effect[]): Record<string, Promise<Raster>> =>
  Object.fromEntries(names.map((name) => [name, renderWhole(EFFECTS[name](), 1.5)]));

/** Everything a duel shows besides its two characters. */
export const bakeEffects = (): Promise<void> =>
  saveSheet('effects', renderEffects(...(Object.keys(EFFECTS) as Effect[])));
