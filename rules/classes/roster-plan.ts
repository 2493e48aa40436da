// Which account each row of the school's sheet is. A name alone never decides it.
import { groupBy } from '../lists.ts';
import { MAX_PUPILS } from './limits.ts';
import { fullName, personKey, shareAWord } from './person-name.ts';
import { groupKey, idKey, type RosterEntry, type RosterFault } from './roster.ts';
import { type NamedAccount, namesakeFinder, recordedName } from './sign-in-names.ts';

export interface KnownAccount extends NamedAccount {
  id: string;
  schoolId: string | null;
  isStaff: boolean;
  /** The names of the live groups that it is in. */
  groups: string[];
}

export interface PlannedRow<Account> extends RosterEntry {
  /** UNSURE waits for a person, and is left out without one. */
  outcome: 'NEW' | 'MATCHED' | 'MOVED' | 'UNSURE' | 'BAD';
  account: Account | null;
  /** What a person may say that the row is. */
  candidates: Account[];
}

/** By a row's place in the plan: an account's id, or null for a new pupil. */
export type Choices = ReadonlyMap<number, string | null>;

const nameOf = (account: NamedAccount): string => {
  const recorded = recordedName(account);
  return recorded ? fullName(recorded) : account.name;
};
const keyOf = (row: RosterEntry): string => personKey(fullName(row));
const isIn = ({ groups }: KnownAccount, { group }: RosterEntry): boolean =>
  groups.some((name) => groupKey(name) === groupKey(group));
const withoutZeros = (id: string): string => idKey(id).replace(/^0+/, '');

function refuse(row: PlannedRow<unknown>, fault: RosterFault): void {
  Object.assign(row, { outcome: 'BAD', fault, account: null, candidates: [] });
}

function match<Account extends KnownAccount>(row: PlannedRow<Account>, account: Account): void {
  const stays = account.groups.length === 1 && isIn(account, row);
  Object.assign(row, { account, outcome: stays ? 'MATCHED' : 'MOVED' });
}

const sound = <Row extends RosterEntry>(rows: Row[]): Row[] => rows.filter(({ fault }) => !fault);

/** Nothing says which of two rows is the right one, so both are refused. A mere copy is refused alone. */
function refuseRepeats(rows: PlannedRow<unknown>[]): void {
  const seat = (row: RosterEntry): string => `${groupKey(row.group)} ${keyOf(row)}`;
  for (const [id, alike] of groupBy(sound(rows), ({ schoolId }) => schoolId && idKey(schoolId))) {
    if (id === null || alike.length === 1) continue;
    const areCopies = new Set(alike.map(seat)).size === 1;
    for (const row of alike.slice(areCopies ? 1 : 0)) refuse(row, 'ID_REPEATED');
  }
  for (const alike of groupBy(sound(rows), seat).values())
    for (const row of alike) if (alike.length > 1 && !row.schoolId) refuse(row, 'NAME_REPEATED');
}

function matchById<Account extends KnownAccount>(rows: PlannedRow<Account>[], accounts: Account[]): void {
  const byId = groupBy(accounts, ({ schoolId }) => schoolId && idKey(schoolId));
  for (const row of sound(rows)) {
    const account = row.schoolId && byId.get(idKey(row.schoolId))?.[0];
    if (!account) continue;
    if (account.isStaff) refuse(row, 'ID_OF_STAFF');
    else if (shareAWord(nameOf(account), fullName(row))) match(row, account);
    // A mistyped id, or one that the school has given to somebody else.
    else Object.assign(row, { outcome: 'UNSURE', candidates: [account] });
  }
}

function matchByName<Account extends KnownAccount>(rows: PlannedRow<Account>[], accounts: Account[]): void {
  const listedIds = new Set(rows.flatMap(({ schoolId }) => (schoolId ? idKey(schoolId) : [])));
  const accountsLike = namesakeFinder(
    accounts.filter(({ isStaff, schoolId }) => !isStaff && !(schoolId && listedIds.has(idKey(schoolId)))),
  );
  const open = rows.filter(({ outcome }) => outcome === 'NEW');
  // A row with no id that is in its group already asks for no change. But beside a namesake who is not, it may be the newcomer.
  const settled = new Set<Account>();
  for (const [key, alike] of groupBy(
    open.filter(({ schoolId }) => !schoolId),
    keyOf,
  )) {
    const seated = alike.map((row) =>
      accountsLike(row).filter(
        (one) => one.givenName !== null && personKey(nameOf(one)) === key && isIn(one, row),
      ),
    );
    if (seated.some(({ length }) => length !== 1) || new Set(seated.flat()).size < alike.length) continue;
    for (const [index, account] of seated.flat().entries()) {
      Object.assign(alike[index] ?? {}, { account, outcome: 'MATCHED' });
      settled.add(account);
    }
  }
  for (const row of open.filter(({ account }) => !account)) {
    // Another id is another pupil, unless a spreadsheet has only dropped its zeros.
    const mayBe = ({ schoolId }: Account): boolean =>
      !schoolId || !row.schoolId || withoutZeros(schoolId) === withoutZeros(row.schoolId);
    row.candidates = accountsLike(row).filter((one) => !settled.has(one) && mayBe(one));
    // With no id of its own, a new account could not be told from these the next time either.
    if (row.candidates.length > 0 && !row.schoolId) row.outcome = 'UNSURE';
  }
}

/** Says whether every choice was one on offer, with no account chosen twice. */
function obey<Account extends KnownAccount>(rows: PlannedRow<Account>[], choices: Choices): boolean {
  const chosen = new Set<Account>();
  return [...choices].every(([index, id]) => {
    const row = rows[index];
    // The same import may have been done already.
    if (!row || row.account) return row?.account?.id === id || (row !== undefined && id === null);
    if (id === null) {
      const isIdFree = !row.schoolId || row.outcome === 'NEW';
      if (row.outcome === 'UNSURE' && isIdFree) row.outcome = 'NEW';
      return true;
    }
    const account = row.candidates.find((one) => one.id === id);
    if (!account || chosen.has(account)) return false;
    chosen.add(account);
    match(row, account);
    return true;
  });
}

/** Those who are not in the sheet keep their places. */
function refuseOverflow(rows: PlannedRow<KnownAccount>[], accounts: KnownAccount[]): void {
  const placed = new Set(rows.map(({ account }) => account));
  const staying = groupBy(
    accounts.flatMap((one) => (placed.has(one) ? [] : one.groups)),
    groupKey,
  );
  const coming = rows.filter(({ outcome }) => outcome !== 'BAD' && outcome !== 'UNSURE');
  for (const [key, group] of groupBy(coming, (row) => groupKey(row.group))) {
    const there =
      group.filter(({ outcome }) => outcome === 'MATCHED').length + (staying.get(key)?.length ?? 0);
    const newcomers = group.filter(({ outcome }) => outcome !== 'MATCHED');
    for (const row of newcomers.slice(Math.max(0, MAX_PUPILS - there))) refuse(row, 'GROUP_FULL');
  }
}

/** Null if a choice is not on offer. */
export function planRoster<Account extends KnownAccount>(
  entries: RosterEntry[],
  accounts: Account[],
  choices: Choices = new Map(),
): PlannedRow<Account>[] | null {
  const rows = entries.map((entry): PlannedRow<Account> => ({
    ...entry,
    outcome: entry.fault ? 'BAD' : 'NEW',
    account: null,
    candidates: [],
  }));
  refuseRepeats(rows);
  matchById(rows, accounts);
  matchByName(rows, accounts);
  if (!obey(rows, choices)) return null;
  refuseOverflow(rows, accounts);
  return rows;
}
