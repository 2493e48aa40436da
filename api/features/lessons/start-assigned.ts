import type { EntityManager } from 'typeorm';
import { drawCode } from '../../../rules/mastermind/game.ts';
import type { Random } from '../../../rules/random.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { MastermindGameRow, TypingRunRow } from '../../entities/play.ts';
import type { MastermindGame, Player, TypingRun } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { lockPlayer } from '../accounts/index.ts';
import { workSetFor } from '../classes/index.ts';
import { SHOWN } from '../content/index.ts';
import { emptyBoard, gameView } from '../mastermind/index.ts';
import { drawPhrase, newRun, runView } from '../typing/index.ts';

/** The phrase that the pupil has typed least. With none named, one from the bank. */
async function nextPhrase(
  manager: EntityManager,
  playerId: string,
  { id, phraseIds, level, locale }: AssignmentRow,
  random: Random,
): Promise<PhraseRow | undefined> {
  const [named] = await manager
    .createQueryBuilder(PhraseRow, 'phrase')
    .where('phrase.id = ANY(CAST(:phraseIds AS uuid[]))')
    .andWhere(SHOWN)
    .orderBy(
      `(SELECT count(*) FROM typing_runs WHERE player_id = :playerId AND assignment_id = :id
        AND phrase_id = phrase.id AND finished_at IS NOT NULL)`,
    )
    .addOrderBy('md5(phrase.text || :salt)')
    .setParameters({ phraseIds, playerId, id, salt: String(random()) })
    .limit(1)
    .getMany();
  if (phraseIds.length > 0) return named;
  return (
    (await drawPhrase(manager, { playerId, locale, level }, random)) ??
    drawPhrase(manager, { playerId, locale }, random)
  );
}

export async function startAssignedTyping(
  { db: { manager }, clock, entropy }: Services,
  player: Player,
  assignmentId: string,
): Promise<TypingRun> {
  const assignment = await workSetFor(manager, player.id, assignmentId, 'TYPING', clock.now());
  const phrase = await nextPhrase(manager, player.id, assignment, entropy.random);
  if (!phrase) throw new Failure(assignment.phraseIds.length > 0 ? 'WORK_GONE' : 'NO_PHRASES');
  return runView(
    await manager.save(TypingRunRow, { ...newRun(player, phrase, clock), assignmentId }),
    phrase,
  );
}

export function startAssignedMastermind(
  { db, clock, entropy }: Services,
  player: Player,
  assignmentId: string,
): Promise<MastermindGame> {
  const playerId = player.id;
  return db.transaction(async (manager) => {
    const { level } = await workSetFor(manager, playerId, assignmentId, 'MASTERMIND', clock.now());
    await lockPlayer(manager, playerId);
    const unfinished = await manager.findOneBy(MastermindGameRow, {
      playerId,
      assignmentId,
      outcome: 'PLAYING',
    });
    if (unfinished) return gameView(unfinished);
    const board = {
      ...emptyBoard(player, clock),
      ...drawCode(level, entropy.random),
      level,
      assignmentId,
      day: null,
    };
    return gameView(await manager.save(MastermindGameRow, board));
  });
}
