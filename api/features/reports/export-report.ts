import type { Cell } from '../../formats/write-table.ts';
import type { Player, QueryExportReportArgs, ReportFile } from '../../generated/schema.ts';
import { invalid } from '../../platform/errors.ts';
import type { Services } from '../../platform/services.ts';
import { tableFile } from '../../platform/table-file.ts';
import { schoolCalendar } from '../settings/index.ts';
import { classReport } from './class-report.ts';
import { pupilReport } from './pupil-report.ts';
import { wholeQuestionReport } from './question-report.ts';
import { assignmentsTable, flagsTable, heatMapTable, pupilTable, questionsTable } from './tables.ts';
import { WORDS } from './words.ts';

const CLASS_TABLES = { FLAGS: flagsTable, HEAT_MAP: heatMapTable, ASSIGNMENTS: assignmentsTable };

async function rowsOf(services: Services, caller: Player, input: QueryExportReportArgs): Promise<Cell[][]> {
  const { table, pupilId } = input;
  const words = WORDS[input.locale];
  if (table === 'QUESTIONS') return questionsTable(await wholeQuestionReport(services, caller, input), words);
  if (table !== 'PUPIL') return CLASS_TABLES[table](await classReport(services, caller, input), words);
  if (!pupilId) throw invalid('pupilId', 'Say which pupil.');
  return pupilTable(await pupilReport(services, caller, { ...input, pupilId }), words);
}

export async function exportReport(
  services: Services,
  caller: Player,
  input: QueryExportReportArgs,
): Promise<ReportFile> {
  const { table, format, locale } = input;
  const rows = await rowsOf(services, caller, input);
  const decimalComma = input.decimalComma ?? locale !== 'EN';
  const today = (await schoolCalendar(services.db.manager)).dateAt(services.clock.now());
  return tableFile(`${WORDS[locale].files[table]}-${today}`, { rows, format, decimalComma });
}
