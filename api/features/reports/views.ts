import { groupBy } from '../../../rules/lists.ts';
import { tallyOf } from '../../../rules/reports/figures.ts';
import { flagsOf } from '../../../rules/reports/flags.ts';
import type { PupilFlag, SubjectTally } from '../../generated/schema.ts';
import type { ClassAnswers } from './class-answers.ts';

export function subjectTallies({ answers, subjects }: ClassAnswers): SubjectTally[] {
  const bySubject = groupBy(answers, ({ subjectId }) => subjectId);
  return subjects.map(({ id, name }) => ({ id, name, tally: tallyOf(bySubject.get(id) ?? []) }));
}

/** Of one pupil's answers. */
export const flagViews = ({ answers, subjects }: ClassAnswers): PupilFlag[] =>
  flagsOf(answers).map(({ subjectId, ...flag }) => ({
    ...flag,
    subject: subjects.find(({ id }) => id === subjectId)?.name ?? null,
  }));
