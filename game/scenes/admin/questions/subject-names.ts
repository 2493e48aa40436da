import type { SubjectEntryFragment } from '../../../net/generated/admin.ts';

/** By id. Subjects in two languages can share a name, so each carries its tag; and its owner, for an admin or if it is a colleague's. */
export const subjectNames = (
  subjects: SubjectEntryFragment[],
  showsOwners: boolean,
): Record<string, string> =>
  Object.fromEntries(
    subjects.map(({ id, name, language, ownerName, access }) => [
      id,
      `${name} (${language})${(showsOwners || access !== 'MANAGE') && ownerName !== null ? ` · ${ownerName}` : ''}`,
    ]),
  );
