import { drawCode, drawSecret, isValidPalette, MASTERMIND_LEVELS } from '../../../rules/mastermind/game.ts';
import { DailyCodeRow, MastermindGameRow } from '../../entities/play.ts';
import type { MastermindGame, MutationStartMastermindArgs, Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Clock, Services } from '../../platform/services.ts';
import { startingIn } from '../pace/index.ts';
import { schoolCalendar } from '../settings/index.ts';
import { gameView } from './game-view.ts';

const DAILY_LEVEL = 'EASY';

export const emptyBoard = (player: Player, clock: Clock): Partial<MastermindGameRow> => ({
  playerId: player.id,
  guesses: [],
  outcome: 'PLAYING',
  score: 0,
  ...startingIn(clock, 0),
});

export async function startMastermind(
  { db, clock, entropy }: Services,
  player: Player,
  input: MutationStartMastermindArgs,
): Promise<MastermindGame> {
  const { colors } = input;
  const level = input.level ?? 'EASY';
  if (!isValidPalette(colors, level))
    throw new Failure('BAD_PALETTE', {
      message: `Choose exactly ${MASTERMIND_LEVELS[level].colors} different colours.`,
    });
  const board = {
    ...emptyBoard(player, clock),
    level,
    colors,
    secret: drawSecret(colors, entropy.random),
    day: null,
  };
  return gameView(await db.manager.save(MastermindGameRow, board));
}

/** Both inserts give way to a row that is already there, so racing players and tabs all get the first one. */
export async function startDailyMastermind(
  { db, clock, entropy }: Services,
  player: Player,
): Promise<MastermindGame> {
  const now = clock.now();
  const day = (await schoolCalendar(db.manager)).dateAt(now);
  const drawn = { day, ...drawCode(DAILY_LEVEL, entropy.random) };
  return db.transaction(async (manager) => {
    await manager.createQueryBuilder().insert().into(DailyCodeRow).values(drawn).orIgnore().execute();
    const code = await manager.findOneByOrFail(DailyCodeRow, { day });
    const board = { ...emptyBoard(player, clock), ...code, level: DAILY_LEVEL } as const;
    await manager.createQueryBuilder().insert().into(MastermindGameRow).values(board).orIgnore().execute();
    return gameView(await manager.findOneByOrFail(MastermindGameRow, { playerId: player.id, day }));
  });
}
