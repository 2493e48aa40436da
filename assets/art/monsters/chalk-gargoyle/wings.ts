import { brush, darken, ellipse, part, place, shape, stack, stroke, taper } from '../../kit/index.ts';
import { BLUE, CHALK, FAR_CHALK, PINK, YELLOW, cracks, stone, sum, talon } from './stone.ts';

const BOARD = '#2f6660';
/** A blackboard stretched between stone fingers, rooted at the origin. */
function wing(color: string, board: string, writing: string) {
  return stack(
    shape(
      'M0,0L-14,-70L-44,-150Q-124,-156 -196,-112Q-168,-92 -184,-44L-170,-50L-164,-42Q-134,-40 -128,4Q-92,-20 -62,20Q-36,-4 0,0Z',
      board,
      {
        shade: 10,
        rim: 0,
        inside:
          brush('-150,-100,10 -110,-84,26 -70,-96,16', '#ffffff', 0.1) +
          brush('-110,-30,12 -76,-40,24 -40,-24,12', '#ffffff', 0.1) +
          writing,
      },
    ),
    stone(taper('-44,-148,9 -94,-82,7 -128,4,2'), color, '', 3),
    stone(taper('-44,-150,13 -122,-146,11 -198,-110,2'), color, '', 4),
    talon('-44,-152,14 -36,-172,9 -20,-182,0'),
    stone(
      [taper('0,0,26 2,-66,17 -42,-148,14'), ellipse(-44, -149, 12), ellipse(2, -66, 12)],
      color,
      cracks('M-26,-104l9,-2l4,-8M-6,-34l8,4'),
      5,
    ),
  );
}

export function wings(): string {
  const writing = stack(
    sum(-130, -114, [2, '+', 2, '=', 5], '#ffffff', -10, 1.05),
    stroke('M-162,-94q34,-10 66,-10', PINK, 2),
    stroke('M-152,-58l34,4l-8,-34ZM-126,-55l1,-8l6,1', YELLOW, 2),
    sum(-48, -66, [7, '×', 3], YELLOW, 8, 1.2),
    sum(-84, -30, ['π'], BLUE, -8, 1.3),
    stroke('M-52,-38v18M-45,-39v18M-38,-38v18M-31,-39v18M-57,-24l31,-11', '#ffffff', 1.8),
  );
  return stack(
    part(
      'wing-far',
      20,
      -176,
      place(
        24,
        -176,
        wing(
          FAR_CHALK,
          darken(BOARD, 0.2),
          stroke(
            'M-150,-108h50M-150,-92h50M-134,-124v46M-116,-124v46M-147,-122l9,9m0,-9l-9,9M-111,-88l9,9m0,-9l-9,9' +
              ellipse(-125, -100, 4.5),
            PINK,
            2.2,
          ),
        ),
        -16,
        -0.86,
      ),
    ),
    part('wing-near', -30, -166, place(-34, -166, wing(CHALK, BOARD, writing), 4)),
  );
}
