import assert from 'node:assert/strict';
import { DAY_MS } from '../../rules/calendar.ts';
import { LEVELS } from '../../rules/level.ts';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { startTestServer } from '../support/server.ts';
import { rounded } from './figures.ts';
import { addPupils, addScores } from './grown-school.ts';
import { sized } from './load/prepare.ts';

const BOARDS = ['ALL_TIME', 'THIS_WEEK', 'TODAY'].flatMap((period) =>
  ['BATTLE', 'TYPING', 'MASTERMIND'].flatMap((game) =>
    [null, ...LEVELS].map((level) => ({ game, level, period })),
  ),
);

/** How long some work takes, and the longest of the turns that are played one after another meanwhile. */
async function besideTurns(name, player, work) {
  const start = performance.now();
  let tookMs;
  const done = work().finally(() => (tookMs = performance.now() - start));
  let longestMs = 0;
  while (tookMs === undefined) {
    const sent = performance.now();
    await player.play(player.battle.scroll.paused ? 'RESUME' : 'PAUSE');
    longestMs = Math.max(longestMs, performance.now() - sent);
  }
  await done;
  return { [`${name}Ms`]: rounded(tookMs), [`${name}TurnMs`]: rounded(longestMs) };
}

/** Whether making and mending public boards holds up play. docs/server-speed.md gives the method. */
export async function boardsBenchmark() {
  const server = await startTestServer();
  try {
    const { db, clock } = server;
    const now = new Date(clock.now()).toISOString();
    await addPupils(db, sized('BENCH_PUPILS', 600), now);
    await addScores(db, sized('BENCH_SCORES', 100_000), now);
    await db.query('VACUUM ANALYZE');
    const player = await playerInBattle(server);
    const look = (board) => new TestPlayer(server).send('ranking', board);
    const lookAtOne = async () => assert.equal((await look(BOARDS[0])).scores.length, 20);
    const lookAtAll = () => Promise.all(BOARDS.map(look));

    const figures = await besideTurns('oneBoard', player, lookAtOne);
    Object.assign(figures, await besideTurns('everyBoard', player, lookAtAll));
    await db.query(`DELETE FROM scores WHERE id IN (SELECT score_id FROM board_bests) AND id % 4 = 0`);
    Object.assign(figures, await besideTurns('mending', player, lookAtOne));
    clock.advance(7 * DAY_MS);
    const nextWeeks = await playerInBattle(server);
    return { ...figures, ...(await besideTurns('newWeek', nextWeeks, lookAtAll)) };
  } finally {
    await server.stop();
  }
}
