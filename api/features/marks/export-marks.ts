import { type EntityManager, Not } from 'typeorm';
import type { Calendar } from '../../../rules/calendar.ts';
import { AssignmentRow } from '../../entities/assignment.ts';
import { ClassMemberRow } from '../../entities/class.ts';
import type { Cell } from '../../formats/write-table.ts';
import type { MarksFile, Player, QueryExportMarksArgs } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { paced } from '../../platform/slices.ts';
import { tableFile } from '../../platform/table-file.ts';
import { ownClass } from '../classes/index.ts';
import { ownAssignment } from '../lessons/index.ts';
import { followBank, readSheets } from '../papers/index.ts';
import { schoolCalendar } from '../settings/index.ts';
import { type Person, readPeople } from './people.ts';
import { assignmentResults } from './results.ts';
import { fileNameOf, type MarkedWork, marksTable, moodleTable, resultsTable } from './tables.ts';
import { WORDS } from './words.ts';

/** The class's pupils, and any who began one of these assignments and have left. */
async function readMarks(
  manager: EntityManager,
  classId: string,
  assignments: AssignmentRow[],
  calendar: Calendar,
): Promise<{ people: Person[]; works: MarkedWork[] }> {
  const works: MarkedWork[] = [];
  for await (const { id, title, dueAt } of paced(assignments)) {
    const hasNamesake = assignments.some((other) => other.id !== id && other.title === title);
    const sheets = await readSheets(manager, [id]);
    works.push({
      title: hasNamesake ? `${title} ${calendar.dateAt(dueAt.getTime())}` : title,
      outcomes: new Map(
        sheets.map(({ playerId, mark, isLate, attempts, finishedAt }) => [
          playerId,
          { mark, isLate, attempts, finishedAt },
        ]),
      ),
    });
  }
  const members = (await manager.findBy(ClassMemberRow, { classId })).map(({ playerId }) => playerId);
  const ids = new Set([...members, ...works.flatMap(({ outcomes }) => [...outcomes.keys()])]);
  return { people: await readPeople(manager, classId, [...ids]), works };
}

const markedWorkOf = (manager: EntityManager, classId: string): Promise<AssignmentRow[]> =>
  manager.find(AssignmentRow, {
    where: { classId, mode: Not('COUNT') },
    order: { dueAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });

export async function exportMarks(
  services: Services,
  teacher: Player,
  { classId, assignmentId, format, locale, decimalComma }: QueryExportMarksArgs,
): Promise<MarksFile> {
  const { manager } = services.db;
  const schoolClass = await ownClass(manager, teacher, classId);
  const only = assignmentId == null ? null : await ownAssignment(manager, teacher, assignmentId);
  if (only && only.classId !== schoolClass.id) throw new Failure('NOT_FOUND');
  const isForMoodle = format === 'MOODLE';
  if (isForMoodle && only?.mode === 'COUNT')
    throw invalid('format', 'Practice has no marks for a gradebook.');
  const [words, calendar] = [WORDS[locale], await schoolCalendar(manager)];

  async function readTable(): Promise<{ rows: Cell[][]; leftOut: Person[] }> {
    if (only && !isForMoodle)
      return {
        rows: resultsTable(await assignmentResults(services, teacher, only.id), words, calendar),
        leftOut: [],
      };
    await followBank(services);
    const assignments = only ? [only] : await markedWorkOf(manager, classId);
    const { people, works } = await readMarks(manager, classId, assignments, calendar);
    return isForMoodle
      ? { rows: moodleTable(people, works, words), leftOut: people.filter(({ schoolId }) => !schoolId) }
      : { rows: marksTable(people, works, words), leftOut: [] };
  }

  const { rows, leftOut } = await readTable();
  const today = calendar.dateAt(services.clock.now());
  const name = fileNameOf(isForMoodle ? 'moodle' : words.file, schoolClass.name, only?.title ?? '', today);
  // Moodle expects commas between cells, and takes a decimal comma only in some languages and never for a new item.
  const layout = isForMoodle
    ? ({ format: 'CSV', decimalComma: false } as const)
    : { format, decimalComma: decimalComma ?? locale !== 'EN' };
  return {
    ...(await tableFile(name, { rows, ...layout })),
    pupilCount: rows.length - 1,
    leftOut: leftOut.map(({ name }) => name),
  };
}
