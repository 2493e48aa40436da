import { groupBy } from '../../../../rules/lists.ts';
import { DRAFT_WITHOUT_KEY } from '../../../../rules/questions/faults.ts';
import type { ImportCorrection, PreviewImportQuery } from '../../../net/generated/admin.ts';
import type { Corrected, Entry } from '../review/corrected.ts';
import { type Note, placesAmong, type Reading } from '../review/review.ts';

export type Preview = PreviewImportQuery['previewImport'];

/** A word list that goes both ways has two questions on a line. With more, a line does not say which is meant. */
const MOST_ON_A_LINE = 2;

const whereOf = ({ sheet, line }: { sheet: string | null; line: number }): string => `${line} ${sheet}`;

/** The card says this itself, for as long as it is true. */
const isAboutKey = (reason: string): boolean =>
  Object.values(DRAFT_WITHOUT_KEY).some((words) => reason.endsWith(words));

function notesOf({ everyQuestion, skipped }: Preview, warnings: Preview['warnings']): Note[] {
  const notes = [
    ...skipped.map((note) => ({ ...note, kind: 'SKIPPED' as const })),
    ...warnings.map((note) => ({ ...note, kind: 'WARNING' as const })),
  ].sort((one, other) => one.line - other.line);
  return [...groupBy(notes, ({ sheet }) => sheet)].flatMap(([sheet, own]) => {
    const start = everyQuestion.findIndex((question) => question.sheet === sheet);
    const placeOf = placesAmong(everyQuestion.filter((question) => question.sheet === sheet));
    return own.map((note) => ({
      ...note,
      place: start < 0 ? everyQuestion.length : start + placeOf(note.line),
    }));
  });
}

export function readingOf(preview: Preview): Reading {
  const { everyQuestion, everyPhrase, sounds, subjects } = preview;
  const questionsAt = groupBy(everyQuestion, whereOf);
  const isOfQuestion = (note: Preview['warnings'][number]): boolean =>
    (questionsAt.get(whereOf(note))?.length ?? Infinity) <= MOST_ON_A_LINE;
  const warnings = preview.warnings.filter(({ reason }) => !isAboutKey(reason));
  const warningsAt = groupBy(warnings.filter(isOfQuestion), whereOf);
  const soundUrls = new Map(sounds.map(({ id, url }) => [id, url]));
  const hasSubjects = new Set(subjects.map(({ name }) => name)).size > 1;
  const entries = everyQuestion.map((sample): Entry => {
    const { kind, formatted, text, passage, explanation, body } = sample;
    return Object.assign({}, sample, {
      question: Object.assign({ kind, formatted, text, passage, explanation }, body),
      warnings: warningsAt.get(whereOf(sample))?.map(({ reason }) => reason) ?? [],
      origin: sample.sheet ?? (hasSubjects ? sample.subject : undefined),
      optionImageUrls: body.optionImageUrls,
      soundUrl: soundUrls.get(sample.soundId ?? ''),
    });
  });
  const others = warnings.filter((note) => !isOfQuestion(note));
  return { entries, phrases: everyPhrase, notes: notesOf(preview, others) };
}

export const correctionsFor = ({ everyQuestion }: Preview, questions: Corrected[]): ImportCorrection[] =>
  questions.flatMap(({ place, changes, question, isLeftOut }): ImportCorrection[] => {
    const index = everyQuestion[place]?.index;
    if (!changes || index === undefined) return [];
    if (isLeftOut) return [{ index, leaveOut: true }];
    const { kind, text, options, rightAnswers, pairs, gaps, spares, explanation, passage } = question;
    return [{ index, kind, text, options, rightAnswers, pairs, gaps, spares, explanation, passage }];
  });
