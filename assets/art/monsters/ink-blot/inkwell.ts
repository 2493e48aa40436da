import {
  CREAM,
  DETAIL,
  FLAT,
  GOLD,
  box,
  brush,
  ellipse,
  fill,
  part,
  place,
  shape,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import type { MonsterStance } from '../features.ts';
import { DEEP, GULLET, OOZE, gloss, ooze } from './ooze.ts';

const GLASS = '#a8e4e6';
export function inkwell(stance: MonsterStance): string {
  const emptied = stance === 'dead';
  return part(
    'well',
    -14,
    -10,
    shape(
      'M-58,-126V-112Q-102,-108 -104,-80L-108,-26Q-108,-8 -88,-8H60Q80,-8 80,-26L76,-80Q74,-108 32,-112V-126Z',
      GLASS,
      {
        shade: 7,
        rim: 3,
        rimColor: '#ffffff',
        inside: stack(
          emptied
            ? fill('M-96,-90Q-74,-60 -80,-20H-98Z', DEEP)
            : fill(
                'M-95,-62Q-70,-76 -46,-72Q-24,-84 -30,-130H4Q-2,-84 20,-72Q46,-60 68,-68L69,-30Q69,-22 58,-22H-88Q-97,-22 -97,-30Z',
                DEEP,
              ),
          fill('M-110,-110H-72L-76,0H-110Z', '#3a8aa8', 0.3),
          stroke('M-70,-106L-74,-10M44,-106L48,-10', '#ffffff', 1.6, 0.5),
          brush('54,-100,0 64,-84,7 66,-66,0', '#ffffff'),
          brush('-88,-88,0 -90,-60,6 -91,-34,0', '#ffffff', 0.6),
          stroke(
            'M-80,-112l10,18l-9,10l12,16M-70,-94l16,-4M50,-56l-14,-18l6,-12l-10,-14M36,-74l-12,2M50,-50l-12,14l4,16',
            '#ffffff',
            2,
          ),
        ),
      },
    ),
    place(
      -22,
      -52,
      stack(
        shape('M-36,-22H36V12L28,15L25,22H-36Z', CREAM, {
          ...DETAIL,
          inside: stroke(box(-31, -17, 62, 34, 2), '#c0405a', 1.6),
        }),
        stroke('M-20,-9L20,11M20,-9L-20,11', DEEP, 3.4),
        shape([ellipse(0, -3, 12, 10), box(-6, 2, 12, 11, 2)], DEEP, { ...FLAT, ink: 0 }),
        fill(ellipse(-4.5, -2, 3.2) + ellipse(4.5, -2, 3.2), CREAM),
        stroke('M-2,9v4M2,9v4', CREAM, 1.2),
      ),
      -5,
    ),
    shape('M48,-58L60,-64L64,-76L72,-62L79,-60L80,-36L66,-32L58,-42L46,-44Z', GULLET, FLAT),
    shape(box(-68, -132, 110, 21, 7), GOLD, {
      shade: 5,
      inside: stroke(
        'M-56,-128v14M-44,-128v14M-32,-128v14M-20,-128v14M-8,-128v14M4,-128v14M16,-128v14M28,-128v14',
        '#b06a28',
        2,
      ),
    }),
    emptied
      ? ''
      : ooze(
          [taper('60,-52,18 84,-46,21 98,-26,16 104,-10,24')],
          gloss('74,-55,0 90,-48,4 99,-34,0'),
          OOZE,
          5,
        ),
  );
}
