import { HINTS } from '../../rules/profile/hints.ts';

const DRAGON = 6;

const isBrief = ({ text, imageUrl, options }) =>
  !imageUrl && text.length < 90 && options.every((option) => option.text.length < 18);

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
    await player.openSpell();
    while (!isBrief(player.battle.scroll)) {
      await tour.server.db.query('UPDATE battles SET health = 100 WHERE id = $1', [player.battle.id]);
      await player.play('PASS');
      await player.openSpell();
    }
    const { cast } = await player.castOf(true);
    const chosen = player.battle.scroll.options.findIndex(({ id }) => cast.optionIds.includes(id));
    await tour.visit('/battle', '.covered');
    await tour.press('.covered .primary', '.asking');
    await page.locator('.option input').nth(chosen).check();
  },
};
