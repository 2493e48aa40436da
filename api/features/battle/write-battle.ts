import type { EntityManager } from 'typeorm';
import type { BattleState } from '../../../rules/battle/state.ts';
import type { Step } from '../../../rules/battle/step.ts';
import { BattleRow } from '../../entities/battle.ts';
import { snakeCase } from '../../platform/database/naming.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { commaSeparated, type Sql, sql, toStatement, verbatim } from '../../platform/database/sql.ts';
import { learnFrom } from '../learning/learn-from.ts';
import { writeAnswer, writeInventory, writeMonsters } from './battle-parts.ts';
import { resultTexts } from './question-texts.ts';
import type { BattleHeader, StoredBattle } from './read-battle.ts';

/** The battle was changed between its read and its write, so nothing was written. */
export class Overtaken extends Error {}

type Bookkeeping = Partial<Pick<BattleRow, 'clientId' | 'lastStep'>>;

/** The state's parts that are stored as JSON, each in the column of its name. */
const DOCUMENTS = ['settings', 'spellbook', 'askedIds', 'scroll', 'lastResult', 'classPauses'] as const;

const plainColumns = (state: BattleState, now: number) => {
  const { turn, outcome, score, speedPoints, streak, health, mana, fightQuestions, scroll, lastResult } =
    state;
  return {
    ...{ turn, outcome, score, speedPoints, streak, health, mana, fightQuestions },
    openQuestionId: scroll?.spell.card.questionId ?? null,
    timeLeftMs: scroll?.remainingMs ?? null,
    timeBankedMs: state.bankedMs,
    lastQuestionId: lastResult?.spell.card.questionId ?? null,
    lastAnswerMs: lastResult?.tookMs ?? null,
    savedAt: new Date(now),
  } satisfies Partial<BattleRow>;
};

function documentColumns({ settings, spellbook, askedIds, scroll, lastResult, classPauses }: BattleState) {
  // The time left has a column of its own.
  const stored = scroll && { ...scroll, remainingMs: undefined };
  return {
    settings,
    spellbook,
    askedIds,
    scroll: stored,
    lastResult,
    classPauses,
  } satisfies Partial<BattleRow>;
}

const assignment = (property: string, value: unknown): Sql =>
  sql`${verbatim(snakeCase(property))} = ${value}`;

/** The rules never change an object in place, so a document that is the same object needs no writing. */
function assignments(before: BattleState, state: BattleState, now: number, bookkeeping: Bookkeeping): Sql {
  const { lastStep, ...tab } = bookkeeping;
  const documents = documentColumns(state);
  return commaSeparated([
    ...Object.entries({ ...plainColumns(state, now), ...tab }).map(([name, value]) =>
      assignment(name, value),
    ),
    ...DOCUMENTS.filter((name) => state[name] !== before[name]).map((name) =>
      assignment(name, documents[name] && JSON.stringify(documents[name])),
    ),
    ...(lastStep ? [assignment('lastStep', JSON.stringify(lastStep))] : []),
  ]);
}

function otherTables(before: BattleState, { state, events }: Step, now: number): Sql[] {
  const parts: Sql[] = [];
  if (state.monsterIndex !== before.monsterIndex || state.monsterHealth !== before.monsterHealth)
    parts.push(writeMonsters(state, before.monsterIndex));
  if (state.inventory !== before.inventory) parts.push(writeInventory(state));
  const result = events.find((event) => event.type === 'QuestionResolved')?.result;
  if (!result) return parts;
  const { spell, verdict, tookMs, points, interrupted } = result;
  const { questionText, givenAnswers } = resultTexts(result);
  const answer = writeAnswer({
    ...{ turn: before.turn, questionId: spell.card.questionId, questionText, verdict, tookMs, points },
    given: givenAnswers,
    afterPause: interrupted,
    answeredAt: new Date(now),
  });
  return [...parts, answer, ...learnFrom(result, before.turn, now)];
}

/** Writes `parts` for the battle that `source` gives, all or nothing, and tells whether it gave one. */
async function write(manager: EntityManager, source: Sql, parts: Sql[]): Promise<boolean> {
  const statement = sql`WITH ${commaSeparated([sql`battle AS (${source})`, ...parts])} SELECT id FROM battle`;
  return (await runPrepared(manager, toStatement(statement))).length > 0;
}

/** One statement. It throws `Overtaken` if the battle was read with no lock and has changed since. */
export async function saveStep(
  manager: EntityManager,
  { row, state: before, version }: StoredBattle,
  step: Step,
  now: number,
  bookkeeping: Bookkeeping = {},
): Promise<void> {
  const update = sql`
UPDATE battles SET ${assignments(before, step.state, now, bookkeeping)}
WHERE id = ${row.id} ${version === undefined ? sql`` : sql`AND xmin::text = ${version}`} RETURNING id, player_id`;
  if (!(await write(manager, update, otherTables(before, step, now)))) throw new Overtaken();
}

/** Call it in a transaction. */
export async function insertBattle(
  manager: EntityManager,
  opening: Omit<BattleHeader, 'id' | 'savedAt'>,
  state: BattleState,
  now: number,
): Promise<StoredBattle> {
  const { id } = await manager.save(BattleRow, {
    ...opening,
    ...plainColumns(state, now),
    ...documentColumns(state),
    level: state.level,
    lineup: state.lineup,
    lastStep: null,
    startedAt: new Date(now),
  });
  await write(manager, sql`SELECT id, player_id FROM battles WHERE id = ${id}`, [writeMonsters(state, 0)]);
  return { row: { ...opening, id, savedAt: now }, state };
}
