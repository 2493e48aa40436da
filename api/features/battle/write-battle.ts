import type { EntityManager } from 'typeorm';
import type { BattleState } from '../../../rules/battle/state.ts';
import type { BattleEvent, Step } from '../../../rules/battle/step.ts';
import type { BattleRow } from '../../entities/battle.ts';
import { grouped, REQUESTS } from '../../platform/database/grouped.ts';
import { asColumns, snakeCase } from '../../platform/database/naming.ts';
import { runPrepared } from '../../platform/database/prepared.ts';
import { learnFrom, WRITE_LEARNING } from '../answers/index.ts';
import {
  answerRow,
  inventoryRows,
  monsterRows,
  WRITE_ANSWER,
  WRITE_INVENTORY,
  WRITE_MONSTERS,
} from './battle-parts.ts';
import { resultTexts } from './question-texts.ts';
import type { BattleHeader, StoredBattle } from './read-battle.ts';

/** The battle is not as it was read, or another request has it locked, so nothing was written. */
export class Overtaken extends Error {}

export type Bookkeeping = Partial<Pick<BattleRow, 'clientId' | 'lastStep' | 'offLimits'>>;

/** The state's parts that are stored as JSON, each in the column of its name. */
const DOCUMENTS = ['settings', 'spellbook', 'askedIds', 'scroll', 'lastResult', 'classPauses'] as const;
const PLAIN = [
  ...(['turn', 'outcome', 'score', 'speedPoints', 'streak', 'health', 'mana', 'fightQuestions'] as const),
  ...(['openQuestionId', 'timeLeftMs', 'timeBankedMs', 'lastQuestionId', 'lastAnswerMs', 'savedAt'] as const),
];

function plainColumns(state: BattleState, now: number): Pick<BattleRow, (typeof PLAIN)[number]> {
  const { turn, outcome, score, speedPoints, streak, health, mana, fightQuestions, scroll, lastResult } =
    state;
  return {
    turn,
    outcome,
    score,
    speedPoints,
    streak,
    health,
    mana,
    fightQuestions,
    openQuestionId: scroll?.spell.card.questionId ?? null,
    timeLeftMs: scroll?.remainingMs ?? null,
    timeBankedMs: state.bankedMs,
    lastQuestionId: lastResult?.spell.card.questionId ?? null,
    lastAnswerMs: lastResult?.tookMs ?? null,
    savedAt: new Date(now),
  };
}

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

/** The rules never change an object in place, so a document that is the same object needs no writing. */
function changedDocuments(before: BattleState, state: BattleState): Partial<BattleRow> {
  const documents = documentColumns(state);
  return Object.fromEntries(
    DOCUMENTS.filter((name) => state[name] !== before[name]).map((name) => [name, documents[name]]),
  );
}

function endOfQuestion(events: BattleEvent[], turn: number, now: number): object | undefined {
  const result = events.find((event) => event.type === 'QuestionResolved')?.result;
  if (!result) return undefined;
  const { spell, verdict, tookMs, points, interrupted } = result;
  const { questionText, givenAnswers } = resultTexts(result);
  const answer = answerRow({
    turn,
    questionId: spell.card.questionId,
    subjectId: spell.card.subjectId,
    questionText,
    verdict,
    tookMs,
    points,
    given: givenAnswers,
    afterPause: interrupted,
    answeredAt: new Date(now),
  });
  return { answer, ...learnFrom(result, turn, now) };
}

const assignments = [
  ...PLAIN.map(snakeCase).map((column) => `${column} = new.${column}`),
  ...[...DOCUMENTS, 'clientId', 'lastStep', 'offLimits']
    .map(snakeCase)
    .map(
      (column) => `${column} = CASE WHEN changes ? '${column}' THEN new.${column} ELSE battles.${column} END`,
    ),
];

const QUESTION = `SELECT FROM questions WHERE id = (item #>> '{parts,memory,questionId}')::uuid`;

// Other players' writes are in the same statement, so it waits for no lock: a battle is left out if it is locked, or if
// a row that its new ones refer to is. One with no version is alone, in a transaction that holds its lock, and may wait.
const write = grouped<object, string>(`
WITH ${REQUESTS}, unchanged AS MATERIALIZED (
  SELECT place, id, item -> 'battle' AS changes, item -> 'parts' AS item FROM request, LATERAL (
    SELECT id, player_id FROM battles
    WHERE id = (item ->> 'id')::uuid AND xmin::text = coalesce(item ->> 'version', xmin::text)
    FOR NO KEY UPDATE SKIP LOCKED
  ) locked
  WHERE NOT item ? 'version' OR item -> 'parts' = '{}'
    OR EXISTS (SELECT FROM players WHERE id = player_id FOR KEY SHARE SKIP LOCKED)
      AND (EXISTS (${QUESTION} FOR KEY SHARE SKIP LOCKED) OR NOT EXISTS (${QUESTION} OFFSET 0))
), battle AS (
  UPDATE battles SET ${assignments.join(', ')}
  FROM unchanged, jsonb_populate_record(NULL::battles, changes) new WHERE battles.id = unchanged.id
  RETURNING place, battles.id, battles.player_id, battles.xmin::text AS version, item
), ${[WRITE_MONSTERS, WRITE_INVENTORY, WRITE_ANSWER, WRITE_LEARNING].join(', ')}
SELECT place, version AS result FROM battle`);

/**
 * One statement, all or nothing, which gives the battle as it now stands. It throws `Overtaken` if the battle was read
 * with no lock and has changed since.
 */
export async function saveStep<Battle extends StoredBattle>(
  manager: EntityManager,
  { row, state: before, version }: Battle,
  { state, events }: Step,
  now: number,
  bookkeeping: Bookkeeping = {},
): Promise<StoredBattle & Pick<Battle, 'row'>> {
  const hasFought =
    state.monsterIndex !== before.monsterIndex || state.monsterHealth !== before.monsterHealth;
  const [saved] = await write(manager, {
    id: row.id,
    version,
    battle: asColumns(plainColumns(state, now), changedDocuments(before, state), bookkeeping),
    parts: {
      monsters: hasFought ? monsterRows(state, before.monsterIndex) : undefined,
      inventory: state.inventory === before.inventory ? undefined : inventoryRows(state),
      ...endOfQuestion(events, before.turn, now),
    },
  });
  if (!saved) throw new Overtaken();
  const { clientId = row.clientId } = bookkeeping;
  return { row: { ...row, clientId, savedAt: now }, state, version: saved };
}

const NEW_COLUMNS = [
  ...['playerId', 'kind', 'assignmentId', 'locale', 'subjects', 'clientId', 'level', 'lineup', 'startedAt'],
  'offLimits',
  ...PLAIN,
  ...DOCUMENTS,
]
  .map(snakeCase)
  .join(', ');

const INSERT = `
WITH battle AS (
  INSERT INTO battles (${NEW_COLUMNS}) SELECT ${NEW_COLUMNS} FROM jsonb_populate_record(NULL::battles, $1)
  RETURNING id, player_id, xmin::text AS version, $2::jsonb AS item
), ${WRITE_MONSTERS}
SELECT id, version FROM battle`;

export async function insertBattle<Opening extends Omit<BattleHeader, 'id' | 'savedAt'>>(
  manager: EntityManager,
  opening: Opening,
  state: BattleState,
  now: number,
): Promise<StoredBattle & { row: Opening }> {
  const fixed = {
    level: state.level,
    lineup: state.lineup,
    startedAt: new Date(now),
  } satisfies Partial<BattleRow>;
  const [inserted] = await runPrepared<{ id: string; version: string }>(manager, INSERT, [
    JSON.stringify(asColumns(opening, fixed, plainColumns(state, now), documentColumns(state))),
    JSON.stringify({ monsters: monsterRows(state, 0) }),
  ]);
  if (!inserted) throw new Error('The battle was not inserted.');
  return { row: { ...opening, id: inserted.id, savedAt: now }, state, version: inserted.version };
}
