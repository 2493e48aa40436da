import { GEM_COLORS } from '../../game/stage/cast.ts';
import {
  bookPile,
  bookcase,
  candle,
  ladder,
  libraryFloor,
  moonWindow,
  moonbeam,
  rug,
} from '../art/backdrops/library.ts';
import { stoneWall } from '../art/backdrops/masonry.ts';
import {
  bolt,
  boltGuide,
  doorEdge,
  doorLeaf,
  doorway,
  mystery,
  treasureLight,
  wheel,
} from '../art/backdrops/vault-door.ts';
import { coin, coinHeap, torch, treasure, vaultFloor } from '../art/backdrops/vault.ts';
import { orbCore, orbHalo, orbSwirl, ringPiece, ringTrack } from '../art/effects/orb.ts';
import { type Random, each, haze, place, rect, seededRandom } from '../art/kit/index.ts';
import { runeGem } from '../art/ui/runes.ts';
import { renderEffects } from './effects.ts';
import { render, renderWhole } from './raster.ts';
import { saveSheet } from './sheet.ts';

const wall = (random: Random) =>
  render(stoneWall(random, 0, 1280, 376, '#362a62', '#362a62'), [0, 0, 1280, 376], 1);

const floor = (drawing: string) => render(drawing, [0, 0, 1280, 256], 1);

export function bakeLibrary(): Promise<void> {
  const random = seededRandom(17);
  const shelves =
    each([138, 414, 690], (x) => bookcase(random, x, 240, 500)) +
    rect(0, 0, 828, 500, haze('#2a1a54', 0.5, 0.3));
  return saveSheet('library', {
    wall: wall(random),
    floor: floor(libraryFloor(random, 0)),
    shelves: render(shelves, [0, 0, 828, 500], 1.5),
    window: renderWhole(place(0, -500, moonWindow(random, 0)), 1.5),
    moonbeam: renderWhole(moonbeam(), 0.5),
    ladder: renderWhole(ladder(), 1),
    rug: renderWhole(rug(), 1.5),
    books: renderWhole(bookPile(random, 0, 0, 5) + candle(0, -110, 26), 1.5),
    candle: renderWhole(candle(0, 0, 30), 1.5),
    halo: renderWhole(orbHalo(), 0.5),
    core: renderWhole(orbCore(), 2),
    swirl: renderWhole(orbSwirl(), 2),
    'ring-track': renderWhole(ringTrack(), 2),
    'ring-piece': renderWhole(ringPiece(), 2),
    ...renderEffects('spark-lightning', 'ring-lightning', 'smoke'),
  });
}

export function bakeVault(): Promise<void> {
  const random = seededRandom(23);
  return saveSheet(
    'vault',
    {
      wall: wall(random),
      floor: floor(vaultFloor(random, 0)),
      torch: renderWhole(torch(0, 0), 1.5),
      doorway: renderWhole(doorway(random) + treasure(random), 1),
      leaf: renderWhole(doorLeaf(), 1.5),
      edge: renderWhole(doorEdge(), 1),
      bolt: renderWhole(bolt(), 1.5),
      'bolt-guide': renderWhole(boltGuide(), 1.5),
      wheel: renderWhole(wheel(), 1.5),
      mystery: renderWhole(mystery(), 1.5),
      light: renderWhole(treasureLight(), 0.5),
      coins: renderWhole(coinHeap(random, 0, 0, 90), 1.5),
      hoard: renderWhole(coinHeap(random, 0, 0, 170), 1.5),
      coin: renderWhole(place(0, 0, coin(0, 0, '#ffd860'), 0, 2, 2.8), 1.5),
      ...Object.fromEntries(
        GEM_COLORS.map((color) => [`gem-${color}`, renderWhole(runeGem(0, 0, color, 1.6), 2)]),
      ),
      ...renderEffects('spark-gold', 'spark-lightning', 'dust'),
    },
    { smoothGlows: true },
  );
}
