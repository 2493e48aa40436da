import { castAll, classRaid } from '../support/raid-screens.ts';
import { advance, cast } from '../support/rooms.ts';
import { PLANT_FOOD } from '../support/sample-questions.ts';

/** For the stage's pictures to load, and the mages to take their places. */
const ARRIVAL_MS = 3000;

const VOLLEY_MS = 1050;

/** Runs in the page. It stops the canvas in the middle of the next volley, however long a screenshot takes. */
function freezeVolley(afterMs) {
  const nextFrame = requestAnimationFrame;
  let revealedAt = Infinity;
  window.requestAnimationFrame = (draw) =>
    nextFrame((now) => {
      if (document.querySelector('.projected-reveal')) revealedAt = Math.min(revealedAt, now);
      draw(now);
      if (now > revealedAt + afterMs) window.requestAnimationFrame = () => 0;
    });
}

/** The README's picture of a class: 28 mages against the dragon, with their spells in the air. */
export const RAID = {
  name: 'raid',
  async open(tour) {
    const { raidBosses } = await tour.player.graphql('{ raidBosses { id look } }');
    const bossId = raidBosses.find(({ look }) => look === 'cyber-dragon').id;
    const raid = await classRaid(tour, Array(10).fill(PLANT_FOOD), 28, { bossId });
    for (const right of [24, 20, 25]) {
      await advance(raid);
      await castAll(raid, right);
    }
    await advance(raid);
    await tour.visit(`/raid/${raid.id}`, '.projected-question');
    await castAll(raid, 21, raid.players.slice(1));
    // Any key lets the sound start.
    await tour.page.keyboard.press('Shift');
    await tour.page.waitForTimeout(ARRIVAL_MS);
    await tour.page.evaluate(freezeVolley, VOLLEY_MS);
    await cast(raid, raid.players[0], true);
    await tour.see('.projected-reveal');
  },
  close: ({ page }) => page.reload().then(() => page.locator('.projected-reveal').waitFor()),
};
