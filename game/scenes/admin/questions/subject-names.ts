import type { SubjectEntryFragment } from '../../../net/generated/admin.ts';

/** By id. Subjects in two languages can share a name, so each carries its tag. */
export const subjectNames = (subjects: SubjectEntryFragment[]): Record<string, string> =>
  Object.fromEntries(subjects.map(({ id, name, language }) => [id, `${name} (${language})`]));
