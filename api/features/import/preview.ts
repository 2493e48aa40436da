import { isDraft } from '../../../rules/questions/question.ts';
import { SOUND_TYPES } from '../../../rules/questions/sound.ts';
import { noteView } from '../../formats/shared/notes.ts';
import type { ImportFate, ImportPreview, ImportSample, ImportSubject } from '../../generated/schema.ts';
import { attach } from '../../platform/graphql/attachments.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { partsOf, slicesOf, weightOfEntry } from '../../platform/slices.ts';
import { contentView, readWhole } from '../content/index.ts';
import type { Plan, PlannedQuestion } from './plan.ts';
import { type Difference, differenceOf, subjectOf } from './repeats.ts';
import type { Destination } from './save-plan.ts';

const SAMPLES = 10;
/** Writing a question's forty fields into a reply takes as long as saving several. */
const WEIGHT_IN_REPLY = 5;

async function subjectsIn(
  { questions }: Plan,
  difference: Difference,
  { inFreePlay }: Destination,
): Promise<ImportSubject[]> {
  const subjects = new Map<string, ImportSubject>();
  for await (const slice of slicesOf(questions))
    for (const question of slice) {
      const known = difference.subjects.get(question);
      const { subject: name, language, isHidden } = question;
      const subject = subjects.get(subjectOf(question)) ?? {
        name,
        language,
        questions: 0,
        isNew: !known,
        inFreePlay,
      };
      subject.questions++;
      subject.inFreePlay = known?.inFreePlay ?? (subject.inFreePlay && !isHidden);
      subjects.set(subjectOf(question), subject);
    }
  return [...subjects.values()];
}

/** GraphQL writes each item of a list when its promise is kept, so other requests are answered in between. */
function inTurn<Item extends object, View>(items: Item[], viewOf: (item: Item) => View): Promise<View>[] {
  const starts: (() => void)[] = [];
  const views = items.map((item) =>
    new Promise<void>((start) => starts.push(start)).then(() => viewOf(item)),
  );
  void (async (): Promise<void> => {
    for await (const slice of slicesOf(items.entries(), (entry) => WEIGHT_IN_REPLY * weightOfEntry(entry)))
      for (const [at] of slice) starts[at]?.();
  })();
  return views;
}

export async function previewOf(
  { db, trace }: Context,
  plan: Plan,
  destination: Destination,
): Promise<ImportPreview> {
  const difference = await readWhole(db, (manager) => differenceOf(manager, plan, destination.ownerId));
  const [added, updated] = [new Set(difference.questions), new Set(difference.updates)];
  const fateOf = (question: PlannedQuestion): ImportFate =>
    added.has(question) ? 'NEW' : updated.has(question) ? 'UPDATE' : 'REPEAT';
  const dataUrl = (type: string, bytes: Buffer): string =>
    `data:${type};base64,${attach(trace, partsOf(bytes))}`;
  const urlOf = (id: string): string => dataUrl('image/webp', plan.images.get(id) as Buffer);

  function sampleOf(question: PlannedQuestion): ImportSample {
    const content = contentView(question, urlOf);
    return Object.assign({}, question, content, {
      imageUrl: question.imageId && urlOf(question.imageId),
      keepsOrder: content.body.keepsOrder,
      isDraft: isDraft(question),
      sheet: question.sheet ?? null,
      fate: fateOf(question),
      updatedId: (updated.has(question) && question.exportedId?.toLowerCase()) || null,
    });
  }

  const everyPhrase = plan.phrases.map(({ text }) => text);
  return {
    ...{ format: plan.format, usualLanguage: plan.usualLanguage, columns: plan.columns },
    ...{ skipped: plan.skipped.map(noteView), warnings: plan.warnings.map(noteView) },
    sheets: plan.sheets ?? [],
    title: plan.title ?? null,
    wordList: plan.wordList ?? null,
    questions: plan.questions.length,
    newQuestions: added.size,
    updates: updated.size,
    drafts: difference.questions.filter(isDraft).length,
    phrases: plan.phrases.length,
    newPhrases: difference.phrases.length,
    subjects: await subjectsIn(plan, difference, destination),
    sampleQuestions: plan.questions.slice(0, SAMPLES).map(sampleOf),
    get everyQuestion(): ImportSample[] {
      return inTurn(plan.questions, sampleOf) as unknown as ImportSample[];
    },
    sounds: [...plan.sounds].map(([id, { format, bytes }]) => ({
      id,
      url: dataUrl(SOUND_TYPES[format], bytes),
    })),
    samplePhrases: everyPhrase.slice(0, SAMPLES),
    everyPhrase,
  };
}
