import { describe, expect, test } from '@jest/globals';
import { MAGES } from '../../assets/art/mages/index.ts';
import { RING, libraryMarks } from '../../game/stage/library/marks.ts';
import { vaultMarks } from '../../game/stage/vault/marks.ts';

describe.each([
  ['a column on a laptop', { left: 10, top: 90, width: 450, height: 640 }],
  ['a strip on a phone', { left: 0, top: 60, width: 390, height: 130 }],
])('in %s', (_, area) => {
  const [right, bottom] = [area.left + area.width, area.top + area.height];

  test.each(Object.entries(MAGES))('%s and the orb fit', (_id, { focus }) => {
    const { visible, feet, orb, scale } = libraryMarks(area, focus);
    expect(visible).toBe(true);
    expect(feet.x - 120 * scale).toBeGreaterThan(area.left);
    expect(feet.y).toBeLessThan(bottom);
    expect(orb.x + RING.radius * scale).toBeLessThan(right);
    expect(orb.y - RING.radius * scale).toBeGreaterThan(area.top);
  });

  test('the vault door and the mage fit', () => {
    const { visible, door, scale, feet, mageScale } = vaultMarks(area);
    expect(visible).toBe(true);
    expect(door.x + 280 * scale).toBeLessThan(right);
    expect(door.y - 280 * scale).toBeGreaterThan(area.top);
    expect(feet.x - 120 * mageScale).toBeGreaterThan(area.left);
    expect(feet.y).toBeLessThan(bottom);
  });
});

test('with no room, nobody shows', () => {
  const area = { left: 0, top: 60, width: 390, height: 0 };
  expect(libraryMarks(area, MAGES['tough-man'].focus).visible).toBe(false);
  expect(vaultMarks(area).visible).toBe(false);
});
