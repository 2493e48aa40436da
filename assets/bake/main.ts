// `npm run art`: draws everything in assets/art/ into assets/baked/.
import { MAGE_IDS, MONSTER_LOOKS } from '../../game/stage/cast.ts';
import { bakeApp } from './app.ts';
import { bakeMage, bakeMonster } from './characters.ts';
import { bakeClimb } from './climb.ts';
import { bakeCrowd } from './crowd.ts';
import { bakeEffects } from './effects.ts';
import { bakeRace } from './race.ts';
import { bakeRaid } from './raid.ts';
import { bakeLibrary, bakeVault } from './rooms.ts';
import { bakeScenery } from './scenery.ts';
import { bakeUi } from './ui.ts';
import { bakeZones } from './zones.ts';

const started = performance.now();
await Promise.all([
  bakeUi(),
  bakeApp(),
  bakeScenery(),
  bakeZones(),
  bakeClimb(),
  bakeEffects(),
  bakeLibrary(),
  bakeVault(),
  bakeRaid(),
  bakeRace(),
  bakeCrowd(),
  ...MAGE_IDS.map(bakeMage),
  ...MONSTER_LOOKS.map(bakeMonster),
]);
console.log(`Baked the art in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
