import { HINTS } from '../../rules/profile/hints.ts';

const DRAGON = 6;

/** The README's first picture: well into a climb, with no hints, and an answer about to be cast. */
export const BOSS_FIGHT = {
  name: 'battle',
  async open(tour) {
    const { player, page, locale } = tour;
    await player.graphql('mutation ($hints: [BattleHint!]!) { markHintsSeen(hints: $hints) }', {
      hints: HINTS,
    });
    await player.startBattle({ locale });
    while (player.battle.monster.number < DRAGON) await player.answerRight();
    await player.answerRight();
    const { cast } = await player.castOf(true);
    const chosen = player.battle.scroll.options.findIndex(({ id }) => cast.optionIds.includes(id));
    await tour.visit('/battle', '.covered');
    await tour.press('.covered .primary', '.asking');
    await page.locator('.option input').nth(chosen).check();
  },
};
