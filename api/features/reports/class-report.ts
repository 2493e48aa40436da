import { groupBy } from '../../../rules/lists.ts';
import { tallyOf } from '../../../rules/reports/figures.ts';
import type { ClassReport, Player, QueryClassReportArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { assignmentSummaries } from './assignment-summaries.ts';
import { loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { flagViews, subjectTallies } from './views.ts';

export async function classReport(
  services: Services,
  caller: Player,
  input: QueryClassReportArgs,
): Promise<ClassReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  const { answers, subjects } = await loadAnswers(manager, scope);
  const byPupil = groupBy(answers, ({ pupilId }) => pupilId);
  const pupils: ClassReport['pupils'] = [];
  for await (const { id, name } of paced(scope.pupils)) {
    const own = { answers: byPupil.get(id) ?? [], subjects };
    const bySubject = subjectTallies(own).map(({ tally }) => tally);
    pupils.push({ id, name, overall: tallyOf(own.answers), bySubject, flags: flagViews(own) });
  }
  return {
    subjects: subjectTallies({ answers, subjects }),
    overall: tallyOf(answers),
    pupils,
    assignments: await assignmentSummaries(manager, scope),
  };
}
