import type { EntityManager } from 'typeorm';
import { escapeText, plainText } from '../../../rules/questions/formatting.ts';
import { type QuestionVersion, readableText } from '../../../rules/questions/question.ts';
import { byUrgency, questionFigures, strongPupilsOf } from '../../../rules/reports/questions.ts';
import { QuestionVersionRow } from '../../entities/answer.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import type { Player, QueryQuestionReportArgs, QuestionReport } from '../../generated/schema.ts';
import { checkPage, type Paging } from '../../platform/checks.ts';
import { amongIds } from '../../platform/database/rows.ts';
import type { Services } from '../../platform/services.ts';
import { slicesOf } from '../../platform/slices.ts';
import { editable, imageUrl, questionView, shownRows } from '../content/index.ts';
import { answerSlices, ANSWERS_A_ROW, type ClassAnswer, loadAnswers } from './class-answers.ts';
import { scopeOf } from './scope.ts';
import { subjectTallies } from './views.ts';

type Detailed = ClassAnswer & NonNullable<ClassAnswer['detail']>;

async function versionsOf(
  manager: EntityManager,
  answers: Detailed[],
): Promise<Map<string | null, QuestionVersion>> {
  // A question that is still in the bank needs them only to follow its parts through edits.
  const needing = answers.filter(
    ({ textIfDeleted, response }) => textIfDeleted !== null || response[0]?.part,
  );
  if (needing.length === 0) return new Map();
  const rows = await manager
    .createQueryBuilder(QuestionVersionRow, 'version')
    .where(...amongIds([...new Set(needing.flatMap(({ versionId }) => versionId ?? []))]))
    .getMany();
  return new Map(rows.map(({ id, question }) => [id, question]));
}

export async function wholeQuestionReport(
  services: Services,
  caller: Player,
  input: Omit<QueryQuestionReportArgs, keyof Paging>,
): Promise<QuestionReport> {
  const { manager } = services.db;
  const scope = await scopeOf(services, caller, input);
  const { answers, subjects } = await loadAnswers(manager, scope, { withDetails: true });
  const byQuestion = new Map<string, Detailed[]>();
  for await (const slice of answerSlices(answers))
    for (const { detail, ...answer } of slice) {
      if (!detail || (input.subjectId && answer.subjectId !== input.subjectId)) continue;
      if (!byQuestion.has(detail.questionId)) byQuestion.set(detail.questionId, []);
      byQuestion.get(detail.questionId)?.push({ ...answer, ...detail });
    }
  const strong = strongPupilsOf(answers);
  const mayEdit = await shownRows(manager, SubjectRow, editable(caller)).getMany();
  const questions: QuestionReport['questions'] = [];
  for await (const slice of slicesOf(byQuestion, ([, own]) => 1 + own.length / ANSWERS_A_ROW)) {
    const found = await manager
      .createQueryBuilder(QuestionRow, 'question')
      .where(...amongIds(slice.map(([id]) => id)))
      .getMany();
    const rows = new Map(found.map((row) => [row.id, row]));
    const versions = await versionsOf(
      manager,
      slice.flatMap(([, own]) => own),
    );
    for (const [id, own] of slice) {
      own.sort((one, other) => one.atMs - other.atMs);
      const asked = own.map((answer) => ({ ...answer, asked: versions.get(answer.versionId) }));
      const attempts = asked.filter(({ isFirst }) => isFirst);
      if (attempts.length === 0) continue;
      const row = rows.get(id) ?? null;
      const content = row ?? asked.findLast((answer) => answer.asked)?.asked ?? null;
      const formattedText = content ? readableText(content) : escapeText(own.at(-1)?.textIfDeleted ?? '');
      const subject = subjects.find((one) => one.id === own.at(-1)?.subjectId);
      const { choices, ...figures } = questionFigures(content, attempts, strong, row === null);
      questions.push({
        ...{ id, formattedText, ...figures },
        text: plainText(formattedText, true),
        kind: content?.kind ?? null,
        language: content?.language ?? null,
        subject: subject?.name ?? '',
        question: row && questionView(row),
        canEdit: mayEdit.some((one) => one.id === row?.subjectId),
        choices: choices.map(({ imageId, ...choice }) => ({
          ...choice,
          imageUrl: imageId && imageUrl(imageId),
        })),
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
