import { brush, each, fill, glow, repeat, seededRandom, sparkle, stack } from '../kit/index.ts';

type FlameColors = Record<'edge' | 'body' | 'bright' | 'core', string>;

export const FIRE: FlameColors = { edge: '#b81e3c', body: '#ff6a24', bright: '#ffc23a', core: '#fff8d0' };

// Nested flames, coolest first. Each has its own hooked tongues: scaled copies look like a logo.
const FLAMES = [
  [
    'edge',
    'M58,0C58,-40 22,-62 -18,-58Q-50,-56 -78,-76Q-72,-54 -60,-44Q-104,-34 -146,-58Q-134,-32 -112,-22' +
      'Q-176,-4 -250,-24Q-206,16 -140,16Q-158,34 -190,38Q-130,58 -84,38Q-88,56 -108,68Q-60,70 -24,58C24,64 58,40 58,0Z',
  ],
  [
    'body',
    'M53,0C53,-34 22,-54 -12,-50Q-36,-48 -52,-56Q-48,-42 -38,-35Q-76,-24 -110,-38Q-98,-20 -80,-13' +
      'Q-130,2 -186,-4Q-146,14 -102,8Q-112,26 -136,34Q-92,40 -58,24Q-60,42 -72,54Q-42,54 -18,49C22,56 53,34 53,0Z',
  ],
  [
    'bright',
    'M47,0C47,-28 22,-44 -4,-40Q-20,-38 -32,-40Q-28,-30 -20,-24Q-44,-16 -72,-22Q-60,-8 -48,-4' +
      'Q-72,6 -100,20Q-62,22 -34,12Q-34,28 -42,38Q-22,40 -8,39C24,44 47,28 47,0Z',
  ],
  [
    'core',
    'M40,0C40,-20 24,-31 6,-28Q-8,-24 -4,-15Q-20,-8 -38,-8Q-24,4 -10,4Q-10,18 -16,24Q20,40 36,16Q40,8 40,0Z',
  ],
] as const;

/** A fireball flying right, its head on the origin. */
export function fireball(colors = FIRE): string {
  const random = seededRandom(4);
  const wisps = each(
    ['-160,-44,9 -186,-52,10 -216,-48,0', '-208,24,8 -236,26,8 -268,12,0', '-122,66,7 -146,70,7 -166,62,0'],
    (spine) => brush(spine, colors.body),
  );
  const embers = repeat(14, (i) =>
    fill(
      sparkle(random(-290, -70), random(-70, 70), random(2.5, 6), 0.3),
      i % 2 ? colors.bright : colors.body,
    ),
  );
  const shockwave = brush('34,-62,0 64,-34,4 74,0,5 64,34,4 34,62,0', colors.core, 0.8);
  return stack(
    glow(-50, 0, 230, colors.body, 0.7, 130),
    wisps,
    each(FLAMES, ([heat, path]) => fill(path, colors[heat])),
    embers,
    shockwave,
  );
}
