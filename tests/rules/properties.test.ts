import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../../rules/battle/step.ts';
import { LEVELS } from '../../rules/level.ts';
import { bankOf, STARTER_ITEMS, TableBattle } from '../support/table-battle.ts';

const COMMANDS = ['PASS', 'REMOVE_OPTION', 'ADD_TIME', 'PAUSE', 'RESUME'];
const move = fc.record({
  waitMs: fc.oneof(fc.nat(16_000), fc.nat(100_000)),
  kind: fc.constantFrom(
    ...COMMANDS,
    'OPEN',
    'OPEN',
    'OPEN',
    'RIGHT',
    'RIGHT',
    'CAST',
    'DRINK',
    'SAVE',
    'SAVE',
  ),
  index: fc.nat(3),
});
const run = fc.record({
  seed: fc.nat(),
  level: fc.constantFrom(...LEVELS),
  moves: fc.array(move, { minLength: 40, maxLength: 120 }),
});

function actionFor({ scroll, spellbook }, { kind, index }) {
  const right = scroll?.options.find(({ text }) => text === 'right');
  const actions = {
    OPEN: { type: 'OPEN_SPELL', spellId: spellbook[index]?.id },
    RIGHT: { type: 'CAST', optionIds: [right?.id] },
    CAST: { type: 'CAST', optionIds: [scroll?.options[index].id] },
    DRINK: { type: 'DRINK', itemId: STARTER_ITEMS[index % 2].id },
  };
  return actions[kind] ?? kind;
}

/** Plays legal and illegal moves alike, on a clock short enough to run out. */
function play({ seed, level, moves }, betweenMoves = (state) => state) {
  const battle = new TableBattle({
    seed,
    level,
    bank: bankOf(12),
    settings: { questionMs: 25_000, maxBankedMs: 30_000 },
  });
  return moves.map((move) => {
    const before = (battle.state = betweenMoves(battle.state));
    const written = JSON.stringify(before);
    battle.now += move.waitMs;
    let events = null;
    try {
      events = move.kind === 'SAVE' ? battle.save() : battle.act(actionFor(before, move));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return { ...move, now: battle.now, before, written, after: battle.state, events };
  });
}

const check = (property) => fc.assert(fc.property(run, property), { seed: 20, numRuns: 40 });
const always = (holds) => () =>
  check((input) => void expect(play(input).find((step) => !holds(step))).toBeUndefined());
const within = (value, max) => Number.isInteger(value) && value >= 0 && value <= max;
const timeLeft = ({ scroll, bankedMs }) => scroll.remainingMs + bankedMs;

test(
  'bars and the bank stay in bounds',
  always(
    ({ after }) =>
      within(after.health, 100) &&
      within(after.mana, 50) &&
      within(after.bankedMs, 30_000) &&
      within(after.monsterHealth, after.lineup[after.monsterIndex].maxHealth),
  ),
);

test(
  'an open question gains no time but what is bought, and loses no more than has passed',
  always(({ before, after, kind, events, now }) => {
    if (!before.scroll || !after.scroll) return true;
    const bought = kind === 'ADD_TIME' && events ? 60_000 : 0;
    const ranMs = now - (before.scroll.runningSince ?? now);
    return within(timeLeft(before) + bought - timeLeft(after), ranMs > 15_000 ? 10_000 : ranMs);
  }),
);

test(
  'no move alters the state it is given, so a refusal changes nothing',
  always(({ before, written }) => JSON.stringify(before) === written),
);

test(
  'every action takes one turn, and a save takes one only to end a question',
  always(({ before, after, kind, events }) => {
    const takesTurn = events !== null && (kind !== 'SAVE' || events.length > 0);
    return after.turn === before.turn + Number(takesTurn);
  }),
);

test(
  'the score rises with right answers and at no other time',
  always(
    ({ before, after, events }) =>
      Math.sign(after.score - before.score) === Number(events?.[0]?.result?.verdict === 'RIGHT'),
  ),
);

test(
  'a scroll keeps its right option and at least one other',
  always(({ after: { scroll } }) => {
    const standing = scroll?.options.filter(({ removed }) => !removed);
    return !standing || (standing.length >= 2 && standing.some(({ text }) => text === 'right'));
  }),
);

test('a battle stored as JSON between moves plays out the same', () => {
  check((input) => {
    const stored = play(input, (state) => JSON.parse(JSON.stringify(state)));
    expect(stored.at(-1).after).toEqual(play(input).at(-1).after);
  });
});

test('the generated runs reach every ending and a potion', () => {
  const events = fc
    .sample(run, { seed: 20, numRuns: 40 })
    .flatMap((input) => play(input).flatMap((step) => step.events ?? []));
  expect([...new Set(events.map(({ type, result }) => result?.verdict ?? type))]).toEqual(
    expect.arrayContaining(['RIGHT', 'WRONG', 'PASSED', 'TIMED_OUT', 'PotionDrunk']),
  );
});
