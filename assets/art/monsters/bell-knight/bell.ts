import {
  DETAIL,
  FLAT,
  GOLD,
  INK,
  RED,
  STEEL,
  brush,
  darken,
  each,
  ellipse,
  fill,
  glow,
  lighten,
  part,
  place,
  repeat,
  shape,
  sparkle,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import { type MonsterStance, RAGE, creases, isFierce, shutEye } from '../features.ts';
import { plate, rivet } from './steel.ts';

const BRONZE = '#d4963c';
const VERDIGRIS = '#48bfa0';
const HOLLOW = '#170c2c';
const GHOST = '#9dffd0';
function eyes(stance: MonsterStance) {
  if (stance === 'dead')
    return stroke('M-8,-216l14,14m0,-14l-14,14M38,-215l12,12m0,-12l-12,12', '#5a8a88', 3.4);
  if (stance === 'hurt')
    return (
      glow(22, -210, 44, GHOST, 0.4, 24) +
      shutEye(0, -210, 1.2, 1, GHOST) +
      shutEye(44, -210, 1.05, -1, GHOST)
    );
  const color = isFierce(stance) ? RAGE : GHOST;
  return each(
    [
      [0, 1.15],
      [45, -0.92],
    ],
    ([x, scale]) =>
      glow(x, -207, 32, color, 0.8) +
      place(
        x,
        -208,
        fill('M-14,-9L13,1Q8,11 -3,9Q-14,6 -14,-9Z', color) + fill(ellipse(0, 3, 5, 3.6), '#ffffff'),
        0,
        scale,
      ),
  );
}

/** The crack that serves as its mouth. */
function crack(stance: MonsterStance) {
  const gape = { idle: 9, windup: 20, strike: 24, hurt: 14, dead: 4 }[stance];
  const grin = stance === 'hurt' || stance === 'dead' ? 12 : -4;
  return stack(
    stroke(`M-14,${-168 + grin}l-9,-4l-3,-9M26,-160l5,22l-9,12l7,20`, INK, 2.2),
    shape(
      `M-16,${-168 + grin}L0,-170L7,-161L16,-171L25,-161L34,-171L43,-162L50,-172L66,${-170 + grin}L56,${-164 + gape}L47,${-168 + gape}L39,${-157 + gape}L29,${-165 + gape}L20,${-156 + gape}L11,${-165 + gape}L2,${-159 + gape}Z`,
      HOLLOW,
      {
        ...FLAT,
        inside: stance === 'dead' ? '' : glow(26, -152, 40, isFierce(stance) ? RAGE : GHOST, 0.8, 20),
      },
    ),
  );
}

const plume = () =>
  part(
    'plume',
    0,
    -300,
    shape(taper('-2,-304,10 -34,-316,26 -72,-300,26 -92,-262,0'), darken(RED, 0.25)),
    shape(
      'M6,-302C14,-340 -14,-362 -52,-358C-92,-354 -118,-326 -128,-288L-110,-302L-108,-284L-92,-308L-84,-294L-72,-316L-62,-304L-52,-322C-30,-330 -14,-320 -8,-302Z',
      RED,
      {
        shade: 8,
        inside:
          creases(RED, '-8,-322,0 -44,-338,3.5 -90,-312,0') +
          brush('-6,-336,0 -40,-351,5 -84,-339,0', lighten(RED, 0.45)),
      },
    ),
  );

export function bell(stance: MonsterStance): string {
  const band = (path: string) => stroke(path, INK, 8.5) + stroke(path, GOLD, 5.5);
  return part(
    'bell',
    0,
    -130,
    plume(),
    shape('M-16,-278L-9,-296L-14,-306H14L9,-296L16,-278Z', GOLD, DETAIL),
    shape(
      'M-98,-112C-74,-134 -68,-170 -65,-216C-62,-264 -36,-284 0,-284C36,-284 63,-264 66,-216C69,-170 76,-134 100,-112Q0,-88 -98,-112Z',
      BRONZE,
      {
        shade: 20,
        rim: 3,
        shadeColor: '#5a1c40',
        inside: stack(
          brush('4,-286,8 14,-220,14 22,-160,18 30,-100,24', '#ffe9a0', 0.4),
          brush('-8,-286,4 -12,-220,9 -16,-160,12 -22,-100,16', '#7a3c28', 0.35),
          brush('22,-278,0 40,-264,10 50,-240,0', '#fff2b8'),
          brush('54,-194,0 60,-156,10 76,-120,0', '#fff2b8', 0.8),
          brush('-24,-276,0 -40,-220,9 -44,-160,11 -58,-112,0', '#ffc878', 0.35),
          fill(
            'M-66,-262Q-40,-290 -10,-286Q-4,-272 -14,-270Q-18,-254 -24,-266Q-32,-268 -34,-254Q-40,-244 -44,-256Q-56,-250 -66,-240Z',
            VERDIGRIS,
            0.85,
          ),
          fill(
            'M-100,-110L-80,-150Q-62,-150 -60,-138Q-44,-144 -40,-130Q-20,-130 -18,-116L-10,-100Z',
            VERDIGRIS,
            0.8,
          ),
          band('M-56,-254Q0,-272 56,-256'),
          band('M-86,-138Q0,-116 88,-138'),
          repeat(7, (i) =>
            fill(sparkle(-66 + i * 23, -116 - (i - 3) ** 2 * 0.8, 5, 0.3), darken(BRONZE, 0.5)),
          ),
          stroke('M-30,-176q-8,6 -4,14M-24,-150l10,-5M-22,-144l7,-3', darken(BRONZE, 0.5), 1.8),
        ),
      },
    ),
    shape(taper('-98,-111,15 -52,-101,19 0,-98,20 52,-101,19 100,-111,15'), lighten(BRONZE, 0.15), {
      shade: 6,
      shadeColor: '#5a1c40',
      inside: brush('20,-102,0 54,-105,4 88,-112,0', '#fff6d0') + stroke('M29,-110l-5,10l5,12', INK, 2.2),
    }),
    crack(stance),
    plate('M-38,-232H70L72,-196L30,-180L-32,-192Z'),
    shape('M-26,-228H64L65,-202L29,-189L-22,-199Z', HOLLOW, FLAT),
    eyes(stance),
    part(
      'visor',
      -42,
      -226,
      plate(
        'M-50,-234Q-20,-256 28,-254Q58,-252 72,-242L80,-230L28,-215L-44,-218Z',
        STEEL,
        stroke('M28,-254V-215', darken(STEEL), 1.6) +
          stroke('M-14,-242v11M-2,-244v13M10,-244v15M42,-243v13M53,-241v9', HOLLOW, 3.6),
      ),
      rivet(-40, -227, 6),
    ),
    stance === 'hurt' || stance === 'strike'
      ? stroke('M84,-272q14,10 18,28M96,-286q20,14 24,40M-78,-268q-12,10 -15,26', '#fff2b8', 4)
      : '',
  );
}
