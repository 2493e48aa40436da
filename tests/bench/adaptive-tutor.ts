import { nextMemory } from '../../api/features/answers/schedule.ts';
import { afterAnswer, isStillGood, nextQuestions, SHORTLISTED } from '../../rules/battle/shortlist.ts';
import { LEVELS } from '../../rules/level.ts';
import { pick, shuffle } from '../../rules/random.ts';

const DAY_MS = 86_400_000;

/** What the server's statement fetches: of each level, a few that are new, due and soon due. */
function draw(cards, askedIds, now, random) {
  const unasked = shuffle(cards, random).filter(({ questionId }) => !askedIds.includes(questionId));
  const seen = unasked.filter(({ memory }) => memory).sort((a, b) => a.memory.dueAt - b.memory.dueAt);
  const candidates = [
    unasked.filter(({ memory }) => !memory),
    seen.filter(({ memory }) => memory.dueAt <= now),
    seen.filter(({ memory }) => memory.dueAt > now),
  ].flatMap((lane) =>
    LEVELS.flatMap((level) => lane.filter((card) => card.level === level).slice(0, SHORTLISTED)),
  );
  const latest = cards
    .filter(({ memory }) => memory)
    .sort((a, b) => b.memory.answeredAt - a.memory.answeredAt)
    .map(({ memory }) => memory.wasRight);
  return { candidates, latest, drawnAt: now };
}

/** The game's own schedule, shortlist and picker at one of the Menu's levels, with arrays for tables. */
export const adaptiveOrder = (level) => (bank, random) => {
  const cards = bank.map((question, questionId) => ({
    questionId,
    question,
    level: question.level,
    memory: null,
  }));
  return (count, ask, today) => {
    const askedIds = [];
    let shortlist = null;
    while (askedIds.length < count) {
      const now = today() * DAY_MS;
      if (!shortlist || !isStillGood(shortlist, askedIds, now))
        shortlist = draw(cards, askedIds, now, random);
      const card = cards[pick(nextQuestions(shortlist, { level, askedIds }, now, random), random)];
      card.memory = nextMemory(card.memory, ask(card.question), today() * DAY_MS);
      shortlist = afterAnswer(shortlist, card.memory.wasRight);
      askedIds.push(card.questionId);
    }
  };
};
