import { plainText } from '../../../rules/questions/formatting.ts';
import { groupBy } from '../../../rules/reports/figures.ts';
import { byUrgency, questionFigures, strongPupilsOf } from '../../../rules/reports/questions.ts';
import { QuestionRow } from '../../entities/question.ts';
import type { Player, QueryQuestionReportArgs, QuestionReport } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { questionView } from '../content/editing/list-questions.ts';
import { checkPage, type Paging } from '../content/editing/listing.ts';
import { amongIds } from '../content/editing/rows.ts';
import { loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { subjectTallies } from './views.ts';

export async function wholeQuestionReport(
  services: Services,
  caller: Player,
  input: Omit<QueryQuestionReportArgs, keyof Paging>,
): Promise<QuestionReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  const { answers, subjects } = await loadAnswers(manager, scope, { withFirstAttempts: true });
  const strong = strongPupilsOf(answers);
  const attempts = answers
    .filter(({ subjectId }) => !input.subjectId || subjectId === input.subjectId)
    .flatMap(({ first, ...answer }) => (first ? { ...answer, ...first } : []));
  const byQuestion = groupBy(attempts, ({ questionId }) => questionId);
  const found = await manager
    .createQueryBuilder(QuestionRow, 'question')
    .where(...amongIds([...byQuestion.keys()]))
    .getMany();
  const rows = new Map(found.map((row) => [row.id, row]));
  const questions = [...byQuestion].map(([id, own]) => {
    const row = rows.get(id) ?? null;
    const last = own.at(-1);
    const subject = subjects.find((one) => one.id === last?.subjectId);
    return {
      id,
      text: row ? plainText(row.text, row.formatted) : (last?.textIfDeleted ?? ''),
      subject: subject?.name ?? '',
      question: row && questionView(row),
      canEdit: row !== null && (caller.role === 'ADMIN' || !subject?.isShared),
      ...questionFigures(row, own, strong),
    };
  });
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
