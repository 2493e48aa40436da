import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { MONSTER_LOOKS } from '../../game/stage/cast.ts';
import { duelMarks } from '../../game/stage/duel/marks.ts';

const BOSSES = ['tardy-troll', 'cyber-dragon', 'exam-sphinx'];

const rigOf = (id: string) =>
  JSON.parse(readFileSync(new URL(`../../assets/baked/stage/${id}.json`, import.meta.url), 'utf8'));

test.each([
  ['a laptop', { left: 0, top: 100, width: 1366, height: 420 }],
  ['a phone', { left: 0, top: 130, width: 390, height: 260 }],
])('on %s every boss stands a fifth taller than any other monster', (_, area) => {
  function heightOf(look: string): number {
    const monster = rigOf(look);
    return duelMarks(area, rigOf('tough-man'), monster).monsterScale * monster.reach.height;
  }
  const tallest = Math.max(...MONSTER_LOOKS.filter((look) => !BOSSES.includes(look)).map(heightOf));
  expect(BOSSES.filter((look) => heightOf(look) < 1.2 * tallest)).toEqual([]);
});
