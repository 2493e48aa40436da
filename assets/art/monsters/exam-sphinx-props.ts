import {
  CREAM,
  CYAN,
  DETAIL,
  GOLD,
  INK,
  RED,
  SMALL,
  box,
  brush,
  darken,
  each,
  ellipse,
  fill,
  glow,
  joint,
  neon,
  part,
  place,
  shape,
  stack,
  stroke,
  taper,
} from '../kit/index.ts';
import { letter } from '../kit/letters.ts';
import { GILT } from './exam-sphinx-head.ts';
import { type MonsterStance, RAGE, isFierce } from './features.ts';

const RED_INK = '#ff3048';

/** A marking pen as tall as a mage, held up by magic. Its blow is a cross in red ink. */
export function markingPen(stance: MonsterStance): string {
  const gold = { ...GILT, ...DETAIL };
  const cross = stack(
    glow(0, 0, 84, RED_INK, 0.7),
    shape([taper('-44,-46,2 -6,-4,19 46,44,0'), taper('46,-44,2 4,-4,19 -44,48,0')], RED_INK, DETAIL),
    fill(ellipse(-54, 10, 5) + ellipse(56, -8, 4) + ellipse(8, 50, 4), RED_INK),
  );
  const pen = stack(
    glow(0, 100, 44, RED_INK, stance === 'dead' ? 0.2 : 0.7),
    shape('M-11,58Q-24,82 -13,96L0,128L13,96Q24,82 11,58Z', GOLD, {
      ...gold,
      inside:
        fill('M-20,102Q0,112 20,98V130H-20Z', RED_INK) +
        stroke('M0,88V126', INK, 1.8) +
        fill(ellipse(0, 85, 3.6), INK),
    }),
    shape('M-17,30H17L13,62H-13Z', darken(RED, 0.6), DETAIL),
    shape('M-18,34Q-24,-40 -17,-98Q0,-120 17,-98Q24,-40 18,34Z', RED, {
      shade: 9,
      inside: brush('9,-94,0 12,-66,5 12,-48,0', '#ffd0c0') + brush('12,-24,0 12,0,4 10,22,0', '#ffd0c0'),
    }),
    shape(box(-23, -42, 46, 12, 3), GOLD, gold),
    shape(box(-20, 26, 40, 9, 3), GOLD, gold),
    shape(taper('16,-96,8 29,-88,8 29,-52,6 27,-46,10'), GOLD, gold),
    stance === 'dead'
      ? ''
      : neon('M-22,-16C-52,-4 -20,6 0,6C20,6 52,-4 22,-16', isFierce(stance) ? RAGE : CYAN, 2.6),
  );
  return part('pen', 198, -172, place(198, -172, (stance === 'strike' ? place(0, 150, cross) : '') + pen, 7));
}

const SHEET = shape('M-18,-24Q0,-19 18,-25Q14,0 20,23Q0,28 -16,24Q-22,0 -18,-24Z', CREAM, {
  ...SMALL,
  inside:
    stroke('M-11,-13h20M-12,-5h12M-12,3h9M-11,11h8M-10,18h20', darken(CREAM, 0.45), 1.6) +
    stroke('M3,-2l10,12M13,-3l-10,13', RED, 3),
});

/** Marked papers and riddles adrift around the sphinx. The riddles go out when it is beaten. */
export function examDrift(stance: MonsterStance): string {
  const color = isFierce(stance) ? RAGE : CYAN;
  // Drawn backwards, because the stage mirrors monsters.
  const riddle = glow(0, 0, 20, color, 0.7) + place(0.5, 0.7, letter('?', INK), 0, 1.04) + letter('?', color);
  const sheets = each(
    [
      [-232, -290, -20],
      [206, -326, 16],
      [-104, -370, 24],
    ],
    ([x, y, angle], i) => joint(`sheet-${i + 1}`, x, y, place(x, y, SHEET, angle)),
  );
  const riddles = each(
    [
      [162, -368, 12, 2.4],
      [-220, -356, -16, 1.9],
      [236, -378, 18, 1.3],
    ],
    ([x, y, angle, scale], i) =>
      joint(`riddle-${i + 1}`, x, y, stance === 'dead' ? '' : place(x, y, riddle, angle, -scale)),
  );
  return sheets + riddles;
}
