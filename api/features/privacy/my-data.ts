import type { EntityManager, EntityMetadata } from 'typeorm';
import { wordingOf } from '../../../rules/battle/off-limits.ts';
import { BattleRow } from '../../entities/battle.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { unrevealedTo } from '../answers/index.ts';
import { untriedCards } from '../papers/index.ts';

/** The columns that say whose a row is. */
const OWNER_COLUMNS = ['player_id', 'teacher_id', 'host_id'];

/** Any other JSON column is left out: a game in progress keeps its answers and secrets in them. */
const SHARED_JSON = ['colors', 'details', 'given', 'guesses', 'keystrokes', 'reward', 'subjects'];

function rowsOf(manager: EntityManager, table: EntityMetadata, owner: string, id: string): Promise<object[]> {
  const names = table.columns
    .filter(({ isVirtualProperty }) => !isVirtualProperty)
    .filter(({ databaseName, type }) =>
      type === 'jsonb' ? SHARED_JSON.includes(databaseName) : !databaseName.endsWith('_hash'),
    )
    .map(({ databaseName }) => `"${databaseName}"`);
  return manager.query(`SELECT ${names.join(', ')} FROM "${table.tableName}" WHERE ${owner} = $1`, [id]);
}

interface Answer {
  question_id: string;
  question_text: string;
}

/** What the player once answered to a question that is open, or untried in marked work, would tell them what is right, or what is not. */
async function withoutKeys(
  manager: EntityManager,
  playerId: string,
  answers: Answer[],
  now: number,
): Promise<object[]> {
  const battles = await manager.findBy(BattleRow, { playerId, outcome: 'PLAYING' });
  const open = battles.flatMap(({ scroll }) => scroll?.spell.card ?? []);
  const cards = [...open, ...(await untriedCards(manager, playerId, now))];
  const names = new Set(cards.flatMap((card) => [card.questionId, wordingOf(card.text, card.formatted)]));
  const isSecret = ({ question_id: id, question_text: text }: Answer): boolean =>
    names.has(id) || names.has(wordingOf(text, false));
  return answers.map((answer) => (isSecret(answer) ? { ...answer, given: null } : answer));
}

/** Follows the entities, so that a new table of players' data is included without being listed. */
export const myData = ({ db, clock }: Services, { id }: Player): Promise<string> =>
  db.transaction('REPEATABLE READ', async (manager) => {
    const [player] = await rowsOf(manager, db.getMetadata(PlayerRow), 'id', id);
    const tables: Record<string, object[]> = {};
    for (const table of db.entityMetadatas) {
      const owner = OWNER_COLUMNS.find((name) => table.findColumnWithDatabaseName(name));
      if (owner) tables[table.tableName] = await rowsOf(manager, table, owner, id);
    }
    const [{ ids }] = await manager.query<[{ ids: string[] }]>(`SELECT ${unrevealedTo('$1')} AS ids`, [id]);
    for (const name of ['answers', 'memories'])
      tables[name] = (tables[name] as Answer[]).filter((row) => !ids.includes(row.question_id));
    tables.answers = await withoutKeys(manager, id, tables.answers as Answer[], clock.now());
    const heading = { format: 'speed-mages-player-data', version: 1, exportedAt: new Date(clock.now()) };
    return JSON.stringify({ ...heading, player, ...tables }, null, 1);
  });
