import { pick } from '../../rules/random.ts';
import { seededRandom } from './seeded.ts';
import { TableBattle } from './table-battle.ts';

export const SPELL_CHOICES = {
  any: pick,
  strongest: (spells) => spells[0],
  weakest: (spells) => spells.at(-1),
  weakness: (spells) => spells.find(({ bonusDamage }) => bonusDamage),
};

function drinkWhatHelps(battle) {
  for (const { item } of battle.state.inventory) {
    const { health, mana, settings } = battle.state;
    const missing = item.kind === 'HEALTH_POTION' ? settings.maxHealth - health : settings.maxMana - mana;
    if (missing >= item.strength) battle.act({ type: 'DRINK', itemId: item.id });
  }
}

/** With no accuracy, the bot clicks at once on any option, after buying away what it can. */
function playRun(seed, { accuracy, level, choice = 'any' }) {
  const battle = new TableBattle({ seed, level });
  const luck = seededRandom(`bot ${seed}`);
  let questions = 0;
  for (; battle.state.outcome === 'PLAYING'; questions++) {
    drinkWhatHelps(battle);
    if (!battle.state.scroll) battle.open(SPELL_CHOICES[choice](battle.state.spellbook, luck));
    if (accuracy === undefined) {
      if (battle.state.mana >= battle.state.settings.removeOptionCost) battle.act('REMOVE_OPTION');
      const standing = battle.state.scroll.options.filter(({ removed }) => !removed);
      battle.act({ type: 'CAST', optionIds: [pick(standing, luck).id] });
    } else {
      battle.think(20_000);
      battle.answer(luck() < accuracy);
    }
  }
  return { won: battle.state.outcome === 'WON', score: battle.state.score, questions };
}

export function playRuns(count, player) {
  const runs = Array.from({ length: count }, (_, seed) => playRun(seed, player));
  const lengths = runs.filter(({ won }) => won).map(({ questions }) => questions);
  lengths.sort((a, b) => a - b);
  return {
    winRate: lengths.length / count,
    meanScore: runs.reduce((sum, { score }) => sum + score, 0) / count,
    medianWonLength: lengths[Math.floor(lengths.length / 2)],
    wonLengths: lengths,
  };
}
