import type { MonsterLook } from '../../../game/stage/cast.ts';
import { BELL_KNIGHT } from './bell-knight/index.ts';
import { CHALK_GARGOYLE } from './chalk-gargoyle/index.ts';
import { CLOCK_WRAITH } from './clock-wraith.ts';
import { CYBER_DRAGON } from './cyber-dragon.ts';
import { EXAM_SPHINX } from './exam-sphinx.ts';
import { HUNGRY_BOOK } from './hungry-book.ts';
import { INK_BLOT } from './ink-blot/index.ts';
import type { Monster } from './monster.ts';
import { NIGHT_OWL } from './night-owl.ts';
import { TARDY_TROLL } from './tardy-troll.ts';

export const MONSTERS: Record<MonsterLook, Monster> = {
  'hungry-book': HUNGRY_BOOK,
  'clock-wraith': CLOCK_WRAITH,
  'tardy-troll': TARDY_TROLL,
  'ink-blot': INK_BLOT,
  'bell-knight': BELL_KNIGHT,
  'cyber-dragon': CYBER_DRAGON,
  'chalk-gargoyle': CHALK_GARGOYLE,
  'night-owl': NIGHT_OWL,
  'exam-sphinx': EXAM_SPHINX,
};
