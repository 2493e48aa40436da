import { type EntityManager, IsNull } from 'typeorm';
import type { BattleKind } from '../../../rules/battle/kinds.ts';
import { type BattleState, monsterAt } from '../../../rules/battle/state.ts';
import type { Step } from '../../../rules/battle/step.ts';
import { BattleRow } from '../../entities/battle.ts';
import { InventoryRow } from '../../entities/inventory.ts';
import { PlayerMonsterRow } from '../../entities/player-monster.ts';
import { lockOwnRow } from '../../platform/database/own-row.ts';
import { learnFrom } from '../learning/learn-from.ts';
import { insertAnswer } from './insert-answer.ts';
import { resultTexts } from './question-texts.ts';

export interface StoredBattle {
  row: BattleRow;
  state: BattleState;
}

type Opening = Pick<BattleRow, 'playerId' | 'kind' | 'assignmentId' | 'locale' | 'subjects' | 'clientId'>;

const progressColumns = (state: BattleState, now: number) => {
  const { turn, outcome, score, streak, health, mana, spellbook, askedIds, lastResult } = state;
  const { remainingMs, ...scroll } = state.scroll ?? { remainingMs: null };
  return {
    ...{ turn, outcome, score, streak, health, mana, spellbook, askedIds, lastResult },
    scroll: 'spell' in scroll ? scroll : null,
    openQuestionId: state.scroll?.spell.card.questionId ?? null,
    fightQuestions: state.fightQuestions,
    speedPoints: state.speedPoints,
    timeLeftMs: remainingMs,
    timeBankedMs: state.bankedMs,
    lastQuestionId: lastResult?.spell.card.questionId ?? null,
    lastAnswerMs: lastResult?.tookMs ?? null,
    savedAt: new Date(now),
  } satisfies Partial<BattleRow>;
};

async function withState(manager: EntityManager, row: BattleRow): Promise<StoredBattle> {
  const battleId = row.id;
  const monster = await manager.findOneOrFail(PlayerMonsterRow, {
    where: { battleId },
    order: { position: 'DESC' },
  });
  const stacks = await manager.findBy(InventoryRow, { battleId });
  const {
    turn,
    outcome,
    level,
    settings,
    score,
    streak,
    health,
    mana,
    lineup,
    spellbook,
    askedIds,
    lastResult,
  } = row;
  const state: BattleState = {
    ...{
      turn,
      outcome,
      level,
      settings,
      score,
      streak,
      health,
      mana,
      lineup,
      spellbook,
      askedIds,
      lastResult,
    },
    bankedMs: row.timeBankedMs,
    scroll: row.scroll && { ...row.scroll, remainingMs: row.timeLeftMs },
    monsterIndex: monster.position,
    monsterHealth: monster.health,
    fightQuestions: row.fightQuestions,
    speedPoints: row.speedPoints,
    classPauses: row.classPauses,
    inventory: stacks.map(({ itemId, kind, strength, count }) => ({
      item: { id: itemId, kind, strength },
      count,
    })),
  };
  return { row, state };
}

/** The row stays locked until the transaction ends, so a battle's requests run one after another. */
export async function lockUnfinishedBattle(
  manager: EntityManager,
  playerId: string,
  kind: BattleKind,
  assignmentId?: string | null,
): Promise<StoredBattle | null> {
  const slot = assignmentId ? { assignmentId } : { kind, assignmentId: IsNull() };
  const where = { playerId, ...slot, outcome: 'PLAYING' } as const;
  const row = await manager.findOne(BattleRow, { where, lock: { mode: 'pessimistic_write' } });
  return row && withState(manager, row);
}

export async function lockOwnBattle(
  manager: EntityManager,
  playerId: string,
  id: string,
): Promise<StoredBattle> {
  return withState(manager, await lockOwnRow(manager, BattleRow, playerId, id));
}

/** Writes every monster met from position `from` on. */
async function saveMonsters(
  manager: EntityManager,
  row: BattleRow,
  state: BattleState,
  from: number,
): Promise<void> {
  const met = Array.from({ length: state.monsterIndex - from + 1 }, (_, offset): PlayerMonsterRow => {
    const position = from + offset;
    const health = position === state.monsterIndex ? state.monsterHealth : 0;
    const monsterId = monsterAt(state, position).id;
    return { battleId: row.id, playerId: row.playerId, position, monsterId, health, beaten: health === 0 };
  });
  await manager.upsert(PlayerMonsterRow, met, ['battleId', 'position']);
}

export async function insertBattle(
  manager: EntityManager,
  opening: Opening,
  state: BattleState,
  now: number,
): Promise<StoredBattle> {
  const { level, settings, lineup, classPauses } = state;
  const columns = {
    ...opening,
    level,
    settings,
    lineup,
    classPauses,
    ...progressColumns(state, now),
    startedAt: new Date(now),
  };
  const row = await manager.save(BattleRow, { ...columns, lastStep: null });
  await saveMonsters(manager, row, state, 0);
  return { row, state };
}

export async function saveStep(
  manager: EntityManager,
  { row, state: before }: StoredBattle,
  { state, events }: Step,
  now: number,
  bookkeeping: Partial<Pick<BattleRow, 'clientId' | 'lastStep' | 'settings' | 'classPauses'>>,
): Promise<void> {
  const owner = { battleId: row.id, playerId: row.playerId };
  await manager.update(BattleRow, { id: row.id }, { ...progressColumns(state, now), ...bookkeeping });
  if (state.monsterIndex !== before.monsterIndex || state.monsterHealth !== before.monsterHealth)
    await saveMonsters(manager, row, state, before.monsterIndex);
  if (state.inventory !== before.inventory) {
    await manager.delete(InventoryRow, { battleId: row.id });
    const stacks = state.inventory.map(({ item: { id, ...item }, count }) => ({
      ...owner,
      itemId: id,
      ...item,
      count,
    }));
    await manager.insert(InventoryRow, stacks);
  }
  for (const event of events) {
    if (event.type !== 'QuestionResolved') continue;
    const { spell, verdict, tookMs, points, interrupted } = event.result;
    const { questionText, givenAnswers } = resultTexts(event.result);
    await insertAnswer(manager, {
      ...owner,
      turn: before.turn,
      questionId: spell.card.questionId,
      questionText,
      given: givenAnswers,
      verdict,
      tookMs,
      points,
      afterPause: interrupted,
      answeredAt: new Date(now),
    });
    await learnFrom(manager, { ...owner, turn: before.turn }, event.result, now);
  }
}
