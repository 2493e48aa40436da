import { describe, expect, test } from '@jest/globals';
import { definitionsIn, ellipse, fill, joint, part, place, shape } from '../../assets/art/kit/index.ts';
import { MAGES } from '../../assets/art/mages/index.ts';
import { MONSTERS } from '../../assets/art/monsters/index.ts';
import type { Character } from '../../assets/art/character.ts';
import { pack } from '../../assets/bake/pack.ts';
import { renderWhole } from '../../assets/bake/raster.ts';
import { sliceAtJoints } from '../../assets/bake/slice.ts';

const CAST: [string, Character][] = Object.entries({ ...MAGES, ...MONSTERS });

describe.each(CAST)('%s', (_, character) => {
  test('is drawn the same every time', () => {
    expect(character.draw('idle')).toBe(character.draw('idle'));
  });

  test('has no broken number or colour in any stance', () => {
    for (const { stance } of Object.values(character.poses))
      expect(character.draw(stance).match(/.{0,30}(NaN|undefined|\[object)/g)).toBeNull();
  });
});

test.each(Object.entries(MONSTERS))(
  '%s has every joint that its acting moves',
  (_, { draw, poses, sway, stride }) => {
    for (const { stance, turn, shift } of Object.values(poses)) {
      const drawing = draw(stance);
      const missing = Object.keys({ ...turn, ...shift, ...sway, ...stride }).filter(
        (name) => !drawing.includes(`data-joint="${name}"`),
      );
      expect(missing).toEqual([]);
    }
  },
);

test.each(Object.entries(MONSTERS))('%s looks different when dead than when alive', (_, { draw, poses }) => {
  for (const alive of [poses.idle, poses.hurt])
    expect(draw(poses.death.stance) === draw(alive.stance)).toBe(false);
});

describe('slicing at joints', () => {
  const dot = (x: number) => shape(ellipse(x, 0, 5), '#ff0000');

  test('keeps the order of layers around a nested joint, and carries its pivot through placements', () => {
    const drawing = joint('head', 0, 0, place(100, 50, dot(1) + joint('jaw', 10, 0, dot(2)) + dot(3), 90, 2));
    const layers: string[] = [];
    expect(sliceAtJoints(drawing, (layer) => String(layers.push(layer)))).toEqual([
      {
        joint: 'head',
        pivot: [0, 0],
        children: ['1', { joint: 'jaw', pivot: [100, 70], children: ['2'] }, '3'],
      },
    ]);
  });

  test('gives every layer the definitions it uses', () => {
    sliceAtJoints(MONSTERS['tardy-troll'].draw('idle'), (layer) => {
      const defined = definitionsIn(layer);
      const used = [...layer.matchAll(/(?:href="|url\()#(\w+)/g)].map(([, id = '']) => id);
      expect(used.filter((id) => !defined.has(id))).toEqual([]);
      return '';
    });
  });

  test("leaves a nested part out of its parent's contour", async () => {
    const layers: string[] = [];
    sliceAtJoints(part('arm', 0, 0, dot(0), part('hand', 0, 0, dot(200))), (layer) =>
      String(layers.push(layer)),
    );
    expect((await renderWhole(layers[0] ?? '', 1)).width).toBeLessThan(20);
  });
});

test('a translucent colour is rendered without darkening', async () => {
  const { data, width } = await renderWhole(fill(ellipse(0, 0, 8), '#ffffff', 0.25), 1);
  const middle = (8 * width + 8) * 4;
  expect([...data.subarray(middle, middle + 4)]).toEqual([255, 255, 255, 64]);
});

test('packed boxes stay on the sheet and apart', () => {
  const boxes = Array.from({ length: 40 }, (_, i) => ({
    width: 10 + ((i * 97) % 300),
    height: 10 + ((i * 53) % 200),
  }));
  const { width, height, placed } = pack(boxes);
  expect(placed).toHaveLength(boxes.length);
  for (const a of placed) {
    expect(a.x + a.box.width).toBeLessThan(width);
    expect(a.y + a.box.height).toBeLessThan(height);
    const touching = placed.filter(
      (b) =>
        a.x <= b.x + b.box.width &&
        b.x <= a.x + a.box.width &&
        a.y <= b.y + b.box.height &&
        b.y <= a.y + a.box.height,
    );
    expect(touching).toEqual([a]);
  }
});
