import type { Attendance, QueryExportRoomArgs, ReportFile, RoomPerson } from '../../generated/schema.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { tableFile } from '../../platform/table-file.ts';
import { type Column, fileNameOf, MARK_WORDS, personColumns, tableOf } from '../marks/index.ts';
import { schoolCalendar } from '../settings/index.ts';
import { raceColumns } from './race/columns.ts';
import { raidColumns } from './raid/columns.ts';
import { roomResults } from './results.ts';
import { WORDS } from './words.ts';

const IN_ORDER: Attendance[] = ['PLAYED', 'REMOVED', 'ABSENT'];
/** A title names every subject, and a file's name cannot be that long. */
const TITLE_LETTERS = 60;

export async function exportRoom(
  context: Context,
  { id, format, locale, decimalComma }: QueryExportRoomArgs,
): Promise<ReportFile> {
  const { room, people, raid, race } = await roomResults(context, id);
  const words = WORDS[locale];
  const teamColumn: Column<RoomPerson> = [words.team, ({ team }) => team];
  const rows = tableOf<RoomPerson>(
    IN_ORDER.flatMap((group) => people.filter(({ attendance }) => attendance === group)),
    [
      ...personColumns(MARK_WORDS[locale]),
      [words.guest, ({ isGuest }) => (isGuest ? MARK_WORDS[locale].yes : null)],
      [words.attendance, ({ attendance }) => words.attendances[attendance]],
      ...(people.some(({ team }) => team !== null) ? [teamColumn] : []),
      ...(raid ? raidColumns(raid, words) : []),
      ...(race ? raceColumns(race, words) : []),
    ],
  );
  const day = (await schoolCalendar(context.db.manager)).dateAt(room.createdAt.getTime());
  const title = [...room.title].slice(0, TITLE_LETTERS).join('');
  const name = fileNameOf(words.files[room.game], room.className ?? '', title, day);
  return tableFile(name, { rows, format, decimalComma: decimalComma ?? locale !== 'EN' });
}
