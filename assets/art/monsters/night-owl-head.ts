import {
  CREAM,
  DETAIL,
  FLAT,
  GOLD,
  INK,
  RED,
  SMALL,
  darken,
  each,
  ellipse,
  fill,
  glow,
  part,
  place,
  repeat,
  shape,
  stack,
  star,
  stroke,
  taper,
} from '../kit/index.ts';
import { MAW, type MonsterStance, RAGE, deadEye, isFierce, shutEye } from './features.ts';
import { fan, feather } from './plumage.ts';

export const PLUMAGE = '#a8683e';
export const DARK_PLUMAGE = '#63364a';
export const HORN = '#ffab2e';
const EYE_BAG = '#8a5aa8';
const LAMP = '#ffe14a';

/** One lamp of an eye, 30 in radius, its inner corner to the right. `droop` is how far its lid hangs. */
function eye(stance: MonsterStance, droop: number, gaze: number) {
  const bags =
    shape(ellipse(0, 9, 34, 35), EYE_BAG, { shade: 3, rim: 0, ink: 0 }) +
    stroke('M-24,28Q0,46 24,28', darken(EYE_BAG, 0.5), 1.8);
  if (stance === 'dead') return bags + shape(ellipse(0, 0, 30), '#d8c8d8', DETAIL) + deadEye(0, 0, 1.9);
  if (stance === 'hurt' && droop > 0)
    return bags + shape(ellipse(0, 0, 30), EYE_BAG, DETAIL) + shutEye(0, 2, 2);
  const fierce = isFierce(stance);
  const light = fierce ? RAGE : LAMP;
  const veins = each([10, 62, 112, 160, 204, 320], (angle) =>
    place(0, 0, stroke('M30,0l-5,2l-3,-3l-5,1M25,2l-3,5', '#e02040', 1.6), angle),
  );
  const lid = fierce
    ? 'M-34,-34H34V2L-34,-26Z'
    : `M-34,-34H34V${-18 + droop}Q0,${-20 + droop} -34,${-26 + droop}Z`;
  const inside = stack(
    stroke(ellipse(0, 0, 30), '#ff8a8a', 8, 0.6),
    veins,
    shape(ellipse(gaze, 2, 16), fierce ? RAGE : '#ffb020', { ...FLAT, ink: 1.2 }),
    fill(ellipse(gaze, 3, 11), LAMP),
    glow(gaze, 3, 26, light, 0.6),
    fill(ellipse(gaze + 1, 2, fierce || stance === 'hurt' ? 3.4 : 6), INK),
    fill(ellipse(gaze + 7, -3, 3), '#fff'),
    stance === 'hurt' ? '' : shape(lid, EYE_BAG, { ...FLAT, ink: 2.2 }),
  );
  return (
    bags + glow(0, 2, 66, light, 0.9) + shape(ellipse(0, 0, 30), '#fff8d0', { ...FLAT, ink: 2.6, inside })
  );
}

function nightcap() {
  const cloth = 'M-72,-34Q-82,-58 -100,-52Q-112,-36 -118,-8Q-146,-70 -96,-104Q-20,-140 52,-60Z';
  const bands =
    'M44,-104Q-20,-92 -64,-52M-6,-126Q-56,-104 -78,-54M-72,-124Q-96,-90 -90,-50M-136,-84L-100,-48M-140,-36L-106,-30';
  return part(
    'cap',
    -10,
    -52,
    shape(cloth, RED, { shade: 10, rim: 2.6, inside: stroke(bands, CREAM, 13) }),
    shape(taper('-76,-30,20 -46,-52,23 6,-64,23 54,-58,18'), '#f4ecff', {
      inside: stroke(
        repeat(9, (i) => `M${-62 + i * 14},-80l4,50`),
        '#b8a8dc',
        1.6,
      ),
    }),
    part('tassel', -118, -12, glow(-118, 8, 34, LAMP, 0.5), shape(star(-118, 8, 19), GOLD, DETAIL)),
  );
}

/** Two bloodshot lamps under a nightcap, with the lower beak nested as `jaw`. */
export function owlHead(stance: MonsterStance): string {
  const brow = (x: number, angle: number, scale: number) =>
    place(
      x,
      -12,
      shape(
        'M2,4Q-30,-22 -62,-20L-88,-34L-74,-36L-100,-60L-76,-54L-86,-80Q-60,-46 -38,-40Q-12,-30 2,4Z',
        DARK_PLUMAGE,
        {
          shade: 4,
          rimColor: '#e8b080',
          inside: stroke('M-20,-20Q-50,-30 -72,-46', PLUMAGE, 2.4),
        },
      ),
      angle,
      scale,
      0.9,
    );
  const frown = { idle: 0, windup: 7, strike: 7, hurt: -8, dead: -14 }[stance];
  const lift = frown < 0 ? -16 : 0;
  const head = stack(
    fan(4, [-62, 30, 128, 44], [-72, -4, 186, 40], (length) => feather(length, 24, PLUMAGE)),
    fan(3, [66, 30, 50, 38], [74, 4, 6, 32], (length) => feather(length, 22, PLUMAGE)),
    shape('M-86,4C-92,-84 92,-88 92,0Q92,62 10,66Q-80,64 -86,4Z', PLUMAGE, { shade: 13, rim: 3 }),
    shape('M24,-20C-10,-60 -66,-44 -62,8Q-56,56 0,56L24,64L44,55Q90,48 89,2C88,-42 46,-54 24,-20Z', CREAM, {
      shade: 5,
      inside: repeat(7, (i) => place(-14, 4, stroke('M40,0h9', '#c89868', 2), 84 + i * 22)),
    }),
    nightcap(),
    place(57, 2, eye(stance, 0, -3), 0, -0.86, 0.94),
    place(-13, 2, eye(stance, 13, 5), 0, 1.08),
    place(0, lift, brow(22, frown, 0.94) + brow(28, -frown, -0.76)),
    shape('M10,32H42L36,60H16Z', MAW, { ...FLAT, inside: fill(ellipse(26, 56, 9, 7), '#e0506a') }),
    part('jaw', 10, 34, shape('M10,36Q26,50 42,38Q38,60 26,63Q14,58 10,36Z', darken(HORN, 0.2), SMALL)),
    shape('M8,30Q14,8 26,6Q48,16 47,38Q44,52 31,60Q32,40 8,30Z', HORN, {
      shade: 5,
      inside: fill(ellipse(23, 21, 2, 3), INK) + stroke('M35,18q7,8 6,18', '#fff3d0', 2.4),
    }),
  );
  return part('head', 14, -190, place(16, -238, head, 3));
}
