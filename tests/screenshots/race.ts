import { classRace, typeUntil } from '../support/race-screens.ts';
import { startHeat } from '../support/races.ts';

export const PHRASE =
  'The quick mage rides her quill above the forest, and reaches the tower before the bell rings.';

/** A class of 28 in the middle of a heat. */
export const RACE = {
  name: 'race',
  waitMs: 700,
  async open(tour) {
    const race = await classRace(tour.server, 28, { host: tour.player, phrases: [PHRASE] });
    await startHeat(race);
    await typeUntil(race, 15_000);
    await tour.visit(`/race/${race.id}`, '.race-lanes li');
    // For the stage's pictures to load. Sparks fly only while the racers move.
    await tour.page.waitForTimeout(3000);
    await typeUntil(race, 17_000);
  },
};
