// The teacher's grid and the pupil's own view, both from the same sheets.
import type { EntityManager } from 'typeorm';
import { namesOf, showsTranscript } from '../../../rules/battle/off-limits.ts';
import { meanMarkOf } from '../../../rules/lessons/marks.ts';
import type { Card } from '../../../rules/questions/question.ts';
import { AssignmentRow, MarkChangeRow, SetQuestionRow } from '../../entities/assignment.ts';
import { ClassRow } from '../../entities/class.ts';
import type * as Api from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { solutionView, withoutKey } from '../answers/index.ts';
import { readOffLimits } from '../battle/index.ts';
import { assignmentView, ownAssignment, readProgress } from '../lessons/index.ts';
import {
  followBank,
  readSheets,
  type Sheet,
  type SheetTry,
  topUpPool,
  untriedCards,
} from '../papers/index.ts';
import { changeViews } from './corrections.ts';
import { type Person, readPeople } from './people.ts';
import { questionView, tryView } from './views.ts';

function sheetView(sheet: Sheet, cards: Map<string, Card>): Omit<Api.PupilResult, keyof Person> {
  const { mark, isLate, dueAt, done, attempts, finishedAt, cells } = sheet;
  return {
    ...{ mark, isLate, dueAt, done, attempts, goal: cells.length },
    finishedAt: finishedAt === null ? null : new Date(finishedAt),
    cells: cells.map(({ questionId, state, share, tries }) => ({
      questionId,
      state,
      share,
      tries: tries.map((one) => tryView(cards.get(questionId) as Card, one)),
    })),
  };
}

const firstTriesAt = ({ questionId }: Card, sheets: Sheet[]): SheetTry[] =>
  sheets.flatMap(({ cells }) => cells.find((cell) => cell.questionId === questionId)?.tries[0] ?? []);

const poolOf = (manager: EntityManager, assignmentId: string): Promise<SetQuestionRow[]> =>
  manager.find(SetQuestionRow, { where: { assignmentId, isDropped: false }, order: { position: 'ASC' } });

const cardsOf = (pool: SetQuestionRow[]): Map<string, Card> =>
  new Map(pool.map(({ card }) => [card.questionId, card]));

export async function assignmentResults(
  services: Services,
  teacher: Api.Player,
  id: string,
): Promise<Api.AssignmentResults> {
  const { db } = services;
  await ownAssignment(db.manager, teacher, id);
  await topUpPool(db, id);
  await followBank(services);
  return db.transaction('REPEATABLE READ', async (manager) => {
    const row = await ownAssignment(manager, teacher, id);
    const pool = await poolOf(manager, id);
    const sheets = await readSheets(manager, [id]);
    const progress = await readProgress(manager, { assignmentIds: [id] });
    const results = new Map<string, Omit<Api.PupilResult, keyof Person>>();
    for (const { playerId, goal, done, attempts, dueAt, isLate, completedAt: finishedAt } of progress)
      results.set(playerId, {
        goal,
        attempts,
        dueAt,
        isLate,
        finishedAt,
        done: Math.min(done, goal),
        mark: null,
        cells: [],
      });
    const cards = cardsOf(pool);
    for (const sheet of sheets) results.set(sheet.playerId, sheetView(sheet, cards));
    const people = await readPeople(manager, row.classId, [...results.keys()]);
    const schoolClass = await manager.findOneByOrFail(ClassRow, { id: row.classId });
    return {
      assignment: assignmentView(row, progress),
      className: schoolClass.name,
      isArchived: schoolClass.archivedAt !== null,
      pupils: people.map((person) => ({ ...person, ...results.get(person.id) }) as Api.PupilResult),
      questions: pool.map(({ card, isLeftOut }) => questionView(card, firstTriesAt(card, sheets), isLeftOut)),
      meanMark: meanMarkOf(sheets),
      changes: await changeViews(manager, await manager.findBy(MarkChangeRow, { assignmentId: id })),
    };
  });
}

export async function myResult(
  services: Services,
  { id: playerId }: Api.Player,
  assignmentId: string,
): Promise<Api.MyResult> {
  const { manager } = services.db;
  await followBank(services);
  const row = isUuid(assignmentId) ? await manager.findOneBy(AssignmentRow, { id: assignmentId }) : null;
  const [sheet] = row ? await readSheets(manager, [row.id], playerId) : [];
  if (!row || !sheet)
    throw new Failure('NOT_FOUND', { field: 'assignmentId', message: 'You have begun no such work.' });
  const cards = cardsOf(await poolOf(manager, assignmentId));
  const [person] = (await readPeople(manager, row.classId, [playerId])) as [Person];
  const limits = await readOffLimits(
    manager,
    { id: null, playerId, assignmentId, subjects: [] },
    services.clock.now(),
  );
  // Even an old answer with its verdict would answer a question that is open, or that is yet to have its first try.
  const untried = await untriedCards(manager, playerId, services.clock.now());
  const secret = new Set([...limits.openElsewhere, ...untried.flatMap(namesOf)]);
  const isHidden = (questionId: string): boolean =>
    namesOf(cards.get(questionId) as Card).some((name) => secret.has(name));
  const result = sheetView(sheet, cards);
  const cells = result.cells.map((cell) =>
    isHidden(cell.questionId)
      ? { ...cell, tries: cell.tries.map((one) => ({ ...one, formattedGiven: [], given: [] })) }
      : cell,
  );
  return {
    title: row.title,
    mode: row.mode,
    result: { ...person, ...result, cells },
    firstTries: sheet.cells.flatMap(({ questionId, tries: [first] }) => {
      const card = cards.get(questionId);
      if (!first || !card || isHidden(questionId)) return [];
      const solution = solutionView(card, first, showsTranscript(limits, card));
      return {
        questionId,
        language: card.language,
        solution: limits.holdsKeys ? withoutKey(solution) : solution,
      };
    }),
  };
}
