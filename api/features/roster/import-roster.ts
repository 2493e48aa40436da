import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { fullName } from '../../../rules/classes/person-name.ts';
import { groupKey } from '../../../rules/classes/roster.ts';
import { compareNames } from '../../../rules/lists.ts';
import { ClassRow } from '../../entities/class.ts';
import type { MutationImportRosterArgs, RosterResult } from '../../generated/schema.ts';
import { isUniqueViolation } from '../../platform/database/rows.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { anyAvatar, bySurname, freeCode, schoolAccounts, withCardPasswords } from '../classes/index.ts';
import type { Report } from '../import/index.ts';
import { liveGroups, missingGroups, planned, planWithNames, type Row } from './preview.ts';
import { readSheet } from './read-sheet.ts';

interface Card {
  password: string;
  passwordHash: string;
  signInName?: string;
}

type Placed = Row & { id: string; card?: Card };

const needsCard = ({ outcome, account }: Row): boolean => outcome === 'NEW' || account?.hasPassword === false;

function refuseBadRows(rows: Row[]): void {
  const bad = rows.filter(({ fault }) => fault);
  const some = bad.slice(0, 10).map(({ line, fault }) => `row ${line} (${fault})`);
  if (bad.length > 0)
    throw new Failure('ROSTER_BAD_ROWS', {
      message: `Nothing was imported. Bad rows: ${bad.length}, starting with ${some.join(', ')}.`,
    });
}

/** Makes those that are missing, and gives the way to find a row's. */
async function openGroups(
  { clock, entropy }: Services,
  manager: EntityManager,
  rows: Row[],
): Promise<(row: Row) => ClassRow> {
  const groups = await liveGroups(manager);
  for (const name of missingGroups(rows, groups)) {
    const code = await freeCode(manager, entropy);
    // Closed, since everyone who belongs in it has a card.
    const group = { name, code, isGroup: true, isOpen: false, createdAt: new Date(clock.now()) };
    groups.push(await manager.save(ClassRow, group));
  }
  const byKey = new Map(groups.reverse().map((group) => [groupKey(group.name), group]));
  return ({ group }) => byKey.get(groupKey(group)) as ClassRow;
}

const isOutdated = ({ account, givenName, surnames, schoolId, card }: Placed): boolean =>
  card !== undefined ||
  account?.givenName !== givenName ||
  account.surnames !== surnames ||
  (schoolId !== null && account.schoolId !== schoolId);

async function writeAccounts(
  { clock, entropy }: Services,
  manager: EntityManager,
  rows: Placed[],
): Promise<void> {
  const RECORDS = `json_to_recordset($1) AS sheet (
    id uuid, name text, key text, avatar text, hash text, given text, surnames text, school_id text)`;
  const recordsOf = (some: Placed[]): string =>
    JSON.stringify(
      some.map(({ id, card, givenName, surnames, schoolId }) => ({
        id,
        name: card?.signInName,
        key: nameKey(card?.signInName ?? ''),
        avatar: anyAvatar(entropy),
        hash: card?.passwordHash,
        given: givenName,
        surnames,
        school_id: schoolId,
      })),
    );
  await manager.query(
    `UPDATE players SET given_name = given, surnames = sheet.surnames, is_listed = true,
       school_id = coalesce(sheet.school_id, players.school_id), password_hash = coalesce(hash, password_hash),
       has_card_password = has_card_password OR hash IS NOT NULL
     FROM ${RECORDS} WHERE players.id = sheet.id`,
    [recordsOf(rows.filter((row) => row.account && isOutdated(row)))],
  );
  await manager.query(
    `INSERT INTO players (id, name, name_key, avatar, password_hash, given_name, surnames, school_id,
       is_guest, is_listed, has_card_password, created_at)
     SELECT sheet.*, false, true, true, $2 FROM ${RECORDS}`,
    [recordsOf(rows.filter(({ account }) => !account)), new Date(clock.now())],
  );
}

/** A pupil's allowances go with them from the group that they leave. */
async function seat(manager: EntityManager, ids: string[], classIds: string[], now: Date): Promise<void> {
  await manager.query(
    `WITH seat AS (SELECT * FROM unnest($1::uuid[], $2::uuid[]) AS seat (player_id, class_id)),
     gone AS (
       DELETE FROM class_members member USING seat, classes class
       WHERE member.player_id = seat.player_id AND member.class_id <> seat.class_id
         AND class.id = member.class_id AND class.is_group AND class.archived_at IS NULL
       RETURNING member.*
     )
     INSERT INTO class_members (class_id, player_id, joined_at, time_allowance, speed_bonus, reads_transcripts)
     SELECT DISTINCT ON (player_id) seat.class_id, player_id, $3, coalesce(time_allowance, 'STANDARD'),
       coalesce(speed_bonus, true), coalesce(reads_transcripts, false)
     FROM seat LEFT JOIN gone USING (player_id) ORDER BY player_id, is_admitted DESC
     ON CONFLICT (class_id, player_id) DO UPDATE SET is_admitted = true`,
    [ids, classIds, now],
  );
}

async function save(
  services: Services,
  manager: EntityManager,
  rows: Placed[],
): Promise<Omit<RosterResult, 'leftOut'>> {
  const groupOf = await openGroups(services, manager, rows);
  await writeAccounts(services, manager, rows);
  const entering = rows.filter(({ outcome }) => outcome !== 'MATCHED');
  const now = new Date(services.clock.now());
  await seat(
    manager,
    entering.map(({ id }) => id),
    entering.map((row) => groupOf(row).id),
    now,
  );
  const created = rows.filter(({ account }) => !account).length;
  const cards = rows.sort(bySurname).flatMap(({ card, ...row }) => {
    if (!card) return [];
    const { id: classId, name: group } = groupOf(row);
    const name = row.account?.name ?? card.signInName ?? '';
    return {
      playerId: row.id,
      name,
      password: card.password,
      fullName: fullName(row),
      schoolId: row.schoolId,
      classId,
      group,
    };
  });
  return {
    created,
    matched: rows.length - created,
    moved: entering.length - created,
    cards: cards.sort((one, other) => compareNames(one.group, other.group)),
  };
}

/** The passwords take minutes and are made first. Then one short transaction writes everything. */
export async function importRoster(
  services: Services,
  input: Partial<MutationImportRosterArgs> & { list: string },
  report?: Report,
): Promise<RosterResult> {
  const { db } = services;
  const choices = new Map(input.choices?.map(({ row, playerId }) => [row, playerId ?? null]));
  const entries = await readSheet(input);
  const { rows: foreseen } = await planWithNames(db.manager, entries, choices);
  if (!input.skipBadRows) refuseBadRows(foreseen);
  const holders = foreseen.flatMap((row, index) =>
    needsCard(row) ? { index, signInName: row.signInName } : [],
  );
  const made = await withCardPasswords(services, holders, input.locale ?? 'EN', (done) =>
    report?.('SAVING', done, holders.length),
  );
  const cards = new Map(made.map((card) => [card.index, card]));
  const checked = entries.map((entry, index) => ({
    ...entry,
    fault: entry.fault ?? (foreseen[index]?.fault === 'NAME_BLOCKED' ? ('NAME_BLOCKED' as const) : null),
  }));
  try {
    return await db.transaction(async (manager) => {
      // The school may have changed meanwhile, as when two admins import one sheet.
      await manager.query(`SELECT pg_advisory_xact_lock(hashtextextended('roster', 0))`);
      const rows = planned(checked, await schoolAccounts(manager), choices);
      if (!input.skipBadRows) refuseBadRows(rows);
      const placed = rows.flatMap((row, index): Placed[] => {
        if (row.outcome === 'BAD' || row.outcome === 'UNSURE') return [];
        const card = needsCard(row) ? cards.get(index) : undefined;
        if (needsCard(row) && !(row.account ? card : card?.signInName)) throw new Failure('ROSTER_CHANGED');
        return [{ ...row, id: row.account?.id ?? randomUUID(), card }];
      });
      return { ...(await save(services, manager, placed)), leftOut: rows.length - placed.length };
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Failure('ROSTER_CHANGED') : error;
  }
}
