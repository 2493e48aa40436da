import { nextMemory } from '../../api/features/learning/schedule.ts';
import { chooseCards, SPELLS_ON_OFFER } from '../../rules/battle/spellbook.ts';
import { rankCards, RECENT_QUESTIONS } from '../../rules/learning/picker.ts';
import { LEVELS } from '../../rules/level.ts';
import { pick, shuffle } from '../../rules/random.ts';

const DAY_MS = 86_400_000;

/** What the server's statement fetches: of each level, a few that are new, due and soon due. */
function shortlist(cards, now) {
  const seen = cards.filter(({ memory }) => memory).sort((a, b) => a.memory.dueAt - b.memory.dueAt);
  return [
    cards.filter(({ memory }) => !memory),
    seen.filter(({ memory }) => memory.dueAt <= now),
    seen.filter(({ memory }) => memory.dueAt > now),
  ].flatMap((lane) =>
    LEVELS.flatMap((level) => lane.filter((card) => card.level === level).slice(0, SPELLS_ON_OFFER)),
  );
}

/** The game's own schedule, picker and spellbook at one of the Menu's levels, with arrays for tables. */
export const adaptiveOrder = (level) => (bank, random) => {
  const cards = bank.map((question) => ({ question, level: question.level, memory: null }));
  let recent = [];
  return (count, ask, today) => {
    let unasked = shuffle(cards, random);
    for (let asked = 0; asked < count; asked++) {
      const now = today() * DAY_MS;
      const form = { answered: recent.length, right: recent.filter(({ memory }) => memory.wasRight).length };
      const card = pick(chooseCards(level, rankCards(shortlist(unasked, now), form, now)), random);
      card.memory = nextMemory(card.memory, ask(card.question), today() * DAY_MS);
      unasked = unasked.filter((other) => other !== card);
      recent = [...recent.filter((other) => other !== card), card].slice(-RECENT_QUESTIONS);
    }
  };
};
