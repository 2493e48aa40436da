import { FORMAT_TAGS } from '../../../../rules/questions/formatting.ts';
import { ENTRIES } from '../../../../rules/questions/kind.ts';
import {
  keyOf,
  plainLinesOf,
  type QuestionContent,
  wholeBodyOf,
} from '../../../../rules/questions/question.ts';
import { QuestionRow } from '../../../entities/question.ts';
import type { BankQuestion, BankQuestionPage, QueryQuestionsArgs } from '../../../generated/schema.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole } from '../bank-lock.ts';
import { imageUrl } from '../image-route.ts';
import { type Editor, readable, shownRows } from '../ownership.ts';
import { imageView } from './images.ts';
import { filteredPage } from './listing.ts';
import { soundView } from './sounds.ts';

const WRITTEN = `text || coalesce(chr(10) || passage, '') || (
  SELECT string_agg(chr(10) || (answer #>> '{}'), '') FROM jsonb_path_query(body - 'optionImageIds',
    'strict $.** ? (@.type() == "string" && !(@ like_regex "^(${ENTRIES.join('|')})$"))') answer)`;
const UNTAGGED = `regexp_replace(replace(${WRITTEN}, '<br>', ' '), '</?(${FORMAT_TAGS.join('|')})>', '', 'g')`;
const AS_READ = `CASE WHEN formatted THEN replace(replace(replace(${UNTAGGED}, '&lt;', '<'), '&gt;', '>'), '&amp;', '&') ELSE ${WRITTEN} END`;
const SEARCHED = `(${AS_READ} || coalesce(chr(10) || transcript, ''))`;

const BLANK_GAP = {
  ...{
    options: null,
    tolerances: null,
    unit: null,
    keepsOrder: null,
    anyOneRight: null,
    mustBeSimplified: null,
  },
  ...{ caseCounts: null, isExact: null, accentsOptional: null, hasWildcards: null },
};

type ContentView = Pick<BankQuestion, keyof QuestionContent | 'options' | 'rightAnswers' | 'tolerances'>;

export function contentView(question: QuestionContent, urlOf = imageUrl): ContentView {
  const { kind, formatted, text, explanation, passage = null } = question;
  const body = wholeBodyOf(question);
  const { options, rightAnswers, tolerances } = body;
  return {
    ...{ kind, formatted, text, explanation, passage, options, tolerances },
    rightAnswers: rightAnswers.length > 0 ? rightAnswers : plainLinesOf(question, keyOf(question)),
    body: {
      ...body,
      gaps: body.gaps.map((gap) => ({ ...BLANK_GAP, ...gap })),
      optionImageUrls: body.optionImageIds.map((id) => id && urlOf(id)),
    },
  };
}

export function questionView(row: QuestionRow): BankQuestion {
  const { id, subjectId, language, level, damage, imageId, imageAlt, missingImage, soundId, transcript } =
    row;
  return {
    ...{ id, subjectId, language, level, damage, imageAlt, missingImage, transcript },
    ...contentView(row),
    image: imageId ? imageView(imageId) : null,
    sound: soundId ? soundView(soundId) : null,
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
    return filteredPage(query, SEARCHED, input);
  });
  return { total, questions: rows.map(questionView) };
}
