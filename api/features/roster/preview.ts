import { type EntityManager, IsNull } from 'typeorm';
import { nameKey } from '../../../rules/accounts/name.ts';
import { fullName, personKey } from '../../../rules/classes/person-name.ts';
import { groupKey, type RosterEntry } from '../../../rules/classes/roster.ts';
import { type Choices, type PlannedRow, planRoster } from '../../../rules/classes/roster-plan.ts';
import { fitted, takeSignInName } from '../../../rules/classes/sign-in-names.ts';
import { groupBy } from '../../../rules/lists.ts';
import { ClassRow } from '../../entities/class.ts';
import type { QueryPreviewRosterArgs, RosterPreview } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { slicesOf, thenResting } from '../../platform/slices.ts';
import { nameJudge, type SchoolAccount, schoolAccounts, schoolPupilView } from '../classes/index.ts';
import { readSheet } from './read-sheet.ts';

export type Row = PlannedRow<SchoolAccount> & { signInName?: string };

/** Checking a name against the blocklist takes as long as writing this many rows. */
const NAME_WEIGHT = 20;
const TAG_LENGTH = 3;
const LONGEST_GROUP_TAG = 8;

export function planned(entries: RosterEntry[], accounts: SchoolAccount[], choices?: Choices): Row[] {
  const rows = planRoster(entries, accounts, choices);
  if (!rows) throw new Failure('ROSTER_CHANGED');
  return rows;
}

/** The end of the id lasts from year to year, which the group does not. */
const tagOf = ({ schoolId, group }: Row): string =>
  schoolId
    ? [...schoolId].slice(-TAG_LENGTH).join('').trim()
    : [...groupKey(group).toUpperCase()].slice(-LONGEST_GROUP_TAG).join('');

/** Namesakes all get a tag, so that none takes the plain name for their own. */
async function nameNewcomers(manager: EntityManager, rows: Row[], accounts: SchoolAccount[]): Promise<void> {
  const faultOf = await nameJudge(manager);
  const taken = new Set(accounts.map(({ name }) => nameKey(name)));
  const namesakes = groupBy(rows, (row) => personKey(fullName(row)));
  for await (const slice of slicesOf(
    rows.filter(({ outcome }) => outcome === 'NEW'),
    () => NAME_WEIGHT,
  ))
    for (const row of slice) {
      const name = fullName(row);
      const isShared = namesakes.get(personKey(name))?.length !== 1 || taken.has(nameKey(name));
      // A real surname may be on the blocklist, and then goes by its initial.
      const forms = [name, name.replace(/(?<= \S)\S+/gu, '.')];
      const allowed = forms.find((form) => !faultOf(fitted(form)));
      if (allowed) row.signInName = takeSignInName(allowed, taken, isShared ? tagOf(row) : '');
      else Object.assign(row, { outcome: 'BAD', fault: 'NAME_BLOCKED', candidates: [] });
    }
}

export async function planWithNames(
  manager: EntityManager,
  entries: RosterEntry[],
  choices?: Choices,
): Promise<{ rows: Row[]; accounts: SchoolAccount[] }> {
  const accounts = await thenResting(() => schoolAccounts(manager));
  const rows = await thenResting(() => Promise.resolve(planned(entries, accounts, choices)));
  await nameNewcomers(manager, rows, accounts);
  return { rows, accounts };
}

export const liveGroups = (manager: EntityManager): Promise<ClassRow[]> =>
  manager.find(ClassRow, { where: { isGroup: true, archivedAt: IsNull() }, order: { createdAt: 'ASC' } });

/** Each as the sheet first spells it. */
export function missingGroups(rows: Row[], groups: ClassRow[]): string[] {
  const named = groupBy(
    rows.map(({ group }) => group),
    groupKey,
  );
  for (const { name } of groups) named.delete(groupKey(name));
  return [...named.values()].flatMap((spellings) => spellings.slice(0, 1));
}

export async function previewRoster({ db }: Services, input: QueryPreviewRosterArgs): Promise<RosterPreview> {
  const { rows, accounts } = await planWithNames(db.manager, await readSheet(input));
  const named = new Set(rows.flatMap(({ account, candidates }) => [account, ...candidates]));
  return {
    rows: rows.map(({ account, candidates, signInName, ...row }) => ({
      ...row,
      signInName: account?.name ?? signInName ?? null,
      account: account && schoolPupilView(account),
      candidates: candidates.map(schoolPupilView),
    })),
    newGroups: missingGroups(
      rows.filter(({ fault }) => !fault),
      await liveGroups(db.manager),
    ),
    absent: accounts.filter((one) => one.groups.length > 0 && !one.isStaff && !named.has(one)).length,
  };
}
