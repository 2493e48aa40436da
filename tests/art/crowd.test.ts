import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAGES } from '../../assets/art/mages/index.ts';
import { render } from '../../assets/bake/raster.ts';
import { MAGE_IDS, MONSTER_LOOKS } from '../../game/stage/cast.ts';
import { outfitOf, teamColor } from '../../game/stage/crowd/outfit.ts';
import { MOST_NAMED, bossMarks, classMarks } from '../../game/stage/raid/marks.ts';

const FIGHT = { view: 'CROWD', phase: 'FIGHT' };
const LOBBY = { view: 'CROWD', phase: 'LOBBY' };
const PROJECTOR = { left: 0, top: 90, width: 1280, height: 400 };
const LOBBY_FLOOR = { left: 0, top: 360, width: 1010, height: 355 };

const reachOf = (look) =>
  JSON.parse(readFileSync(new URL(`../../assets/baked/stage/${look}.json`, import.meta.url), 'utf8')).reach;

const areas = fc.record({
  left: fc.nat(200),
  top: fc.nat(400),
  width: fc.integer({ min: 800, max: 3840 }),
  height: fc.integer({ min: 150, max: 1400 }),
});
const counts = fc.integer({ min: 1, max: 250 });

test('every mage stands whole inside the area, on the roof, in a place of its own', () => {
  const phases = fc.constantFrom('LOBBY', 'FIGHT', 'END');
  const property = fc.property(areas, counts, phases, (area, count, phase) => {
    const { feet, height, horizonY } = classMarks(area, { view: 'CROWD', phase }, count);
    const isInside = ({ x, y }) =>
      x - height / 3 >= area.left &&
      x + height / 3 <= area.left + area.width &&
      y - height >= area.top - 0.01 &&
      y > horizonY &&
      y <= area.top + area.height;
    const isCrushed = (a, i) => feet.some((b, j) => j < i && Math.hypot(a.x - b.x, a.y - b.y) < height / 4);
    expect(feet).toHaveLength(count);
    expect(feet.filter((foot, i) => !isInside(foot) || isCrushed(foot, i))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('the shield stands between the class and the edge of the roof', () => {
  const property = fc.property(areas, counts, (area, count) => {
    const { feet, shield } = classMarks(area, FIGHT, count);
    const { edge } = bossMarks(area, FIGHT, { front: 150, back: 180, height: 330 });
    expect(Math.max(...feet.map(({ x }) => x))).toBeLessThan(Math.min(shield.x, edge[0]));
    expect(shield.x).toBeLessThan(edge[1]);
  });
  fc.assert(property, { seed: 1 });
});

test('a few mages stand large, a class as in a portrait, and a hall can still be made out', () => {
  const heights = [3, 30, 250].map((count) => classMarks(PROJECTOR, FIGHT, count).height);
  expect(heights[0]).toBeGreaterThan(200);
  expect(heights[1]).toBeGreaterThan(100);
  expect(heights[2]).toBeGreaterThan(42);
});

test('in the lobby nobody stands on a name, for as long as names are shown', () => {
  for (let count = 2; count <= MOST_NAMED; count++) {
    const { feet, height, pitch } = classMarks(LOBBY_FLOOR, LOBBY, count);
    const covers = (a, b) =>
      a !== b && Math.abs(a.x - b.x) < pitch - 0.01 && Math.abs(a.y - b.y) < height * 1.05;
    expect(feet.filter((a) => feet.some((b) => covers(a, b)))).toEqual([]);
  }
});

test('neighbours in the list, such as a team, stand together', () => {
  const { feet, pitch } = classMarks(PROJECTOR, FIGHT, 120);
  const [left, right] = [feet.slice(0, 60), feet.slice(60)].map((team) => team.map(({ x }) => x));
  expect(Math.max(...left) - Math.min(...right)).toBeLessThan(pitch);
});

test.each(MONSTER_LOOKS)('as a boss, %s towers over the class and keeps its head in the area', (look) => {
  const reach = reachOf(look);
  const { y, scale } = bossMarks(PROJECTOR, FIGHT, reach).standing;
  const top = y - reach.height * scale;
  expect(top).toBeGreaterThanOrEqual(PROJECTOR.top);
  expect(PROJECTOR.top + PROJECTOR.height - top).toBeGreaterThan(3 * classMarks(PROJECTOR, FIGHT, 30).height);
});

test('no two players of a full room look alike, even with one avatar', () => {
  const looks = Array.from({ length: 250 }, (_, i) =>
    JSON.stringify(outfitOf({ number: i + 1, avatar: 'TOUGH_MAN' })),
  );
  expect(new Set(looks).size).toBe(250);
});

test('a player wears their avatar, and a team changes only the robe', () => {
  for (const mage of MAGE_IDS) {
    const player = { number: 7, avatar: mage.toUpperCase().replace('-', '_') };
    expect(outfitOf({ ...player, team: 3 })).toEqual({ ...outfitOf(player), mage, robe: teamColor(3) });
  }
});

test.each(MAGE_IDS)(
  '%s can be dyed: each pixel is its undyed self and a share of each colour',
  async (id) => {
    const colors = { robe: '#20c0f0', skin: '#905030', hair: '#f0e060' };
    const [wanted, undyed, marked] = await Promise.all(
      [
        colors,
        { robe: '#000000', skin: '#000000', hair: '#000000' },
        { robe: '#ff0000', skin: '#00ff00', hair: '#0000ff' },
      ].map(async (dyes) => (await render(MAGES[id].draw('idle', dyes), [-220, -480, 520, 500], 0.3)).data),
    );
    const dyes = Object.values(colors).map((color) => Buffer.from(color.slice(1), 'hex'));
    let [changed, missed] = [0, 0];
    for (let at = 0; at < wanted.length; at += 4)
      for (let channel = 0; channel < 3 && wanted[at + 3] === 255; channel++) {
        const added = dyes.reduce(
          (sum, dye, i) => sum + ((marked[at + i] - undyed[at + i]) * dye[channel]) / 255,
          0,
        );
        changed += Number(added > 20);
        missed += Number(Math.abs(undyed[at + channel] + added - wanted[at + channel]) > 20);
      }
    expect(changed).toBeGreaterThan(1500);
    expect(missed / changed).toBeLessThan(0.01);
  },
);

test.each(MONSTER_LOOKS)("on a phone, %s is taller than the pupil's mage", (look) => {
  const [area, solo] = [
    { left: 0, top: 130, width: 360, height: 280 },
    { ...FIGHT, view: 'SOLO' },
  ];
  const reach = reachOf(look);
  const height = reach.height * bossMarks(area, solo, reach).standing.scale;
  expect(height).toBeGreaterThan(1.2 * classMarks(area, solo, 1).height);
});
