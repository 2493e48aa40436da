// What a bank would gain from a file: which entries it lacks, and which of its questions the file corrects.
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { withStandardMaths } from '../../../rules/questions/maths.ts';
import { keyInLanguage } from '../../../rules/questions/numbers.ts';
import { contentOf, identityOf, withNumberKeys, writtenOf } from '../../../rules/questions/question.ts';
import { PhraseRow } from '../../entities/phrase.ts';
import { QuestionRow } from '../../entities/question.ts';
import { SubjectRow } from '../../entities/subject.ts';
import { isUuid } from '../../platform/ids.ts';
import { slicesOf, weightOfEntry } from '../../platform/slices.ts';
import {
  among,
  editableFrom,
  rowSlices,
  shownRows,
  subjectIdentity,
  subjectsOf,
  usableBy,
} from '../content/index.ts';
import type { Plan, PlannedPhrase, PlannedQuestion } from './plan.ts';

export type Stored = Omit<PlannedQuestion, 'line' | 'index' | 'exportedId' | 'subject' | 'isHidden'>;

export interface Difference {
  questions: PlannedQuestion[];
  phrases: PlannedPhrase[];
  updates: PlannedQuestion[];
  /** The bank's subject for each question that has one. */
  subjects: Map<PlannedQuestion, SubjectRow>;
}

/** Moodle's formats give a no-break space back as a plain one, and `$x$` as `\(x\)`. */
const identityFrom = (parts: unknown[]): string =>
  JSON.stringify(parts, (_, part: unknown) =>
    typeof part === 'string' ? withStandardMaths(part, true) : part,
  )
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ');

/** Level, explanation, the order of the options and the decimal mark do not make another question. */
const questionIdentity = (question: Stored): string =>
  identityFrom([
    identityOf(question),
    question.imageId ?? question.missingImage,
    question.soundId ?? question.missingMedia,
  ]);

/** Not every format holds these, so they tell two questions apart only within one file. */
const markingOf = ({ body }: Stored): unknown[] =>
  [body, ...('gaps' in body ? body.gaps : [])].map((part) =>
    Object.entries(part).filter(
      ([name, value]) => value === true || name === 'unit' || name === 'translation',
    ),
  );

export const subjectOf = ({ subject, language }: PlannedQuestion): string =>
  subjectIdentity(subject, language);

/** All that an update writes. */
export function updatedColumns(question: Stored): Omit<Stored, 'language'> {
  const { level, damage, imageId, imageAlt, soundId, transcript, missingImage, missingMedia, awaitsKey } =
    question;
  const { kind, formatted, text, explanation, passage = null, body } = question;
  return {
    ...{ kind, formatted, text, explanation, passage, body, level, damage },
    ...{ imageId, imageAlt, soundId, transcript, missingImage, missingMedia, awaitsKey },
  };
}

function isUnchanged(row: Stored, question: Stored): boolean {
  const comparable = (one: Stored): unknown =>
    JSON.parse(
      identityFrom([
        updatedColumns({
          ...one,
          ...contentOf(withNumberKeys(writtenOf(one), (key) => keyInLanguage(key, 'en'))),
        }),
      ]),
    );
  return isDeepStrictEqual(comparable(row), comparable(question));
}

/**
 * Pairs the questions of our own export with those that they came from, if the importer may edit them and the file
 * leaves them in their subject. Of rows that were copied with their id, the unchanged one keeps it, or else the first.
 */
async function origins(
  manager: EntityManager,
  questions: PlannedQuestion[],
  ownerId: string | null,
): Promise<Map<PlannedQuestion, { subject: SubjectRow; isChanged: boolean }>> {
  const claims = new Map<string, PlannedQuestion[]>();
  for await (const slice of slicesOf(questions))
    for (const question of slice) {
      const id = question.exportedId?.toLowerCase();
      if (id && isUuid(id)) (claims.get(id) ?? claims.set(id, []).get(id))?.push(question);
    }
  const found = new Map<PlannedQuestion, { subject: SubjectRow; isChanged: boolean }>();
  if (claims.size === 0) return found;
  const editable = await shownRows(manager, SubjectRow, [editableFrom(':home'), { home: ownerId }]).getMany();
  const subjects = new Map(editable.map((subject) => [subject.id, subject]));
  for await (const part of among(shownRows(manager, QuestionRow), [...claims.keys()]))
    for (const row of await part.getMany()) {
      const subject = subjects.get(row.subjectId);
      if (!subject) continue;
      const home = subjectIdentity(subject.name, subject.language);
      const claimants = (claims.get(row.id) ?? []).filter((question) => subjectOf(question) === home);
      const same = claimants.find((question) => isUnchanged(row, question));
      const heir = same ?? claimants[0];
      if (heir) found.set(heir, { subject, isChanged: !same });
    }
  return found;
}

async function questionDifference(
  manager: EntityManager,
  questions: PlannedQuestion[],
  ownerId: string | null,
): Promise<Omit<Difference, 'phrases'>> {
  const difference: Omit<Difference, 'phrases'> = { questions: [], updates: [], subjects: new Map() };
  const known = new Map(
    (await subjectsOf(manager, ownerId)).map((one) => [subjectIdentity(one.name, one.language), one]),
  );
  const exported = await origins(manager, questions, ownerId);
  // Rows that a teacher adds to the export of a colleague's subject go where the rest of it came from.
  if (ownerId)
    for (const { subject } of exported.values())
      if (subject.ownerId !== ownerId) known.set(subjectIdentity(subject.name, subject.language), subject);
  const [replaced, subjectIds] = [new Set<string | undefined>(), new Set<string>()];
  for await (const slice of slicesOf(questions))
    for (const question of slice) {
      const origin = exported.get(question);
      const subject = origin?.subject ?? known.get(subjectOf(question));
      if (subject) difference.subjects.set(question, subject);
      if (subject && !origin) subjectIds.add(subject.id);
      if (!origin?.isChanged) continue;
      difference.updates.push(question);
      replaced.add(question.exportedId?.toLowerCase());
    }

  const banked = new Set<string>();
  const held = shownRows(manager, QuestionRow).andWhere('subject_id = ANY(CAST(:subjectIds AS uuid[]))', {
    subjectIds: [...subjectIds],
  });
  if (subjectIds.size > 0)
    for await (const rows of rowSlices(held))
      for (const row of rows) if (!replaced.has(row.id)) banked.add(row.subjectId + questionIdentity(row));

  const earlier = new Set<string>();
  for await (const slice of slicesOf(questions, weightOfEntry))
    for (const question of slice) {
      const identity = questionIdentity(question);
      const inFile = identityFrom([subjectOf(question), identity, markingOf(question)]);
      const isHeld = exported.has(question) || banked.has(difference.subjects.get(question)?.id + identity);
      if (!isHeld && !earlier.has(inFile)) difference.questions.push(question);
      earlier.add(inFile);
    }
  return difference;
}

const phraseIdentity = ({ language, text, imageId }: PlannedPhrase): string =>
  identityFrom([language, text, imageId]);

/** Those that are neither in the shared bank, nor among the owner's, nor earlier in the file. */
async function newPhrases(
  manager: EntityManager,
  phrases: PlannedPhrase[],
  ownerId: string | null,
): Promise<PlannedPhrase[]> {
  if (phrases.length === 0) return [];
  const seen = new Set<string>();
  const language = [...new Set(phrases.map((phrase) => phrase.language))];
  const banked = shownRows(manager, PhraseRow, [usableBy(':home'), { home: ownerId }]);
  for await (const rows of rowSlices(banked.andWhere('language = ANY(:language)', { language })))
    // A text file cannot carry a phrase's image, so its bare line is that same phrase.
    for (const row of rows) seen.add(phraseIdentity(row)).add(phraseIdentity({ ...row, imageId: null }));
  const fresh: PlannedPhrase[] = [];
  for await (const slice of slicesOf(phrases, weightOfEntry))
    for (const phrase of slice) {
      const identity = phraseIdentity(phrase);
      if (!seen.has(identity)) fresh.push(phrase);
      seen.add(identity);
    }
  return fresh;
}

export const differenceOf = async (
  manager: EntityManager,
  plan: Plan,
  ownerId: string | null,
): Promise<Difference> => ({
  ...(await questionDifference(manager, plan.questions, ownerId)),
  phrases: await newPhrases(manager, plan.phrases, ownerId),
});
