import { FORMAT_TAGS } from '../../../../rules/questions/formatting.ts';
import { wholeBodyOf, writtenOf } from '../../../../rules/questions/question.ts';
import { QuestionRow } from '../../../entities/question.ts';
import type { BankQuestion, BankQuestionPage, QueryQuestionsArgs } from '../../../generated/schema.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole } from '../bank-lock.ts';
import { type Editor, readable, shownRows } from '../ownership.ts';
import { imageView } from './images.ts';
import { filteredPage } from './listing.ts';

const WRITTEN = `text || (SELECT string_agg(chr(10) || (answer #>> '{}'), '')
  FROM jsonb_path_query(body, 'strict $.** ? (@.type() == "string")') answer)`;
const UNTAGGED = `regexp_replace(replace(${WRITTEN}, '<br>', ' '), '</?(${FORMAT_TAGS.join('|')})>', '', 'g')`;
const AS_READ = `CASE WHEN formatted THEN replace(replace(replace(${UNTAGGED}, '&lt;', '<'), '&gt;', '>'), '&amp;', '&') ELSE ${WRITTEN} END`;

export function questionView(row: QuestionRow): BankQuestion {
  const { id, subjectId, language, level, damage, imageId, imageAlt, missingImage } = row;
  const { kind, formatted, text, options, rightAnswers, tolerances, explanation } = writtenOf(row);
  return {
    ...{ id, subjectId, language, level, damage, imageAlt, missingImage },
    ...{ kind, formatted, text, options, rightAnswers, tolerances, explanation },
    body: wholeBodyOf(row),
    image: imageId ? imageView(imageId) : null,
  };
}

export async function listQuestions(
  { db }: Services,
  editor: Editor,
  input: QueryQuestionsArgs,
): Promise<BankQuestionPage> {
  const { subjectId, kind, isDraft, scope } = input.filter ?? {};
  if (subjectId && !isUuid(subjectId)) return { total: 0, questions: [] };
  const [rows, total] = await readWhole(db, (manager) => {
    const query = shownRows(manager, QuestionRow, readable(editor, scope));
    if (subjectId) query.andWhere({ subjectId });
    if (kind) query.andWhere({ kind });
    if (typeof isDraft === 'boolean') query.andWhere('(missing_image IS NOT NULL) = :isDraft', { isDraft });
    return filteredPage(query, AS_READ, input);
  });
  return { total, questions: rows.map(questionView) };
}
