import { createHash } from 'node:crypto';
import { FORMAT_TAGS } from '../../../../rules/questions/formatting.ts';
import { ENTRIES } from '../../../../rules/questions/kind.ts';
import { looksLikeThousands } from '../../../../rules/questions/numbers.ts';
import {
  isDraft,
  keyOf,
  numberKeysOf,
  plainLinesOf,
  type QuestionContent,
  wholeBodyOf,
  writtenOf,
} from '../../../../rules/questions/question.ts';
import { QuestionRow } from '../../../entities/question.ts';
import type { BankQuestion, BankQuestionPage, QueryQuestionsArgs } from '../../../generated/schema.ts';
import { amongIds } from '../../../platform/database/rows.ts';
import { isUuid } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { readWhole } from '../bank-lock.ts';
import { type Rows, rowSlices } from '../bulk.ts';
import { imageUrl } from '../image-route.ts';
import { type Editor, readable, shownRows } from '../ownership.ts';
import { NO_DRAFT } from '../shown.ts';
import { oftenMissedIds } from './first-attempts.ts';
import { imageView } from './images.ts';
import { filteredPage } from './listing.ts';
import { soundView } from './sounds.ts';

const WRITTEN = `text || (
  SELECT string_agg(chr(10) || (answer #>> '{}'), '') FROM jsonb_path_query(body - 'optionImageIds' - 'translation',
    'strict $.** ? (@.type() == "string" && !(@ like_regex "^(${ENTRIES.join('|')})$"))') answer)`;
const untagged = (sql: string): string =>
  `regexp_replace(replace(${sql}, '<br>', ' '), '</?(${FORMAT_TAGS.join('|')})>', '', 'g')`;
const asRead = (sql: string): string =>
  `replace(replace(replace(${untagged(sql)}, '&lt;', '<'), '&gt;', '>'), '&amp;', '&')`;
const SEARCHED = `concat_ws(chr(10), CASE WHEN formatted THEN ${asRead(WRITTEN)} ELSE ${WRITTEN} END, ${asRead('passage')}, transcript)`;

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

/** The database orders a body's keys in its own way. */
const inOrder = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))
    : value;

const versionOf = (view: object): string =>
  createHash('sha256').update(JSON.stringify(view, inOrder)).digest('base64url').slice(0, 22);

export function questionView(row: QuestionRow): BankQuestion {
  const { id, subjectId, language, level, damage, imageId, imageAlt, missingImage, soundId, transcript } =
    row;
  const view = {
    ...{ id, subjectId, language, level, damage, imageAlt, missingImage, transcript },
    ...{ missingMedia: row.missingMedia, awaitsKey: row.awaitsKey, isDraft: isDraft(row) },
    ...contentView(row),
    image: imageId ? imageView(imageId) : null,
    sound: soundId ? soundView(soundId) : null,
  };
  return { ...view, version: versionOf(view) };
}

/** SQL finds what may be such a number, and the rules say whether it is. */
async function doubtfulIds(query: Rows<QuestionRow>): Promise<string[]> {
  const suspects = query
    .clone()
    .andWhere(
      `jsonb_path_exists(body, 'strict $.** ? (exists (@.tolerances)).rightAnswers[*] ? (@ like_regex "[1-9].*[.,]( *[0-9]){3}")')`,
    );
  const ids: string[] = [];
  for await (const rows of rowSlices(suspects))
    for (const row of rows)
      if (numberKeysOf(writtenOf(row)).some((key) => looksLikeThousands(key, row.language))) ids.push(row.id);
  return ids;
}

export async function listQuestions(
  { db }: Services,
  editor: Editor,
  input: QueryQuestionsArgs,
): Promise<BankQuestionPage> {
  const {
    id,
    subjectId,
    kind,
    isDraft: wantsDrafts,
    hasDoubtfulNumber,
    isOftenMissed,
    scope,
  } = input.filter ?? {};
  if ([id, subjectId].some((given) => given && !isUuid(given))) return { total: 0, questions: [] };
  const [rows, total] = await readWhole(db, async (manager) => {
    const query = shownRows(manager, QuestionRow, readable(editor, scope));
    if (id) query.andWhere({ id });
    if (subjectId) query.andWhere({ subjectId });
    if (kind) query.andWhere({ kind });
    if (typeof wantsDrafts === 'boolean') query.andWhere(`${NO_DRAFT} <> :wantsDrafts`, { wantsDrafts });
    if (hasDoubtfulNumber) query.andWhere(...amongIds(await doubtfulIds(query)));
    if (isOftenMissed)
      query.andWhere('content.id = ANY(:missed)', { missed: await oftenMissedIds(manager, editor, query) });
    return filteredPage(query, SEARCHED, input);
  });
  return { total, questions: rows.map(questionView) };
}
