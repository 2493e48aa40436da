import { plainText } from '../../../rules/questions/formatting.ts';
import { byUrgency, questionFigures, strongPupilsOf } from '../../../rules/reports/questions.ts';
import { QuestionRow } from '../../entities/question.ts';
import type { Player, QueryQuestionReportArgs, QuestionReport } from '../../generated/schema.ts';
import { checkPage, type Paging } from '../../platform/checks.ts';
import { amongIds } from '../../platform/database/rows.ts';
import type { Services } from '../../platform/services.ts';
import { slicesOf } from '../../platform/slices.ts';
import { questionView } from '../content/index.ts';
import { answerSlices, ANSWERS_A_ROW, type ClassAnswer, loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { subjectTallies } from './views.ts';

type FirstAttempt = ClassAnswer & NonNullable<ClassAnswer['first']>;

export async function wholeQuestionReport(
  services: Services,
  caller: Player,
  input: Omit<QueryQuestionReportArgs, keyof Paging>,
): Promise<QuestionReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  const { answers, subjects } = await loadAnswers(manager, scope, { withFirstAttempts: true });
  const byQuestion = new Map<string, FirstAttempt[]>();
  for await (const slice of answerSlices(answers))
    for (const { first, ...answer } of slice) {
      if (!first || (input.subjectId && answer.subjectId !== input.subjectId)) continue;
      if (!byQuestion.has(first.questionId)) byQuestion.set(first.questionId, []);
      byQuestion.get(first.questionId)?.push({ ...answer, ...first });
    }
  const strong = strongPupilsOf(answers);
  const questions: QuestionReport['questions'] = [];
  for await (const slice of slicesOf(byQuestion, ([, own]) => 1 + own.length / ANSWERS_A_ROW)) {
    const found = await manager
      .createQueryBuilder(QuestionRow, 'question')
      .where(...amongIds(slice.map(([id]) => id)))
      .getMany();
    const rows = new Map(found.map((row) => [row.id, row]));
    for (const [id, own] of slice) {
      const row = rows.get(id) ?? null;
      const last = own.sort((one, other) => one.atMs - other.atMs).at(-1);
      const subject = subjects.find((one) => one.id === last?.subjectId);
      questions.push({
        id,
        text: row ? plainText(row.text, row.formatted) : (last?.textIfDeleted ?? ''),
        subject: subject?.name ?? '',
        question: row && questionView(row),
        canEdit: row !== null && (caller.role === 'ADMIN' || !subject?.isShared),
        ...questionFigures(row, own, strong),
      });
    }
  }
  questions.sort((a, b) => byUrgency(a, b) || a.id.localeCompare(b.id));
  return { total: questions.length, subjects: subjectTallies({ answers, subjects }), questions };
}

export async function questionReport(
  services: Services,
  caller: Player,
  { first, offset, ...input }: QueryQuestionReportArgs & Paging,
): Promise<QuestionReport> {
  checkPage(first, offset);
  const report = await wholeQuestionReport(services, caller, input);
  return { ...report, questions: report.questions.slice(offset, offset + first) };
}
