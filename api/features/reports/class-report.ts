import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { meanMarkOf } from '../../../rules/lessons/marks.ts';
import { groupBy } from '../../../rules/lists.ts';
import { tallyOf } from '../../../rules/reports/figures.ts';
import { AssignmentRow } from '../../entities/assignment.ts';
import type { AssignmentSummary, ClassReport, Player, QueryClassReportArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { readProgress } from '../lessons/index.ts';
import { followBank, readSheets } from '../papers/index.ts';
import { loadAnswers } from './class-answers.ts';
import { type Scope, scopeOf } from './scope.ts';
import { flagViews, subjectTallies } from './views.ts';

async function assignmentSummaries(
  manager: EntityManager,
  { classId, pupils, since }: Scope,
): Promise<AssignmentSummary[]> {
  const assignments = await manager.find(AssignmentRow, {
    where: { classId, dueAt: MoreThanOrEqual(since) },
    order: { dueAt: 'DESC', title: 'ASC' },
  });
  const begun = (await readProgress(manager, { classId })).filter(({ attempts }) => attempts > 0);
  const progress = new Map(begun.map((one) => [one.assignmentId + one.playerId, one]));
  const summaries: AssignmentSummary[] = [];
  for await (const { id, title, dueAt, mode } of paced(assignments)) {
    const sheets = mode === 'COUNT' ? [] : await readSheets(manager, [id]);
    summaries.push({
      ...{ id, title, dueAt, mode },
      percents: pupils.map((pupil) => {
        const own = progress.get(id + pupil.id);
        return own ? Math.min(100, Math.floor((100 * own.done) / own.goal)) : null;
      }),
      marks: pupils.map((pupil) => sheets.find(({ playerId }) => playerId === pupil.id)?.mark ?? null),
      meanMark: meanMarkOf(sheets),
    });
  }
  return summaries;
}

export async function classReport(
  services: Services,
  caller: Player,
  input: QueryClassReportArgs,
): Promise<ClassReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  await followBank(services);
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
