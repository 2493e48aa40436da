import {
  CREAM,
  DETAIL,
  FLAT,
  GOLD,
  INK,
  SMALL,
  box,
  brush,
  darken,
  each,
  ellipse,
  fill,
  glow,
  haze,
  part,
  place,
  shape,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import { type MonsterStance, RAGE, isFierce, shutEye } from '../features.ts';
import { DEEP, GLOSS, GULLET, OOZE, SHEEN, drip, gloss, ooze } from './ooze.ts';

const TONGUE = '#f0509a';
const EYEBALL = '#fff8dc';

/** A pen nib for a tooth, pointing down from (x, y). */
const nib = (x: number, y: number, angle: number, scale: number) =>
  place(
    x,
    y,
    shape('M-6,-8H6L9,8Q3,15 0,27Q-3,15 -9,8Z', GOLD, {
      ...SMALL,
      inside: stroke('M0,9V27', INK, 1.2) + fill(ellipse(0, 8, 2), INK),
    }),
    angle,
    scale,
  );

function eyes(stance: MonsterStance) {
  const ball = (x: number, y: number, radius: number, color: string, inside: string) =>
    shape(ellipse(x, y, radius, radius * 1.06), color, { shade: radius / 5, rim: 0, ink: 2.2, inside });
  const brow = (spine: string) => ooze(taper(spine), '', DEEP, 3);
  if (stance === 'dead')
    return stack(
      ball(16, -232, 25, EYEBALL, stroke('M5,-243l22,22m0,-22l-22,22', INK, 5)),
      ball(78, -222, 15, '#c8f05a', stroke('M72,-228l12,12m0,-12l-12,12', INK, 3.6)),
    );
  if (stance === 'hurt')
    return stack(
      ball(
        22,
        -242,
        33,
        EYEBALL,
        stroke('M24,-242a3,3 0 0 1 6,1a8,8 0 0 1 -15,1a13,13 0 0 1 22,-11a19,19 0 0 1 -8,30', INK, 3),
      ),
      shutEye(86, -238, 1.4, -1, GLOSS),
      brow('-16,-264,5 4,-282,12 36,-288,8'),
    );
  const fierce = isFierce(stance);
  return stack(
    ball(
      22,
      -238,
      30,
      EYEBALL,
      stack(
        stroke('M-8,-232l10,1l5,5M2,-231l5,-5M6,-214l6,-6', '#e0607a', 1.3),
        shape(ellipse(33, -234, fierce ? 12 : 15), fierce ? RAGE : '#ff9a2e', { ...SMALL, rim: 0 }),
        fill(ellipse(35, -234, fierce ? 4 : 7.5), INK),
        fill(ellipse(40, -240, 3.6), '#ffffff'),
      ),
    ),
    ball(86, -236, 16, fierce ? '#ffb03a' : '#c8f05a', fill(ellipse(90, -234, 3, 10), INK)),
    brow(fierce ? '-14,-274,7 20,-263,21 58,-238,11' : '-14,-262,7 18,-267,19 56,-251,10'),
    brow(fierce ? '68,-238,8 86,-250,14 106,-262,6' : '69,-248,7 86,-254,12 105,-254,5'),
  );
}

function mouth(stance: MonsterStance) {
  const maw = (path: string, inside: string) =>
    stroke(path, SHEEN, 8, 0.55) + shape(path, GULLET, { ...FLAT, inside });
  const tongue = (x: number, y: number) =>
    shape(ellipse(x, y, 30, 16), TONGUE, {
      ...DETAIL,
      inside: stroke(`M${x - 4},${y - 14}q6,6 6,14`, darken(TONGUE), 2),
    });
  if (stance === 'hurt')
    return maw(
      'M8,-170Q10,-198 36,-194Q52,-204 66,-196Q98,-204 96,-176Q88,-160 70,-170Q50,-178 36,-164Q16,-154 8,-170Z',
      tongue(44, -164) + nib(40, -196, 20, 0.7) + nib(76, -198, -16, 0.7),
    );
  const open = isFierce(stance);
  const chin = open ? -138 : -156;
  return maw(
    `M-24,-208Q6,-192 46,-198Q82,-200 106,-212Q106,${chin - 2} 52,${chin}Q-12,${chin + 2} -24,-208Z`,
    stack(
      tongue(44, chin - 4),
      nib(10, chin - 8, 194, 0.7),
      nib(82, chin - 6, 168, 0.7),
      nib(0, -199, -6, 0.8),
      nib(24, -197, 0, 1.05),
      nib(68, -200, 3, 1),
      nib(91, -205, 8, 0.8),
      brush(`46,-202,18 47,-188,5 48,${chin - 20},3 50,${chin + 4},14`, OOZE),
    ),
  );
}

export function quill(): string {
  return part(
    'quill',
    -34,
    -262,
    shape(
      'M-52,-280C-92,-276 -112,-292 -124,-304L-108,-304L-134,-316Q-152,-334 -162,-352Q-132,-356 -108,-346L-104,-334L-96,-342C-70,-328 -54,-306 -52,-280Z',
      '#fff4e0',
      {
        shade: 7,
        inside:
          fill('M-170,-364L-116,-356L-124,-340L-132,-336L-130,-324L-146,-316Z', '#e8405a') +
          stroke(
            'M-70,-296l-24,2M-84,-308l-20,0M-72,-298l-2,-20M-86,-310l-2,-18M-112,-328l-4,-14',
            '#b8a8c0',
            1.5,
          ),
      },
    ),
    shape(taper('-26,-250,8 -60,-288,6 -110,-326,4 -150,-348,0'), CREAM, { ...SMALL, shade: 1 }),
  );
}

export function head(stance: MonsterStance): string {
  // The eyes and tongue float on what is left of it.
  if (stance === 'dead')
    return stack(
      ooze(
        'M-70,-170Q-84,-184 -56,-190C-34,-198 -34,-240 14,-244C60,-248 84,-228 100,-204Q108,-190 130,-186Q150,-176 130,-168Q104,-158 76,-164Q40,-152 4,-162Q-40,-158 -70,-170Z',
        gloss('-36,-196,0 -24,-214,6 -12,-228,0'),
      ),
      shape('M24,-190Q50,-208 86,-194Q56,-180 24,-190Z', GULLET, FLAT),
      shape(taper('56,-192,16 70,-180,22 92,-174,17'), TONGUE, DETAIL),
      eyes(stance),
    );
  return stack(
    ooze(
      [
        'M-54,-130C-38,-152 -76,-166 -74,-212C-72,-268 -20,-296 36,-290C90,-284 120,-246 117,-204C116,-176 110,-150 84,-134C60,-124 44,-132 30,-126Q-14,-118 -54,-130Z',
        drip(-30, -132, 26, 10),
        drip(16, -132, 52, 12),
        taper('-44,-216,60 -78,-236,24 -94,-240,10 -106,-238,15'),
        taper('20,-262,84 10,-298,36 -10,-322,15 -34,-326,9 -46,-318,17'),
        taper('66,-262,48 66,-290,17 60,-304,8 54,-311,11'),
        drip(100, -166, 50, 13),
        drip(76, -140, 36, 10),
      ],
      stack(
        fill(box(-130, -220, 260, 120), haze(DEEP, 0, 0.8)),
        glow(50, -250, 90, '#7a8cff', 0.6),
        brush('-62,-226,0 -60,-190,7 -40,-152,0', '#c050e8', 0.7),
        each(
          [
            [-42, -214, 7],
            [-30, -172, 5],
            [-46, -192, 3],
            [-12, -148, 4],
          ],
          ([x, y, radius]) => stroke(ellipse(x, y, radius), SHEEN, 1.6, 0.7),
        ),
        gloss(
          '58,-282,0 80,-272,7 98,-256,0',
          '-50,-244,0 -36,-264,7 -14,-278,0',
          '20,-290,0 10,-308,6 -8,-323,0',
          '102,-124,0 103,-117,4 101,-112,0',
        ),
        fill(ellipse(-56, -234, 3) + ellipse(-104, -241, 2.6) + ellipse(-44, -321, 3), GLOSS),
      ),
      OOZE,
      14,
    ),
    mouth(stance),
    eyes(stance),
  );
}
